#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "wire/json_writer.hpp"
#include "wire/refusal.hpp"

namespace wits::api {

/// An answer that is not yet JSON. It owns all that it will say, so any thread may encode it while the world goes on.
class Reply {
public:
    using Members = std::function<void(wire::JsonWriter& out)>;

    static constexpr std::size_t most_bytes = 32'000'000;

    /// An object. `members` must capture by value. One that would be over `most_bytes` is cut short, and says so.
    explicit Reply(Members members, int status = 200);
    explicit Reply(const wire::Refusal& refusal);
    /// JSON that is written already.
    static Reply verbatim(std::string json, int status = 200);
    /// The reply that `work` gives, when it is first needed. That is away from the world, which need not wait for it.
    /// An Error becomes a refusal. Only for an operation that reads.
    static Reply later(std::function<Reply()> work);

    /// Adds to an object's `warnings`.
    void warn(std::string warning) { warnings_.push_back(std::move(warning)); }
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

    [[nodiscard]] int status() const { return later_ ? later_().status() : status_; }
    [[nodiscard]] std::string encode() const;

private:
    Reply() = default;

    int status_ = 200;
    std::shared_ptr<const Members> members_;
    std::string json_;
    std::function<const Reply&()> later_;
    std::vector<std::string> warnings_;
};

}  // namespace wits::api

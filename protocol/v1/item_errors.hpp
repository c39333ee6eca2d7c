#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "api/world_session.hpp"
#include "logic/function_ref.hpp"
#include "wire/json.hpp"
#include "wire/json_writer.hpp"
#include "wire/refusal.hpp"

namespace wits::v1 {

/// The items of a request that were skipped.
class ItemErrors {
public:
    /// So many are listed, and the rest are counted.
    static constexpr std::size_t max_listed = 100;
    /// A request with more than this is not from a game, and is not worth reading on.
    static constexpr std::size_t max_counted = 10'000;

    struct Item {
        wire::Refusal refusal;
        /// The id of the mind that it is about, if any.
        std::string mind;
    };

    /// Runs `work`, and lists the Error that it throws. Returns whether it threw none.
    bool attempt(std::string_view where, const std::string& mind, FunctionRef<void()> work) {
        return attempt([&] { return std::string(where); }, mind, work);
    }
    /// The same where the place is worth putting into words only if it fails.
    bool attempt(FunctionRef<std::string()> where, const std::string& mind, FunctionRef<void()> work);
    void add(wire::Refusal refusal, const std::string& mind);

    /// Refuses the whole `body` if there are too many.
    void require_few(const wire::Json& body) const;
    /// `request` is what they are items of, as in "a step".
    void log(api::WorldSession& session, std::string_view request) const;
    /// The member `errors`, if there are any.
    void write(wire::JsonWriter& out) const;

    [[nodiscard]] const std::vector<Item>& listed() const { return listed_; }
    [[nodiscard]] std::size_t count() const { return count_; }

private:
    std::vector<Item> listed_;
    std::size_t count_ = 0;
};

}  // namespace wits::v1

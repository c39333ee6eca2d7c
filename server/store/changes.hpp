#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "store/store.hpp"

namespace wits::store {

/// Work is measured by *weight*: the bytes of each record, and this much for finding its place.
inline constexpr std::size_t record_weight = 1024;
/// For the search alone. The records that it finds come on top.
inline constexpr std::size_t prefix_weight = 2 * record_weight;

/// Any number of batches for one world, folded into what they come to. It holds each key once.
class Changes {
public:
    /// None of them starts with another.
    using Prefixes = std::set<std::string, std::less<>>;
    /// An empty value erases its key.
    using Writes = std::map<std::string, std::optional<std::string>, std::less<>>;

    explicit Changes(Batch batch = {});

    /// Allocates nothing, so a lack of memory cannot leave half of them added.
    void add(Changes&& later) noexcept;

    [[nodiscard]] Fence fence() const { return fence_; }
    /// These come before the writes.
    [[nodiscard]] const Prefixes& erased_prefixes() const { return erased_prefixes_; }
    [[nodiscard]] const Writes& writes() const { return writes_; }
    [[nodiscard]] bool empty() const { return erased_prefixes_.empty() && writes_.empty(); }
    /// Without the stored records that the prefixes erase.
    [[nodiscard]] std::size_t weight() const;

    void count_into(Backlog& backlog) const;

    /// Turns what is stored under a prefix into what will be.
    void apply_to(Loaded& stored, std::string_view prefix) const;
    void apply_to(std::set<std::string>& stored_keys, std::string_view prefix) const;
    /// The same for what is stored under these keys.
    void apply_to(Loaded& stored, const std::set<std::string>& keys) const;

private:
    void set(std::string key, std::optional<std::string> value);
    void drop_under(const std::string& prefix);
    [[nodiscard]] bool is_under_a_prefix(std::string_view key) const;
    /// Whether the record stored under this key is erased or replaced.
    [[nodiscard]] bool hides(std::string_view key) const;
    void lay_over(Loaded& stored, std::vector<Record> puts) const;

    Prefixes erased_prefixes_;
    Writes writes_;
    std::size_t bytes_ = 0;  ///< Of the writes.
    Fence fence_;
    Clock::time_point since_;
};

/// What one commit writes.
using ChangesByWorld = std::map<std::string, std::shared_ptr<const Changes>>;

/// Of its key and its value.
[[nodiscard]] std::size_t bytes_of(const Changes::Writes::value_type& write);

}  // namespace wits::store

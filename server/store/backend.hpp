#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "store/changes.hpp"
#include "store/keys.hpp"
#include "store/store.hpp"

namespace wits::store {

/// Breaks off a read, which goes in the order of the keys, at a certain weight, and knows where to go on.
class ReadChunk {
public:
    explicit ReadChunk(std::size_t room) : room_(room) {}

    /// Of the keys that start with a prefix, the least that may be still unread.
    [[nodiscard]] std::string first_key(std::string_view prefix) const {
        return std::string(std::max<std::string_view>(prefix, next_key_));
    }
    [[nodiscard]] std::size_t weight() const { return weight_; }
    /// So many surely fill it.
    [[nodiscard]] std::size_t most_records() const { return room_ / record_weight + 1; }
    [[nodiscard]] bool is_full() const { return weight_ >= room_; }

    void count(const std::string& key, std::size_t value_bytes) {
        weight_ += record_weight + key.size() + value_bytes;
        if (is_full()) next_key_ = key + '\0';
    }

    /// Begins the next chunk, unless this one came to the end.
    bool go_on() { return std::exchange(weight_, 0) >= room_; }

private:
    std::size_t room_;
    std::size_t weight_ = 0;
    std::string next_key_;
};

/// A database that blocks its caller, and is used by one thread at a time. Each call may throw StoreError.
class Backend {
public:
    Backend() = default;
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;
    virtual ~Backend() = default;

    [[nodiscard]] virtual std::vector<std::string> worlds() = 0;

    // These stop when the chunk is full. A read of a shared backend must see one moment, so it cannot go on
    // from there: what it returns with a full chunk is of no use.
    [[nodiscard]] virtual std::vector<std::string> keys(const std::string& world, std::string_view prefix,
                                                        ReadChunk& chunk) = 0;
    [[nodiscard]] virtual Loaded get(const std::string& world, const std::set<std::string>& keys, ReadChunk& chunk) = 0;
    [[nodiscard]] virtual Loaded load(const std::string& world, std::string_view prefix, ReadChunk& chunk) = 0;

    /// All of it, durably, or none of it; but for the worlds whose fence is not the latest, which it returns.
    virtual std::set<std::string> commit(const ChangesByWorld& changes) = 0;

    /// Gives a little of the unused space back to the disk. Returns whether there is more.
    virtual bool shrink() { return false; }

    [[nodiscard]] virtual bool is_shared() const { return false; }
    /// Nothing if it may not wait, and a commit for the world is under way.
    [[nodiscard]] virtual std::optional<Fence> claim(const std::string& /*world*/, bool /*may_wait*/) { return 0; }

protected:
    /// Adds a record to the sound ones or the damaged ones.
    static void sort_in(Loaded& loaded, std::string_view world, Record record, std::int64_t stored_checksum) {
        if (checksum_of(world, record.key, record.value) == stored_checksum) {
            loaded.records.push_back(std::move(record));
        } else {
            loaded.damaged.push_back(std::move(record.key));
        }
    }
};

}  // namespace wits::store

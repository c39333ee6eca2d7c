#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "logic/hash_index.hpp"
#include "logic/term.hpp"

namespace wits {

/// Values by term, side by side in memory and in no order. Adding or erasing one moves the others.
template <class Value>
class TermMap {
public:
    /// Null if there is none.
    [[nodiscard]] const Value* find(const Term& key) const {
        const auto place = place_of(key);
        return place ? &entries_[*place].second : nullptr;
    }

    Value& operator[](const Term& key) {
        if (const auto place = place_of(key)) return entries_[*place].second;
        index_.insert(key.hash(), entries_.size());
        make_room_for_one(entries_);
        return entries_.emplace_back(key, Value()).second;
    }

    /// Returns whether there was one.
    bool erase(const Term& key) {
        const auto place = place_of(key);
        if (!place) return false;
        index_.erase(key.hash(), *place);
        if (const std::uint32_t last = entries_.size() - 1; *place != last) {
            index_.erase(entries_[last].first.hash(), last);
            index_.insert(entries_[last].first.hash(), *place);
            entries_[*place] = std::move(entries_[last]);
        }
        entries_.pop_back();
        return true;
    }

    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    void reserve(std::size_t count) {
        entries_.reserve(count);
        index_.reserve(count);
    }
    auto begin() { return entries_.begin(); }
    auto end() { return entries_.end(); }

private:
    [[nodiscard]] std::optional<std::uint32_t> place_of(const Term& key) const {
        return index_.find(key.hash(), [&](std::uint32_t place) { return entries_[place].first == key; });
    }

    std::vector<std::pair<Term, Value>> entries_;
    HashIndex index_;
};

}  // namespace wits

#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <utility>

#include "logic/saved.hpp"
#include "logic/term_map.hpp"

namespace wits {

/// Values in the order of their names, which a search for a pattern needs. One name is found by its hash, since a walk
/// down a tree of thousands would miss the processor's cache at every level.
template <class Value>
class NameMap {
public:
    using Ordered = std::map<Term, Value, TermOrder>;
    using value_type = typename Ordered::value_type;
    using const_iterator = typename Ordered::const_iterator;

    NameMap() = default;
    NameMap(const NameMap& other) : ordered_(other.ordered_) {
        for (auto entry = ordered_.cbegin(); entry != ordered_.end(); ++entry) index(entry);
    }
    NameMap& operator=(const NameMap&) = delete;
    ~NameMap() = default;

    [[nodiscard]] const_iterator begin() const { return ordered_.begin(); }
    [[nodiscard]] const_iterator end() const { return ordered_.end(); }
    [[nodiscard]] std::size_t size() const { return ordered_.size(); }
    [[nodiscard]] bool empty() const { return ordered_.empty(); }
    [[nodiscard]] bool contains(const Term& name) const { return find(name) != end(); }
    [[nodiscard]] const_iterator lower_bound(const Term& name) const { return ordered_.lower_bound(name); }
    [[nodiscard]] const_iterator upper_bound(const Term& name) const { return ordered_.upper_bound(name); }

    [[nodiscard]] const_iterator find(const Term& name) const {
        const SameHash* same = by_hash_.find(bits_term(name.hash()));
        if (same == nullptr) return end();
        if (!same->only) return ordered_.find(name);
        return std::is_eq(compare_terms(name, (*same->only)->first)) ? *same->only : end();
    }

    Value& edit(const_iterator entry) { return ordered_.erase(entry, entry)->second; }

    Value& operator[](const Term& name) {
        if (const auto known = find(name); known != end()) return edit(known);
        const auto [entry, is_new] = ordered_.try_emplace(name);
        if (is_new) index(entry);
        return entry->second;
    }

    void erase(const_iterator entry) {
        const Term hash = bits_term(entry->first.hash());
        if (--by_hash_[hash].count == 0) by_hash_.erase(hash);
        ordered_.erase(entry);
    }

private:
    struct SameHash {
        std::size_t count = 0;
        /// Unless there has been a second.
        std::optional<const_iterator> only;
    };

    void index(const_iterator entry) {
        SameHash& same = by_hash_[bits_term(entry->first.hash())];
        same.only = ++same.count == 1 ? std::optional(entry) : std::nullopt;
    }

    Ordered ordered_;
    TermMap<SameHash> by_hash_;
};

}  // namespace wits

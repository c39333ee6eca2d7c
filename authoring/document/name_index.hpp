#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "logic/function_ref.hpp"
#include "logic/term.hpp"

namespace wits {

/// A list of names, in which to find one, or the one that a word is a slip for, in a time that does not grow with the
/// list. Letter case is ignored. It is indexed when it is first asked, so it is for one thread at a time.
class NameIndex {
public:
    using Filter = FunctionRef<bool(const std::string& name)>;
    static constexpr auto any_name = [](const std::string& /*name*/) { return true; };

    /// A hint that listed more names than this would help nobody.
    static constexpr std::size_t most_in_a_hint = 50;

    NameIndex() = default;
    explicit NameIndex(std::vector<std::string> names) : names_(std::move(names)) {}

    void add(std::string name) { names_.push_back(std::move(name)); }
    [[nodiscard]] const std::vector<std::string>& all() const { return names_; }

    /// Where it first stands.
    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
    [[nodiscard]] bool contains(std::string_view name) const { return find(name).has_value(); }

    /// The first of those that are fewest slips from `word`, if any is close. A slip is a character added, dropped,
    /// changed or swapped with its neighbour. Among thousands of names, one that is several slips away may be missed.
    [[nodiscard]] std::optional<std::string> closest(std::string_view word, Filter may_be_meant = any_name) const;
    /// "did you mean 'x'?", or nothing if no name is close.
    [[nodiscard]] std::string did_you_mean(std::string_view word, Filter may_be_meant = any_name) const;

private:
    class SlipSearch;

    /// A node of a trie. The root is no child, so 0 stands for none.
    struct Prefix {
        char32_t last_letter = 0;
        std::uint32_t first_child = 0;
        std::uint32_t next_sibling = 0;
        /// Those that end here.
        std::vector<std::size_t> names;
    };

    struct Trie {
        bool is_reversed = false;
        std::vector<Prefix> prefixes;
        /// How many of the names it has.
        std::size_t names = 0;
    };

    const Trie& completed(Trie& trie) const;
    void add_to(Trie& trie, std::size_t name) const;

    std::vector<std::string> names_;
    mutable std::unordered_map<Term, std::size_t, TermHash> places_;
    mutable std::size_t placed_ = 0;
    mutable Trie forward_{.is_reversed = false};
    mutable Trie backward_{.is_reversed = true};
};

}  // namespace wits

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "logic/function_ref.hpp"
#include "logic/term.hpp"

namespace wits {

/// A list of names with `*` or variables in them, in which to find those that unify with another without trying all.
/// It is indexed when it is first asked, so it is for one thread at a time.
class PatternIndex {
public:
    PatternIndex() = default;
    explicit PatternIndex(std::vector<Term> patterns) : patterns_(std::move(patterns)) {}

    void add(Term pattern) { patterns_.push_back(std::move(pattern)); }
    [[nodiscard]] const Term& operator[](std::size_t place) const { return patterns_[place]; }

    /// The place of the first that unifies with `wanted` and is accepted.
    [[nodiscard]] std::optional<std::size_t> find(const Term& wanted,
                                                  FunctionRef<bool(std::size_t place)> accept = any_place) const;
    [[nodiscard]] bool covers(const Term& wanted) const { return find(wanted).has_value(); }

private:
    using Places = std::vector<std::size_t>;

    /// Lists that between them hold every pattern that may fit.
    struct Candidates {
        std::vector<const Places*> lists;
        std::size_t count = 0;
    };

    static constexpr auto any_place = [](std::size_t /*place*/) { return true; };

    void index(const Term& part, std::uint64_t path, std::size_t place) const;
    [[nodiscard]] Candidates with_list(Candidates candidates, std::uint64_t key) const;
    void narrow(const Term& part, std::uint64_t path, const Candidates& open_above, Candidates& fewest) const;

    std::vector<Term> patterns_;
    /// Path indexing: by a hash of the way down to a part, and of what stands there.
    mutable std::unordered_map<std::uint64_t, Places> by_path_;
    mutable Places indexed_;
};

}  // namespace wits

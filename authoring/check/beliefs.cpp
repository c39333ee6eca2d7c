#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "check/checks.hpp"
#include "check/pattern_index.hpp"
#include "document/name_index.hpp"
#include "logic/special_names.hpp"
#include "logic/unify.hpp"
#include "logic/vocabulary.hpp"

namespace wits {
namespace {

/// All the names that can have a value.
class KnownNames {
public:
    KnownNames(const Usage& usage, const Vocabulary& vocabulary) {
        for (const Term& name : usage.beliefs_set) add(name);
        if (usage.game_declared) add_special_names();
        for (const Property& property : vocabulary.properties()) {
            add_computed(Term::symbol(property.name), property.arity);
            if (only_computes(property)) by_head_[Term::symbol(property.name)].is_function = true;
        }
        for (const Definition& definition : vocabulary.definitions()) add_computed(definition.head, definition.arity);
        for (const auto& [head, relatives] : by_head_) heads_.add(to_text(head));
    }

    [[nodiscard]] bool covers(const Term& name) const { return all_.covers(loosened(name)); }
    [[nodiscard]] bool has_head(const Term& head) const { return by_head_.contains(head); }
    [[nodiscard]] bool is_function(const Term& head) const { return has_head(head) && by_head_.at(head).is_function; }

    /// The known name that `name` is most likely a slip for.
    [[nodiscard]] std::string slip_for(const Term& name) const {
        if (!has_head(name.head())) return heads_.did_you_mean(to_text(name.head()));
        const Relatives& relatives = by_head_.at(name.head());
        if (std::ranges::count(relatives.arities, name.arity()) > 0)
            return relatives.names.did_you_mean(to_string(loosened(name)));
        const std::size_t arity = relatives.arities.front();
        return fmt::format("{} takes {} argument{}", to_text(name.head()), arity, arity == 1 ? "" : "s");
    }

private:
    /// The names with one head.
    struct Relatives {
        NameIndex names;
        std::vector<std::size_t> arities;
        bool is_function = false;
    };

    void add(const Term& name) {
        all_.add(name);
        Relatives& relatives = by_head_[name.head()];
        relatives.names.add(to_string(name));
        if (std::ranges::count(relatives.arities, name.arity()) == 0) relatives.arities.push_back(name.arity());
    }

    /// Any game may send these, since wits itself reads them.
    void add_special_names() {
        using namespace special;
        for (const Term& head :
             {pos_x, pos_y, pos_z, facing_x, facing_y, facing_z, asleep, name, is_person, language, faction, trust})
            add_computed(head, 1);
        for (const Term& fact : {hour, light}) add(Term::compose(world, {fact}));
    }

    void add_computed(const Term& head, std::size_t arity) {
        add(Term::compose(head, std::vector(arity, Term::wildcard())));
    }

    PatternIndex all_;
    std::map<Term, Relatives, TermOrder> by_head_;
    NameIndex heads_;
};

/// For a name that is meant as a function, what to write instead. Empty for any other.
std::string fix_for_function(const Term& name, const KnownNames& known) {
    const auto is = [&](std::string_view head) { return name.head() == Term::symbol(head); };
    if (known.is_function(name.head())) return known.slip_for(name);
    if (name.arity() > 0 && name.argument(0).is_primitive() && !name.argument(0).is_number()) return {};
    if (is("Round")) return "write RoundMethod(x, 0)";
    if (is("Ceil") || is("Ceiling")) return "write -Floor(-x)";
    return is("Pow") ? "multiply, as in $x * $x" : "";
}

}  // namespace

void check_beliefs(const Usage& usage, const Vocabulary& vocabulary, Diagnostics& diagnostics) {
    constexpr std::size_t shortest_telling_head = 6;  // Gold and Cold, or PosX and PosZ, are no slips
    const KnownNames known(usage, vocabulary);
    for (const auto& [name, place] : usage.beliefs_read) {
        if (known.covers(name) || diagnostics.has_any_at(place)) continue;
        // If the game may send anything, only what looks like a slip is worth a word.
        const bool is_telling = !known.has_head(name.head()) && name.head().spelling().size() >= shortest_telling_head;
        const std::string slip = usage.game_declared || is_telling ? known.slip_for(name) : "";
        const std::string shown =
            to_string(map_atoms(name, [](const Term& atom) { return atom.is_variable() ? Term::wildcard() : atom; }));
        if (const std::string fix = fix_for_function(name, known); !fix.empty()) {
            diagnostics.warning(place, fmt::format("{} is no function, so it is read as a belief", shown), fix);
        } else if (usage.game_declared) {
            diagnostics.warning(place, fmt::format("nothing ever sets {}", shown),
                                slip.empty() ? "if the game sends it, list it under game: beliefs" : slip);
        } else if (!slip.empty()) {
            diagnostics.warning(place, fmt::format("nothing in the pack sets {}", shown), slip);
        }
    }
}

}  // namespace wits

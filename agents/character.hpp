#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "emotion/appraisal_rules.hpp"
#include "emotion/temper.hpp"
#include "logic/beliefs.hpp"
#include "logic/expression.hpp"
#include "logic/field.hpp"
#include "needs/need.hpp"
#include "social/social_rules.hpp"
#include "society/stimulus.hpp"

namespace wits {

/// A template for minds, with whatever it extends already merged in.
struct Character {
    /// Which FAtiMA files it came from, if any.
    enum class Dialect { wits, fatima_2018, fatima_2024 };

    /// Read as `Trait(name)`. Rolled for each mind between the two bounds, as an integer if both are.
    struct Trait {
        Term name;
        Term lowest;
        Term highest;
    };

    struct Memory {
        std::int64_t id = 0;
        Term event;
        std::int64_t tick = 0;
    };

    struct Layer {
        Term name;
        Term decider;
    };

    /// Picks the entities that are never forgotten for being long unseen. `$it` is the entity.
    struct Keep {
        Variables variables;
        Conditions when;
    };

    std::string name;
    std::string description;
    Dialect dialect = Dialect::wits;
    Fields data;
    /// Nil for the pack's.
    Term language;
    std::int64_t tick = 0;
    std::vector<Trait> traits;
    /// As written: SELF, ToM and the perspective are resolved for each mind. A later one replaces an earlier.
    std::vector<Belief> beliefs;
    std::vector<Term> known_agents;
    std::vector<Memory> memories;
    std::optional<Keep> keep;
    std::vector<Layer> layers;
    Temper temper;
    AppraisalRules appraisal;
    SocialRules social;
    Faculties faculties;
    /// Among its pack's.
    std::vector<const Need*> needs;

    [[nodiscard]] bool from_fatima() const { return dialect != Dialect::wits; }

    /// Who a mind of this character with that name is.
    [[nodiscard]] Identity identity(const Term& mind) const;
    /// The beliefs and traits that such a mind starts with. Throws Error if one cannot be stored.
    [[nodiscard]] std::vector<Belief> starting_beliefs(const Identity& identity, std::uint64_t seed,
                                                       const Vocabulary& vocabulary) const;
};

/// A belief as a pack writes it, as a mind stores it. Throws Error if it cannot be stored.
Belief resolve_belief(const Belief& written, const Identity& identity, const Vocabulary& vocabulary);

}  // namespace wits

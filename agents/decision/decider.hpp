#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "actions/action_spec.hpp"
#include "logic/boxed.hpp"
#include "logic/unify.hpp"

namespace wits {

class DecisionContext;

/// A decider's answer to "what now?".
struct DeciderResult {
    Boxed<Candidate> candidate;
    /// With no option: whether that is because its work is done, as opposed to having failed or having nothing to
    /// offer.
    bool succeeded = false;
    /// With no option: it is under way, and wants nothing done just now.
    bool waiting = false;
    /// It was under way and has just succeeded or failed, so if it were asked again it would start afresh.
    bool ended = false;

    [[nodiscard]] bool holds_the_layer() const { return candidate || waiting; }
};

/// The shape of a decider, or of one of its parts. A trace has only the parts that a decision looked at.
struct Outline {
    /// A transition of a state machine.
    struct Arrow {
        std::string name;
        /// A state, or `succeed` or `fail` if it ends the machine.
        std::string to;
        /// What sets it off, as in `done, when Tired(SELF)`.
        std::string trigger;
    };

    /// `rule`, `sequence`, `state` and so on.
    std::string kind;
    std::string name;
    /// What the part does, if anything.
    const ActionSpec* spec = nullptr;
    std::vector<Outline> children;
    /// Absent unless it is a state or a state machine.
    std::optional<std::vector<Arrow>> transitions;

    /// Of a decider that is a flat list of parts, each with a `name` and a `spec`.
    template <class Parts>
    static Outline of_list(std::string_view kind, const Parts& parts) {
        Outline outline;
        for (const auto& part : parts) outline.children.push_back({std::string(kind), part.name, &part.spec});
        return outline;
    }
};

/// One way of deciding. It belongs to a pack and is shared by all its minds, so it is immutable, and keeps what it must
/// remember in the DecisionContext.
class Decider {
public:
    Decider() = default;
    Decider(const Decider&) = delete;
    Decider& operator=(const Decider&) = delete;
    virtual ~Decider() = default;

    /// Its key in a pack: `rules`, `tree` and so on.
    [[nodiscard]] virtual std::string_view kind() const = 0;

    /// Its parts, for the inspector to draw. The outline's own kind and name are left empty.
    [[nodiscard]] virtual Outline outline() const { return {}; }

    /// The names of the rules, options, states or goals that it chooses among, for `wits test` to tick off.
    [[nodiscard]] virtual std::vector<std::string> choices() const {
        std::vector<std::string> names;
        for (const Outline& part : outline().children) {
            if (part.spec == nullptr || !part.spec->is_instant()) names.push_back(part.name);
        }
        return names;
    }

    /// Whether `progress` is of its kind, and it still has every part that is named there. After an edit that makes
    /// this false, the progress lies dormant.
    [[nodiscard]] virtual bool can_resume(const Term& progress) const {
        return progress.head() == Term::symbol(kind());
    }
    /// `given` has the variables that `with:` handed down. Asking for a trace must not change the result.
    virtual DeciderResult decide(DecisionContext& context, const Bindings& given) const = 0;
};

/// A pack's deciders, by `Term::symbol(name)`.
using Deciders = std::unordered_map<Term, std::unique_ptr<const Decider>, TermHash>;

}  // namespace wits

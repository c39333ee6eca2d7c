#include "check/variables.hpp"

#include <fmt/format.h>

#include <cctype>
#include <map>
#include <span>
#include <utility>

#include "check/usage.hpp"
#include "document/text.hpp"
#include "logic/vocabulary.hpp"

namespace wits {
namespace {

/// Follows the variables through expressions in the order in which the solver meets them.
class BindingWalk {
public:
    BindingWalk(const VariableUse& use, const Variables& variables, Severity severity, Diagnostics& diagnostics)
        : use_(use), variables_(variables), severity_(severity), diagnostics_(diagnostics) {}

    void run() {
        follow(use_);
        warn_of_slips();
    }

private:
    using Kind = Expression::Kind;

    struct VariableMention {
        int count = 0;
        Place place;
    };

    void follow(const VariableUse& use) {
        bound_ |= use.given;
        for (const VariableUse::Part& part : use.conditions) {
            part_ = &part;
            evaluate(part.expression);
        }
        for (const VariableUse::Part& part : use.values) {
            part_ = &part;
            locally([&] { evaluate(part.expression); });
        }
        for (const VariableUse::Part& part : use.names) {
            part_ = &part;
            fill(part.expression);
        }
        for (const VariableUse& inner : use.inner) {
            const SlotSet reported_elsewhere = std::exchange(reported_, 0);
            const SlotSet bound_outside = bound_;
            follow(inner);
            if (!inner.binds_for_later) bound_ = bound_outside;
            reported_ |= reported_elsewhere;
        }
    }

    [[nodiscard]] bool is_free(const Expression& expression) const {
        return expression.kind == Kind::variable && (bound_ & slot_bit(expression.slot)) == 0;
    }

    [[nodiscard]] Place place_of(const Expression& expression) const {
        return part_->source.place_of(part_->start + expression.offset);
    }

    void locally(FunctionRef<void()> walk) {
        const SlotSet before = bound_;
        walk();
        bound_ = before;
    }

    void evaluate(const Expression& expression) {
        const std::vector<Expression>& operands = expression.operands;
        if (expression.kind == Kind::variable) {
            need(expression);
        } else if (expression.kind == Kind::name) {
            look_up(expression);
        } else if (expression.kind == Kind::equal && (is_free(operands[0]) || is_free(operands[1]))) {
            const std::size_t free = is_free(operands[0]) ? 0 : 1;
            evaluate(operands[1 - free]);
            match(operands[free]);
        } else if (expression.is_aggregate()) {
            locally([&] {
                evaluate(operands[1]);
                evaluate(operands[0]);
            });
        } else if (expression.kind == Kind::negation) {
            locally([&] { evaluate(operands[0]); });
        } else {
            for (const Expression& operand : operands) evaluate(operand);
        }
    }

    void look_up(const Expression& name) {
        const bool computes = name.property != nullptr && only_computes(*name.property);
        const bool peeks =
            name.property != nullptr && (name.property->name == "Exists" || name.property->name == "Ask");
        const SlotSet before = bound_;
        for (const Expression& operand : name.operands) {
            computes ? evaluate(operand) : match(operand);
            if (computes && name.property->name == "If" && &operand == &name.operands[1])
                warn_of_branches(name, bound_ & ~before);
        }
        if (peeks) bound_ = before;
    }

    /// In a branch, a variable of the test is free again, and so takes whatever value comes first.
    void warn_of_branches(const Expression& choice, SlotSet of_the_test) {
        for (const Expression& branch : std::span(choice.operands).subspan(2)) {
            branch.visit([&](const Expression& part) {
                if (part.kind != Kind::variable || (of_the_test & slot_bit(part.slot)) == 0) return;
                of_the_test &= ~slot_bit(part.slot);
                diagnostics_.warning(
                    place_of(part),
                    fmt::format("${} does not keep the value that it has in the test of this If", part.term.spelling()),
                    "give it its value in a condition before the If");
            });
        }
    }

    void match(const Expression& pattern) {
        if (pattern.kind == Kind::variable) {
            sight(pattern);
            bound_ |= slot_bit(pattern.slot);
        } else if (pattern.is_computed()) {
            evaluate(pattern);
        } else {
            for (const Expression& operand : pattern.operands) match(operand);
        }
    }

    void fill(const Expression& pattern) {
        if (pattern.kind == Kind::name) {
            for (const Expression& operand : pattern.operands) fill(operand);
        } else {
            locally([&] { evaluate(pattern); });
        }
    }

    void need(const Expression& variable) {
        sight(variable);
        const SlotSet bit = slot_bit(variable.slot);
        if (!is_free(variable) || (reported_ & bit) != 0) return;
        reported_ |= bit;
        const std::string name = "$" + variable.term.spelling();
        std::string hint = slip_for(variable.slot, bound_);
        if (hint.empty()) hint = fmt::format("an earlier condition must bind it, as InSight({}) would", name);
        diagnostics_.add({severity_, place_of(variable), name + " has no value here", hint});
    }

    [[nodiscard]] std::string slip_for(int slot, SlotSet among) const {
        std::vector<std::string> others;
        for (int other = 0; other < variables_.size(); ++other) {
            if ((among & slot_bit(other)) != 0) others.push_back(variables_.variable(other).spelling());
        }
        const auto meant = closest(variables_.variable(slot).spelling(), others);
        return meant ? fmt::format("did you mean ${}?", *meant) : "";
    }

    void sight(const Expression& variable) {
        VariableMention& sighting = sightings_[variable.slot];
        if (++sighting.count == 1) sighting.place = place_of(variable);
    }

    /// `InSight($enemy) and IsHostile($enmy)` is sound, and tests something else than was meant.
    void warn_of_slips() {
        constexpr std::size_t shortest_telling_name = 4;
        SlotSet in_use = use_.given;
        for (const auto& [slot, sighting] : sightings_) in_use |= sighting.count > 1 ? slot_bit(slot) : 0;
        for (const auto& [slot, sighting] : sightings_) {
            const std::string name = variables_.variable(slot).spelling();
            const bool numbered = std::isdigit(static_cast<unsigned char>(name.back())) != 0;
            if (((in_use | reported_) & slot_bit(slot)) != 0 || numbered || name.size() < shortest_telling_name)
                continue;
            const std::string hint = slip_for(slot, in_use);
            if (!hint.empty()) diagnostics_.warning(sighting.place, fmt::format("${} is used only here", name), hint);
        }
    }

    const VariableUse& use_;
    const Variables& variables_;
    Severity severity_;
    Diagnostics& diagnostics_;
    const VariableUse::Part* part_ = nullptr;
    SlotSet bound_ = 0;
    SlotSet reported_ = 0;
    std::map<int, VariableMention> sightings_;
};

}  // namespace

void check_variables(const VariableUse& use, const Variables& variables, Severity severity, Diagnostics& diagnostics) {
    BindingWalk(use, variables, severity, diagnostics).run();
}

}  // namespace wits

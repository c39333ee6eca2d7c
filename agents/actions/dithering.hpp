#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "actions/action_spec.hpp"
#include "logic/function_ref.hpp"

namespace wits {

/// Notices a mind that keeps breaking off actions for each other on one layer, so that none of them ever ends, and
/// says what can safely be done about it.
class Dithering {
public:
    /// An action that has been broken off soon after it began.
    struct FalseStart {
        Term action;
        Term target;
        std::string source;
        double utility = 0;
        std::int64_t count = 0;
        /// The last time, the mind still wanted it, and only wanted something else more.
        bool was_outranked = false;
    };

    enum class Remedy : std::uint8_t {
        /// Nothing tells which of the two matters less, or the lesser cannot be spared.
        none,
        /// The dropped action is the lesser, and backs off.
        set_aside,
        /// Each outranks the other by turns, so the dropped action must win clearly to come back.
        hold_course,
    };

    struct Finding {
        FalseStart dropped;
        FalseStart taken;
        Remedy remedy = Remedy::none;
        double time = 0;

        /// Such as `dithers between Pick b1 (live/forage) and Flee (live/run), so ...`.
        [[nodiscard]] std::string in_words() const;
    };

    /// Each costs a decision, and so is asked only once the mind has turned back.
    struct WhatIf {
        /// Whether the mind would go on with the dropped action if it could not have the new one.
        FunctionRef<bool()> would_go_on;
        /// Whether it would have something to do with neither.
        FunctionRef<bool()> has_a_third;
    };

    /// The mind drops an action after so many `seconds`, for another.
    Remedy note_switch(const Candidate& dropped, double seconds, const Candidate& taken, double now, WhatIf what_if);
    /// An action has had its result, or has run its course.
    void note_progress() { false_starts_.clear(); }

    /// The latest, for a minute. Otherwise null.
    [[nodiscard]] const Finding* finding(double now) const;
    /// The source of the action that must win clearly, while the mind holds its course. Otherwise null.
    [[nodiscard]] const std::string* rival(double now) const;

    /// Nil if there is nothing to save.
    [[nodiscard]] Term save() const;
    static Dithering load(const Term& saved);

private:
    FalseStart& count(const Candidate& dropped);

    std::vector<FalseStart> false_starts_;
    std::optional<Finding> finding_;
};

}  // namespace wits

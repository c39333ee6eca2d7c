// What a mind makes of events, and of changes in what it perceives.

#include <algorithm>

#include "emotion/appraiser.hpp"
#include "mind.hpp"

namespace wits {

std::vector<Goal> Mind::goals() const {
    std::vector<Goal> present = character_->temper.goals;
    for (Goal& goal : present) goal.likelihood = feelings_.likelihood(goal);
    return present;
}

void Mind::appraise_noticed() {
    if (noticed_.empty()) return;
    Appraiser appraiser(character_->appraisal, solver(), faults_, appraisal_watcher_);
    for (const Event& change : std::exchange(noticed_, {})) {
        std::optional<std::int64_t> id;
        appraise(appraiser, change, change.name(), [&] {
            if (!id) id = episodes_.record(change.name(), tick());
            return *id;
        });
    }
}

void Mind::appraise(Appraiser& appraiser, const Event& event, const Term& cause, FunctionRef<std::int64_t()> remember) {
    const Temper& temper = character_->temper;
    const Feelings::Cause why{cause, event.is_action() ? Term() : event.what(), remember};
    const auto feel = [&](const Stirring& stirring) {
        feelings_.feel(stirring, why, temper.disposition(stirring.type, solver(), faults_), episodes_, tick());
    };
    const AppraisalFrame frame = appraiser.frame_of(event);
    const AppraisalFrame frame_2018 = appraiser.frame_of_2018(event);
    std::ranges::for_each(stirrings_of(frame), feel);
    for (const AppraisalFrame::Entry& change : frame.all(AppraisalVariable::goal)) {
        const auto goal = std::ranges::find_if(temper.goals, [&](const Goal& each) {
            return identity_.without_self(identity_.without_alias(each.name)) == change.target;
        });
        if (goal == temper.goals.end()) continue;
        const double before = feelings_.likelihood(*goal);
        const double after = moved_likelihood(before, change.value);
        feelings_.set_likelihood(*goal, after);
        feel(prospect_of(*goal, before, after));
    }
    std::ranges::for_each(stirrings_of_2018(frame_2018), feel);
    try {
        for (const auto& [belief, value] : appraiser.take_notes()) believe(belief, value);
    } catch (const Error& error) {
        faults_.report(std::string("appraisal: ") + error.what());
    }
}

}  // namespace wits

// A world's clock and facts, and how a mind that was idle catches up with them.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "logic/special_names.hpp"
#include "world/journal.hpp"
#include "world/world.hpp"

namespace wits {
namespace {

/// Thirty thousand years, and far inside what a tick can count.
constexpr double latest_time = 1e12;
/// A first time that is later than this is that of a game which was running before wits came to it.
constexpr double latest_first_time = 300;

/// A mind may miss between one and two times this many changes before it is made to catch up.
constexpr std::size_t most_turnovers_missed = 1024;
constexpr std::int64_t turnovers_between_reviews = 16;

/// For the present facts, and again for their history. Neither can be evicted, so they must not fill the world.
std::size_t bytes_for_facts(const Limits& limits) {
    return limits.bytes / 10;
}

/// A long absence is lived in slices, since needs look at their rates only so often in each.
void advance_in_slices(Mind& mind, double age, const TimeSensitivity& sensitivity) {
    constexpr double most_slices = 4096;
    const double start = mind.now();
    const double longest = sensitivity.has_drifting_needs() ? 1 : 600;
    const auto slices = static_cast<int>(std::clamp(std::ceil((age - start) / longest), 1.0, most_slices));
    for (int slice = 1; slice < slices; ++slice) mind.advance_to(start + (age - start) * slice / slices);
    mind.advance_to(age);
}

/// The hour alone does not tell a mind that was idle for a day that it is another day. A slight step back is only two
/// clients that disagree.
void count_midnight(Blackboard& blackboard, const Term& was, const Term& is) {
    if (!was.is_number() || !is.is_number() || is.as_number() > was.as_number() - 1) return;
    blackboard.post(special::midnights, Term::integer(blackboard.read(special::midnights).as_integer() + 1), Term());
}

}  // namespace

bool World::set_time(double seconds) {
    if (!(seconds >= 0 && seconds <= latest_time))
        throw Error(fmt::format("time must be from 0 to {} seconds", latest_time));
    const bool may_rewind = std::exchange(may_rewind_, false);
    if (seconds < time_) {
        if (!may_rewind) return false;
        clock_offset_ += time_ - seconds;
    }
    if (!std::exchange(has_time_, true) && !minds_.empty() && seconds > latest_first_time) clock_offset_ = -seconds;
    time_ = seconds;
    if (journal_) journal_->set_time(seconds);
    blackboard_->advance_to(clock());
    return true;
}

void World::set_facts(const Fields& facts) {
    auto passed = facts_.limit_passed_by(facts, bytes_for_facts(limits_));
    if (passed && facts_.has_removed()) {
        bring_all_up_to_date();
        facts_.drop_removed();
        passed = facts_.limit_passed_by(facts, bytes_for_facts(limits_));
    }
    if (passed) throw LimitError(*passed);
    bool is_minded = false;
    for (const Field& fact : facts) {
        if (fact.key == special::hour) count_midnight(*blackboard_, facts_.value_of(fact.key), fact.value);
        if (facts_.set(fact) && sensitivity_.minds_fact(fact.key)) is_minded = true;
    }
    if (!is_minded) return;
    facts_.add_to_history(clock());
    if (facts_.bytes_of_history() > bytes_for_facts(limits_)) {
        bring_all_up_to_date();
        facts_.forget_history_up_to(facts_.version());
    }
    if (facts_.history().back().number % turnovers_between_reviews == 0) shorten_history();
}

void World::bring_all_up_to_date() {
    for (const std::string& id : mind_ids()) mind(id);
}

// Each mind has a patience of its own, so that those that fell idle together do not all catch up in one step.
void World::shorten_history() {
    const auto& history = facts_.history();
    std::int64_t seen_by_all = facts_.version();
    for (const auto& [id, record] : minds_) {
        if (record.is_polled) continue;
        if (history.size() > most_turnovers_missed) {
            const std::size_t patience = most_turnovers_missed + hash_text(id) % most_turnovers_missed;
            if (history.size() > patience && record.facts_seen < history[history.size() - patience].version) mind(id);
        }
        seen_by_all = std::min(seen_by_all, record.facts_seen);
    }
    // A mind that is too full to take in the facts must not make the history grow for ever.
    if (history.size() > 3 * most_turnovers_missed)
        seen_by_all = std::max(seen_by_all, history[most_turnovers_missed].version);
    facts_.forget_history_up_to(seen_by_all);
}

std::int64_t World::catch_up(Mind& mind, const MindRecord& record) const {
    if (record.is_polled) return record.facts_seen;
    const auto advance_to = [&](double time) { advance_in_slices(mind, time - record.born, sensitivity_); };
    try {
        const auto& history = facts_.history();
        auto missed = std::ranges::upper_bound(history, record.facts_seen, {}, &WorldFacts::Turnover::version);
        // A new mind has missed nothing, and the last change may be the present one.
        for (; !record.is_new && missed != history.end(); ++missed) {
            if (missed->version == facts_.version() && missed->clock == clock()) break;
            advance_to(missed->clock);
            mind.perceive_world(later_than(record.facts_seen, missed->facts));
        }
        advance_to(clock());
        if (record.facts_seen != facts_.version()) mind.perceive_world(facts_.changed_since(record.facts_seen));
        return facts_.version();
    } catch (const Error& error) {
        mind.faults().report(fmt::format("cannot take in the world's facts: {}", error.what()));
        advance_to(clock());
        return record.facts_seen;
    }
}

}  // namespace wits

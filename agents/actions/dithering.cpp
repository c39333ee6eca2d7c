#include "actions/dithering.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "logic/saved.hpp"

namespace wits {
namespace {

constexpr std::int64_t false_starts_to_dither = 3;
/// An action that has run for longer has had a fair try.
constexpr double longest_false_start = 20;
constexpr double seconds_of_a_finding = 60;
constexpr std::size_t most_false_starts = 8;

using FalseStart = Dithering::FalseStart;
using Remedy = Dithering::Remedy;

auto find_false_start(std::vector<FalseStart>& starts, const Candidate& candidate) {
    return std::ranges::find_if(starts, [&](const FalseStart& start) {
        return start.action == candidate.action && start.target == candidate.target;
    });
}

/// Only the lesser of two actions is ever refused, since the other may be the flight from a danger.
bool is_the_lesser(const FalseStart& one, const FalseStart& other) {
    if (one.was_outranked != other.was_outranked) return one.was_outranked;
    return one.utility < other.utility - number_tolerance;
}

/// An action with no timeout is meant to be broken off, and one with no back-off is never to be refused.
bool can_be_set_aside(const Candidate& candidate) {
    return candidate.timeouts.timeout > 0 && candidate.timeouts.backoff > 0;
}

std::string false_start_in_words(const FalseStart& start) {
    return fmt::format("{}{} ({})", to_text(start.action), start.target.is_nil() ? "" : ' ' + to_text(start.target),
                       start.source);
}

Term save_false_start(const FalseStart& start) {
    return list_of({start.action, start.target, Term::symbol(start.source), Term::number(start.utility),
                    Term::integer(start.count), Term::boolean(start.was_outranked)});
}

FalseStart load_false_start(const Term& saved) {
    return {saved.argument(0),
            saved.argument(1),
            saved.argument(2).spelling(),
            saved.argument(3).as_number(),
            std::clamp<std::int64_t>(saved.argument(4).as_integer(), 0, false_starts_to_dither),
            saved.argument(5).is_true()};
}

}  // namespace

std::string Dithering::Finding::in_words() const {
    constexpr std::array outcomes = {"and finishes neither", "so the first is set aside for a while",
                                     "so it keeps to the second"};
    return fmt::format("dithers between {} and {}, {}", false_start_in_words(dropped), false_start_in_words(taken),
                       outcomes.at(static_cast<std::size_t>(remedy)));
}

Dithering::FalseStart& Dithering::count(const Candidate& dropped) {
    auto start = find_false_start(false_starts_, dropped);
    if (start == false_starts_.end()) {
        if (false_starts_.size() >= most_false_starts)
            false_starts_.erase(std::ranges::min_element(false_starts_, {}, &FalseStart::count));
        start = false_starts_.insert(false_starts_.end(), FalseStart{dropped.action, dropped.target});
    }
    start->source = dropped.source;
    start->utility = dropped.utility;
    start->count = std::min(start->count + 1, false_starts_to_dither);
    return *start;
}

Dithering::Remedy Dithering::note_switch(const Candidate& dropped, double seconds, const Candidate& taken, double now,
                                         WhatIf what_if) {
    if (seconds > longest_false_start) {
        note_progress();
        return Remedy::none;
    }
    FalseStart& start = count(dropped);
    const auto other = find_false_start(false_starts_, taken);
    if (start.count < false_starts_to_dither - 1 || other == false_starts_.end()) return Remedy::none;
    start.was_outranked = what_if.would_go_on();
    if (start.count < false_starts_to_dither || other->count < false_starts_to_dither - 1) return Remedy::none;

    Remedy remedy = Remedy::none;
    if (start.was_outranked && other->was_outranked) {
        remedy = Remedy::hold_course;
    } else if (is_the_lesser(*other, start)) {
        return Remedy::none;  // Its turn comes with the next switch.
    } else if (is_the_lesser(start, *other) && can_be_set_aside(dropped) && what_if.has_a_third()) {
        remedy = Remedy::set_aside;
    }
    finding_ = Finding{start, *other, remedy, now};
    if (remedy == Remedy::set_aside) note_progress();
    return remedy;
}

const Dithering::Finding* Dithering::finding(double now) const {
    return finding_ && now < finding_->time + seconds_of_a_finding ? &*finding_ : nullptr;
}

const std::string* Dithering::rival(double now) const {
    const Finding* found = finding(now);
    if (found == nullptr || found->remedy != Remedy::hold_course) return nullptr;
    const bool goes_on = std::ranges::count(false_starts_, false_starts_to_dither, &FalseStart::count) > 0;
    return goes_on ? &found->dropped.source : nullptr;
}

Term Dithering::save() const {
    if (false_starts_.empty() && !finding_) return {};
    std::vector<Term> starts(false_starts_.size());
    std::ranges::transform(false_starts_, starts.begin(), save_false_start);
    if (!finding_) return list_of({list_of(starts)});
    return list_of({list_of(starts), list_of({save_false_start(finding_->dropped), save_false_start(finding_->taken),
                                              Term::integer(static_cast<std::int64_t>(finding_->remedy)),
                                              Term::number(finding_->time)})});
}

Dithering Dithering::load(const Term& saved) {
    Dithering loaded;
    const Term starts = argument_or_nil(saved, 0);
    for (const Term& start : starts.arguments()) loaded.false_starts_.push_back(load_false_start(start));
    if (const Term found = argument_or_nil(saved, 1); !found.is_nil()) {
        const auto remedy =
            std::clamp<std::int64_t>(found.argument(2).as_integer(), 0, static_cast<std::int64_t>(Remedy::hold_course));
        loaded.finding_ = Finding{load_false_start(found.argument(0)), load_false_start(found.argument(1)),
                                  static_cast<Remedy>(remedy), found.argument(3).as_number()};
    }
    return loaded;
}

}  // namespace wits

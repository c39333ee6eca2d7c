#include "recording/breakpoints.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "logic/compiler.hpp"
#include "logic/faults.hpp"
#include "logic/unicode.hpp"

namespace wits::recording {
namespace {

bool is_small_letter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

/// So `eat` is in `CanEat` and in `EAT`, but not in `Threat`.
bool has_word_starting(std::string_view text, const std::string& start) {
    const std::string folded = fold_case(start);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char before = at == 0 ? ' ' : text[at - 1];
        const bool is_inside_word = is_capital(before) || (is_small_letter(before) && !is_capital(text[at]));
        if (!is_inside_word && fold_case(text.substr(at, start.size())) == folded) return true;
    }
    return false;
}

bool is_about(const Decision& decision, const std::string& words) {
    const Candidate& candidate = decision.candidate;
    return has_word_starting(
        fmt::format("{} {} {}", to_text(candidate.action), candidate.source, decision.utterance.value_or("")), words);
}

/// What stays the same through all the actions of one going to eat: the mind, the layer, and the way down to the first
/// rule that has the words.
std::string pursuit_of(const std::string& id, const Decision& decision, const std::string& words) {
    const std::string& source = decision.candidate.source;
    std::size_t end = source.find('/');
    while (end != std::string::npos && !has_word_starting(std::string_view(source).substr(0, end), words))
        end = source.find('/', end + 1);
    return fmt::format("{}/{}/{}", id, to_text(decision.layer), source.substr(0, end));
}

/// Puts what a mind is at now in the place of what it was at.
void renew_pursuits(std::set<std::string>& pursuits, const std::string& id, const Journal::Track* track,
                    const std::string& words) {
    for (auto old = pursuits.lower_bound(id + '/'); old != pursuits.end() && old->starts_with(id + '/');)
        old = pursuits.erase(old);
    if (track == nullptr) return;
    for (const Decision& decision : track->latest) {
        if (is_about(decision, words)) pursuits.insert(pursuit_of(id, decision, words));
    }
}

std::vector<const Journal::JournalEntry*> decisions_in(const Journal::Track* track, std::int64_t request) {
    std::vector<const Journal::JournalEntry*> found;
    if (track == nullptr) return found;
    for (auto entry = track->entries.rbegin(); entry != track->entries.rend(); ++entry) {
        if (entry->instant.request != request) break;
        if (entry->decision) found.insert(found.begin(), &*entry);
    }
    return found;
}

/// Of a breakpoint for any mind, those are asked that `any` has.
template <class Ids>
std::vector<std::string> minds_to_ask(const Breakpoint& breakpoint, const World& world, const Ids& any) {
    if (breakpoint.mind.empty()) return {any.begin(), any.end()};
    return world.has_mind(breakpoint.mind) ? std::vector{breakpoint.mind} : std::vector<std::string>();
}

}  // namespace

void BreakHits::add(BreakHit hit) {
    const std::lock_guard lock(mutex_);
    std::vector<BreakHit>& kept = tally_.kept;
    const auto request_of = [](const BreakHit& each) { return each.instant.request; };
    const auto place = std::ranges::upper_bound(kept, hit.instant.request, {}, request_of);
    kept.insert(place, std::move(hit));
    if (kept.size() > most_kept) kept.erase(kept.begin());
    ++tally_.count;
}

void BreakHits::report(std::string problem) {
    const std::lock_guard lock(mutex_);
    tally_.problem = std::move(problem);
}

bool BreakHits::has_any(std::int64_t first, std::int64_t last) const {
    const std::lock_guard lock(mutex_);
    return std::ranges::any_of(
        tally_.kept, [&](const BreakHit& hit) { return hit.instant.request > first && hit.instant.request <= last; });
}

void BreakHits::forget(std::int64_t first, std::int64_t last) {
    const std::lock_guard lock(mutex_);
    std::erase_if(tally_.kept,
                  [&](const BreakHit& hit) { return hit.instant.request > first && hit.instant.request <= last; });
}

BreakHits::HitTally BreakHits::tally() const {
    const std::lock_guard lock(mutex_);
    return tally_;
}

BreakWatch::BreakWatch(const std::vector<Breakpoint>& breakpoints, const World& world) : pack_(world.shared_pack()) {
    for (const Breakpoint& breakpoint : breakpoints) {
        Watched& watched = all_.emplace_back(Watched{breakpoint});
        if (breakpoint.when.empty()) {
            if (world.journal() == nullptr) continue;
            for (const std::string& id : minds_to_ask(breakpoint, world, world.mind_ids()))
                renew_pursuits(watched.holding, id, world.journal()->track_of(id), breakpoint.does);
            continue;
        }
        Variables variables;
        watched.conditions.add(compile_condition(breakpoint.when, variables, pack_->vocabulary));
        std::string problem;
        for (const std::string& id : minds_to_ask(breakpoint, world, world.mind_ids()))
            renew(watched, world, id, problem);
    }
}

bool BreakWatch::renew(Watched& watched, const World& world, const std::string& id, std::string& problem) {
    Mind mind = *world.copy_of(id);
    Solver solver = mind.solver();
    Row row;
    bool holds = false;
    if (const auto fault = run_guarded(solver, [&] { holds = solver.holds(watched.conditions, row); }))
        problem = fmt::format("{} cannot be tested on {}: {}", watched.breakpoint.when, id, *fault);
    if (holds) return watched.holding.insert(id).second;
    watched.holding.erase(id);
    return false;
}

bool BreakWatch::check(const World& world, std::int64_t request, BreakHits& hits) {
    const Journal& journal = *world.journal();
    bool has_hit = false;
    std::string problem;
    const auto note = [&](BreakHit hit) {
        hits.add(std::move(hit));
        has_hit = true;
    };
    for (std::size_t index = 0; index < all_.size(); ++index) {
        Watched& watched = all_[index];
        // For `does`, it has pursuits, and each begins with its mind's id.
        std::erase_if(watched.holding,
                      [&](const std::string& held) { return !world.has_mind(held.substr(0, held.find('/'))); });
        for (const std::string& id : minds_to_ask(watched.breakpoint, world, world.used_minds())) {
            if (!watched.breakpoint.when.empty()) {
                if (renew(watched, world, id, problem)) note({index, {request}, journal.time_of(*world.peek(id)), id});
                continue;
            }
            const std::string& words = watched.breakpoint.does;
            for (const Journal::JournalEntry* entry : decisions_in(journal.track_of(id), request)) {
                const Decision& decision = *entry->decision;
                if (!is_about(decision, words)) continue;
                if (watched.holding.insert(pursuit_of(id, decision, words)).second || decision.utterance)
                    note({index, entry->instant, entry->time, id, decision});
            }
            renew_pursuits(watched.holding, id, journal.track_of(id), words);
        }
    }
    if (!problem.empty()) hits.report(std::move(problem));
    return has_hit;
}

}  // namespace wits::recording

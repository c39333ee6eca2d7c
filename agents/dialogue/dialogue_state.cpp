#include "dialogue/dialogue_state.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "logic/saved.hpp"
#include "logic/term_map.hpp"

namespace wits {
namespace {

constexpr std::size_t max_trail = 256;

void close_request(Talk& talk) {
    talk.request = Term();
    talk.errand = Term();
}

void open_request(Talk& talk, Order order, double now) {
    talk.request = order.intent;
    talk.asked_at = now;
    talk.errand = Term();
    talk.orders.start(std::move(order));
}

bool has_errand_ended(const Talk& talk, const Activity& activity, Result result) {
    return !talk.errand.is_nil() && std::ranges::any_of(activity.layers(), [&](const LayerActivity& layer) {
        const std::optional<Outcome>& outcome = layer.outcome;
        return outcome && outcome->result == result &&
               talk.errand == list_of({layer.layer, outcome->action, outcome->target});
    });
}

Term save_trail(std::span<const Talk::TrailStop> trail) {
    std::vector<Term> saved;
    for (const auto& [state, prompt] : trail) saved.push_back(list_of({state, Term::symbol(prompt)}));
    return list_of(saved);
}

std::vector<Talk::TrailStop> load_trail(const Term& saved) {
    std::vector<Talk::TrailStop> trail;
    for (const Term& stop : saved.arguments()) trail.push_back({stop.argument(0), stop.argument(1).spelling()});
    return trail;
}

/// A conversation that has moved on meanwhile stays where it is.
void fit_trail(Talk& talk, FunctionRef<bool(const Talk::TrailStop&)> is_missing) {
    if (!talk.dormant_trail.empty() && talk.trail.size() == talk.stops_left) talk.trail = talk.dormant_trail;
    talk.dormant_trail = talk.trail;
    if (std::erase_if(talk.trail, is_missing) == 0) talk.dormant_trail.clear();
    talk.stops_left = talk.dormant_trail.empty() ? 0 : talk.trail.size();
}

}  // namespace

Term Talk::save() const {
    std::vector<Term> hashes(spent.size());
    std::ranges::transform(spent, hashes.begin(), bits_term);
    return list_of({partner, heard, list_of(heard_on), request, Term::number(asked_at), errand, save_trail(trail),
                    list_of(hashes), save_trail(dormant_trail), bits_term(stops_left), orders.save(), context.save()});
}

Talk Talk::load(const Term& saved) {
    const std::span<const Term> layers = saved.argument(2).arguments();
    Talk talk{.partner = saved.argument(0),
              .heard = saved.argument(1),
              .heard_on = {layers.begin(), layers.end()},
              .request = saved.argument(3),
              .asked_at = saved.argument(4).as_number(),
              .errand = saved.argument(5),
              .trail = load_trail(saved.argument(6)),
              .dormant_trail = load_trail(argument_or_nil(saved, 8)),
              .stops_left = term_bits(argument_or_nil(saved, 9))};
    for (const Term& hash : saved.argument(7).arguments()) talk.spent.push_back(term_bits(hash));
    talk.orders.load(argument_or_nil(saved, 10));
    talk.context.load(argument_or_nil(saved, 11));
    return talk;
}

bool Talk::has_built_up() const {
    return !request.is_nil() || orders.has_plans() || !trail.empty() || !dormant_trail.empty() || !spent.empty();
}

void Talk::hear(const Term& intent) {
    heard = intent;
    heard_on.clear();
    if (!is_ban(intent)) return;
    orders.withdraw(intent.argument(0).head());
    if (intent.argument(0).head() == request.head()) close_request(*this);
}

void Talk::take_order(Order order, double now) {
    orders.stop(!request.is_nil() && request == orders.current().intent && request != order.intent);
    open_request(*this, std::move(order), now);
}

void Talk::put_first(Order order, double now) {
    if (!request.is_nil() && !order.is_endless()) {
        Order endless = orders.current();
        endless.is_resumed = true;
        orders.add(std::move(endless));
    }
    open_request(*this, std::move(order), now);
}

bool Talk::resume(double now) {
    if (!request.is_nil() && !orders.current().is_pause) return false;
    close_request(*this);
    orders.resume();
    std::optional<Order> next = orders.take_next();
    if (next) open_request(*this, *std::move(next), now);
    return !request.is_nil();
}

void Talk::follow_up(const Activity& activity, double now) {
    if (has_errand_ended(*this, activity, Result::failed)) {
        orders.note_failure();
        errand = Term();
    }
    if (is_request_open(activity)) return;
    close_request(*this);
    std::optional<Order> next = orders.take_next();
    if (!next) return;
    // What the partner has just said is still to be answered.
    if (!heard_on.empty()) hear(next->intent);
    open_request(*this, *std::move(next), now);
}

void Talk::reach(TrailStop stop) {
    if (const auto known = std::ranges::find(trail, stop.state, &TrailStop::state); known != trail.end()) {
        trail.erase(known + 1, trail.end());
        return;
    }
    if (trail.size() == max_trail) trail.erase(trail.begin());
    trail.push_back(std::move(stop));
    dormant_trail.clear();
}

void Talk::spend(const FittingLine& said) {
    if (said.line->once && !has_spent(said)) spent.push_back(hash_text(said.name()));
}

bool Talk::has_spent(const FittingLine& line) const {
    return line.line->once && std::ranges::count(spent, hash_text(line.name())) > 0;
}

bool Talk::is_request_open(const Activity& activity) const {
    return !request.is_nil() && !has_errand_ended(*this, activity, Result::succeeded);
}

const Talk* DialogueState::find(const Term& partner) const {
    const auto found = std::ranges::find(talks_, partner, &Talk::partner);
    return found == talks_.end() ? resting_.find(partner) : &*found;
}

Talk& DialogueState::with(const Term& partner) {
    if (const auto found = std::ranges::find(talks_, partner, &Talk::partner); found != talks_.end()) {
        std::rotate(found, found + 1, talks_.end());
        return talks_.back();
    }
    const Talk* rested = resting_.find(partner);
    Talk talk = rested != nullptr ? *rested : Talk{partner};
    resting_.erase(partner);
    make_room();
    return talks_.emplace_back(std::move(talk));
}

void DialogueState::make_room() {
    const auto is_idle = [](const Talk& talk) { return talk.request.is_nil(); };
    const auto idle = static_cast<std::size_t>(std::ranges::count_if(talks_, is_idle));
    if (idle < max_partners && talks_.size() - idle < max_requests) return;
    const auto silent =
        idle < max_partners ? std::ranges::find_if_not(talks_, is_idle) : std::ranges::find_if(talks_, is_idle);
    silent->heard = Term();
    if (silent->has_built_up()) resting_.edit(silent->partner) = *silent;
    talks_.erase(silent);
}

void DialogueState::forget(const Term& partner) {
    std::erase_if(talks_, [&](const Talk& talk) { return talk.partner == partner; });
    resting_.erase(partner);
}

void DialogueState::begin_turn(const Term& layer, const Activity& activity, double now) {
    deciding_ = layer;
    // The outcome that tells of an errand's success will be gone after this turn.
    for (Talk& talk : talks_) talk.follow_up(activity, now);
}

void DialogueState::commit(const Term& layer, const Candidate* candidate) {
    for (Talk& talk : talks_) {
        if (std::ranges::count(talk.heard_on, layer) == 0) talk.heard_on.push_back(layer);
        if (!talk.errand.is_nil() && talk.errand.argument(0) == layer) talk.errand = Term();
        if (candidate == nullptr || candidate->answers != talk.partner) continue;
        if (is_speech(candidate->action)) {
            close_request(talk);
        } else {
            talk.errand = list_of({layer, candidate->action, candidate->target});
        }
    }
}

bool DialogueState::is_news(const Talk& talk) const {
    return !talk.heard.is_nil() && (!deciding_ || std::ranges::count(talk.heard_on, *deciding_) == 0);
}

void DialogueState::adopt(std::span<const Line> lines, Faults& faults) {
    TermMap<bool> missing;
    const auto is_missing = [&](const Talk::TrailStop& stop) {
        if (const bool* known = missing.find(stop.state)) return *known;
        if (has_choices_at(lines, stop.state)) return missing[stop.state] = false;
        faults.report(
            fmt::format("the dialogue state {} has no choices, so conversations go back from it until it does",
                        to_text(stop.state)));
        return missing[stop.state] = true;
    };
    for (Talk& talk : talks_) fit_trail(talk, is_missing);
    const auto is_touched = [&](const PagedMap<Talk>::Entry& entry) {
        return !entry.second.dormant_trail.empty() || std::ranges::any_of(entry.second.trail, is_missing);
    };
    for (const auto* entry : resting_.select(is_touched)) fit_trail(resting_.edit(entry->first), is_missing);
}

void DialogueState::save(Pages& pages, Extent extent) const {
    std::vector<Term> saved(talks_.size());
    std::ranges::transform(talks_, saved.begin(), &Talk::save);
    save_section(pages, "Talks", saved);
    resting_.save(pages, extent);
}

void DialogueState::load(const Pages& pages) {
    const Term saved = saved_section(pages, "Talks");
    for (const Term& talk : saved.arguments()) talks_.push_back(Talk::load(talk));
    resting_.load(pages);
}

}  // namespace wits

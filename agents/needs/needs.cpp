#include "needs/needs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "actions/modelled_action.hpp"
#include "logic/saved.hpp"

namespace wits {
namespace {

/// Needs that turn each other on and off could otherwise split a long absence without end.
constexpr int max_turns_in_one_pass = 64;

double amount_of(const Expression& expression, Solver& solver) {
    if (expression.kind == Expression::Kind::constant) return expression.term.as_number();
    Row row;
    return solver.number(expression, row).value_or(0);
}

/// A fault in one need stops no other.
void guard_need(const Term& name, Solver& solver, Faults& faults, FunctionRef<void()> work) {
    if (const auto fault = run_guarded(solver, work)) faults.report(fmt::format("need {}: {}", to_text(name), *fault));
}

Term save_meters(std::span<const Meter> meters) {
    std::vector<Term> saved;
    saved.reserve(meters.size());
    for (const Meter& meter : meters)
        saved.push_back(list_of({meter.name, Term::number(meter.kept_level), Term::boolean(meter.was_low)}));
    return list_of(saved);
}

std::vector<Meter> load_meters(const Term& saved) {
    std::vector<Meter> meters;
    for (const Term& meter : saved.arguments())
        meters.push_back({meter.argument(0), nullptr, meter.argument(1).as_number(), meter.argument(2).is_true()});
    return meters;
}

}  // namespace

std::optional<double> Meter::level(const Solver& solver) const {
    const QueryContext& context = solver.context();
    const Term* stored = context.beliefs.value_of(name, context.identity.name);
    if (stored != nullptr && stored->is_number()) return stored->as_number();
    return need->perceived ? std::nullopt : std::optional(kept_level);
}

double Meter::rate(Solver& solver) const {
    return amount_of(need->rate, solver);
}

double Meter::threshold(Solver& solver) const {
    return amount_of(need->threshold, solver);
}

double Meter::boundary(Solver& solver) const {
    return was_low && need->enough ? std::max(threshold(solver), amount_of(*need->enough, solver)) : threshold(solver);
}

bool Meter::is_low(Solver& solver) const {
    const std::optional<double> now = level(solver);
    return now && *now <= boundary(solver) - number_tolerance;
}

void Needs::adopt(std::span<const Need* const> needs, std::uint64_t seed, Faults& faults) {
    std::vector<Term> had;
    for (Meter& meter : std::exchange(meters_, {})) {
        had.push_back(meter.name);
        if (std::ranges::count(needs, meter.name, &Need::name) == 0)
            faults.report(
                fmt::format("the need {} is missing, so its level is kept until it returns", to_text(meter.name)));
        meter.need = nullptr;
        dormant_.push_back(std::move(meter));
    }
    for (const Need* need : needs) {
        Meter& meter = meters_.emplace_back(Meter{need->name, need, need->clamped(need->first_level(seed))});
        const auto known = std::ranges::find(dormant_, need->name, &Meter::name);
        if (known == dormant_.end()) continue;
        meter.kept_level = need->clamped(known->kept_level);
        meter.was_low = known->was_low;
        dormant_.erase(known);
    }
    for (Meter& meter : meters_) {
        if (std::ranges::count(had, meter.name) == 0) meter.first_level = meter.kept_level;
    }
}

bool Needs::has_new() const {
    return std::ranges::any_of(meters_, [](const Meter& meter) { return meter.first_level.has_value(); });
}

void Needs::restart_new() {
    for (Meter& meter : meters_) {
        if (!meter.first_level) continue;
        meter.kept_level = *meter.first_level;
        meter.was_low = false;
    }
}

const Meter* Needs::find(const Term& name) const {
    const auto found = std::ranges::find(meters_, name, &Meter::name);
    return found == meters_.end() ? nullptr : &*found;
}

/// A number that was stored under the name of a kept need becomes its level, and the meter runs on from there.
void Needs::take_stock(Solver& solver, Faults& faults) {
    const QueryContext& context = solver.context();
    for (Meter& meter : meters_) {
        meter.kept_level = meter.need->clamped(meter.level(solver).value_or(meter.kept_level));
        if (!meter.need->perceived && context.beliefs.value_of(meter.name, context.identity.name) != nullptr) {
            context.beliefs.erase({Term::compose(meter.name, {context.identity.name})});
        }
        if (meter.need->enough) guard_need(meter.name, solver, faults, [&] { meter.was_low = meter.is_low(solver); });
    }
}

void Needs::pass(double seconds, Solver solver, Faults& faults) {
    for (int turns = 0; seconds > 0 && !meters_.empty(); ++turns) {
        take_stock(solver, faults);
        seconds -= run_until_one_turns(seconds, turns < max_turns_in_one_pass, solver, faults);
    }
}

/// Returns how long it ran. Stopping where a need turns low, or recovers, makes a rate that reads `NeedLow` come out
/// the same however often the mind is asked.
double Needs::run_until_one_turns(double seconds, bool may_stop, Solver& solver, Faults& faults) {
    std::vector<double> rates(meters_.size());
    for (std::size_t i = 0; i < meters_.size(); ++i) {
        const Meter& meter = meters_[i];
        if (meter.need->perceived) continue;
        guard_need(meter.name, solver, faults, [&] {
            rates[i] = meter.rate(solver);
            if (!may_stop || rates[i] == 0 || meter.is_low(solver) != (rates[i] > 0)) return;
            const double turning_level = meter.boundary(solver) - (rates[i] < 0 ? 2 * number_tolerance : 0);
            if (turning_level != meter.need->clamped(turning_level)) return;
            seconds = std::min(seconds, (turning_level - meter.kept_level) / rates[i]);
        });
    }
    for (std::size_t i = 0; i < meters_.size(); ++i) {
        meters_[i].kept_level = meters_[i].need->clamped(meters_[i].kept_level + rates[i] * seconds);
    }
    return seconds;
}

void Needs::expect(const Decision& decision, const ActionModel& model, Solver solver, Faults& faults) {
    if (meters_.empty()) return;
    std::erase_if(expected_, [&](const ExpectedGains& earlier) { return earlier.layer == decision.layer; });
    const Candidate& candidate = decision.candidate;
    const auto fault = run_guarded(solver, [&] {
        std::vector<Gain> gains = gains_of(candidate, model, solver);
        if (!gains.empty()) expected_.push_back({decision.layer, candidate.action, candidate.target, std::move(gains)});
    });
    if (fault) faults.report(fmt::format("what {} does to needs: {}", to_string(candidate.action), *fault));
}

std::vector<Needs::Gain> Needs::gains_of(const Candidate& candidate, const ActionModel& model, Solver& solver) const {
    // If the game says that it worked, it did, even where the model's conditions say that it could not.
    std::optional<ModelledAction> deed = find_possible(model, candidate.action, candidate.target, solver);
    if (!deed) deed = find_as_written(model, candidate.action, candidate.target, solver);
    if (!deed) return {};
    std::vector<Gain> gains;
    for (const Effect& effect : deed->action->effects) {
        const Meter* meter = find(effect.name.operands.front().term);
        if (meter == nullptr || meter->need->perceived) continue;
        if (solver.fill_arguments(effect.name, deed->row) != Term::compose(meter->name, {solver.self()})) continue;
        if (const std::optional<double> amount = solver.number(effect.value, deed->row)) {
            const double sign = effect.kind == Effect::Kind::subtract ? -1 : 1;
            gains.push_back({meter->name, sign * *amount, effect.kind == Effect::Kind::set});
        }
    }
    return gains;
}

void Needs::fulfil(const Term& action, const Term& target, Solver solver, Faults& faults) {
    const auto done = std::ranges::find_if(expected_, [&](const ExpectedGains& expected) {
        return expected.action == action && expected.target == target;
    });
    if (done == expected_.end()) return;
    take_stock(solver, faults);
    for (const auto& [need, amount, sets] : done->gains) {
        const auto meter = std::ranges::find(meters_, need, &Meter::name);
        if (meter != meters_.end())
            meter->kept_level = meter->need->clamped(sets ? amount : meter->kept_level + amount);
    }
    expected_.erase(done);
}

void Needs::save(Pages& pages, Extent /*extent*/) const {
    std::vector<Term> expectations;
    for (const ExpectedGains& expected : expected_) {
        std::vector<Term> gains;
        gains.reserve(expected.gains.size());
        for (const auto& [need, amount, sets] : expected.gains) {
            gains.push_back(list_of({need, Term::number(amount), Term::boolean(sets)}));
        }
        expectations.push_back(list_of({expected.layer, expected.action, expected.target, list_of(gains)}));
    }
    save_section(pages, "Needs", {save_meters(meters_), list_of(expectations), save_meters(dormant_)}, restless_page);
}

void Needs::load(const Pages& pages) {
    const Term saved = saved_section(pages, "Needs");
    if (saved.is_nil()) return;
    meters_ = load_meters(saved.argument(0));
    dormant_ = load_meters(argument_or_nil(saved, 2));
    for (const Term& expected : saved.argument(1).arguments()) {
        expected_.push_back({expected.argument(0), expected.argument(1), expected.argument(2)});
        for (const Term& gain : expected.argument(3).arguments()) {
            expected_.back().gains.push_back(
                {gain.argument(0), gain.argument(1).as_number(), gain.argument(2).is_true()});
        }
    }
}

}  // namespace wits

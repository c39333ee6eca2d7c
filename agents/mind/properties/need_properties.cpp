#include "mind/properties/properties.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "actions/modelled_action.hpp"
#include "logic/compiler.hpp"
#include "needs/forecast.hpp"

namespace wits {
namespace {

/// Yields what `read` makes of each need that the first argument matches.
void yield_for_needs(Call& call, FunctionRef<std::optional<Term>(const Meter&)> read) {
    if (!call.is_own_perspective()) return;
    const Term asked =
        call.is_free(0) ? Term::wildcard() : call.solver().value(call.argument(0), call.row()).value_or(Term());
    for (const Meter& meter : mind_of(call).needs().meters()) {
        if (call.stopped() || (!asked.is_wildcard() && asked != meter.name)) continue;
        const std::optional<Term> value = read(meter);
        if (value && asked.is_wildcard()) call.yield_if({meter.name}, *value);
        if (value && !asked.is_wildcard()) call.yield(*value);
    }
}

std::optional<Term> as_term(std::optional<double> number) {
    return number ? std::optional(Term::number(*number)) : std::nullopt;
}

void kept_need(Call& call) {
    const Meter* meter = mind_of(call).needs().find(call.head());
    if (meter != nullptr) yield_of_self(call, Term::number(meter->kept_level));
}

void need_level(Call& call) {
    yield_for_needs(call, [&](const Meter& meter) { return as_term(meter.level(call.solver())); });
}

void need_low(Call& call) {
    yield_for_needs(call,
                    [&](const Meter& meter) { return std::optional(Term::boolean(meter.is_low(call.solver()))); });
}

void need_rate(Call& call) {
    yield_for_needs(call, [&](const Meter& meter) { return as_term(meter.rate(call.solver())); });
}

void need_threshold(Call& call) {
    yield_for_needs(call, [&](const Meter& meter) { return as_term(meter.threshold(call.solver())); });
}

void need_place(Call& call) {
    yield_for_needs(call, [&](const Meter& meter) {
        return place_to_satisfy(*meter.need, call.solver().self(), mind_of(call).pack().action_model, call.solver());
    });
}

/// How long the mind has been at `action` in `place`.
double seconds_spent(const Action& action, const Term& place, const Mind& mind, Solver& solver) {
    for (const LayerActivity& layer : mind.activity().layers()) {
        if (!layer.running) continue;
        const Candidate& candidate = layer.running->candidate;
        std::optional<Row> row = row_as_written(action.spec, candidate.action, candidate.target, solver);
        if (row && place_of(action, *row, solver).value_or(place) == place) return mind.now() - layer.started;
    }
    return 0;
}

/// What is left of an action's duration, so that a forecast that let a job start does not then break it off.
double seconds_left(const Action& action, const Term& place, const Mind& mind, Solver& solver) {
    Row row;
    if (action.at && action.at->kind == Expression::Kind::variable) row.bind(action.at->slot, place);
    const bool needs_conditions = (action.duration.mentions & ~row.bound()) != 0;
    if (std::vector<Row> rows = needs_conditions ? solver.rows(action.when, row) : std::vector<Row>(); !rows.empty()) {
        row = std::move(rows.front());
    }
    return std::max(duration_of(action, row, solver) - seconds_spent(action, place, mind, solver), 0.0);
}

/// The third argument of a forecast: seconds, or the name of an action.
double length_of_job(const Term& length, const Term& place, const Call& call) {
    if (length.is_number()) return std::max(length.as_number(), 0.0);
    const Mind& mind = mind_of(call);
    const Action* action = mind.pack().action_model.find(to_text(length));
    if (action == nullptr) throw Error(fmt::format("{} is neither seconds nor the name of an action", to_text(length)));
    return seconds_left(*action, place, mind, call.solver());
}

enum class ForecastPart { level, is_below_threshold };

template <ForecastPart Wanted, std::size_t Arity>
void need_by_way_of_job(Call& call) {
    const auto answer = [&](const PlannedJob& job) {
        yield_for_needs(call, [&](const Meter& meter) -> std::optional<Term> {
            const std::optional<double> level = forecast(meter, job, mind_of(call).pack().action_model, call.solver());
            if (Wanted == ForecastPart::level) return as_term(level);
            return Term::boolean(level && *level <= meter.threshold(call.solver()) - number_tolerance);
        });
    };
    call.each_value(1, [&](const Term& place) {
        if (Arity == 2) return answer({place});
        call.each_value(2, [&](const Term& length) { answer({place, length_of_job(length, place, call)}); });
    });
}

/// `head(arguments)`, and what it comes to.
Field reading_of(std::string_view head, std::span<const Term> arguments, Solver& solver) {
    const Term name = Term::compose(Term::symbol(head), arguments);
    Variables variables;
    Row row;
    return {name, solver.value(compile_pattern(name, variables, solver.context().vocabulary), row).value_or(Term())};
}

Fields grounds_of_low(Solver& solver, const Term& asked) {
    Fields grounds{reading_of("NeedLevel", asked.arguments(), solver),
                   reading_of("NeedThreshold", asked.arguments(), solver)};
    const Meter* meter = mind_of(solver).needs().find(asked.argument(0));
    if (meter != nullptr && meter->need != nullptr && meter->boundary(solver) > meter->threshold(solver))
        grounds.push_back(
            {Term::compose(Term::symbol("enough"), asked.arguments()), Term::number(meter->boundary(solver))});
    return grounds;
}

Fields grounds_of_first(Solver& solver, const Term& asked) {
    return {reading_of("NeedAfter", asked.arguments(), solver),
            reading_of("NeedThreshold", asked.arguments().first(1), solver)};
}

}  // namespace

void add_need_properties(Vocabulary& vocabulary) {
    vocabulary.add({"NeedLevel", 1, need_level});
    vocabulary.add({.name = "NeedLow", .arity = 1, .evaluate = need_low, .grounds = grounds_of_low});
    vocabulary.add({"NeedRate", 1, need_rate});
    vocabulary.add({"NeedThreshold", 1, need_threshold});
    vocabulary.add({"NeedPlace", 1, need_place});
    vocabulary.add({"NeedAfter", 2, need_by_way_of_job<ForecastPart::level, 2>});
    vocabulary.add({"NeedAfter", 3, need_by_way_of_job<ForecastPart::level, 3>});
    vocabulary.add({.name = "NeedFirst",
                    .arity = 2,
                    .evaluate = need_by_way_of_job<ForecastPart::is_below_threshold, 2>,
                    .grounds = grounds_of_first});
    vocabulary.add({.name = "NeedFirst",
                    .arity = 3,
                    .evaluate = need_by_way_of_job<ForecastPart::is_below_threshold, 3>,
                    .grounds = grounds_of_first});
}

bool asks_about_a_need(const Property& property) {
    return property.name.starts_with("Need") && property.evaluate != kept_need;
}

void add_kept_need(Vocabulary& vocabulary, const Term& name) {
    vocabulary.add({name.spelling(), 1, kept_need});
}

}  // namespace wits

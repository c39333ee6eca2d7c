#include "dialogue/lines.hpp"
#include "logic/special_names.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

namespace wits {
namespace {

Term speech_of(const Line& line, const Term& asked, const Bindings& bindings) {
    LineKey fields;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const Term field = line.key[i].is_wildcard() ? asked.argument(i) : substitute(line.key[i], bindings);
        fields[i] = map_atoms(field, [](const Term& atom) { return atom.is_variable() ? Term::wildcard() : atom; });
    }
    return Term::compose(asked.head(), fields);
}

bool needs_own_wildcard(const Line& line, const Term& speech) {
    return !std::ranges::equal(line.key, speech.arguments(), [](const Term& field, const Term& asked) {
        return !field.has_wildcard() || asked.is_wildcard() || field == asked;
    });
}

/// Until `found` returns false.
void each_fit(const Line& line, const Term& speech, const Term& target, Solver& solver,
              FunctionRef<bool(FittingLine)> found) {
    const Identity& identity = solver.context().identity;
    const auto may_match = [&](const Term& field, const Term& asked) {
        return !field.is_constant() || !asked.is_constant() ||
               identity.without_alias(field) == identity.without_alias(asked);
    };
    if (!std::ranges::equal(line.key, speech.arguments(), may_match)) return;
    std::optional<Bindings> bindings = unify(identity.without_alias(Term::compose(speech.head(), line.key)), speech);
    if (!bindings) return;
    if (!target.is_nil()) bindings->push_back({Term::variable("target"), target});
    Row row(line.variables, *bindings);
    solver.solve(line.when, row, [&] {
        return found({&line, row, speech_of(line, speech, row.bindings(line.variables)), target});
    });
}

/// Far quicker than to unify, and rules out nearly every line.
bool differ_in_heads(const Term& field, const Term& asked) {
    if (!field.is_composed() && !asked.is_composed()) return false;
    if (!field.head().is_symbol() || !asked.head().is_symbol()) return false;
    if (field.head() != asked.head() || field.arity() != asked.arity()) return true;
    return !std::ranges::equal(field.arguments(), asked.arguments(), std::not_fn(differ_in_heads));
}

}  // namespace

Locale Line::Wording::locale_for(const Locale& wanted) const {
    const Term& own = language.is_nil() ? wanted.fallback : language;
    return {wanted.phrasebook, language_fit(own, wanted.language) > 0 ? wanted.language : own, wanted.fallback};
}

std::vector<const Line::Wording*> wordings_in(std::span<const Line::Wording> wordings, const Locale& locale) {
    using Wording = Line::Wording;
    const auto language_of = [&](const Wording& each) {
        return each.language.is_nil() ? locale.fallback : each.language;
    };
    const Wording* best = best_in_language(wordings, language_of, locale.language, locale.fallback);
    std::vector<const Wording*> found;
    for (const Wording& wording : wordings) {
        if (language_of(wording) == language_of(best != nullptr ? *best : wordings.front())) found.push_back(&wording);
    }
    return found;
}

bool Line::is_written_for(const Term& state) const {
    const Term& current = key[0];
    return current == state || (!current.is_wildcard() && !current.is_constant() && unify(current, state));
}

std::string FittingLine::name() const {
    std::string whole = line->name;
    if (line->own_values == 0) return whole;
    for (const Term& value : speech.argument(1).arguments().last(line->own_values)) whole += '/' + to_text(value);
    return whole;
}

bool Line::is_found_by(const LineKey& query) const {
    return std::ranges::equal(
        query, key, [](const Term& asked, const Term& field) { return asked.is_wildcard() || asked == field; });
}

Term any_speech_from(const Term& state) {
    return Term::compose(special::speak, {state, Term::wildcard(), Term::wildcard(), Term::wildcard()});
}

Term speech_with_meaning(const Term& meaning, const Term& style) {
    return Term::compose(special::speak, {Term::wildcard(), Term::wildcard(), meaning, style});
}

bool has_choices_at(std::span<const Line> lines, const Term& state) {
    return !state.is_nil() && std::ranges::any_of(lines, [&](const Line& line) {
        const Term& current = line.key[0];
        return line.by_player && (current == state || (current.is_composed() && unify(current, state)));
    });
}

bool is_speech(const Term& action) {
    return action.arity() == 4 && action.head() == special::speak;
}

std::optional<FittingLine> fit_line(const Line& line, const Term& speech, const Term& target, Solver& solver) {
    std::optional<FittingLine> first;
    each_fit(line, speech, target, solver, [&](FittingLine fitting) {
        first = std::move(fitting);
        return false;
    });
    return first;
}

std::vector<FittingLine> ways_to_fit(const Line& line, const Term& speech, const Term& target, Solver& solver) {
    std::map<Term, FittingLine, TermOrder> by_next_state;
    each_fit(line, speech, target, solver, [&](const FittingLine& fitting) {
        by_next_state.try_emplace(fitting.speech.argument(1), fitting);
        return line.own_values > 0;
    });
    std::vector<FittingLine> ways;
    for (auto& [next, way] : by_next_state) {
        Row tried = way.row;
        FittingLine& added = ways.emplace_back(std::move(way));
        if (line.requirements.empty()) continue;
        added.is_disabled = true;
        solver.solve(line.requirements, tried, [&] {
            added.row = tried;
            return added.is_disabled = false;
        });
    }
    return ways;
}

std::vector<FittingLine> fitting_lines(std::span<const Line> lines, const Term& speech, const Term& target,
                                       Solver& solver) {
    solver.spend(std::ssize(lines) / 16);
    std::vector<FittingLine> fitting;
    const Term& meaning = speech.argument(2);
    const bool has_kind = meaning.is_composed() && meaning.head().is_symbol();
    const auto kind_of_meaning = has_kind ? meaning.head().hash() : 0;
    for (const Line& line : lines) {
        // A hash tells long names apart without a call, and most lines go no further.
        const Term& head = line.key[2].head();
        if (has_kind && head.is_symbol() && head.hash() != kind_of_meaning) continue;
        if (differ_in_heads(line.key[2], meaning) || line.by_player || line.wordings.empty()) continue;
        if (auto fit = fit_line(line, speech, target, solver)) fitting.push_back(*std::move(fit));
    }
    const auto is_loose = [&](const FittingLine& candidate) { return needs_own_wildcard(*candidate.line, speech); };
    if (!std::ranges::all_of(fitting, is_loose)) std::erase_if(fitting, is_loose);
    const auto priority_of = [](const FittingLine& candidate) { return candidate.line->priority; };
    if (fitting.size() < 2) return fitting;
    const int highest = priority_of(*std::ranges::max_element(fitting, {}, priority_of));
    std::erase_if(fitting, [&](const FittingLine& candidate) { return priority_of(candidate) < highest; });
    return fitting;
}

}  // namespace wits

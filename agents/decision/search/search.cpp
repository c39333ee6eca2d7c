#include "decision/search/search.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "decision/errand.hpp"
#include "decision/lookahead/conduct.hpp"
#include "decision/lookahead/grounding.hpp"
#include "mind.hpp"

namespace wits {
namespace {

using namespace lookahead;

/// Progress is `Search(step, when it was chosen, its mean reward, its visits)`.
const Term& search_head() {
    static const Term head = Term::symbol("Search");
    return head;
}

std::span<const Action* const> own_actions(const Search& search) {
    return search.repertoire.actions().first(search.own_count);
}

/// One decision.
class Deliberation {
public:
    Deliberation(const Search& search, Turn& turn, const Bindings& given)
        : search_(search), turn_(turn), row_(search.variables, given), before_(progress_of_kind(turn, search_head())) {
        if (!before_.is_nil()) last_ = Step::load(before_.argument(0), own_actions(search));
        if (last_) stage_ = stage_of(turn, *last_->action);
        if (stage_ >= Stage::done) last_.reset();
    }

    Verdict run() {
        if (search_.until && turn_.solver().holds(*search_.until, row_)) {
            if (turn_.trace() != nullptr) turn_.trace()->reason = "what it searches until holds";
            return {.succeeded = true, .ended = !before_.is_nil()};
        }
        Verdict verdict = go_on();
        const bool has_just_succeeded = verdict.succeeded || stage_ == Stage::done;
        if (!verdict.holds_the_layer()) verdict = think();
        if (verdict.holds_the_layer()) return verdict;
        return {.succeeded = has_just_succeeded && !search_.until, .ended = !before_.is_nil()};
    }

private:
    struct Choice {
        Step step;
        double since = 0;
        double mean = 0;
        std::int64_t visits = 0;
    };

    Verdict go_on() {
        if (!last_) return {};
        const double since = before_.argument(1).as_number();
        if (search_.rethink && turn_.now() - since >= *search_.rethink) return {};
        Grounding grounding(search_.repertoire, {*last_}, turn_.mind().needs(), turn_.solver());
        Model& model = grounding.with([](Translator&) {});
        drop_refused(turn_, search_.repertoire.travel(), model);
        if (std::ranges::none_of(model.moves, [&](const Move& move) { return model.allows(move, model.start); }))
            return {};
        const Choice kept{*last_, since, before_.argument(2).as_number(), before_.argument(3).as_integer()};
        Trace* trace = show(kept);
        if (trace != nullptr) trace->figures.push_back({Term::symbol("kept"), Term::boolean(true)});
        return take(kept, trace);
    }

    Verdict think() {
        Grounding grounding(search_.repertoire, steps_for(search_.repertoire.actions()), turn_.mind().needs(),
                            turn_.solver());
        const Game game = set_up(grounding);
        const std::vector<Rating> ratings =
            rate_moves(game, search_.settings, Random(turn_.random().next()), turn_.solver());
        Verdict verdict;
        std::int64_t iterations = 0;
        for (const auto& [move, visits, mean] : ratings) {
            iterations += visits;
            if (verdict.holds_the_layer() && turn_.trace() == nullptr) break;
            const Choice choice{Step::of(*move), turn_.now(), mean, visits};
            Trace* trace = show(choice);
            if (!verdict.holds_the_layer()) {
                verdict = take(choice, trace);
                // Its decider has just come to its end, and it is still the best move.
                if (verdict.succeeded) verdict = take(choice, trace);
            } else if (move->action->order.action) {
                turn_.aside([&] { offer(choice, Stage::setting_out, trace); });
                trace->chosen = false;
            }
        }
        if (Trace* trace = turn_.trace()) {
            trace->figures.push_back({Term::symbol("iterations"), Term::integer(iterations)});
            turn_.aside([&] { trace_unusable(turn_, own_actions(search_), *game.model, *trace); });
        }
        return verdict;
    }

    Game set_up(Grounding& grounding) {
        Game game;
        Model& model = grounding.with([&](Translator& translator) {
            game.reward = translator.value(search_.reward, row_);
            if (search_.until) game.until = translator.condition(*search_.until, row_);
        });
        const Cell worth = model.formulas.value(game.reward, model.start.data());
        if (!is_number(worth) && !is_same(worth, true_cell) && !is_same(worth, false_cell)) {
            throw Error(fmt::format("the reward, {}, is not a number: allow for an absent belief with Default",
                                    search_.reward.text));
        }
        drop_refused(turn_, search_.repertoire.travel(), model, search_.own_count);
        game.model = &model;
        const std::size_t players = search_.own_count + search_.against_count;
        game.meanwhile.resize(search_.repertoire.actions().size() - players);
        for (const Move& move : model.moves) {
            Game::Moves& theirs = move.source < search_.own_count ? game.own : game.against;
            (move.source < players ? theirs : game.meanwhile[move.source - players]).push_back(&move);
        }
        return game;
    }

    /// A move stands under its action, unless that has no variables.
    Trace* show(const Choice& choice) {
        if (turn_.trace() == nullptr) return nullptr;
        Trace* trace = &trace_of(*choice.step.action);
        if (!choice.step.choices.empty()) trace = &trace->add("move", choice.step.text());
        trace->figures = {{Term::symbol("visits"), Term::integer(choice.visits)},
                          {Term::symbol("mean reward"), Term::number(choice.mean)}};
        return trace;
    }

    Trace& trace_of(const Action& action) {
        std::list<Trace>& shown = turn_.trace()->children;
        const auto found = std::ranges::find(shown, action.name, &Trace::name);
        return found != shown.end() ? *found : turn_.trace()->add("action", action.name);
    }

    Verdict offer(const Choice& choice, Stage stage, Trace* trace) {
        Verdict verdict = perform(turn_, search_.repertoire.travel(), choice.step, stage, trace);
        if (verdict.option) verdict.option->utility = choice.mean;
        if (verdict.option && trace != nullptr) trace_of(*choice.step.action).options.push_back(*verdict.option);
        return verdict;
    }

    Verdict take(const Choice& choice, Trace* trace) {
        const bool goes_on = last_ && last_->save() == choice.step.save();
        Verdict verdict = offer(choice, goes_on ? stage_ : Stage::setting_out, trace);
        if (goes_on) last_.reset();
        if (!verdict.holds_the_layer()) return verdict;
        if (trace != nullptr) trace_of(*choice.step.action).chosen = true;
        turn_.set_progress(Term::compose(search_head(), {choice.step.save(), Term::number(choice.since),
                                                         Term::number(choice.mean), Term::integer(choice.visits)}));
        return verdict;
    }

    const Search& search_;
    Turn& turn_;
    Row row_;
    Term before_;
    /// The move that is under way, and how it is getting on.
    std::optional<Step> last_;
    Stage stage_ = Stage::setting_out;
};

}  // namespace

std::vector<std::string> SearchDecider::choices() const {
    std::vector<std::string> names(search_.own_count);
    std::ranges::transform(own_actions(search_), names.begin(), &Action::name);
    return names;
}

Verdict SearchDecider::decide(Turn& turn, const Bindings& given) const {
    return Deliberation(search_, turn, given).run();
}

}  // namespace wits

#include "decision/search/search.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "decision/follow_through.hpp"
#include "decision/lookahead/execution.hpp"
#include "decision/lookahead/grounding.hpp"

namespace wits {
namespace {

using namespace lookahead;

/// Progress is `Search(step, when it was chosen, its mean reward, its visits)`.
const Term& search_head() {
    static const Term head = Term::symbol("Search");
    return head;
}

std::span<const Action* const> own_actions(const Search& search) {
    return search.action_set.actions().first(search.own_count);
}

/// One decision.
class Deliberation {
public:
    Deliberation(const Search& search, DecisionContext& context, const Bindings& given)
        : search_(search),
          context_(context),
          row_(search.variables, given),
          before_(progress_of_kind(context, search_head())) {
        if (!before_.is_nil()) last_ = PlanStep::load(before_.argument(0), own_actions(search));
        if (last_) stage_ = stage_of(context, *last_->action);
        if (stage_ >= StepStage::done) last_.reset();
    }

    DeciderResult run() {
        if (search_.until && context_.solver().holds(*search_.until, row_)) {
            if (context_.trace() != nullptr) context_.trace()->reason = "what it searches until holds";
            return {.succeeded = true, .ended = !before_.is_nil()};
        }
        DeciderResult result = go_on();
        const bool has_just_succeeded = result.succeeded || stage_ == StepStage::done;
        if (!result.holds_the_layer()) result = think();
        if (result.holds_the_layer()) return result;
        return {.succeeded = has_just_succeeded && !search_.until, .ended = !before_.is_nil()};
    }

private:
    struct SearchPick {
        PlanStep step;
        double since = 0;
        double mean = 0;
        std::int64_t visits = 0;
    };

    double number(const Amount& amount) { return context_.number(amount, row_, ""); }

    SearchSettings settings() {
        return {.iterations = static_cast<std::int64_t>(number(search_.iterations)),
                .depth = static_cast<int>(number(search_.depth)),
                .exploration = number(search_.exploration),
                .discount = number(search_.discount),
                .cost = number(search_.cost)};
    }

    DeciderResult go_on() {
        if (!last_) return {};
        const double since = before_.argument(1).as_number();
        if (search_.rethink && context_.now() - since >= number(*search_.rethink)) return {};
        Grounding grounding(search_.action_set, {*last_}, context_.needs(), context_.solver());
        Model& model = grounding.with([](Translator&) {});
        drop_refused(context_, search_.action_set.travel(), model, 1);
        if (std::ranges::none_of(model.moves, [&](const Move& move) { return model.allows(move, model.start); }))
            return {};
        const SearchPick kept{*last_, since, before_.argument(2).as_number(), before_.argument(3).as_integer()};
        Trace* trace = show(kept);
        if (trace != nullptr) trace->figures.push_back({Term::symbol("kept"), Term::boolean(true)});
        DeciderResult result = take(kept, trace);
        if (trace != nullptr && result.holds_the_layer()) context_.aside([&] { think_beside(kept, *trace); });
        return result;
    }

    DeciderResult think() {
        DeciderResult result;
        rate([&](const SearchPick& choice) {
            if (result.holds_the_layer()) return show_loser(choice);
            Trace* trace = show(choice);
            result = take(choice, trace);
            // Its decider has just come to its end, and it is still the best move.
            if (result.succeeded) result = take(choice, trace);
        });
        return result;
    }

    /// A move that is seen through needs no search, but whoever asks why wants to know how the others stand by now.
    void think_beside(const SearchPick& kept, Trace& trace) {
        rate([&](const SearchPick& choice) {
            if (choice.step.save() != kept.step.save()) return show_loser(choice);
            trace.figures = figures_of(choice);
            trace.figures.push_back({Term::symbol("kept"), Term::boolean(true)});
        });
    }

    /// Searches, and gives each open move, the best first.
    void rate(FunctionRef<void(const SearchPick&)> visit) {
        Grounding grounding(search_.action_set, steps_for(search_.action_set.actions()), context_.needs(),
                            context_.solver());
        const SearchGame game = set_up(grounding);
        std::int64_t iterations = 0;
        for (const auto& [move, visits, mean] :
             rate_moves(game, settings(), Random(context_.random().next()), context_.solver())) {
            iterations += visits;
            visit({PlanStep::of(*move), context_.now(), mean, visits});
        }
        if (Trace* trace = context_.trace()) {
            trace->figures.push_back({Term::symbol("iterations"), Term::integer(iterations)});
            context_.aside([&] { trace_unusable(context_, own_actions(search_), *game.model, *trace); });
        }
    }

    SearchGame set_up(Grounding& grounding) {
        SearchGame game;
        Model& model = grounding.with([&](Translator& translator) {
            game.reward = translator.value(search_.reward, row_);
            if (search_.until) game.until = translator.condition(*search_.until, row_);
        });
        const Cell worth = model.formulas.value(game.reward, model.start.data());
        if (!is_number(worth) && !is_same(worth, true_cell) && !is_same(worth, false_cell)) {
            throw Error(fmt::format("the reward, {}, is not a number: allow for an absent belief with Default",
                                    search_.reward.text));
        }
        drop_refused(context_, search_.action_set.travel(), model, search_.own_count);
        game.model = &model;
        const std::size_t players = search_.own_count + search_.against_count;
        game.meanwhile.resize(search_.action_set.actions().size() - players);
        for (const Move& move : model.moves) {
            SearchGame::Moves& theirs = move.source < search_.own_count ? game.own : game.against;
            (move.source < players ? theirs : game.meanwhile[move.source - players]).push_back(&move);
        }
        return game;
    }

    /// A move stands under its action, unless that has no variables.
    Trace* show(const SearchPick& choice) {
        if (context_.trace() == nullptr) return nullptr;
        Trace* trace = &trace_of(*choice.step.action);
        if (!choice.step.choices.empty()) trace = &trace->add("move", choice.step.text());
        trace->figures = figures_of(choice);
        return trace;
    }

    static Fields figures_of(const SearchPick& choice) {
        return {{Term::symbol("visits"), Term::integer(choice.visits)},
                {Term::symbol("mean reward"), Term::number(choice.mean)}};
    }

    void show_loser(const SearchPick& choice) {
        Trace* trace = show(choice);
        if (trace != nullptr && choice.step.action->spec.action)
            context_.aside([&] { offer(choice, StepStage::setting_out, trace); });
    }

    Trace& trace_of(const Action& action) {
        std::list<Trace>& shown = context_.trace()->children;
        const auto found = std::ranges::find(shown, action.name, &Trace::name);
        return found != shown.end() ? *found : context_.trace()->add("action", action.name);
    }

    DeciderResult offer(const SearchPick& choice, StepStage stage, Trace* trace) {
        DeciderResult result = perform(context_, search_.action_set.travel(), choice.step, stage, trace);
        if (result.candidate) result.candidate->utility = choice.mean;
        if (result.candidate && trace != nullptr) trace_of(*choice.step.action).options.push_back(*result.candidate);
        return result;
    }

    DeciderResult take(const SearchPick& choice, Trace* trace) {
        const bool goes_on = last_ && last_->save() == choice.step.save();
        DeciderResult result = offer(choice, goes_on ? stage_ : StepStage::setting_out, trace);
        if (goes_on) last_.reset();
        if (!result.holds_the_layer()) return result;
        if (trace != nullptr) trace_of(*choice.step.action).chosen = true;
        context_.set_progress(Term::compose(search_head(), {choice.step.save(), Term::number(choice.since),
                                                            Term::number(choice.mean), Term::integer(choice.visits)}));
        return result;
    }

    const Search& search_;
    DecisionContext& context_;
    Row row_;
    Term before_;
    /// The move that is under way, and how it is getting on.
    std::optional<PlanStep> last_;
    StepStage stage_ = StepStage::setting_out;
};

}  // namespace

Outline SearchDecider::outline() const {
    Outline outline;
    for (const Action* action : own_actions(search_))
        outline.children.push_back({"action", action->name, &action->spec});
    return outline;
}

DeciderResult SearchDecider::decide(DecisionContext& context, const Bindings& given) const {
    return Deliberation(search_, context, given).run();
}

}  // namespace wits

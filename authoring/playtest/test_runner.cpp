#include "playtest/test_runner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "logic/names.hpp"
#include "logic/special_names.hpp"
#include "logic/unicode.hpp"
#include "world/conversation/hearing.hpp"
#include "world/world.hpp"

namespace wits {
namespace {

bool has_words(const std::string& text, const std::string& part) {
    return fold_case(text).find(fold_case(part)) != std::string::npos;
}

std::string describe_deed(const Term& action, const Term& target) {
    return to_string(action) + (target.is_nil() ? "" : " on " + to_string(target));
}

std::string describe_failure(const Failure& failure) {
    std::string text = failure.condition;
    for (const auto& [name, value] : failure.saw) {
        text += &name == &failure.saw.front().name ? ", where " : ", ";
        text += value ? fmt::format("{} is {}", name, to_text(*value)) : name + " is absent";
    }
    return text;
}

std::string describe_wish(const Expectation& wish) {
    if (wish.nothing) return "nothing";
    std::string text = wish.action ? to_string(*wish.action) : "something";
    if (wish.avoided) text = "anything but " + to_string(*wish.avoided);
    if (wish.target) text += " on " + to_string(*wish.target);
    if (wish.words) text += fmt::format(" with the words \"{}\"", *wish.words);
    return wish.rule.empty() ? text : fmt::format("{} from '{}'", text, wish.rule);
}

std::string describe_decision(const std::optional<Decision>& decision) {
    if (!decision) return "nothing";
    const std::string words = decision->utterance ? fmt::format(" (\"{}\")", *decision->utterance) : "";
    const Candidate& candidate = decision->candidate;
    return describe_deed(candidate.action, candidate.target) + words +
           (candidate.source.empty() ? "" : " from " + candidate.source);
}

std::vector<std::string> reasons_in(const Explanation& explanation) {
    std::vector<std::string> reasons;
    for (const auto& [layer, candidate] : explanation.options) {
        reasons.push_back(fmt::format("{} offers {} at {}", candidate.source,
                                      describe_deed(candidate.action, candidate.target),
                                      to_text(Term::number(candidate.utility))));
    }
    for (const auto& [layer, source, failure, reason] : explanation.rejected) {
        if (failure) reasons.push_back(fmt::format("{} needs {}", source, describe_failure(*failure)));
        if (!reason.empty()) reasons.push_back(fmt::format("{}: {}", source, reason));
    }
    return reasons;
}

/// One run of a test, on one seed.
class Trial {
public:
    Trial(const std::shared_ptr<const Pack>& pack, const PackTest& test, std::int64_t seed, Coverage& coverage)
        : world_(pack, seed), test_(test), coverage_(coverage) {}

    std::optional<TestFailure> run() {
        for (const TestStep& step : test_.steps) {
            try {
                if (id_.empty()) make_minds();
                if (!step.mind.empty()) turn_to(step.mind);
                if (std::optional<TestFailure> failure = take(step)) return failure;
            } catch (const Error& error) {
                return TestFailure{step.place, error.what()};
            }
        }
        return std::nullopt;
    }

private:
    Mind& mind() { return *world_.mind(id_); }

    void add_mind(const std::string& id, const std::string& character) {
        world_.add_mind(id, character).watch_appraisal([this](const AppraisalRule& rule) { coverage_.note(rule); });
    }

    void turn_to(const std::string& id) {
        set_aside_[id_] = std::move(last_);
        id_ = id;
        last_ = set_aside_[id];
    }

    void make_minds() {
        world_.set_time(0);  // or a long first `wait` would pass for the clock of a game that was already running
        for (const auto& [id, character, given] : test_.minds) {
            add_mind(id, character);
            for (const auto& [name, value] : given) world_.mind(id)->believe(name, value);
            if (id_.empty()) id_ = id;
        }
        if (!id_.empty()) return;
        const std::vector<Character>& characters = world_.pack().characters;
        const std::string name =
            test_.character.empty() && !characters.empty() ? characters.front().name : test_.character;
        id_ = is_valid_id(name) && value_from_text(name).is_symbol() ? name : "me";
        add_mind(id_, name);
    }

    Term with_own_name(const Term& term) {
        return map_atoms(term, [&](const Term& atom) { return atom.is_self() ? mind().name() : atom; });
    }

    std::optional<TestFailure> take(const TestStep& step) {
        if (step.result && !last_) throw Error("there is a result, but no decision was expected before it");
        if (step.result) report(*step.result);
        for (const auto& [layer, result] : step.layer_results) world_.finish(mind(), running_on(layer), result);
        world_.set_time(world_.time() + step.wait);
        world_.set_facts(step.facts);
        for (const auto& [name, value] : step.given) mind().believe(name, value);
        for (const auto& [name, value] : step.posted)
            world_.blackboard().post(with_own_name(name), with_own_name(value), Term());
        mind().perceive(step.perception);
        for (const Term& event : step.events) {
            for (const auto& refusal : world_.happen(Event(with_own_name(event)), {&id_, 1}).errors)
                throw Error(refusal.why);
        }
        for (const ScriptedEvent& scripted : step.happens) {
            const Event event(scripted.event);
            const auto stimulus = scripted.is_placed ? std::optional(scripted.stimulus) : std::nullopt;
            for (const auto& refusal : world_.happen(event, world_.within_reach(event, stimulus), stimulus).errors)
                throw Error(refusal.why);
        }
        hearing_.reset();
        for (const Remark& remark : step.remarks) listen_to(remark);
        for (const Expectation& wish : step.expectations) {
            std::optional<TestFailure> failure = check_hearing(wish);
            if (!failure && wish.asks_for_decision()) failure = check_decision(wish);
            if (!failure) failure = check_conditions(wish);
            if (failure) return failure;
        }
        std::vector<std::string> faults = world_.take_faults();
        if (faults.empty()) return std::nullopt;
        return TestFailure{step.place, "a rule is at fault", std::move(faults)};
    }

    std::int64_t running_on(const Term& layer) {
        for (const LayerActivity& each : mind().activity().layers()) {
            if (each.layer == layer && each.running) return each.running->id;
        }
        throw Error(fmt::format("there is a result for the layer {}, but no action is running on it", to_text(layer)));
    }

    /// The result of an answer is that of all its commands.
    void report(Result result) {
        world_.finish(mind(), last_->id, result);
        const auto is_last = [&](const Spoken& turn) { return turn.decision.id == last_->id; };
        if (!hearing_ || std::ranges::none_of(hearing_->turns, is_last)) return;
        for (const Spoken& turn : hearing_->turns) {
            if (is_command(turn.decision)) world_.finish(*world_.mind(turn.mind), turn.decision.id, result);
        }
    }

    void listen_to(const Remark& remark) {
        why_answered_ = {};
        hearing_ =
            hear(world_, id_, remark, [&] { why_answered_ = world_.copy_of(id_)->explain(special::dialogue_layer); });
        const Decision* answer = hearing_->answer_of(id_);
        if (answer == nullptr || answer->candidate.source.empty()) return;
        for (const auto& traced : why_answered_.traces) coverage_.note(traced.trace);
    }

    std::optional<TestFailure> check_hearing(const Expectation& wish) {
        if (!wish.intent && !wish.choices && !wish.disabled) return std::nullopt;
        if (!hearing_) throw Error("'intent' and 'choices' need a 'hear' in the same step");
        const Term& intent = hearing_->intent;
        if (wish.intent && (wish.intent->is_nil() != intent.is_nil() || !unify(*wish.intent, intent))) {
            const auto describe = [](const Term& meant) { return meant.is_nil() ? "no intent" : to_string(meant); };
            return TestFailure{wish.place,
                               fmt::format("expected {}, but heard {}", describe(*wish.intent), describe(intent))};
        }
        std::optional<TestFailure> failure = check_choices(wish, false);
        return failure ? failure : check_choices(wish, true);
    }

    [[nodiscard]] std::optional<TestFailure> check_choices(const Expectation& wish, bool disabled) const {
        const auto& wanted = disabled ? wish.disabled : wish.choices;
        std::vector<std::string> texts;
        for (const Choice& choice : hearing_->view.choices) {
            if (choice.is_disabled == disabled) texts.push_back(choice.text);
        }
        if (!wanted || std::ranges::equal(texts, *wanted, has_words)) return std::nullopt;
        const std::string which = texts.empty() ? "no choice is " : "other choices are ";
        return TestFailure{wish.place, which + (disabled ? "disabled" : "open"), texts};
    }

    /// As in a game's step, the answer to a remark stands for the Dialogue layer's decision.
    [[nodiscard]] bool is_about_answer(const Expectation& wish) const {
        const bool is_about_speech = wish.words || (wish.action && is_speech(*wish.action));
        if (!hearing_ || !wish.layer.is_nil()) return hearing_ && wish.layer == special::dialogue_layer;
        const auto is_commanded = [&](const Line& line) {
            const Term head = wish.action.value_or(wish.avoided.value_or(Term())).head();
            return std::ranges::any_of(line.commands,
                                       [&](const Expression& each) { return each.shape().head() == head; });
        };
        return is_about_speech || std::ranges::any_of(world_.pack().lines, is_commanded);
    }

    /// Any of the lines that were said in return will do.
    std::optional<TestFailure> check_answer(const Expectation& wish) {
        last_.reset();
        for (const Spoken& turn : hearing_->turns) {
            last_ = turn.decision;
            if (is_granted(wish) != wish.avoided.has_value()) break;
        }
        std::optional<TestFailure> failure = verdict_on(wish, why_answered_);
        for (std::size_t i = 0; failure && i + 1 < hearing_->turns.size(); ++i)
            failure->reasons.push_back("before that: " + describe_decision(hearing_->turns[i].decision));
        return failure;
    }

    std::optional<TestFailure> check_decision(const Expectation& wish) {
        if (is_about_answer(wish)) return check_answer(wish);
        const std::vector<Character::Layer>& layers = mind().character().layers;
        const Term layer = wish.layer.is_nil() && !layers.empty() ? layers.front().name : wish.layer;
        if (std::ranges::count(layers, layer, &Character::Layer::name) == 0 && !layer.is_wildcard()) {
            throw Error(fmt::format("{} has no layer {}", mind().character().name, to_text(layer)));
        }
        const Explanation explanation = world_.copy_of(id_)->explain(layer);
        last_ = world_.decide(mind(), layer);
        for (const auto& traced : explanation.traces) {
            if (last_ && traced.layer == last_->layer) coverage_.note(traced.trace);
        }
        return verdict_on(wish, explanation);
    }

    std::optional<TestFailure> verdict_on(const Expectation& wish, const Explanation& explanation) {
        if (is_granted(wish)) return std::nullopt;
        return TestFailure{wish.place,
                           fmt::format("expected {}, but got {}", describe_wish(wish), describe_decision(last_)),
                           reasons_in(explanation)};
    }

    bool is_granted(const Expectation& wish) {
        if (!last_) return !wish.action && !wish.target && !wish.words && wish.rule.empty();
        const auto fits = [&](const Term& pattern, const Term& actual) {
            return unify(with_own_name(pattern), with_own_name(actual)).has_value();
        };
        const Candidate& candidate = last_->candidate;
        const bool on_target = !wish.target || fits(*wish.target, candidate.target);
        if (wish.avoided) return !(fits(*wish.avoided, candidate.action) && on_target);
        return !wish.nothing && on_target && (!wish.action || fits(*wish.action, candidate.action)) &&
               (!wish.words || has_words(last_->utterance.value_or(""), *wish.words)) &&
               (wish.rule.empty() || has_words('/' + candidate.source + '/', '/' + wish.rule + '/'));
    }

    std::optional<TestFailure> check_conditions(const Expectation& wish) {
        Mind asked = *world_.copy_of(id_);
        Failure why;
        Row row;
        if (asked.solver().holds(wish.holds, row, &why)) return std::nullopt;
        return TestFailure{wish.place, "this does not hold: " + describe_failure(why)};
    }

    World world_;
    const PackTest& test_;
    Coverage& coverage_;
    std::string id_;
    std::optional<Decision> last_;
    /// The last decisions of the other minds.
    std::map<std::string, std::optional<Decision>> set_aside_;
    /// What came of the present step's last remark.
    std::optional<Hearing> hearing_;
    Explanation why_answered_;
};

}  // namespace

std::optional<TestFailure> run_test(const std::shared_ptr<const Pack>& pack, const PackTest& test, Coverage& coverage) {
    for (std::int64_t seed = 1; seed <= test.seeds; ++seed) {
        if (std::optional<TestFailure> failure = Trial(pack, test, seed, coverage).run()) {
            failure->seed = seed;
            return failure;
        }
    }
    return std::nullopt;
}

}  // namespace wits

// A conversation whose state the mind keeps. After each choice it says the first of its lines that holds.

#include <fmt/core.h>

#include <algorithm>

#include "dialogue/conversation.hpp"
#include "logic/names.hpp"
#include "world.hpp"

namespace wits {
namespace {

/// A line whose conditions are at fault is passed over, so that it stops no other.
std::optional<FittingLine> fit_for_partner(const Line& line, const Term& speech, const Term& player, Mind& mind) {
    const Talk* talk = mind.talks().find(player);
    if (talk != nullptr && talk->has_spent(line)) return std::nullopt;
    Solver solver = mind.solver();
    std::optional<FittingLine> fitting;
    const auto fault = run_guarded(solver, [&] { fitting = fit_line(line, speech, player, solver); });
    if (fault) mind.faults().report(line.name + ": " + *fault);
    return fitting;
}

/// A line of the player's with `current: *` is offered in every state.
std::vector<FittingLine> player_lines_at(const Term& state, const Term& player, Mind& mind) {
    std::vector<FittingLine> lines;
    const Term speech = any_speech_from(state);
    for (const Line& line : mind.pack().lines) {
        if (!line.by_player) continue;
        if (auto fitting = fit_for_partner(line, speech, player, mind)) lines.push_back(*std::move(fitting));
    }
    return lines;
}

std::optional<FittingLine> own_line_at(const Term& state, const Term& player, Mind& mind) {
    for (const Line& line : mind.pack().lines) {
        if (line.by_player || line.key[0].is_wildcard()) continue;
        if (auto fitting = fit_for_partner(line, any_speech_from(state), player, mind)) return fitting;
    }
    return std::nullopt;
}

class GuidedConversation : public Conversation {
public:
    Prospect prospect(const World& /*world*/, Mind& mind, const std::string& from) const override {
        const Term player = name_from_id(from);
        const Talk* talk = mind.talks().find(player);
        if (talk == nullptr || talk->trail.empty()) return {};
        Prospect now{.state = talk->trail.back().state, .can_go_back = talk->trail.size() > 1};
        for (FittingLine& line : player_lines_at(now.state, player, mind)) {
            now.choices.push_back(choice_of(std::move(line), mind.name(), mind));
        }
        return now;
    }

    void open(Scene& scene, const std::string& name) const override {
        const auto is_named = [&](const Opening& opening) {
            return name.empty() || opening.name == Term::symbol(name);
        };
        const Opening* opening = find_opening(scene.mind, scene.player, is_named);
        if (opening == nullptr && !name.empty()) {
            throw Error(fmt::format("there is no conversation '{}' that {} can have now", name, scene.mind.id()));
        }
        leave(scene);
        go_on(scene, opening != nullptr ? opening->state : start_state());
    }

    void choose(Scene& scene, const Choice& choice) const override {
        const Line& line = *std::ranges::find(scene.mind.pack().lines, choice.id, &Line::name);
        if (auto fitting = fit_for_partner(line, choice.speech, scene.player, scene.mind)) {
            scene.mind.take_note(line, fitting->row);
        }
        talk_in(scene).spend(line);
        scene.happen_in_private(scene.player, choice.speech, scene.mind.name());
        go_on(scene, choice.speech.argument(1));
    }

    void go_back(Scene& scene) const override {
        const Talk* talk = scene.mind.talks().find(scene.player);
        if (talk == nullptr || talk->trail.size() < 2) throw Error("there is nothing to go back to");
        go_on(scene, back_state());
    }

    void leave(Scene& scene) const override { talk_in(scene).trail.clear(); }

private:
    static Talk& talk_in(Scene& scene) { return scene.mind.talks().with(scene.player); }

    /// The mind speaks from `state` on, until it is the player's turn.
    static void go_on(Scene& scene, Term state) {
        const std::span<const Line> lines = scene.mind.pack().lines;
        std::string prompt;
        while (scene.turns.size() < max_turns_in_a_row && !state.is_nil() && state != back_state()) {
            std::optional<FittingLine> fitting = own_line_at(state, scene.player, scene.mind);
            if (!fitting) break;
            prompt = fitting->line->name;
            const Term before = std::exchange(state, fitting->speech.argument(1));
            say(scene, *std::move(fitting));
            if (state == before || has_choices_at(lines, state)) break;
        }
        std::vector<Talk::Stop>& trail = talk_in(scene).trail;
        if (state == back_state()) {
            if (!trail.empty()) trail.pop_back();
        } else if (has_choices_at(lines, state)) {
            talk_in(scene).reach({state, prompt});
        } else if (!state.is_nil()) {
            trail.clear();
        }
        // Where every choice is spent or ruled out, the player must not be left with none.
        while (!trail.empty() && player_lines_at(trail.back().state, scene.player, scene.mind).empty())
            trail.pop_back();
        if (state == back_state() && scene.turns.empty() && !trail.empty()) prompt_again(scene, trail.back().prompt);
    }

    static void say(Scene& scene, FittingLine fitting) {
        talk_in(scene).spend(*fitting.line);
        std::optional<Speech> speech = scene.mind.speak({std::move(fitting)});
        if (!speech) return;
        const Term action = scene.add_turn(scene.mind, *std::move(speech), scene.player).option.action;
        scene.happen_in_private(scene.mind.name(), action, scene.player);
    }

    /// Only the words are repeated, and not what came of them.
    static void prompt_again(Scene& scene, const std::string& prompt) {
        const auto line = std::ranges::find(scene.mind.pack().lines, prompt, &Line::name);
        if (line == scene.mind.pack().lines.end()) return;
        std::optional<FittingLine> fitting =
            fit_for_partner(*line, any_speech_from(Term::wildcard()), scene.player, scene.mind);
        if (!fitting) return;
        const Choice words = choice_of(*std::move(fitting), scene.player, scene.mind);
        scene.add_turn(scene.mind, {&*line, words.text, words.speech}, scene.player);
    }
};

}  // namespace

const Conversation& guided_conversation() {
    static const GuidedConversation conversation;
    return conversation;
}

}  // namespace wits

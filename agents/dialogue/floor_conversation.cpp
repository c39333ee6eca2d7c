// A conversation by FAtiMA's conventions: whoever has the floor speaks, everyone hears it, and the world model moves
// the state and the floor on. This is the loop that each of FAtiMA's hosts writes for itself.

#include <algorithm>

#include "dialogue/conversation.hpp"
#include "logic/names.hpp"
#include "logic/unify.hpp"
#include "world.hpp"

namespace wits {
namespace {

Term floor_belief() {
    return Term::compose(Term::symbol("Has"), {Term::symbol("Floor")});
}

Term state_belief(const Term& partner) {
    return Term::compose(Term::symbol("DialogueState"), {partner});
}

Term believed_by(Mind& mind, const Term& name) {
    const std::optional<Belief> belief = mind.solver().stored(name);
    if (!belief) return {};
    return belief->value.is_self() ? mind.name() : belief->value;
}

bool has_dialogue_states(const Pack& pack) {
    return std::ranges::any_of(pack.lines, [](const Line& line) { return line.key[0].is_symbol(); });
}

/// A remark that belongs to no state is no turn, and would keep the floor for ever.
bool moves_dialogue_on(const Term& action, const Pack& pack) {
    return is_speech(action) && std::ranges::any_of(pack.lines, [&](const Line& line) {
               return !(line.key[0].is_nil() && line.key[1].is_nil()) &&
                      unify(Term::compose(action.head(), line.key), action);
           });
}

/// The last speech that the mind remembers to or from the player, if it was one to the player.
std::optional<Event> last_words_to(const Term& player, const Mind& mind) {
    const std::span<const Episode> episodes = mind.episodes().all();
    for (auto episode = episodes.rbegin(); episode != episodes.rend(); ++episode) {
        const std::span<const Term> parts = episode->event.arguments();
        if (parts.size() != 4 || parts[0] != event_type_name(Event::Type::action_end) || !is_speech(parts[2])) continue;
        if (parts[1] == player) break;
        if (parts[3] == player && parts[2].argument(1).is_symbol()) return Event(episode->event);
    }
    return std::nullopt;
}

void offer(Prospect& prospect, const Term& speech, const Term& target, Mind& reader) {
    Solver solver = reader.solver();
    for (FittingLine& line : fitting_lines(reader.pack().lines, speech, target, solver)) {
        if (std::ranges::count(prospect.choices, line.line->name, &Choice::id) > 0) continue;
        prospect.choices.push_back(choice_of(std::move(line), target, reader));
    }
}

/// Where the scenario has a character for the player, its rules say what may be said, and to whom else.
void offer_options(Prospect& prospect, Mind player, const Term& hearer) {
    const Explanation explanation = player.explain(Term::wildcard(), is_speech);
    for (const bool to_hearer : {true, false}) {
        for (const auto& offered : explanation.options) {
            const Option& option = offered.option;
            if (is_speech(option.action) && option.target != player.name() && (option.target == hearer) == to_hearer) {
                offer(prospect, option.action, option.target, player);
            }
        }
    }
    const auto place = [&](const Choice& choice) {
        return std::ranges::find(player.pack().lines, choice.id, &Line::name);
    };
    std::ranges::sort(prospect.choices, {}, place);
}

class FloorConversation : public Conversation {
public:
    Prospect prospect(const World& world, Mind& mind, const std::string& from) const override {
        if (!has_dialogue_states(mind.pack())) return {};
        const Term player = name_from_id(from);
        const std::optional<Event> last = last_words_to(player, mind);
        Prospect now{.state = last ? last->what().argument(1) : believed_by(mind, state_belief(player))};
        if (const Mind* own = world.peek(from); own != nullptr && has_fatima_rules(*own)) {
            if (std::optional<Mind> copy = world.copy_of(from)) offer_options(now, *std::move(copy), mind.name());
        } else if (const Term floor = believed_by(mind, floor_belief()); floor.is_nil() || floor == player) {
            if (!now.state.is_nil()) offer(now, any_speech_from(now.state), last ? last->subject() : mind.name(), mind);
        }
        if (!now.choices.empty()) now.state = now.choices.front().speech.argument(0);
        return now;
    }

    void open(Scene& scene, const std::string& name) const override {
        if (!name.empty()) throw Error("this pack has no conversations with names");
        if (!has_dialogue_states(scene.mind.pack())) return;
        const Term floor = believed_by(scene.mind, floor_belief());
        const bool has_state = !believed_by(scene.mind, state_belief(scene.player)).is_nil();
        // A scenario that says who has the floor has set its own scene.
        if (!has_state && (floor.is_nil() || !has_fatima_rules(scene.mind))) {
            scene.mind.believe(state_belief(scene.player), start_state());
            if (floor != scene.player) scene.mind.believe(floor_belief(), scene.mind.name());
        } else if (floor.is_nil()) {
            scene.mind.believe(floor_belief(), scene.mind.name());
        }
        let_others_speak(scene);
    }

    void choose(Scene& scene, const Choice& choice) const override {
        say_to_all(scene, scene.player, choice.speech, choice.target);
        let_others_speak(scene);
    }

    void go_back(Scene& /*scene*/) const override { refuse("go back"); }
    void leave(Scene& /*scene*/) const override { refuse("be left"); }

private:
    [[noreturn]] static void refuse(const std::string& what) {
        throw Error("a conversation that is kept in DialogueState and Has(Floor) cannot " + what +
                    ": change those beliefs, or restore a checkpoint");
    }

    static bool has_fatima_rules(const Mind& mind) {
        return mind.character().from_fatima() && !mind.character().layers.empty();
    }

    /// Where the world model has nothing to say of a speech, the usual effects follow.
    static void say_to_all(Scene& scene, const Term& speaker, const Term& speech, const Term& target) {
        if (scene.happen(speaker, speech, target, scene.world.mind_ids())) return;
        for (const auto& [one, other] : {std::pair(speaker, target), std::pair(target, speaker)}) {
            Mind* party = scene.world.mind(to_text(one));
            if (party == nullptr || other.is_nil()) continue;
            party->believe(state_belief(other), speech.argument(1));
            party->believe(floor_belief(), target);
        }
    }

    static void let_others_speak(Scene& scene) {
        while (scene.turns.size() < max_turns_in_a_row) {
            const Term floor = believed_by(scene.mind, floor_belief());
            Mind* speaker = floor == scene.player ? nullptr : scene.world.mind(to_text(floor));
            if (speaker == nullptr || !(speak_by_rules(scene, *speaker) || speak_by_lines(scene, *speaker))) return;
            const Option said = scene.turns.back().decision.option;
            say_to_all(scene, speaker->name(), said.action, said.target);
            if (said.action.argument(1) == end_state()) return;
        }
    }

    static bool speak_by_rules(Scene& scene, Mind& speaker) {
        const Term layer = speaker.character().from_fatima() ? Term::wildcard() : dialogue_layer();
        const auto is_turn = [&](const Term& action) { return moves_dialogue_on(action, speaker.pack()); };
        std::optional<Decision> decision = scene.world.decide(speaker, layer, is_turn);
        if (!decision || !decision->utterance) return false;
        speaker.finish(decision->id, Result::succeeded);
        // A rule may leave the style open, but what the others hear, and appraise, is the line that was said.
        if (!decision->line_speech.is_nil()) decision->option.action = decision->line_speech;
        scene.turns.push_back({speaker.id(), *std::move(decision)});
        return true;
    }

    /// Where the world model runs the dialogue, a character whose rules are silent is meant to be.
    static bool speak_by_lines(Scene& scene, Mind& speaker) {
        const Term state = believed_by(speaker, state_belief(scene.player));
        if (state.is_nil()) return false;
        Solver solver = speaker.solver();
        std::vector<FittingLine> lines =
            fitting_lines(speaker.pack().lines, any_speech_from(state), scene.player, solver);
        const auto has_effects = [&](const FittingLine& line) {
            return !scene.world.effects_of({Event::Type::action_end, speaker.name(), line.speech, scene.player})
                        .empty();
        };
        if (has_fatima_rules(speaker) && std::ranges::any_of(lines, has_effects)) return false;
        std::optional<Speech> speech = speaker.speak(std::move(lines));
        if (!speech) return false;
        scene.add_turn(speaker, *std::move(speech), scene.player);
        return true;
    }
};

}  // namespace

const Conversation& floor_conversation() {
    static const FloorConversation conversation;
    return conversation;
}

}  // namespace wits

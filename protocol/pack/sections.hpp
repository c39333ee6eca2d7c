#pragma once

#include <memory>

#include "document/input.hpp"
#include "pack/reader.hpp"

// One reader to a file. To add one, declare it here and list it in its table: sections in load.cpp, kinds of decider in
// deciders.cpp, and the keys of a character in characters.cpp.
namespace wits {

class Decider;
struct Character;

// Sections. Each is called also if the pack does not have it.

void declare_needs(const Input& section, PackReader& reader);
void read_needs(const Input& section, PackReader& reader);
void read_definitions(const Input& section, PackReader& reader);
void read_game(const Input& section, PackReader& reader);
void read_actions(const Input& section, PackReader& reader);
void read_travel(const Input& section, PackReader& reader);
void read_deciders(const Input& section, PackReader& reader);
void read_dialogue(const Input& section, PackReader& reader);
void read_conversations(const Input& section, PackReader& reader);
void read_intents(const Input& section, PackReader& reader);
void read_appraisal(const Input& section, PackReader& reader);
void read_importance(const Input& section, PackReader& reader);
void read_exchanges(const Input& section, PackReader& reader);
void read_world_model(const Input& section, PackReader& reader);
void read_stimuli(const Input& section, PackReader& reader);
void read_reputation(const Input& section, PackReader& reader);
void read_deeds(const Input& section, PackReader& reader);
void read_characters(const Input& section, PackReader& reader);
void read_scenes(const Input& section, PackReader& reader);
void read_tests(const Input& section, PackReader& reader);

// Kinds of decider. `body` is what stands under the kind's key.

std::unique_ptr<const Decider> read_rules(const Input& body, PackReader& reader);
std::unique_ptr<const Decider> read_utility(const Input& body, PackReader& reader);
std::unique_ptr<const Decider> read_states(const Input& body, PackReader& reader);
std::unique_ptr<const Decider> read_behaviour_tree(const Input& body, PackReader& reader);
std::unique_ptr<const Decider> read_routine(const Input& body, PackReader& reader);
std::unique_ptr<const Decider> read_route(const Input& body, PackReader& reader);
std::unique_ptr<const Decider> read_gestures(const Input& body, PackReader& reader);
std::unique_ptr<const Decider> read_plan(const Input& body, PackReader& reader);
std::unique_ptr<const Decider> read_search(const Input& body, PackReader& reader);

// Groups of a character's keys, with what it extends merged in.

void read_needs_of(Keys& keys, Character& character, PackReader& reader);
void read_knowledge(Keys& keys, Character& character, PackReader& reader);
void read_temper(Keys& keys, Character& character, PackReader& reader);
void read_faculties(Keys& keys, Character& character, PackReader& reader);
void read_social_rules(Keys& keys, Character& character, PackReader& reader);

}  // namespace wits

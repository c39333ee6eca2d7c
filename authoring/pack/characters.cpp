#include <fmt/format.h>

#include <array>

#include "check/values.hpp"
#include "logic/saved_numbers.hpp"
#include "logic/special_names.hpp"
#include "mind/pack.hpp"
#include "pack/extends.hpp"
#include "pack/scope.hpp"
#include "pack/sections.hpp"

namespace wits {
namespace {

void read_outline(Keys& keys, Character& character, PackReader& /*reader*/) {
    constexpr std::array years{2018, 2024};
    keys["extends"];  // merged in already
    character.description = keys["description"].text();
    if (const auto year = keys["fatima"].choice({"2018", "2024"}))
        character.quirks = FatimaQuirks::of_files_from(years[*year]);
    character.data = PackReader::data(keys["data"]);
    if (keys["language"]) character.language = Term::symbol(keys["language"].text());
    character.tick = keys["tick"].integer(0, {.least = 0, .most = latest_authored_tick});
}

void read_layers(Keys& keys, Character& character, PackReader& reader) {
    for (const Input& layer : PackReader::named(keys["layers"])) {
        if (!layer) layer.error(fmt::format("the layer '{}' needs the name of a decider", layer.name()));
        character.layers.push_back({PackReader::value(layer.key()), reader.decider(layer)});
        reader.usage().layers.push_back({character.layers.back().name, layer.key().place()});
    }
}

Character::Trait read_trait(const Input& input) {
    const Term name = PackReader::value(input.key());
    if (!name.is_constant()) input.key().error("a trait needs a plain name");
    if (!input.node().is_list()) {
        if (!input) input.error(fmt::format("the trait '{}' needs a value", input.name()));
        const Term value = PackReader::value(input);
        return {name, value, value};
    }
    const std::vector<Input> bounds = input.items();
    if (bounds.size() != 2) {
        input.wrong_type("a value, or a range of two numbers such as [6, 9]");
        return {name};
    }
    const double lowest = bounds[0].number();
    return {name, Term::number(lowest), Term::number(bounds[1].number(lowest, {.least = lowest}))};
}

void read_traits(Keys& keys, Character& character, PackReader& reader) {
    for (const Input& input : PackReader::named(keys["traits"])) {
        const Character::Trait& trait = character.traits.emplace_back(read_trait(input));
        const Term belief = Term::compose(special::trait, {trait.name});
        reader.usage().note_set(belief);
        note_plain_value(reader.usage(), belief, trait.lowest, input);
    }
}

void read_keep(Keys& keys, Character& character, PackReader& reader) {
    if (!keys["keep"]) return;
    Character::KeepRule& keep = character.keep.emplace();
    Scope scope(reader, keep.variables);
    scope.given("it");
    keep.when = scope.conditions(keys["keep"]);
}

using CharacterReader = void (*)(Keys& keys, Character& character, PackReader& reader);

// clang-format off
constexpr CharacterReader character_readers[] = {
    read_outline,  // first, because `fatima` decides how names are read
    read_layers,
    read_traits,
    read_knowledge,
    read_keep,
    read_sense_ranges,
    read_needs_of,

    read_emotion_config,
    read_social_rules,
};
// clang-format on

Character read_character(const std::string& name, const Input& input, PackReader& reader) {
    Character character{.name = name};
    Keys keys(input);
    for (const CharacterReader read : character_readers) read(keys, character, reader);
    return character;
}

}  // namespace

void read_characters(const Input& section, PackReader& reader) {
    Ancestry ancestry(reader);
    for (const Input& entry : PackReader::named(section)) {
        const Node merged = entry["extends"] ? ancestry.with_ancestors(entry) : Node();
        const Input whole = merged.is_null() ? entry : Input(merged, reader.diagnostics());
        reader.pack().characters.push_back(read_character(entry.name(), whole, reader));
    }
}

}  // namespace wits

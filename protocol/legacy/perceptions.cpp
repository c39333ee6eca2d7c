#include "legacy/perceptions.hpp"

#include <algorithm>
#include <cstdint>

#include "logic/names.hpp"

namespace wits::legacy {
namespace {

using wire::Json;

/// How a key on the wire becomes a belief.
struct Sense {
    enum class Kind { flag, rounded, whole, text };

    Sense(std::string_view wire_key, std::string_view head, Kind of_kind)
        : key(Term::symbol(wire_key)), belief(Term::symbol(head)), kind(of_kind) {}

    Term key;
    Term belief;
    Kind kind;
};

const std::vector<Sense>& own_senses() {
    using enum Sense::Kind;
    static const std::vector<Sense> senses{
        {"Health", "Health", rounded},      {"Hunger", "Hunger", rounded},
        {"Sanity", "Sanity", rounded},      {"Moisture", "Moisture", rounded},
        {"Temperature", "Temperature", rounded}, {"IsFreezing", "IsFreezing", flag},
        {"IsOverHeating", "IsOverheating", flag}, {"IsBusy", "IsBusy", flag},
        {"PosX", "PosX", rounded},          {"PosZ", "PosZ", rounded},
    };
    return senses;
}

const std::vector<Sense>& entity_senses() {
    static const std::vector<Sense> senses = [] {
        using enum Sense::Kind;
        std::vector<Sense> all{
            {"Prefab", "Entity", text}, {"Quantity", "Quantity", whole}, {"X", "PosX", rounded}, {"Z", "PosZ", rounded}};
        for (const std::string name :
             {"Collectable", "Cooker", "Cookable", "Edible", "Equippable", "Fuel", "Fueled", "Grower", "Harvestable",
              "Pickable", "Stewer", "Choppable", "Diggable", "Hammerable", "Mineable"}) {
            all.emplace_back(name, "Is" + name, flag);
        }
        return all;
    }();
    return senses;
}

Term cut_toward_zero(double value) {
    return Term::integer(static_cast<std::int64_t>(std::clamp<double>(value, INT32_MIN, INT32_MAX)));
}

Term sensed_value(Sense::Kind kind, const Json& json) {
    switch (kind) {
        case Sense::Kind::flag: return Term::boolean(json.boolean_or(false));
        case Sense::Kind::text: return json ? value_from_text(json.text()) : Term();
        case Sense::Kind::whole: return json ? cut_toward_zero(json.number()) : Term();
        case Sense::Kind::rounded: break;
    }
    // As the original does: through a 32-bit float, so that 39.9999999 is 40.
    return json ? cut_toward_zero(static_cast<float>(std::clamp(json.number(), -1e10, 1e10))) : Term();
}

/// Hands each member that is none of the senses to `other`.
Fields read_senses(const Json& object, const std::vector<Sense>& senses,
                   FunctionRef<void(const Term& key, const Json& value)> other) {
    Fields fields(senses.size());
    for (std::size_t i = 0; i < senses.size(); ++i) {
        fields[i].key = senses[i].belief;
        if (senses[i].kind == Sense::Kind::text) continue;
        fields[i].value = senses[i].kind == Sense::Kind::flag ? Term::boolean(false) : Term::integer(0);
    }
    object.each_member_or_null([&](std::string_view text, const Json& value) {
        const Term key = Term::symbol(text);
        const auto sense = std::ranges::find(senses, key, &Sense::key);
        if (sense == senses.end()) return other(key, value);
        fields[sense - senses.begin()].value = sensed_value(sense->kind, value);
    });
    std::erase_if(fields, [](const Field& field) { return field.value.is_nil(); });
    return fields;
}

void read_entity(const Json& json, Group& group, api::Request& request) {
    static const Term guid = Term::symbol("GUID");
    Sighting sighting;
    sighting.fields = read_senses(json, entity_senses(), [&](const Term& key, const Json& value) {
        if (key == guid && value) sighting.id = Term::integer(value.integer());
    });
    if (sighting.id.is_nil()) return request.warn("an entity with no GUID is left out of a perception");
    group.members.push_back(std::move(sighting));
}

}  // namespace

Perception read_perception(api::Request& request) {
    static const std::vector<Term> lists{Term::symbol("Vision"), Term::symbol("ItemSlots"), Term::symbol("EquipSlots")};
    if (request.body.type() != Json::Type::object) request.body.expected("an object");
    Perception perception;
    for (const char* name : {"InSight", "InInventory", "IsEquipped"}) perception.groups.push_back({Term::symbol(name)});
    perception.self = read_senses(request.body, own_senses(), [&](const Term& key, const Json& value) {
        const auto list = std::ranges::find(lists, key);
        if (list == lists.end()) return;
        value.each_item([&](const Json& item) { read_entity(item, perception.groups[list - lists.begin()], request); });
    });
    return perception;
}

}  // namespace wits::legacy

#include "legacy/perceptions.hpp"

#include <algorithm>
#include <array>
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
        {"Health", "Health", rounded},
        {"Hunger", "Hunger", rounded},
        {"Sanity", "Sanity", rounded},
        {"Moisture", "Moisture", rounded},
        {"Temperature", "Temperature", rounded},
        {"IsFreezing", "IsFreezing", flag},
        {"IsOverHeating", "IsOverheating", flag},
        {"IsBusy", "IsBusy", flag},
        {"PosX", "PosX", rounded},
        {"PosZ", "PosZ", rounded},
    };
    return senses;
}

const std::vector<Sense>& entity_senses() {
    static const std::vector<Sense> senses = [] {
        using enum Sense::Kind;
        std::vector<Sense> all{{"Prefab", "Entity", text},
                               {"Quantity", "Quantity", whole},
                               {"X", "PosX", rounded},
                               {"Z", "PosZ", rounded}};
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

Term absent_value(Sense::Kind kind) {
    if (kind == Sense::Kind::text) return {};
    return kind == Sense::Kind::flag ? Term::boolean(false) : Term::integer(0);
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

/// Reads objects that have the same senses.
class SenseReader {
public:
    explicit SenseReader(const std::vector<Sense>& senses) : senses_(senses) {
        for (const Sense& sense : senses) absent_.push_back({sense.belief, absent_value(sense.kind)});
    }

    /// Hands each member that is none of the senses to `other`.
    Fields read(const Json& object, FunctionRef<void(const Term& key, const Json& value)> other) {
        Fields fields = absent_;
        std::size_t place = 0;
        object.each_member_or_null([&](std::string_view text, const Json& value) {
            const Key& key = key_at(place++, text);
            if (key.sense == senses_.size()) return other(key.name, value);
            fields[key.sense].value = sensed_value(senses_[key.sense].kind, value);
        });
        std::erase_if(fields, [](const Field& field) { return field.value.is_nil(); });
        return fields;
    }

private:
    struct Key {
        std::string_view text;
        Term name;
        /// Past the end if it is none.
        std::size_t sense = 0;
    };

    /// Entities mostly have their keys in the same order, so the key that was last at this place is tried first.
    const Key& key_at(std::size_t place, std::string_view text) {
        Key& key = last_keys_.at(place % last_keys_.size());
        if (key.name.is_nil() || key.text != text) {
            key = {text, Term::symbol(text)};
            key.sense = std::ranges::find(senses_, key.name, &Sense::key) - senses_.begin();
        }
        return key;
    }

    const std::vector<Sense>& senses_;
    Fields absent_;
    std::array<Key, 32> last_keys_;
};

void read_entity(const Json& json, SenseReader& reader, Group& group, api::Request& request) {
    static const Term guid = Term::symbol("GUID");
    Sighting sighting;
    sighting.fields = reader.read(json, [&](const Term& key, const Json& value) {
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
    SenseReader entities(entity_senses());
    perception.self = SenseReader(own_senses()).read(request.body, [&](const Term& key, const Json& value) {
        const auto list = std::ranges::find(lists, key);
        if (list == lists.end()) return;
        value.each_item(
            [&](const Json& item) { read_entity(item, entities, perception.groups[list - lists.begin()], request); });
    });
    return perception;
}

}  // namespace wits::legacy

// What a pack's tests and scenes put round its minds, which shows a sandbox what is worth offering.

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "inspect/routes.hpp"
#include "inspect/writing.hpp"
#include "logic/random.hpp"
#include "logic/special_names.hpp"

namespace wits::inspect {
namespace {

constexpr std::size_t most_examples = 60;
constexpr std::size_t most_scenery = 500;

/// The first value of each key stays.
void add_if_new(Fields& fields, const Term& key, const Term& value) {
    if (value.is_nil() || !value.is_primitive() || fields.size() >= most_examples) return;
    if (std::ranges::count(fields, key, &Field::key) == 0) fields.push_back({key, value});
}

/// Where a scene would roll a value, this gives one that is the same each time, and another for each `owner`.
Fields starting_fields(const std::vector<sim::Scene::Start>& starts, const std::string& owner) {
    Fields fields;
    Random random(hash_text(owner));
    for (const auto& [key, lowest, highest] : starts) {
        const bool is_rolled = lowest.is_number() && highest.is_number() && lowest != highest;
        const double rolled = std::lerp(lowest.as_number(), highest.as_number(), random.fraction());
        const double fineness = lowest.is_integer() && highest.is_integer() ? 1 : 100;
        fields.push_back({key, is_rolled ? Term::number(std::round(rolled * fineness) / fineness) : lowest});
    }
    return fields;
}

void write_things(JsonWriter& out, const std::vector<Sighting>& things) {
    out.key("things").objects(things, [&](const Sighting& thing) {
        out.key("id").text(to_text(thing.id));
        v1::write_fields(out.key("fields"), thing.fields);
    });
}

/// The first in which the character has a part, or else the first of all.
void write_scene_for(JsonWriter& out, const std::vector<sim::Scene>& scenes, const std::string& character) {
    const auto is_it = [&](const sim::Scene::Entity& entity) {
        return !character.empty() && Term::symbol(entity.character) == Term::symbol(character);
    };
    const auto found =
        std::ranges::find_if(scenes, [&](const sim::Scene& each) { return std::ranges::any_of(each.entities, is_it); });
    const sim::Scene& scene = found != scenes.end() ? *found : scenes.front();
    const auto own = std::ranges::find_if(scene.entities, is_it);
    std::vector<Sighting> things;
    for (const sim::Scene::Entity& entity : scene.entities) {
        if (entity.character.empty() && things.size() < most_scenery)
            things.push_back({Term::symbol(entity.id), false, starting_fields(entity.fields, entity.id)});
    }
    out.key("name").text(scene.name);
    v1::write_fields(out.key("world"), starting_fields(scene.facts, ""));
    v1::write_fields(out.key("self"), own != scene.entities.end() ? starting_fields(own->fields, own->id) : Fields());
    write_things(out, things);
}

class ExampleList {
public:
    explicit ExampleList(const AuthoredPack& pack) {
        for (const sim::Scene& scene : pack.scenes) take(scene);
        for (const PackTest& test : pack.tests) take(test);
    }

    void write(JsonWriter& out) const {
        v1::write_fields(out.key("self"), self_);
        v1::write_fields(out.key("world"), facts_);
        write_things(out, things_);
    }

private:
    void take(const sim::Scene& scene) {
        for (const sim::Scene::Start& fact : scene.facts) add_if_new(facts_, fact.key, fact.lowest);
        for (const sim::Scene::Entity& entity : scene.entities) {
            Sighting thing{Term::symbol(entity.id)};
            for (const sim::Scene::Start& field : entity.fields)
                add_if_new(entity.character.empty() ? thing.fields : self_, field.key, field.lowest);
            add_thing(std::move(thing));
        }
    }

    void take(const PackTest& test) {
        std::vector<Sighting> things;
        for (const PackTest::Member& member : test.minds) take_given(member.given, things);
        for (const TestStep& step : test.steps) {
            take_given(step.given, things);
            for (const auto& [key, value] : step.perception.self) add_if_new(self_, key, value);
            for (const auto& [key, value] : step.facts) add_if_new(facts_, key, value);
            for (const Group& group : step.perception.groups) {
                for (const Sighting& member : group.members)
                    add_if_new(things.emplace_back(member).fields, group.name, Term::boolean(true));
            }
        }
        // Something must be true of it, or `Carried(wood) = 3` would make a thing of wood.
        const auto is_flag = [](const Field& field) { return field.value.is_boolean() && field.value.is_true(); };
        for (Sighting& thing : things) {
            if (std::ranges::any_of(thing.fields, is_flag)) add_thing(std::move(thing));
        }
    }

    void take_given(const Fields& given, std::vector<Sighting>& things) {
        for (const auto& [name, value] : given) {
            if (name.arity() != 1 || !name.argument(0).is_primitive()) continue;
            const Term& subject = name.argument(0);
            if (name.head() == special::world) {
                add_if_new(facts_, subject, value);
            } else if (subject.is_self()) {
                add_if_new(self_, name.head(), value);
            } else {
                auto thing = std::ranges::find(things, subject, &Sighting::id);
                if (thing == things.end()) thing = things.insert(thing, Sighting{subject});
                add_if_new(thing->fields, name.head(), value);
            }
        }
    }

    /// One that differs from another only in numbers, such as its place, is the same kind of thing.
    void add_thing(Sighting thing) {
        const auto is_like = [&](const Sighting& known) {
            return std::ranges::all_of(thing.fields, [&](const Field& field) {
                const auto found = std::ranges::find(known.fields, field.key, &Field::key);
                return found != known.fields.end() && (field.value.is_number() || found->value == field.value);
            });
        };
        if (thing.fields.size() < 2 || things_.size() >= most_examples || std::ranges::any_of(things_, is_like)) return;
        things_.push_back(std::move(thing));
    }

    Fields self_;
    Fields facts_;
    std::vector<Sighting> things_;
};

}  // namespace

Operation get_examples(RouteRequest& request) {
    return {.apply = [wanted = request.parameter("character").value_or("")](WorldSession& session) {
        return Reply([wanted, pack = session.authored_pack()](JsonWriter& out) {
            out.key("characters").array([&] {
                for (const Character& character : pack->characters) out.text(character.name);
            });
            ExampleList(*pack).write(out);
            if (!pack->scenes.empty()) out.key("scene").object([&] { write_scene_for(out, pack->scenes, wanted); });
        });
    }};
}

}  // namespace wits::inspect

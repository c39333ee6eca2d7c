// The section `sim`.

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "check/values.hpp"
#include "document/name_index.hpp"
#include "logic/names.hpp"
#include "logic/special_names.hpp"
#include "mind/pack.hpp"
#include "pack/actions.hpp"
#include "pack/extends.hpp"
#include "pack/scope.hpp"
#include "pack/sections.hpp"
#include "pack/senses.hpp"
#include "playtest/sim/referee.hpp"

namespace wits {
namespace {

using sim::Scene;

constexpr double longest_scene = 1e9;
constexpr double shortest_scene_step = 0.001;
constexpr double most_copies_of_entity = 10000;

/// Reads one variant of one scene.
class SceneReader {
public:
    SceneReader(Scene& scene, PackReader& reader) : scene_(scene), reader_(reader) {}

    void read(const Input& input) {
        Keys keys(input);
        keys["variants"];  // laid over it already
        scene_.description = keys["description"].text();
        scene_.seconds = keys["seconds"].number(scene_.seconds, {.least = 0, .most = longest_scene});
        scene_.step = keys["step"].number(scene_.step, {.least = shortest_scene_step, .most = longest_scene});
        if (keys["sight"]) scene_.sight = keys["sight"].number(0, {.least = 0});
        for (const Input& fact : PackReader::named(keys["world"])) {
            const Scene::Start& start = scene_.facts.emplace_back(read_start(fact));
            reader_.usage().note_set(Term::compose(special::world, {start.key}));
        }
        for (const Input& entity : PackReader::named(keys.required("entities"))) read_entity(entity);
        for (const Input& process : PackReader::named(keys["processes"])) read_process(process);
        for (const Input& event : PackReader::named(keys["events"])) read_cue(event);
        std::ranges::stable_sort(scene_.cues, {}, &Scene::Cue::time);
        if (keys["until"]) scene_.until = Scope(reader_, scene_.until_variables).conditions(keys["until"]);
        for (const Input& measure : PackReader::named(keys["measures"])) read_measure(measure);
        reader_.usage().note_set(parse_name("InSight(*)"));
    }

private:
    static Scene::Start read_start(const Input& input) {
        const Term key = Term::symbol(input.name());
        if (input.name().find('(') != std::string::npos)
            input.key().error("this takes a plain name, such as Health",
                              "a belief with arguments goes under an entity's 'beliefs'");
        if (!input.node().is_list()) {
            const Term value = PackReader::value(input);
            if (!value.is_primitive() || value.is_self()) input.wrong_type("a number, true, false, an id or text");
            warn_if_misread(input, value);
            return {key, value, value};
        }
        const std::vector<Input> bounds = input.items();
        if (bounds.size() != 2) {
            input.wrong_type("a value, or a range of two numbers such as [0, 10]");
            return {key};
        }
        const double lowest = bounds[0].number();
        return {key, Term::number(lowest), Term::number(bounds[1].number(lowest, {.least = lowest}))};
    }

    void read_entity(const Input& input) {
        Scene::Entity entity;
        Keys keys(input);
        if (const auto index = reader_.refer(keys["character"], "characters", "character")) {
            entity.character = reader_.section("characters").node().entries()[*index].key.text();
        }
        entity.landmark = keys["landmark"].boolean();
        for (const Input& belief : keys["beliefs"].entries()) read_belief(belief, entity);
        for (const Input& field : input.entries()) {
            // Only fields have capitals, so that a slip in one of the other keys is still found.
            if (field.name().empty() || std::islower(static_cast<unsigned char>(field.name().front())) != 0) continue;
            const Scene::Start& start = entity.fields.emplace_back(read_start(keys[field.name()]));
            reader_.usage().note_set(Term::compose(start.key, {Term::wildcard()}));
        }
        const std::int64_t count = keys["count"].integer(1, {.least = 0, .most = most_copies_of_entity});
        std::vector<Term> troupe;
        for (std::int64_t i = 1; i <= count; ++i) {
            entity.id = keys["count"] ? fmt::format("{}-{}", input.name(), i) : input.name();
            if (!take_id(entity.id, input.key())) return;
            scene_.entities.push_back(entity);
            if (!entity.character.empty()) troupe.push_back(name_from_id(entity.id));
        }
        if (troupe.empty()) return;
        troupe_names_.add(input.name());
        troupes_.push_back(std::move(troupe));
    }

    void read_belief(const Input& input, Scene::Entity& entity) {
        const Term name = PackReader::name(input.key());
        const Term value = PackReader::value(input);
        if (!name.is_composed() || !name.is_constant()) input.key().wrong_type("a belief's name, such as Carried(log)");
        if (!value.is_primitive()) input.wrong_type("a number, true, false, an id or text");
        reader_.usage().note_set(name);
        note_plain_value(reader_.usage(), name, value, input);
        entity.beliefs.push_back({name, value});
    }

    bool take_id(const std::string& id, const Input& place) {
        const Term name = value_from_text(id);
        if (!is_valid_id(id) || !(name.is_symbol() || name.is_integer()) || name == Term::symbol("SELF")) {
            place.error(fmt::format("'{}' cannot be an entity's id", id), "use 1 to 64 of A-Z a-z 0-9 _ -");
            return false;
        }
        if (ids_.insert(name).second) return true;
        place.error(fmt::format("two entities have the id {}", id));
        return false;
    }

    void read_process(const Input& input) {
        Scene::Process& process = scene_.processes.emplace_back();
        Action& change = process.change;
        Keys keys(input);
        Scope scope(reader_, change.variables);
        change.name = input.name();
        process.every = keys["every"].number(0, {.least = shortest_scene_step});
        change.when = scope.when(keys);
        read_consequences(keys, change, scope, reader_);
    }

    void read_cue(const Input& input) {
        Keys keys(input);
        const double time = keys.required("time").number(0, {.least = 0});
        if (time > scene_.seconds) keys["time"].warning("the scene is over by then");
        scene_.cues.push_back({Term::symbol(input.name()), time, read_scripted_event(keys)});
    }

    void read_measure(const Input& input) {
        Scene::Measure& measure = scene_.measures.emplace_back(Scene::Measure{input.name()});
        Scope scope(reader_, measure.variables);
        if (!input.node().is_map()) {
            if (!input) input.error(fmt::format("the measure '{}' needs an expression", input.name()));
            measure.value = read_measured(input, scope);
            return;
        }
        Keys keys(input);
        const Input what = keys.one_of({"value", "average", "count"});
        for (const Input& who : keys["of"].items()) add_minds(who, measure);
        if (what.name() != "count") {
            if (what.name() == "average") measure.kind = Scene::Measure::Kind::average;
            measure.value = read_measured(what, scope);
            return;
        }
        measure.kind = Scene::Measure::Kind::count;
        measure.counted =
            static_cast<sim::ActionStage>(what.choice({"started", "finished", "failed", "interrupted"}).value_or(0));
        for (const Input& action : keys["action"].items()) measure.actions.push_back(read_counted(action));
    }

    static Expression read_measured(const Input& input, Scope& scope) {
        Expression value = scope.value(input);
        if (value.tells()) input.error("a measure cannot use Tell");
        return value;
    }

    void add_minds(const Input& input, Scene::Measure& measure) const {
        if (const auto found = troupe_names_.find(input.text())) {
            measure.minds.insert(measure.minds.end(), troupes_[*found].begin(), troupes_[*found].end());
            return;
        }
        input.error(fmt::format("this scene has no entity '{}' with a character", input.text()),
                    troupe_names_.did_you_mean(input.text()));
    }

    Term read_counted(const Input& input) const {
        Term name = Term::symbol(input.text());
        if (name == special::travel || reader_.names_in("actions").contains(input.text())) return name;
        const auto has_the_verb = [&](const Usage::ActionUse& order) { return order.name.head() == name; };
        const std::vector<Action>& modelled = reader_.pack().action_model.actions;
        const auto namesake = std::ranges::find_if(modelled, [&](const Action& action) {
            return action.spec.action && action.spec.action->shape().head() == name;
        });
        if (namesake != modelled.end()) {
            input.error(fmt::format("there is no action '{}'", input.text()),
                        fmt::format("did you mean '{}'?", namesake->name));
        } else if (std::ranges::none_of(reader_.usage().actions, has_the_verb)) {
            reader_.refer(input, "actions", "action");
        }
        return name;
    }

    Scene& scene_;
    PackReader& reader_;
    std::set<Term, TermOrder> ids_;
    /// The minds of each entry of `entities` that has any.
    std::vector<std::vector<Term>> troupes_;
    NameIndex troupe_names_;
};

}  // namespace

void read_scenes(const Input& section, PackReader& reader) {
    std::vector<Scene>& scenes = reader.pack().scenes;
    for (const Input& entry : PackReader::named(section)) {
        const std::vector<Input> variants = PackReader::named(entry["variants"]);
        if (variants.empty()) SceneReader(scenes.emplace_back(Scene{entry.name()}), reader).read(entry);
        Node shared = variants.empty() ? Node() : entry.node();
        if (Node* own = shared.find("variants")) *own = Node();
        for (const Input& variant : variants) {
            const Node whole = variant ? laid_over(variant.node(), shared) : shared;
            if (variant["measures"]) variant["measures"].key().error("variants share their scene's measures");
            if (variant["variants"]) variant["variants"].key().error("a variant cannot have variants");
            SceneReader(scenes.emplace_back(Scene{entry.name(), variant.name()}), reader)
                .read(Input(whole, reader.diagnostics()));
        }
    }
}

}  // namespace wits

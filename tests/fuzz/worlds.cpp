// Worlds to put inputs to, and to use once they are made from one.

#include <fmt/format.h>

#include "api/router.hpp"
#include "fuzz.hpp"
#include "packs.hpp"
#include "snapshot/records.hpp"

namespace wits::fuzz {
namespace {

constexpr std::size_t minds_on_tour = 2;

const std::map<std::string, std::string, std::less<>> pack_paths{
    {"arena", "configs/packs/arena"},
    {"camp", "tests/fixtures/camp"},
    {"classic", "configs/packs/classic"},
    {"companion", "configs/packs/companion"},
    {"coordination", "tests/fixtures/recipes/coordination.yaml"},
    {"glade", "tests/inspector/glade"},
    {"inn", "tests/fixtures/inn"},
    {"keep", "configs/packs/keep"},
    {"reputation", "tests/fixtures/recipes/reputation.yaml"},
    {"senses", "tests/fixtures/recipes/senses.yaml"},
    {"settlement", "configs/packs/settlement"},
    {"village", "configs/packs/village"},
    {"walter", "configs/packs/walter"},
};

/// A recipe is the YAML of its page in the docs, and a fixture.
LoadedPack load_from_repository(const std::string& name, const std::string& path) {
    const std::string root = WITS_SOURCE_DIR "/";
    std::vector<BuiltInFile> files = test::shipped_files();
    if (!path.starts_with("tests/fixtures/recipes/")) return load_pack(locate_packs({root + path}).front(), files);
    constexpr std::string_view fence = "```yaml\n";
    const std::string page = disk::read(root + "docs/" + name + ".md");
    std::string yaml = disk::read(root + path);
    for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
        at += fence.size();
        yaml += "\n---\n" + page.substr(at, page.find("```", at) - at);
    }
    const std::string file = name + "/pack.yaml";
    files.push_back({file, yaml});
    return load_pack({PackSource::Kind::built_in, name, name}, files);
}

std::string layers_of(const Mind& mind) {
    wire::JsonWriter out;
    out.array([&] {
        for (const Character::Layer& layer : mind.character().layers) out.text(to_text(layer.name));
    });
    return out.take();
}

std::string results_of(const Mind& mind, const char* status) {
    std::string results;
    for (const LayerActivity& layer : mind.activity().layers()) {
        if (layer.running) results += fmt::format(R"({{"id": "{}", "status": "{}"}}, )", layer.running->id, status);
    }
    return "[" + results + "null]";
}

void add_tour_of(const Mind& mind, double time, std::vector<Part>& tour) {
    const auto step = [&](double later, const std::string& members) {
        tour.push_back({"POST /v1/worlds/w/step",
                        fmt::format(R"({{"time": {}, "world": {{"Phase": "night", "Hour": {}}}, "client": "game", )"
                                    R"("minds": [{{"id": "{}", "decide": {}, {}}}]}})",
                                    time + later, later, mind.id(), layers_of(mind), members)});
    };
    step(0, R"("perception": {"self": {"Hunger": 9, "Health": 40, "PosX": 1, "PosZ": 2}, "range": 9, "groups": {
        "InSight": [{"id": "e1", "Entity": "berries", "IsEdible": true, "PosX": 3, "PosZ": 4}, "ann"]}})");
    step(1, fmt::format(R"j("results": {1}, "events": ["Event(Action-End, ann, Steal(bread), {0})"],
        "hear": [{{"from": "ann", "open": true}}, {{"from": "ann", "choice": 1}}, {{"from": "ann", "text": "hello"}}])j",
                        mind.id(), results_of(mind, "succeeded")));
    step(100, R"("results": [{"id": "1", "status": "failed"}], "perception": {"groups": {"InSight": []}})");
    for (const char* part :
         {"", "/options", "/beliefs", "/memories", "/history", "/surroundings", "/perception", "/choices?from=ann"}) {
        tour.push_back({fmt::format("GET /v1/worlds/w/minds/{}{}", mind.id(), part)});
    }
}

}  // namespace

std::vector<std::string> pack_names() {
    std::vector<std::string> names;
    names.reserve(pack_paths.size());
    for (const auto& [name, path] : pack_paths) names.push_back(name);
    return names;
}

std::shared_ptr<const AuthoredPack> pack_named(std::string_view name) {
    static std::map<std::string, std::shared_ptr<const AuthoredPack>> loaded;
    const auto found = pack_paths.find(name);
    if (found == pack_paths.end()) return nullptr;
    std::shared_ptr<const AuthoredPack>& pack = loaded[found->first];
    if (!pack) pack = load_from_repository(found->first, found->second).pack;
    require(pack != nullptr, "the repository's packs load", name);
    return pack;
}

api::WorldSession session_on(std::shared_ptr<const AuthoredPack> pack) {
    const Limits limits{.minds = 16, .entities = 8, .episodes = 16, .emotions = 6, .beliefs = 2000, .work = 20'000};
    return {"w", std::make_shared<api::Packs>(api::Packs{{std::move(pack)}}), {limits}};
}

int send(api::WorldSession& session, std::string_view method, const std::string& target, const std::string& body) {
    const api::Reply reply = [&] {
        try {
            // A server has a session for each sandbox. Here they are all this one.
            const auto sandbox = api::inner_target(target, "sandboxes");
            const std::string& inner = sandbox ? sandbox->target : target;
            return session.apply(api::decode(method, inner, body), {method, inner, body}).reply;
        } catch (const wire::Refusal& refusal) {
            return api::Reply(refusal);
        }
    }();
    session.take_notes();
    const std::string text = reply.encode();
    require(is_json(text), "a reply is JSON", text);
    return reply.status();
}

std::vector<Part> tour_of(World& world) {
    std::vector<Part> tour;
    std::vector<std::string> ids = world.mind_ids();
    ids.resize(std::min(ids.size(), minds_on_tour));
    for (const std::string& id : ids) add_tour_of(*world.peek(id), world.time(), tour);
    tour.push_back({"POST /v1/worlds/w/events", R"({"events": [{"subject": "ann", "action": "Give", "args": ["coin"],
        "target": "bo", "at": [1, 2], "sound": 20}, {"property": "Gold", "args": ["ann"], "value": 5}]})"});
    for (const char* part : {"", "/rumours", "/blackboard", "/overview", "/outline", "/examples", "/lines"}) {
        tour.push_back({fmt::format("GET /v1/worlds/w{}", part)});
    }
    return tour;
}

void exercise(api::WorldSession& session) {
    session.watch();
    for (const auto& [heading, body] : tour_of(session.world())) {
        const std::size_t space = heading.find(' ');
        send(session, heading.substr(0, space), heading.substr(space + 1), body);
    }
    session.take_changes(api::WorldSession::Moment::running);
}

void exercise(const std::shared_ptr<const AuthoredPack>& pack) {
    api::WorldSession session = session_on(pack);
    World& world = session.open("");
    if (pack->characters.empty()) return;
    try {
        world.add_mind("bo", pack->characters.front().name);
        if (pack->characters.size() > 1) world.add_mind("cy", pack->characters.back().name);
    } catch (const Error&) {
        return;
    }
    exercise(session);
    session_on(pack).load(state_of(records_of(session.whole_state())));
}

Records records_of(const WorldState& state) {
    Records records;
    snapshot::each_record(state, [&](const std::string& key, std::string bytes) {
        if (!bytes.empty()) records[key] = std::move(bytes);
    });
    return records;
}

WorldState state_of(const Records& records) {
    WorldState state;
    for (const auto& [key, bytes] : records) snapshot::add_record(state, key, bytes);
    return state;
}

}  // namespace wits::fuzz

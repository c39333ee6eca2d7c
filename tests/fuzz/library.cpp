// Packs of several files, as a game gives them to libwits.

#include <memory>

#include "fuzz.hpp"
#include "wits.h"

namespace wits::fuzz {
namespace {

struct LibraryReply {
    int status = 0;
    std::string body;
};

LibraryReply taken(const wits_reply* reply) {
    LibraryReply copy{reply->status, {reply->body, reply->size}};
    wits_free(reply);
    require(copy.status != 500 && is_json(copy.body), "the library answers in JSON, and does not break off", copy.body);
    return copy;
}

}  // namespace

void check_pack_in_library(const std::vector<Part>& files) {
    const std::unique_ptr<wits_engine, void (*)(wits_engine*)> owned(wits_create(), wits_destroy);
    wits_engine* engine = owned.get();
    std::vector<wits_file> given;
    given.reserve(files.size());
    for (const auto& [path, bytes] : files) given.push_back({path.c_str(), bytes.data(), bytes.size()});
    taken(wits_set_limit(engine, "max_steps", 20'000));
    if (taken(wits_load_pack_from_memory(engine, "test", given.data(), given.size())).status != 200) return;

    const auto post = [&](const char* target, std::string_view body) {
        return taken(wits_request(engine, "POST", target, body.data(), body.size()));
    };
    post("/v1/worlds/w", R"({"pack": "test"})");
    post("/v1/worlds/w/minds/bo", "{}");
    post("/v1/worlds/w/step", R"({"time": 1, "minds": [{"id": "bo", "decide": ["*"], "hear": [
        {"from": "ann", "open": true, "language": "de"}, {"from": "ann", "choice": 1}]}]})");
    taken(wits_request(engine, "GET", "/v1/worlds/w/lines?language=de&mind=bo", nullptr, 0));
    const LibraryReply saved = taken(wits_save(engine, "w"));
    const LibraryReply restored = taken(wits_restore(engine, "w", saved.body.data(), saved.body.size()));
    require(restored.status == 200, "what the library saves it restores", restored.body);
    taken(wits_take_log(engine));
}

}  // namespace wits::fuzz

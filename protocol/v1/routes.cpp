#include "v1/routes.hpp"

#include "inspect/routes.hpp"
#include "snapshot/export.hpp"

namespace wits::v1 {

const std::vector<api::Route>& routes() {
    static const std::vector<api::Route> table{
        {"POST", "/v1/worlds/{world}/step", post_step, {"pack", "seed", "time", "world", "events", "minds"}},
        {"POST", "/v1/worlds/{world}/events", post_world_events, {"events", "witnesses", "dry_run"}},
        {"POST", "/v1/worlds/{world}", post_world, {"pack", "seed"}},
        {"GET", "/v1/worlds/{world}", get_world},
        {"DELETE", "/v1/worlds/{world}", delete_world},
        {"POST", "/v1/worlds/{world}/sessions", post_session, {"pack", "switch_pack", "seed", "checkpoint", "next"}},
        {"POST", "/v1/worlds/{world}/checkpoints/{name}", post_checkpoint, {"next", "delete"}},
        {"DELETE", "/v1/worlds/{world}/checkpoints/{name}", delete_checkpoint},
        {"GET", "/v1/worlds/{world}/checkpoints", get_checkpoints},
        {"POST", "/v1/worlds/{world}/checkpoints", post_checkpoints, {"delete"}},
        {"GET", "/v1/worlds/{world}/export", get_export},
        {"POST", "/v1/worlds/{world}/export", get_export, {"checkpoint"}},
        {"POST",
         "/v1/worlds/{world}/import",
         post_import,
         {"wits_export", "minds", "bytes", "checksum", "data", "pack", "switch_pack", "next"},
         snapshot::export_is_not_json},
        {"GET", "/v1/worlds/{world}/lines", get_lines},
        {"GET", "/v1/worlds/{world}/blackboard", get_blackboard},
        {"POST", "/v1/worlds/{world}/blackboard", post_notes, {"notes"}},
        {"GET", "/v1/worlds/{world}/rumours", get_rumours},
        {"GET", "/v1/worlds/{world}/minds", get_minds},
        {"POST", "/v1/worlds/{world}/minds/{id}", post_mind, {"character"}},
        {"GET", "/v1/worlds/{world}/minds/{id}", get_mind},
        {"DELETE", "/v1/worlds/{world}/minds/{id}", delete_mind},
        {"POST", "/v1/worlds/{world}/minds/{id}/perceptions", post_perception, {"self", "groups", "gone", "range"}},
        {"POST", "/v1/worlds/{world}/minds/{id}/events", post_mind_events, {"events"}},
        {"POST", "/v1/worlds/{world}/minds/{id}/decisions", post_decision, {"layer", "results"}},
        {"POST",
         "/v1/worlds/{world}/minds/{id}/hear",
         post_hear,
         {"from", "text", "choice", "open", "next", "back", "leave", "paced", "language", "overheard", "paraphrase"}},
        {"POST", "/v1/worlds/{world}/minds/{id}/words", post_words, {"decision", "utterance"}},
        {"GET", "/v1/worlds/{world}/minds/{id}/choices", get_choices},
        {"GET", "/v1/worlds/{world}/minds/{id}/options", get_options},
        {"POST", "/v1/worlds/{world}/minds/{id}/query", post_query, {"when", "quantifier", "perspective", "why"}},
        {"GET", "/v1/worlds/{world}/minds/{id}/beliefs", get_beliefs},
        {"GET", "/v1/worlds/{world}/minds/{id}/memories", get_memories},
        {"GET", "/v1/worlds/{world}/overview", inspect::get_overview},
        {"GET", "/v1/worlds/{world}/outline", inspect::get_outline},
        {"POST",
         "/v1/worlds/{world}/sim",
         inspect::post_sim,
         {"paused", "speed", "step", "restart", "scene", "variant"}},
        {"GET", "/v1/worlds/{world}/minds/{id}/history", inspect::get_history},
        {"GET", "/v1/worlds/{world}/minds/{id}/surroundings", inspect::get_surroundings},
        {"GET", "/v1/worlds/{world}/minds/{id}/definition", inspect::get_definition},
        {"GET", "/v1/worlds/{world}/past", inspect::get_past},
        {"POST", "/v1/worlds/{world}/breaks", inspect::post_breaks, {"breaks"}},
        {"GET", "/v1/worlds/{world}/examples", inspect::get_examples},
        {"POST", "/v1/worlds/{world}/test", inspect::post_test, {"lines"}},
        {"GET", "/v1/worlds/{world}/minds/{id}/perception", inspect::get_perception},
        {"GET", "/v1/worlds/{world}/minds/{id}/copy", inspect::get_copy},
    };
    return table;
}

}  // namespace wits::v1

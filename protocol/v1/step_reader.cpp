#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "logic/names.hpp"
#include "v1/events.hpp"
#include "v1/hear.hpp"
#include "v1/perceptions.hpp"
#include "v1/step.hpp"
#include "v1/world_events.hpp"

namespace wits::v1 {
namespace {

using namespace std::string_view_literals;

constexpr std::array mind_keys{"id"sv,         "character"sv, "remove"sv, "results"sv,
                               "perception"sv, "events"sv,    "hear"sv,   "decide"sv};
constexpr std::array perception_keys{"self"sv, "groups"sv, "gone"sv, "range"sv};

constexpr std::size_t max_layers_asked = 64;
constexpr std::size_t max_remarks = 256;
/// Minds and remarks together. Each takes far more room, and gets a far longer answer, than it took to send.
constexpr std::size_t max_step_items = 50'000;

/// Reads each item of a list on its own, so that a bad one costs only itself.
void read_items(const Json& list, const std::string& mind, ItemErrors& errors, FunctionRef<void(const Json&)> read) {
    list.each_item([&](const Json& item) {
        if (errors.count() <= ItemErrors::max_counted) errors.attempt("", mind, [&] { read(item); });
    });
}

void read_layer(const Json& item, std::vector<std::string>& layers) {
    if (std::ranges::count(layers, item.text()) > 0) return;
    if (layers.size() == max_layers_asked) item.refuse(fmt::format("a step can ask for {} layers", max_layers_asked));
    layers.emplace_back(item.text());
}

MindStep read_mind_step(const Json& json, RouteRequest& request, ItemErrors& errors) {
    MindStep mind{.id = api::read_id(json["id"]),
                  .index = json.index(),
                  .character = json["character"].text_or(""),
                  .remove = json["remove"].boolean_or(false)};
    request.expect_keys(json, mind_keys);
    const auto read_list = [&](std::string_view key, FunctionRef<void(const Json&)> read) {
        errors.attempt("", mind.id, [&] { read_items(json[key], mind.id, errors, read); });
    };
    read_list("results", [&](const Json& item) { mind.results.push_back(read_report(item)); });
    if (const Json perception = json["perception"]) {
        errors.attempt("", mind.id, [&] {
            request.expect_keys(perception, perception_keys);
            mind.perception = read_perception(perception, mind.id, errors);
        });
    }
    read_list("events", [&](const Json& item) {
        mind.events.push_back({read_event(item, name_from_id(mind.id)), item.where()});
    });
    read_list("hear", [&](const Json& item) {
        if (mind.remarks.size() == max_remarks)
            item.refuse(fmt::format("a mind can hear {} remarks in a step", max_remarks));
        mind.remarks.push_back({read_remark(item), item.where()});
    });
    read_list("decide", [&](const Json& item) { read_layer(item, mind.decide); });
    return mind;
}

}  // namespace

Step read_step(RouteRequest& request) {
    const Json& body = request.body;
    Step step{.pack = body["pack"].text_or(""), .seed = read_seed(body["seed"])};
    step.world = read_facts(body["world"], step.errors);
    if (const Json time = body["time"]) step.time = time.number();
    read_items(body["events"], "", step.errors,
               [&](const Json& item) { step.events.push_back(read_world_event(item)); });
    std::size_t items = 0;
    step.minds.reserve(std::min(body["minds"].size(), max_step_items));
    read_items(body["minds"], "", step.errors, [&](const Json& item) {
        if (++items > max_step_items) return;
        items += step.minds.emplace_back(read_mind_step(item, request, step.errors)).remarks.size();
    });
    if (items > max_step_items) {
        throw Refusal(422, "limit", fmt::format("a step can have {} minds and remarks in all", max_step_items),
                      "minds");
    }
    step.errors.require_few(body);
    return step;
}

}  // namespace wits::v1

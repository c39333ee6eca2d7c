#include "v1/decisions.hpp"

#include <fmt/core.h>

#include "v1/routes.hpp"

namespace wits::v1 {

Report read_report(const Json& json) {
    const Term id = read_value(json["id"]);
    if (!id.is_integer()) json["id"].refuse(fmt::format("{} is not the id of a decision", to_string(id)));
    const Json status = json["status"];
    if (status.text() != "succeeded" && status.text() != "failed") {
        status.refuse(fmt::format("a status is succeeded or failed, and not '{}'", status.text()));
    }
    return {id.as_integer(), status.text() == "failed" ? Result::failed : Result::succeeded};
}

void write_decision(JsonWriter& out, const Decision& decision) {
    const Option& option = decision.option;
    out.object([&] {
        out.key("id").text(std::to_string(decision.id));
        out.key("action").text(to_string(option.action));
        out.key("name").text(to_text(option.action.head()));
        out.key("args").array([&] {
            for (const Term& argument : option.action.arguments()) write_value(out, argument);
        });
        if (!option.target.is_nil()) out.key("target").text(to_text(option.target));
        if (decision.utterance) out.key("utterance").text(*decision.utterance);
        if (!option.data.empty()) write_fields(out.key("data"), option.data);
    });
}

Operation post_decision(Request& request) {
    std::vector<Report> reports;
    request.body["results"].each_item([&](const Json& item) { reports.push_back(read_report(item)); });
    const auto apply = [id = request.id, layer = layer_named(request.body["layer"].text_or("*")), reports](Slot& slot) {
        Mind& mind = slot.mind(id);
        for (const auto& [decision, result] : reports) mind.finish(decision, result);
        return Reply([decision = slot.world().decide(mind, layer)](JsonWriter& out) {
            if (decision) write_decision(out.key("decision"), *decision);
        });
    };
    return {.effect = Operation::Effect::changes, .apply = apply};
}

}  // namespace wits::v1

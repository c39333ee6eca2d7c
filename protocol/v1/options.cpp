// What a mind could do, and why it would not do the rest.

#include "v1/options.hpp"

#include <algorithm>
#include <vector>

#include "legacy/decisions.hpp"
#include "v1/routes.hpp"
#include "v1/values.hpp"

namespace wits::v1 {
namespace {

void write_option(JsonWriter& out, const Candidate& candidate) {
    out.key("action").text(to_string(candidate.action));
    out.key("target").text(to_text(candidate.target));
    out.key("utility").number(candidate.utility);
    out.key("source").text(candidate.source);
}

/// `grounds` is the figure `held`, as a Guard makes it.
void write_grounds(JsonWriter& out, const Term& grounds) {
    if (!grounds.argument(0).is_true()) out.key("lapsed").boolean(true);
    out.key("held").objects(grounds.arguments().subspan(1), [&](const Term& ground) {
        std::vector<Observation> saw;
        for (const Term& seen : ground.arguments().subspan(1)) {
            saw.push_back({seen.argument(0).spelling(), std::nullopt});
            if (seen.arity() > 1) saw.back().value = seen.argument(1);
        }
        out.key("condition").text(ground.argument(0).spelling());
        write_observations(out.key("saw"), saw);
    });
}

void write_figures(JsonWriter& out, Fields figures) {
    if (const auto held = std::ranges::find(figures, Term::symbol("held"), &Field::key); held != figures.end()) {
        write_grounds(out, held->value);
        figures.erase(held);
    }
    if (!figures.empty()) write_fields(out.key("figures"), figures);
}

void write_trace(JsonWriter& out, const Trace& trace) {
    out.key("kind").text(trace.kind);
    out.key("name").text(trace.name);
    out.key("chosen").boolean(trace.chosen);
    if (trace.status != Trace::Status::none)
        out.key("status").text(trace.status == Trace::Status::done ? "done" : "under_way");
    write_why_not(out, trace.failure, trace.reason);
    write_figures(out, trace.figures);
    if (!trace.options.empty()) {
        out.key("options").objects(trace.options, [&](const Candidate& candidate) { write_option(out, candidate); });
    }
    if (!trace.children.empty()) {
        out.key("children").objects(trace.children, [&](const Trace& child) { write_trace(out, child); });
    }
}

/// What the game is carrying out, which is not always what the mind would decide by now.
std::vector<Decision> running_in(const Mind& mind) {
    std::vector<Decision> running;
    for (const LayerActivity& layer : mind.activity().layers()) {
        if (layer.running && !layer.is_suspended()) running.push_back(*layer.running);
    }
    return running;
}

void write_explanation(JsonWriter& out, const Explanation& explanation, std::span<const Decision> running) {
    out.key("options").objects(explanation.options, [&](const Explanation::Offer& offer) {
        out.key("layer").text(to_text(offer.layer));
        write_option(out, offer.candidate);
    });
    out.key("rejected").objects(explanation.rejected, [&](const Explanation::Rejection& rejection) {
        out.key("layer").text(to_text(rejection.layer));
        out.key("source").text(rejection.source);
        write_why_not(out, rejection.failure, rejection.reason);
    });
    out.key("traces").objects(explanation.traces, [&](const Explanation::LayerTrace& root) {
        out.key("layer").text(to_text(root.layer));
        if (const auto own = std::ranges::find(running, root.layer, &Decision::layer); own != running.end())
            out.key("running").object([&] { write_option(out, own->candidate); });
        if (root.next) out.key("next").object([&] { write_option(out, *root.next); });
        write_trace(out, root.trace);
    });
}

}  // namespace

void write_observations(JsonWriter& out, std::span<const Observation> saw) {
    out.objects(saw, [&](const Observation& seen) {
        out.key("name").text(seen.name);
        if (seen.value) out.key("value").text(to_string(*seen.value));
    });
}

void write_why_not(JsonWriter& out, const std::optional<Failure>& failure, const std::string& reason) {
    if (failure) {
        out.key("condition").text(failure->condition);
        write_observations(out.key("saw"), failure->saw);
    }
    if (!reason.empty()) out.key("reason").text(reason);
}

Operation get_options(RouteRequest& request) {
    return {.apply = [id = request.id,
                      layer = layer_named(request.parameter("layer").value_or("*"))](WorldSession& session) {
        Mind mind = session.copy_of(id);
        std::vector<Decision> running = running_in(mind);
        Explanation explanation = mind.explain(layer, legacy::filter_for(mind));
        return Reply([explanation = std::move(explanation), running = std::move(running)](JsonWriter& out) {
            write_explanation(out, explanation, running);
        });
    }};
}

}  // namespace wits::v1

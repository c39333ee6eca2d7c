// The shape of a pack's deciders. A trace has only the parts that a decision looked at; this has them all.

#include <algorithm>

#include "inspect/routes.hpp"
#include "inspect/writing.hpp"

namespace wits::inspect {
namespace {

void write_part(JsonWriter& out, const Outline& part) {
    out.key("kind").text(part.kind);
    out.key("name").text(part.name);
    if (part.spec != nullptr && part.spec->action) out.key("do").text(part.spec->action->text);
    if (part.spec != nullptr && !part.spec->use.is_nil()) out.key("use").text(to_text(part.spec->use));
    if (part.transitions) {
        out.key("transitions").objects(*part.transitions, [&](const Outline::Arrow& transition) {
            out.key("name").text(transition.name);
            out.key("to").text(transition.to);
            out.key("trigger").text(transition.trigger);
        });
    }
    if (part.children.empty() && !part.transitions) return;
    out.key("children").objects(part.children, [&](const Outline& child) { write_part(out, child); });
}

void write_decider(JsonWriter& out, const std::string& name, const Decider* decider) {
    Outline outline = decider->outline();
    outline.kind = decider->kind();
    outline.name = name;
    write_part(out, outline);
}

void write_outline(JsonWriter& out, const Pack& pack) {
    std::vector<Term> names;
    names.reserve(pack.deciders.size());
    for (const auto& [name, decider] : pack.deciders) names.push_back(name);
    std::ranges::sort(names, TermOrder());
    out.key("deciders").objects(names, [&](const Term& name) {
        write_decider(out, to_text(name), pack.decider(name));
    });
    out.key("definitions").objects(pack.vocabulary.definitions(), [&](const Definition& definition) {
        out.key("name").text(to_text(definition.head));
        out.key("arity").integer(static_cast<std::int64_t>(definition.arity));
    });
}

}  // namespace

Operation get_outline(RouteRequest& /*request*/) {
    return {.apply = [](WorldSession& session) {
        return Reply([pack = session.world().shared_pack()](JsonWriter& out) { write_outline(out, *pack); });
    }};
}

}  // namespace wits::inspect

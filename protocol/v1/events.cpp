#include "v1/events.hpp"

#include <fmt/format.h>

#include <span>

#include "logic/names.hpp"
#include "logic/special_names.hpp"
#include "v1/routes.hpp"

namespace wits::v1 {
namespace {

Term value_or_nil(const Json& json) {
    return json ? read_value(json) : Term();
}

/// Chat is among `args`, so there `-` is text, and it is null that stands for no value.
Term read_argument(const Json& json, const std::optional<Term>& self) {
    if (json.type() != Json::Type::text) return value_or_nil(json);
    return self && json.text() == "SELF" ? *self : value_from_game(json.text());
}

/// `args` are data, so a game need not quote what its players name.
Term with_arguments(const Term& name, const Json& args, const std::optional<Term>& self) {
    std::vector<Term> arguments(name.arguments().begin(), name.arguments().end());
    args.each_item_or_null([&](const Json& argument) { arguments.push_back(read_argument(argument, self)); });
    return arguments.empty() ? name.ignoring_case() : Term::compose(name.head().ignoring_case(), arguments);
}

/// An action is a name from a pack's vocabulary, like the head of any other.
Term read_event_text(const Json& json) {
    Term event = read_sent_name(json);
    if (event.arity() != 4) return event;
    const std::span<const Term> parts = event.arguments();
    return Term::compose(event.head(), {parts[0].ignoring_case(), parts[1], parts[2].ignoring_case(), parts[3]});
}

Term read_change(const Json& json, const Term& type) {
    const Term what = with_arguments(read_sent_name(json["property"]), json["args"], Term::self());
    return Term::compose(special::event,
                         {type, value_or_nil(json["subject"]), what, read_value_of(what.head(), json["value"])});
}

Term read_action(const Json& json, const Term& type, const std::optional<Term>& mind) {
    const auto party = [&](const Term& name) { return mind && name.spelling() == "SELF" ? *mind : name; };
    const Term what = with_arguments(read_sent_name(json["action"]), json["args"], mind);
    return Term::compose(special::event,
                         {type, party(read_value(json["subject"])), what, party(value_or_nil(json["target"]))});
}

Term event_name(const Json& json, const std::optional<Term>& mind) {
    if (json.type() == Json::Type::text) return read_event_text(json);
    if (json.type() != Json::Type::object) json.expected("an event, as a string or an object");
    if (const Json inner = json["event"]) return event_name(inner, mind);
    const bool is_change = static_cast<bool>(json["property"]);
    const Term usual_type = event_type_name(is_change ? Event::Type::property_change : Event::Type::action_end);
    const Term type = json["type"] ? Term::symbol(json["type"].text()) : usual_type;
    return is_change ? read_change(json, type) : read_action(json, type, mind);
}

/// The events before the first bad one.
struct EventRun {
    std::vector<std::pair<Event, std::string>> events;
    std::optional<Refusal> stop;
};

EventRun read_event_run(const Json& list, const Term& mind) {
    EventRun run;
    list.each_item([&](const Json& item) {
        try {
            Event event = read_event(item, mind);
            if (!run.stop) run.events.emplace_back(std::move(event), item.where());
        } catch (const Refusal& refusal) {
            if (refusal.status() == 400) throw;
            if (!run.stop) run.stop = refusal;
        }
    });
    return run;
}

Reply count_applied(std::int64_t applied, const std::optional<Refusal>& stop) {
    const auto members = [=](JsonWriter& out) {
        if (stop) out.key("error").object([&] { write_refusal(out, *stop); });
        out.key("applied").integer(applied);
    };
    return Reply(members, stop ? stop->status() : 200);
}

}  // namespace

Event read_event(const Json& json, const std::optional<Term>& mind) {
    try {
        return Event(event_name(json, mind));
    } catch (const Error& error) {
        throw Refusal::of(error, json.where());
    }
}

Operation post_mind_events(RouteRequest& request) {
    auto apply = [id = request.id,
                  run = read_event_run(request.body["events"], name_from_id(request.id))](WorldSession& session) {
        Mind& mind = session.mind(id);
        std::int64_t applied = 0;
        for (const auto& [event, where] : run.events) {
            try {
                session.world().perceive(mind, event);
            } catch (const Error& error) {
                return count_applied(applied, Refusal::of(error, where));
            }
            ++applied;
        }
        return count_applied(applied, run.stop);
    };
    return {.effect = Operation::StoreEffect::commits, .apply = std::move(apply)};
}

}  // namespace wits::v1

#include "v1/perceptions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "logic/names.hpp"
#include "v1/routes.hpp"

namespace wits::v1 {
namespace {

void read_range(const Json& json, Perception& perception) {
    std::vector<double> ranges;
    const auto add = [&](const Json& range) {
        if (range.number() < 0) range.refuse("a range cannot be negative");
        ranges.push_back(range.number());
    };
    json.type() == Json::Type::list ? json.each_item(add) : add(json);
    if (ranges.empty() || ranges.size() > 2) json.expected("a distance, or [along the ground, up and down]");
    perception.range = ranges.front();
    if (ranges.size() == 2) perception.vertical_range = ranges.back();
}

/// Some of the work on a perception goes with the square of this.
constexpr std::size_t max_entities_listed = 20'000;
constexpr std::size_t usual_fields = 8;
/// Leaves room, under the limit of an event, for the event of its change.
constexpr std::size_t max_terms_in_key = 64;

/// `Hunger`, or with arguments `Carried(wood)`.
Term read_key(std::string_view key, const Json& value) {
    if (!key.ends_with(')')) return Term::symbol(key);
    try {
        Term name = parse_sent_name(key);
        if (!name.is_constant()) throw Error("it has a variable or *");
        if (name.weight() > max_terms_in_key)
            throw LimitError(fmt::format("it has more than {} terms", max_terms_in_key));
        return name;
    } catch (const Error& error) {
        throw Refusal(422, "syntax", fmt::format("'{}' is not the name of a belief: {}", key, error.what()),
                      value.where());
    }
}

class PerceptionReader {
public:
    PerceptionReader(std::string mind, ItemErrors& errors) : mind_(std::move(mind)), errors_(errors) {}

    Perception read(const Json& json) {
        Perception perception;
        attempt([&] { perception.self = read_fields(json["self"], false); });
        // A null group is an empty one: that is how some games write an empty table.
        attempt([&] {
            json["groups"].each_member_or_null([&](std::string_view name, const Json& members) {
                attempt([&] { perception.groups.push_back(read_group(name, members)); });
            });
        });
        attempt(
            [&] { each_entity(json["gone"], [&](const Json& id) { perception.gone.push_back(read_entity(id)); }); });
        if (const Json range = json["range"]) attempt([&] { read_range(range, perception); });
        if (listed_ <= max_entities_listed) return perception;
        throw Refusal(422, "limit", fmt::format("a perception can list {} entities", max_entities_listed),
                      json.where());
    }

    Fields read_fields(const Json& json, bool has_id) {
        Fields fields;
        fields.reserve(usual_fields);
        json.each_member([&](std::string_view text, const Json& value) {
            if (has_id && text == "id") return;
            attempt([&] {
                Term key = read_key(text, value);
                if (has_id && key.has_self()) key = Identity{name_from_id(mind_)}.without_self(key);
                Term read = read_value_of(key.head(), value);
                fields.push_back({std::move(key), std::move(read)});
            });
        });
        return fields;
    }

private:
    void attempt(FunctionRef<void()> work) {
        if (errors_.count() <= ItemErrors::max_counted) errors_.attempt("", mind_, work);
    }

    void each_entity(const Json& list, FunctionRef<void(const Json&)> read_one) {
        listed_ += list.size();
        if (listed_ <= max_entities_listed) list.each_item([&](const Json& item) { attempt([&] { read_one(item); }); });
    }

    Group read_group(std::string_view name, const Json& members) {
        Group group{Term::symbol(name)};
        group.members.reserve(std::min(members.size(), max_entities_listed));
        each_entity(members, [&](const Json& member) {
            const bool is_bare = member.type() != Json::Type::object;
            Term id = is_bare ? read_entity(member) : read_entity(member["id"]);
            group.members.push_back({std::move(id), is_bare, is_bare ? Fields() : read_fields(member, true)});
        });
        return group;
    }

    std::string mind_;
    ItemErrors& errors_;
    std::size_t listed_ = 0;
};

}  // namespace

Perception read_perception(const Json& json, const std::string& mind, ItemErrors& errors) {
    return PerceptionReader(mind, errors).read(json);
}

Fields read_facts(const Json& json, ItemErrors& errors) {
    Fields facts = PerceptionReader("", errors).read_fields(json, false);
    for (Field& fact : facts) {
        if (fact.key.is_symbol()) fact.key = name_from_id(fact.key.spelling()).ignoring_case().with_notation(0);
    }
    return facts;
}

std::vector<Term> deliver_perception(const Perception& perception, Mind& mind, FunctionRef<std::string()> where,
                                     ItemErrors& errors) {
    return mind.perceive(perception, [&](const Error& why) { errors.add(Refusal::of(why, where()), mind.id()); });
}

void write_ids(JsonWriter& out, std::span<const Term> ids) {
    out.array([&] {
        for (const Term& id : ids) out.text(to_text(id));
    });
}

Operation post_perception(RouteRequest& request) {
    ItemErrors unread;
    Perception perception = read_perception(request.body, request.id, unread);
    unread.require_few(request.body);
    auto apply = [id = request.id, perception = std::move(perception), unread](WorldSession& session) {
        ItemErrors errors = unread;
        std::vector<Term> unknown = deliver_perception(
            perception, session.mind(id), [] { return std::string("body"); }, errors);
        errors.log(session, "a perception");
        return Reply([unknown = std::move(unknown), errors = std::move(errors)](JsonWriter& out) {
            write_ids(out.key("unknown"), unknown);
            errors.write(out);
        });
    };
    return {.effect = Operation::StoreEffect::changes, .apply = std::move(apply)};
}

}  // namespace wits::v1

// What one mind sees and remembers, thing by thing.

#include <algorithm>
#include <map>

#include "inspect/routes.hpp"
#include "inspect/writing.hpp"
#include "logic/special_names.hpp"
#include "v1/paging.hpp"

namespace wits::inspect {
namespace {

struct NearbyThing {
    Term id;
    std::optional<Position> position;
    std::vector<Term> groups;
    Fields fields;
    bool was_perceived = false;
};

void take_fact(NearbyThing& thing, const Term& head, const Beliefs::Fact& fact) {
    thing.was_perceived = thing.was_perceived || fact.origin == Origin::perceived || fact.origin == Origin::grouped;
    if (fact.origin == Origin::grouped) {
        thing.groups.push_back(head);
    } else {
        thing.fields.push_back({head, fact.value()});
    }
}

/// All that the mind has perceived or knows the place of, but itself and the world's facts.
std::vector<NearbyThing> things_known_to(const Mind& mind) {
    const Beliefs& beliefs = mind.beliefs();
    std::map<Beliefs::SubjectId, NearbyThing> subjects;
    for (std::size_t index = 0; index < beliefs.relations().size(); ++index) {
        const Beliefs::Relation& relation = beliefs.relations()[index];
        if (relation.arity != 1 || !relation.perspective.is_self() || relation.head == special::world) continue;
        for (auto id = relation.subjects.next(0); id; id = relation.subjects.next(*id + 1)) {
            for (const Beliefs::Fact& fact : beliefs.facts(*id, static_cast<Beliefs::RelationId>(index))) {
                take_fact(subjects[*id], relation.head, fact);
            }
        }
    }
    std::vector<NearbyThing> things;
    for (auto& [id, thing] : subjects) {
        thing.id = beliefs.subject_name(id);
        thing.position = position_of(beliefs, thing.id);
        if (thing.id != mind.name() && (thing.was_perceived || thing.position)) things.push_back(std::move(thing));
    }
    std::ranges::sort(things, TermOrder(), &NearbyThing::id);
    return things;
}

void write_thing(JsonWriter& out, const NearbyThing& thing) {
    out.key("id").text(to_text(thing.id));
    write_place(out, thing.position);
    out.key("groups").array([&] {
        for (const Term& group : thing.groups) out.text(to_text(group));
    });
    v1::write_fields(out.key("fields"), thing.fields);
}

}  // namespace

Operation get_surroundings(RouteRequest& request) {
    return {.apply = [id = request.id, range = v1::read_page_range(request)](WorldSession& session) {
        return Reply([range, mind = session.copy_of(id)](JsonWriter& out) {
            v1::write_page(out, "things", range, things_known_to(mind),
                           [&](const NearbyThing& thing) { write_thing(out, thing); });
        });
    }};
}

}  // namespace wits::inspect

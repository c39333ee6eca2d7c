// What a mind has been told, in the form in which a game would tell it again.

#include <map>
#include <span>

#include "inspect/routes.hpp"
#include "inspect/writing.hpp"
#include "logic/special_names.hpp"

namespace wits::inspect {
namespace {

struct ToldBeliefs {
    Fields self;
    std::map<Term, std::vector<Term>, TermOrder> groups;
    /// Of the members of those.
    std::map<Term, Fields, TermOrder> fields;
    /// All else that it did not start with.
    std::vector<Belief> others;
};

/// `Stock(inn, ale)` is the field `Stock(ale)` of the inn.
Term key_of_field(const Term& name) {
    return name.arity() == 1 ? name.head() : Term::compose(name.head(), name.arguments().subspan(1));
}

ToldBeliefs sort_beliefs_of(const Mind& mind) {
    ToldBeliefs told;
    std::vector<Belief> beliefs = mind.beliefs().list();
    std::erase_if(beliefs, [](const Belief& belief) {
        return belief.origin == Origin::authored || !belief.perspective.is_self() || belief.name.arity() == 0 ||
               belief.name.head() == special::world;
    });
    for (const Belief& belief : beliefs) {
        if (belief.origin != Origin::grouped) continue;
        told.groups[belief.name.head()].push_back(belief.name.argument(0));
        told.fields[belief.name.argument(0)];
    }
    for (const Belief& belief : beliefs) {
        const Term& subject = belief.name.argument(0);
        if (belief.origin == Origin::grouped) continue;
        if (belief.origin == Origin::perceived && told.fields.contains(subject)) {
            told.fields[subject].push_back({key_of_field(belief.name), belief.value});
        } else if (subject == mind.name() && belief.name.arity() == 1) {
            told.self.push_back({belief.name.head(), belief.value});
        } else {
            told.others.push_back(belief);
        }
    }
    return told;
}

void write_told(JsonWriter& out, const ToldBeliefs& told) {
    v1::write_fields(out.key("self"), told.self);
    out.key("groups").objects(told.groups, [&](const auto& group) {
        out.key("name").text(to_text(group.first));
        out.key("members").objects(group.second, [&](const Term& id) {
            out.key("id").text(to_text(id));
            v1::write_fields(out.key("fields"), told.fields.at(id));
        });
    });
    out.key("others").objects(told.others, [&](const Belief& belief) {
        out.key("name").text(to_string(belief.name));
        out.key("value").text(to_string(belief.value));
    });
}

}  // namespace

Operation get_perception(RouteRequest& request) {
    return {.apply = [id = request.id](WorldSession& session) {
        return Reply([mind = session.copy_of(id)](JsonWriter& out) { write_told(out, sort_beliefs_of(mind)); });
    }};
}

}  // namespace wits::inspect

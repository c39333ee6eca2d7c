#include "legacy/routes.hpp"

#include "api/slot.hpp"
#include "legacy/decisions.hpp"
#include "legacy/events.hpp"
#include "legacy/perceptions.hpp"
#include "logic/names.hpp"

namespace wits::legacy {
namespace {

using api::Operation;
using api::Reply;
using api::Slot;

/// The first request with an id makes that mind, unless it is refused.
template <class Work>
Operation on_mind(const api::Request& request, Operation::Effect effect, Work work) {
    auto apply = [id = request.id, work = std::move(work)](Slot& slot) {
        World& world = slot.open_on_first_pack();
        const bool is_new = !world.has_mind(id);
        try {
            return work(world, slot.add_mind(id, "", Pace::polled));
        } catch (const Error&) {
            if (is_new) world.remove_mind(id);
            throw;
        }
    };
    return {.effect = effect, .may_create = true, .apply = std::move(apply)};
}

Operation perceive(api::Request& request) {
    return on_mind(request, Operation::Effect::changes, [survey = read_survey(request)](World&, Mind& mind) {
        mind.perceive(perception_of(survey, mind));
        if (mind.pace() == Pace::polled) mind.advance_to(mind.now() + 1);
        return Reply::verbatim("true");
    });
}

Operation take_event(api::Request& request) {
    const News news = read_news(request.body, name_from_id(request.id));
    return on_mind(request, Operation::Effect::commits, [news](World&, Mind& mind) {
        if (news.event) {
            mind.perceive(*news.event);
        } else {
            mind.forget(news.deleted);
        }
        return Reply::verbatim("true");
    });
}

Operation decide(api::Request& request) {
    const Term layer = request.layer.empty() ? Term::wildcard() : value_from_text(request.layer);
    return on_mind(request, Operation::Effect::changes, [layer](World& world, Mind& mind) {
        return decision_reply(world.decide(mind, layer, mod_filter(mind)));
    });
}

}  // namespace

const std::vector<api::Route>& routes() {
    static const std::vector<api::Route> table{
        {"POST", "/{id}/perceptions", perceive}, {"POST", "/{id}/events", take_event},
        {"GET", "/{id}/decide/{layer}", decide}, {"POST", "/{id}/decide/{layer}", decide},
        {"GET", "/{id}/decide", decide},         {"POST", "/{id}/decide", decide},
    };
    return table;
}

}  // namespace wits::legacy

#include "world/lone_mind.hpp"

#include <vector>

namespace wits {
namespace {

/// See Mind::save and World::save_mind.
void save_as_stepped(Pages& pages, double born) {
    constexpr std::size_t is_polled = 2;
    const Term birth = saved_section(pages, "Birth");
    std::vector<Term> facts(birth.arguments().begin(), birth.arguments().end());
    facts.at(is_polled) = Term::boolean(false);
    Term& page = pages.at(shared_page);
    std::vector<Term> sections;
    for (const Term& each : page.arguments())
        sections.push_back(each.head() == birth.head() ? section("Birth", facts) : each);
    page = list_of(sections);
    Term& place = pages.at(restless_page);
    sections.assign(place.arguments().begin(), place.arguments().end());
    sections.front() = Term::number(born);
    place = list_of(sections);
}

}  // namespace

WorldState state_with_only(const World& world, const std::string& id) {
    WorldState state = world.save(Extent::everything);
    std::erase_if(state.minds, [&](const auto& entry) { return entry.first != id; });
    const Mind& mind = *world.peek(id);
    if (mind.drive_mode() == DriveMode::polled)
        save_as_stepped(state.minds.at(id), world.blackboard().now() - mind.now());
    return state;
}

}  // namespace wits

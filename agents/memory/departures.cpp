#include "memory/departures.hpp"

namespace wits {

void Departures::add(const Term& entity, const Beliefs& beliefs) {
    if (contains(entity)) return;
    if (gone_.size() >= capacity) {
        const auto unknown = std::ranges::find_if(gone_, [&](const Term& each) { return !beliefs.knows_of(each); });
        gone_.erase(unknown != gone_.end() ? unknown : gone_.begin());
    }
    gone_.push_back(entity);
    changed_ = true;
}

void Departures::save(Pages& pages, Extent extent) const {
    if (changed_ || (extent == Extent::everything && !gone_.empty()))
        pages["departures"] = gone_.empty() ? Term() : list_of(gone_);
}

void Departures::load(const Pages& pages) {
    const Term page = page_or_nil(pages, "departures");
    gone_.assign(page.arguments().begin(), page.arguments().end());
}

}  // namespace wits

#include "senses/impressions.hpp"

#include <algorithm>
#include <iterator>

#include "logic/term_map.hpp"

namespace wits {

void Impressions::add(Impression impression) {
    std::erase_if(
        all_, [&](const Impression& old) { return old.event == impression.event && old.senses == impression.senses; });
    if (all_.size() >= capacity) drop_commonest(impression.time);
    if (impression.woke) last_woken_ = impression.time;
    all_.insert(all_.begin(), std::move(impression));
    changed_ = true;
}

void Impressions::drop_commonest(double now) {
    const auto kind_of = [](const Impression& each) -> const Term& { return each.event.argument(2).head(); };
    TermMap<double> counts;
    for (const Impression& each : all_) ++counts[kind_of(each)];
    const auto staleness = [&](const Impression& each) {
        const double count = counts[kind_of(each)];
        return (now - each.time + 1) * count * count;
    };
    all_.erase(std::prev(std::ranges::max_element(all_.rbegin(), all_.rend(), {}, staleness).base()));
}

void Impressions::save(Pages& pages, Extent extent) const {
    if (all_.empty() || (extent == Extent::changes && !changed_)) return;
    std::vector<Term> saved;
    saved.reserve(all_.size());
    for (const Impression& each : all_) {
        saved.push_back(list_of({each.event, bits_term(each.senses.to_ullong()), Term::number(each.time),
                                 Term::number(each.x), Term::number(each.depth), Term::number(each.height)}));
    }
    pages["impressions"] = list_of({list_of(saved), last_woken_ ? Term::number(*last_woken_) : Term()});
}

void Impressions::load(const Pages& pages) {
    const Term page = page_or_nil(pages, "impressions");
    if (page.is_nil()) return;
    for (const Term& each : page.argument(0).arguments()) {
        all_.push_back({each.argument(0), term_bits(each.argument(1)), each.argument(2).as_number(),
                        each.argument(3).as_number(), each.argument(4).as_number()});
        if (each.arity() > 5) all_.back().height = each.argument(5).as_number();
    }
    if (!page.argument(1).is_nil()) last_woken_ = page.argument(1).as_number();
}

}  // namespace wits

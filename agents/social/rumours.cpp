#include "social/rumours.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "logic/random.hpp"
#include "logic/saved_numbers.hpp"
#include "logic/term_map.hpp"

namespace wits {
namespace {

constexpr std::size_t most_listeners_remembered = 32;

}  // namespace

std::int64_t Rumours::id_for(const Term& event, double now) const {
    const std::uint64_t occasion = scramble(event.hash() ^ std::bit_cast<std::uint64_t>(now));
    // The same thing may happen twice at one time.
    for (std::uint64_t repeat = 0;; ++repeat) {
        const auto id =
            static_cast<std::int64_t>(scramble(occasion + repeat) >> 12U);  // so that a game's numbers can hold it
        const auto known = std::ranges::find(all_, id, &Rumour::id);
        if (known == all_.end() ? !old_.has_occasion(event.argument(1), id) : known->hops > 0) return id;
    }
}

bool Rumours::learn(Rumour rumour) {
    if (const auto known = std::ranges::find(all_, rumour.id, &Rumour::id); known != all_.end()) {
        if (rumour.certainty <= known->certainty) return false;
        rumour.told = std::move(known->told);
        *known = std::move(rumour);
        changed_ = true;
        return false;
    }
    if (rumour.hops > 0 && old_.may_have_counted(rumour)) return false;
    all_.push_back(std::move(rumour));
    changed_ = true;
    return true;
}

// The newest quarter stays, so that news can be passed on however much the mind knows.
void Rumours::trim(const ReputationRules& rules, double now, Importance importance) {
    if (all_.size() <= capacity) return;
    TermMap<double> of_kind;
    for (const Rumour& rumour : all_) ++of_kind[rumour.deed];
    std::vector<std::pair<double, std::size_t>> ranked;
    for (std::size_t i = 0; i + capacity / 4 < all_.size(); ++i) {
        const Rumour& rumour = all_[i];
        ranked.emplace_back(std::abs(rumour.weight(rules, now)) * importance(rumour.subject()) / of_kind[rumour.deed],
                            i);
    }
    std::ranges::sort(ranked);
    ranked.resize(all_.size() - capacity + capacity / 16);
    for (const auto& [worth, index] : ranked) {
        old_.add(all_[index], rules, now);
        all_[index].event = Term();
    }
    std::erase_if(all_, [](const Rumour& rumour) { return rumour.event.is_nil(); });
    old_.trim(rules, now, importance);
    changed_ = true;
}

std::vector<const Rumour*> Rumours::news_for(const Term& listener, const ReputationRules& rules, double now) const {
    std::vector<const Rumour*> news;
    for (const Rumour& rumour : all_) {
        const bool must_know = listener == rumour.subject() || listener == rumour.source || listener == rumour.teller ||
                               std::ranges::count(rumour.told, listener) > 0;
        const double credit = rules.faded(rumour.certainty * rules.kept_per_hop, now - rumour.happened);
        if (!must_know && credit > rules.min_certainty - number_tolerance) news.push_back(&rumour);
    }
    std::ranges::stable_sort(news, std::greater(), [&](const Rumour* r) { return std::abs(r->weight(rules, now)); });
    return news;
}

std::vector<Rumour> Rumours::tell(const Term& listener, std::size_t most, const ReputationRules& rules, double now,
                                  Importance importance) {
    std::vector<Rumour> told;
    for (const Rumour* news : news_for(listener, rules, now)) {
        if (told.size() == most) break;
        told.push_back(*news);
        std::vector<Term>& listeners = all_[news - all_.data()].told;
        if (listeners.size() >= most_listeners_remembered)
            listeners.erase(std::ranges::min_element(listeners.begin(), listeners.end() - most_listeners_remembered / 4,
                                                     {}, importance));
        listeners.push_back(listener);
        changed_ = true;
    }
    return told;
}

void Rumours::save(Pages& pages, Extent extent) const {
    old_.save(pages, extent);
    if (all_.empty() || (extent == Extent::changes && !changed_)) return;
    std::vector<Term> saved;
    saved.reserve(all_.size());
    for (const Rumour& each : all_) {
        saved.push_back(list_of({Term::integer(each.id), each.deed, each.event, Term::number(each.happened),
                                 Term::number(each.learned), Term::number(each.value), Term::number(each.certainty),
                                 each.source, each.teller, Term::integer(each.hops), list_of(each.told)}));
    }
    pages["rumours"] = list_of(saved);
}

void Rumours::mark_saved() {
    changed_ = false;
    old_.mark_saved();
}

void Rumours::load(const Pages& pages) {
    old_.load(pages);
    const Term page = page_or_nil(pages, "rumours");
    for (const Term& each : page.arguments()) {
        const auto number = [&](std::size_t index) { return each.argument(index).as_number(); };
        if (each.argument(2).arity() != 4) throw Error("a rumour is not of an event");
        const std::span<const Term> told = each.argument(10).arguments();
        all_.push_back({each.argument(0).as_integer(), each.argument(1), each.argument(2), number(3), number(4),
                        number(5), number(6), each.argument(7), each.argument(8), saved_count(each.argument(9)),
                        std::vector(told.begin(), told.end())});
    }
}

}  // namespace wits

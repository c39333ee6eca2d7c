#include "decision/trace.hpp"

#include <algorithm>
#include <iterator>
#include <unordered_set>

#include "logic/saved.hpp"

namespace wits {
namespace {

void collect_rejections(const Term& layer, const Trace& trace, const std::string& path,
                        std::vector<Explanation::Rejection>& rejected) {
    if (trace.failure || !trace.reason.empty()) rejected.push_back({layer, path, trace.failure, trace.reason});
    for (const Trace& child : trace.children) collect_rejections(layer, child, path + '/' + child.name, rejected);
}

}  // namespace

void Trace::settle() {
    if (chosen) status = Status::none;
    for (Trace& child : children) {
        child.chosen = child.chosen && chosen;
        child.settle();
    }
}

void Explanation::add(const Term& layer, const Candidate* chosen, Trace trace) {
    std::unordered_set<Term, TermHash> listed;
    const auto offer = [&](const Candidate& candidate) {
        if (listed.insert(list_of({candidate.action, candidate.target, Term::number(candidate.utility)})).second) {
            options.push_back({layer, candidate});
        }
    };
    const auto first = std::ssize(options);
    if (chosen != nullptr) offer(*chosen);
    for (const Trace& child : trace.children) std::ranges::for_each(child.options, offer);

    // A decider may pass over its best score, as for inertia, so its choice keeps the lead among its own options.
    const auto is_better = [](const Offer& a, const Offer& b) {
        return a.candidate.utility > b.candidate.utility + number_tolerance;
    };
    std::stable_sort(options.begin() + first + (chosen != nullptr ? 1 : 0), options.end(), is_better);
    std::vector<Offer> merged;
    std::merge(options.begin(), options.begin() + first, options.begin() + first, options.end(),
               std::back_inserter(merged), is_better);
    options = std::move(merged);

    collect_rejections(layer, trace, trace.name, rejected);
    traces.push_back({layer, std::move(trace), chosen != nullptr ? std::optional(*chosen) : std::nullopt});
}

}  // namespace wits

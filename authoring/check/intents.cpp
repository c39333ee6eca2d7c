#include <fmt/format.h>

#include "check/checks.hpp"
#include "check/pattern_index.hpp"
#include "document/name_index.hpp"
#include "logic/special_names.hpp"

namespace wits {
namespace {

/// What players can mean.
class MadeIntents {
public:
    explicit MadeIntents(const std::vector<Term>& intents) {
        for (const Term& intent : intents) {
            const Term form = loosened(intent);
            patterns_.add(form);
            forms_.add(to_string(form));
            heads_.add(to_string(intent.head()));
        }
    }

    [[nodiscard]] bool covers(const Term& wanted) const { return wanted.is_wildcard() || patterns_.covers(wanted); }

    [[nodiscard]] std::string hint_for(const Term& wanted) const {
        const auto namesake = heads_.find(to_string(wanted.head()));
        if (namesake && wanted.head() != special::dont) return "it has the form " + forms_.all()[*namesake];
        const std::string slip = (wanted.is_composed() ? forms_ : heads_).did_you_mean(to_string(wanted));
        return slip.empty() ? "add it under 'intents'" : slip;
    }

private:
    PatternIndex patterns_;
    NameIndex forms_;
    NameIndex heads_;
};

}  // namespace

void check_intents(const Usage& usage, Diagnostics& diagnostics) {
    if (usage.intents_awaited.empty()) return;
    const MadeIntents made(usage.intents_made);
    for (const auto& [awaited, place] : usage.intents_awaited) {
        const Term wanted = loosened(awaited);
        if (made.covers(wanted)) continue;
        diagnostics.warning(place, fmt::format("nothing that a player says means {}", to_string(wanted)),
                            made.hint_for(wanted));
    }
}

}  // namespace wits

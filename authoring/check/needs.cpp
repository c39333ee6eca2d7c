#include <fmt/format.h>

#include "check/checks.hpp"
#include "document/name_index.hpp"
#include "mind/pack.hpp"

namespace wits {
namespace {

void require_among(const Term& word, const NameIndex& names, std::string_view what, const Place& place,
                   Diagnostics& diagnostics) {
    if (!word.is_symbol() || names.contains(word.spelling())) return;
    diagnostics.warning(place, fmt::format("there is no {} '{}'", what, to_text(word)),
                        names.did_you_mean(to_text(word)));
}

}  // namespace

void check_needs(const Usage& usage, const Pack& pack, Diagnostics& diagnostics) {
    NameIndex needs;
    for (const Need& need : pack.needs) needs.add(to_text(need.name));
    NameIndex actions;
    for (const Action& action : pack.action_model.actions) actions.add(action.name);
    for (const auto& [name, place] : usage.needs_read) {
        require_among(name.argument(0), needs, "need", place, diagnostics);
        if (name.arity() == 3) require_among(name.argument(2), actions, "action", place, diagnostics);
    }
}

}  // namespace wits

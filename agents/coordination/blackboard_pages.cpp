// The saved form of the blackboard. Claims and notes are spread over pages by their hash, so a change rewrites few.

#include <fmt/format.h>

#include <algorithm>

#include "coordination/blackboard.hpp"
#include "logic/error.hpp"

namespace wits {
namespace {

constexpr std::string_view claims_page = "claims-";
constexpr std::string_view notes_page = "notes-";

Term save_claims(const Term& holder, const std::vector<Claim>& claims) {
    std::vector<Term> saved;
    saved.reserve(claims.size());
    for (const auto& [thing, layer, span, until] : claims)
        saved.push_back(list_of({thing, layer, Term::integer(static_cast<int>(span)), Term::number(until)}));
    return list_of({holder, list_of(saved)});
}

Term save_note(const Term& name, const Note& note) {
    return list_of({name, note.value, note.author, Term::number(note.posted), Term::number(note.until)});
}

std::vector<Claim> load_claims(const Term& saved) {
    std::vector<Claim> claims;
    for (const Term& claim : saved.arguments()) {
        const auto span = std::clamp<std::int64_t>(claim.argument(2).as_integer(), 0, 2);
        claims.push_back({claim.argument(0), claim.argument(1), static_cast<Claim::Lifetime>(span),
                          seconds_or_ever(claim.argument(3))});
    }
    return claims;
}

}  // namespace

void Blackboard::save(Pages& pages, Extent extent, Unsaved which) const {
    const auto save_all = [&](std::string_view prefix, const auto& entries, PageSet changed, const auto& save_entry) {
        if (extent == Extent::changes && changed.none()) return;
        std::vector<std::vector<Term>> saved(page_count);
        for (const auto& [name, entry] : entries) {
            const std::size_t page = page_of(name);
            if (extent == Extent::everything || changed[page]) saved[page].push_back(save_entry(name, entry));
        }
        for (std::size_t page = 0; page < page_count; ++page) {
            if (saved[page].empty() && (extent == Extent::everything || !changed[page])) continue;
            pages[fmt::format("{}{}", prefix, page)] = saved[page].empty() ? Term() : list_of(saved[page]);
        }
    };
    save_all(claims_page, claims_, changed_claims_.of(which),
             [](const Term& holder, const Held& held) { return save_claims(holder, held.claims); });
    save_all(notes_page, notes_, changed_notes_.of(which), save_note);
}

void Blackboard::mark_saved(Unsaved which) {
    for (ChangedPages* changed : {&changed_claims_, &changed_notes_}) {
        const PageSet unsaved = ~changed->of(which);
        changed->all &= unsaved;
        changed->urgent &= unsaved;
    }
}

void Blackboard::load(const Pages& pages, double now) {
    now_ = now;
    for (const auto& [name, page] : pages) {
        if (name.starts_with(claims_page)) {
            for (const Term& entry : page.arguments()) set_claims(entry.argument(0), load_claims(entry.argument(1)));
        } else if (name.starts_with(notes_page)) {
            for (const Term& entry : page.arguments()) {
                put_note(entry.argument(0), {entry.argument(1), entry.argument(2), entry.argument(3).as_number(),
                                             seconds_or_ever(entry.argument(4))});
            }
        }
    }
    mark_saved();
}

}  // namespace wits

#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "logic/term.hpp"

namespace wits {

/// State is saved as terms, in named pages, so that only the pages that changed are written again. A nil page is one
/// that no longer exists. A page may gain arguments at its end in a later format, but never loses or moves one.
/// Only sections move, between the two pages that `saved_section` looks in.
using Pages = std::map<std::string, Term>;

/// Which pages to save: all of them, or those that changed since they were last marked as saved.
enum class Extent { everything, changes };

/// A list of terms as one term. `arguments()` reads it back.
inline Term list_of(std::span<const Term> items) {
    return Term::compose(Term(), items, Term::max_saved_depth);
}

inline Term list_of(std::initializer_list<Term> items) {
    return list_of(std::span(items.begin(), items.size()));
}

/// An argument that an earlier format lacks. Nil reads as an empty list.
inline Term argument_or_nil(const Term& saved, std::size_t index) {
    return index < saved.arity() ? saved.argument(index) : Term();
}

/// A named part of a page: `Name(items...)`. Readers pass over the sections that they do not know.
inline Term section(std::string_view name, std::span<const Term> items) {
    return Term::compose(Term::symbol(name), items, Term::max_saved_depth);
}

inline Term section(std::string_view name, std::initializer_list<Term> items) {
    return section(name, std::span(items.begin(), items.size()));
}

/// Nil if the page has no such section, which reads as an empty list.
inline Term section_or_nil(const Term& page, std::string_view name) {
    const Term wanted = Term::symbol(name);
    for (const Term& part : page.arguments()) {
        if (part.head() == wanted) return part;
    }
    return {};
}

/// Hashes and the states of generators are saved with their bits read as a signed integer.
inline Term bits_term(std::uint64_t bits) {
    return Term::integer(static_cast<std::int64_t>(bits));
}

inline std::uint64_t term_bits(const Term& term) {
    return static_cast<std::uint64_t>(term.as_integer());
}

/// Nil if there is no such page, which reads as an empty list.
inline Term page_or_nil(const Pages& pages, const std::string& name) {
    const auto found = pages.find(name);
    return found == pages.end() ? Term() : found->second;
}

/// Those parts of a mind that are too small for a page of their own are sections of this one.
inline constexpr const char* shared_page = "mind";
/// Or of this one, if they change with the mere passing of time.
inline constexpr const char* restless_page = "place";

inline void save_section(Pages& pages, std::string_view name, std::span<const Term> items,
                         const char* page_name = shared_page) {
    Term& page = pages[page_name];
    std::vector<Term> sections;
    sections.reserve(page.arity() + 1);
    sections.assign(page.arguments().begin(), page.arguments().end());
    sections.push_back(section(name, items));
    page = list_of(sections);
}
inline void save_section(Pages& pages, std::string_view name, std::initializer_list<Term> items,
                         const char* page_name = shared_page) {
    save_section(pages, name, std::span(items.begin(), items.size()), page_name);
}
inline Term saved_section(const Pages& pages, std::string_view name) {
    const Term restless = section_or_nil(page_or_nil(pages, restless_page), name);
    return restless.is_nil() ? section_or_nil(page_or_nil(pages, shared_page), name) : restless;
}

}  // namespace wits

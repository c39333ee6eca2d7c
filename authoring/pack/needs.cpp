#include <fmt/format.h>

#include <unordered_set>

#include "mind/pack.hpp"
#include "mind/properties/properties.hpp"
#include "pack/scope.hpp"
#include "pack/sections.hpp"

namespace wits {
namespace {

void read_need_range(const Input& input, Need& need) {
    if (!input) return;
    const std::vector<Input> bounds = input.items();
    if (bounds.size() != 2) return input.wrong_type("the empty and the full level, such as [0, 100]");
    need.empty = bounds[0].number();
    need.full = bounds[1].number(need.empty, {.least = need.empty});
}

void read_need_start(const Input& input, Need& need) {
    const std::vector<Input> bounds = input.items();
    need.lowest_start = need.highest_start = need.full;
    if (bounds.empty()) return;
    if (bounds.size() > 2) return input.wrong_type("a level, or a range of two such as [60, 90]");
    need.lowest_start = bounds.front().number(need.full, {.least = need.empty, .most = need.full});
    need.highest_start = bounds.back().number(need.full, {.least = need.lowest_start, .most = need.full});
}

/// A need is worked out whenever its mind is used, so anything else would make the mind depend on how often that is.
Expression without_side_effects(Expression expression, const Input& input) {
    bool is_pure = true;
    expression.visit([&](const Expression& part) {
        if (part.property != nullptr && part.property->purity == Purity::has_side_effects) is_pure = false;
    });
    if (!is_pure) input.error("a need cannot use Tell or Random", "to make minds differ, use a trait with a range");
    return expression;
}

void read_need(const Input& input, Need& need, PackReader& reader) {
    Keys keys(input);
    Scope scope(reader, need.variables);
    const auto amount = [&](const Input& written, double fallback) {
        return without_side_effects(scope.number(written, fallback), written);
    };
    keys["perceived"];  // read when the need was declared
    read_need_range(keys["range"], need);
    read_need_start(keys["start"], need);
    need.rate = amount(keys["rate"], 0);
    need.threshold = amount(keys["threshold"], need.empty + (need.full - need.empty) / 4);
    if (keys["enough"]) need.enough = amount(keys["enough"], 0);
    if (keys["place"]) need.place = without_side_effects(scope.value(keys["place"]), keys["place"]);
}

}  // namespace

void declare_needs(const Input& section, PackReader& reader) {
    Pack& pack = reader.pack();
    std::unordered_set<Term, TermHash> names;
    for (const Input& entry : section.entries()) {
        const Term name = PackReader::name(entry.key());
        const Need& need = pack.needs.emplace_back(Need{name, entry["perceived"].boolean()});
        if (!name.is_symbol()) {
            entry.key().error("a need has a plain name, such as Hunger", "it is then read as Hunger(SELF)");
        } else if (!names.insert(name).second) {
            entry.key().error(fmt::format("there are two needs called '{}'", entry.name()));
        } else if (pack.vocabulary.property(name, 1) != nullptr) {
            entry.key().error(fmt::format("{} is a dynamic property, so a need cannot have that name", entry.name()));
        } else if (need.perceived) {
            reader.usage().note_set(Term::compose(name, {Term::wildcard()}));
        } else {
            add_kept_need(pack.vocabulary, name);
        }
    }
}

void read_needs(const Input& section, PackReader& reader) {
    Pack& pack = reader.pack();
    auto need = pack.needs.begin();
    for (const Input& entry : section.entries()) {
        if (pack.vocabulary.definition(need->name, 1) != nullptr) {
            entry.key().error(fmt::format("{} is both a need and a definition", entry.name()));
        }
        read_need(entry, *need++, reader);
    }
}

void read_needs_of(Keys& keys, Character& character, PackReader& reader) {
    const std::vector<Need>& all = reader.pack().needs;
    const Input picked = keys["needs"];
    std::vector<bool> has(all.size(), !picked);
    for (const Input& item : picked.items()) {
        if (const auto index = reader.refer(item, "needs", "need")) has[*index] = true;
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (has[i]) character.needs.push_back(&all[i]);
    }
}

}  // namespace wits

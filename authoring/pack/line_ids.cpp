#include "pack/line_ids.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <string_view>
#include <utility>

#include "document/name_index.hpp"
#include "logic/unicode.hpp"
#include "pack/extends.hpp"
#include "translation/source_texts.hpp"

namespace wits {
namespace {

/// Null if there is none.
const Node& value_at(const Node& map, std::string_view key) {
    static const Node none;
    const auto is_it = [&](const Node::Entry& entry) { return comparable_key(entry.key) == key; };
    const auto found = std::ranges::find_if(map.entries(), is_it);
    return found == map.entries().end() ? none : found->value;
}

std::string first_words_of(const Node& line, const std::string& language) {
    const Node* words = line.is_map() ? &value_at(line, line.find("say") != nullptr ? "say" : "do") : &line;
    if (!words->entries().empty()) {
        const Node& own = value_at(*words, fold_case(language));
        words = own.is_null() ? &words->entries().front().value : &own;
    }
    return (words->items().empty() ? *words : words->items().front()).text();
}

/// What the changes have under `key`.
std::set<std::string> names_under(std::span<const Node> changes, std::string_view key) {
    std::set<std::string> names;
    for (const Node& change : changes) names.insert(comparable_key(value_at(change, key)));
    return names;
}

void write_id_out(Node::Entry& member) {
    if (!member.value.is_map()) {
        Node line = Node::map(member.value.place());
        line.add("say", member.value);
        member.value = std::move(line);
    }
    member.value.add("id", member.key);
}

/// What only looks like the id of a line that is there would add a line in silence.
void check_id(const Node& change, const std::string& owner, const NameIndex& ids, Diagnostics& diagnostics) {
    const Node& id = value_at(change, "id");
    const std::string wanted = fold_case(id.text());
    if (!id.is_scalar() || ids.contains(wanted)) return;
    const auto whole =
        std::ranges::find_if(ids.all(), [&](const std::string& each) { return each.ends_with('.' + wanted); });
    const std::string message = fmt::format("no line here has the id '{}'", id.text());
    if (whole != ids.all().end()) return diagnostics.error(id.place(), message, "write it in full: " + *whole);
    // The editor itself speaks of slips, and of removing what is not there.
    if (wanted.starts_with(fold_case(owner) + '.') && change.find("before") == nullptr && !ids.closest(wanted))
        diagnostics.warning(id.place(), message, "to add a line at the end, leave 'id' out");
}

}  // namespace

std::string usual_line_id(const std::string& parent, const std::string& first_words) {
    return fmt::format("{}.{}", parent, first_words.empty() ? "step" : id_from_words(first_words));
}

std::string id_below(const std::string& parent, const Node::Entry& entry) {
    if (const Node& own = value_at(entry.value, "id"); own.is_scalar()) return own.text();
    return (parent.empty() ? "" : parent + '.') + id_from_path(entry.key.text());
}

void key_lines_by_id(std::vector<Node::Entry>& members, std::span<const Node> changes, const std::string& owner,
                     const std::string& language, Diagnostics& diagnostics) {
    const std::set<std::string> successors = names_under(changes, "before");
    const std::set<std::string> changed_ids = names_under(changes, "id");
    SourceTexts taken;
    NameIndex ids;
    for (Node::Entry& member : members) {
        if (member.value.find("id") != nullptr) {
            taken.claim_exact_id(member.key.text());
        } else if (!member.key.is_scalar() || !successors.contains(comparable_key(member.key))) {
            // A bare text that a `before` names by its words stays known by those.
            const std::string words = first_words_of(member.value, language);
            member.key = Node::quoted(taken.claim_id(usual_line_id(owner, words), words), member.value.place());
            if (changed_ids.contains(comparable_key(member.key))) write_id_out(member);
        }
        ids.add(fold_case(member.key.text()));
    }
    for (const Node& change : changes) check_id(change, owner, ids, diagnostics);
}

}  // namespace wits

#include "pack/line_ids.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "document/text.hpp"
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

/// Of the topic, choice or line that has the list at `path`.
std::string id_of_owner(const Node& root, std::span<const std::string> path) {
    std::string id;
    const Node* owner = &root;
    for (std::size_t i = 1; i < path.size(); i += 2) {
        const Node& siblings = value_at(*owner, path[i - 1]);
        owner = &value_at(siblings, path[i]);
        if (!siblings.is_map()) id = path[i];
        for (const auto& [name, entry] : siblings.entries()) {
            if (&entry == owner) id += (id.empty() ? "" : ".") + id_from_path(name.text());
        }
        if (const Node& own = value_at(*owner, "id"); own.is_scalar()) id = own.text();
    }
    return id;
}

std::string first_words_of(const Node& line, const Node& root) {
    const Node* words = line.is_map() ? &value_at(line, line.find("say") != nullptr ? "say" : "do") : &line;
    if (!words->entries().empty()) {
        const Node& language = value_at(root, "language");
        const Node& own = value_at(*words, language.is_scalar() ? comparable_key(language) : "en");
        words = own.is_null() ? &words->entries().front().value : &own;
    }
    return (words->items().empty() ? *words : words->items().front()).text();
}

bool names(std::span<const Node> changes, const std::string& key, const Node& name) {
    return name.is_scalar() && std::ranges::any_of(changes, [&](const Node& change) {
               return comparable_key(value_at(change, key)) == comparable_key(name);
           });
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
void check_id(const Node& change, const std::string& owner, const std::vector<std::string>& ids,
              Diagnostics& diagnostics) {
    const Node& id = value_at(change, "id");
    const std::string wanted = fold_case(id.text());
    if (!id.is_scalar() || std::ranges::count(ids, wanted) > 0) return;
    const auto whole = std::ranges::find_if(ids, [&](const std::string& each) { return each.ends_with('.' + wanted); });
    const std::string message = fmt::format("no line here has the id '{}'", id.text());
    if (whole != ids.end()) return diagnostics.error(id.place(), message, "write it in full: " + *whole);
    // The editor itself speaks of slips, and of removing what is not there.
    if (wanted.starts_with(fold_case(owner) + '.') && change.find("before") == nullptr && !closest(wanted, ids))
        diagnostics.warning(id.place(), message, "to add a line at the end, leave 'id' out");
}

}  // namespace

std::string usual_line_id(const std::string& parent, const std::string& first_words) {
    return fmt::format("{}.{}", parent, first_words.empty() ? "step" : id_from_words(first_words));
}

void key_lines_by_id(std::vector<Node::Entry>& members, std::span<const Node> changes, const Node& root,
                     std::span<const std::string> path, Diagnostics& diagnostics) {
    const std::string owner = id_of_owner(root, path);
    SourceTexts taken;
    std::vector<std::string> ids;
    for (Node::Entry& member : members) {
        if (member.value.find("id") != nullptr) {
            taken.claim_exact_id(member.key.text());
        } else if (!names(changes, "before", member.key)) {  // A bare text may also be named by its words.
            const std::string words = first_words_of(member.value, root);
            member.key = Node::quoted(taken.claim_id(usual_line_id(owner, words), words), member.value.place());
            if (names(changes, "id", member.key)) write_id_out(member);
        }
        ids.push_back(fold_case(member.key.text()));
    }
    for (const Node& change : changes) check_id(change, owner, ids, diagnostics);
}

}  // namespace wits

#include "pack/leniency.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "document/name_index.hpp"

namespace wits {
namespace {

std::span<const Node::Entry> entries_of_section(const Node& root, std::string_view key) {
    const Node* section = root.find(key);
    return section != nullptr ? section->entries() : std::span<const Node::Entry>();
}

/// For each character, its own value for a key, or else the one that it inherits. Null where there is none.
std::vector<const Node*> inherited_values(std::span<const Node::Entry> all, std::string_view key) {
    NameIndex names;
    for (const Node::Entry& character : all) names.add(character.key.text());
    std::vector<const Node*> values(all.size());
    std::vector<bool> is_visited(all.size());
    for (std::size_t first = 0; first < all.size(); ++first) {
        std::vector<std::size_t> heirs;
        const Node* value = nullptr;
        std::optional<std::size_t> at = first;
        while (at && !is_visited[*at]) {
            is_visited[*at] = true;
            heirs.push_back(*at);
            value = all[*at].value.find(key);
            const Node* parent = all[*at].value.find("extends");
            at = value == nullptr && parent != nullptr ? names.find(parent->text()) : std::nullopt;
        }
        if (at) value = values[*at];
        for (const std::size_t heir : heirs) values[heir] = value != nullptr && value->is_null() ? nullptr : value;
    }
    return values;
}

/// The entries of a section that some characters use.
struct UsedEntries {
    NameIndex names;
    bool is_all = false;

    void add(const Node& written) {
        if (written.is_scalar()) names.add(written.text());
        for (const Node& item : written.items()) add(item);
        for (const Node::Entry& entry : written.entries()) add(entry.value);
    }

    [[nodiscard]] bool has(const Node& key) const { return is_all || names.contains(key.text()); }
};

}  // namespace

Leniency::Leniency(const Node& root, bool is_fatima) {
    const std::span<const Node::Entry> all = entries_of_section(root, "characters");
    const std::vector<const Node*> years = inherited_values(all, "fatima");
    const auto natives = std::ranges::count(years, nullptr);
    is_total_ = is_fatima || (!all.empty() && natives == 0);
    if (is_total_ || natives == std::ssize(all)) return;

    for (std::size_t i = 0; i < all.size(); ++i) {
        if (years[i] != nullptr) cover(all[i].value);
    }
    for (const std::string_view section : {"deciders", "appraisal", "importance", "exchanges"}) {
        const std::vector<const Node*> lists = inherited_values(all, section == "deciders" ? "layers" : section);
        UsedEntries imported;
        UsedEntries native;
        for (std::size_t i = 0; i < all.size(); ++i) {
            UsedEntries& used = years[i] != nullptr ? imported : native;
            if (lists[i] != nullptr) used.add(*lists[i]);
            used.is_all = used.is_all || (lists[i] == nullptr && section != "deciders");
        }
        for (const auto& [key, value] : entries_of_section(root, section)) {
            if (imported.has(key) && !native.has(key)) cover(value);
        }
    }
}

void Leniency::cover(const Node& node) {
    places_.emplace(node.place().file.get(), node.place().offset);
    for (const Node& item : node.items()) cover(item);
    for (const auto& [key, value] : node.entries()) {
        cover(key);
        cover(value);
    }
}

}  // namespace wits

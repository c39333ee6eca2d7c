#include "pack/merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "document/input.hpp"
#include "document/map_builder.hpp"

namespace wits {
namespace {

/// One section, as each document that has it wrote it.
using SectionParts = std::vector<Node::Entry*>;

Node merged_entries(const SectionParts& parts, Diagnostics& diagnostics) {
    MapBuilder section(parts.front()->value.place());
    std::map<std::string, SectionParts> further_changes;
    for (Node::Entry* part : parts) {
        for (Node::Entry& entry : part->value.entries()) {
            Node::Entry* earlier = section.find(entry.key.text());
            // Several files may each say what the game sends.
            if (earlier != nullptr && part->key.text() == "game") {
                join_lists(earlier->value, std::move(entry.value));
            } else if (earlier != nullptr && part->key.text() == "change" && earlier->value.is_map() &&
                       entry.value.is_map()) {
                further_changes[entry.key.text()].push_back(&entry);
            } else {
                section.add(std::move(entry.key), std::move(entry.value), diagnostics);
            }
        }
    }
    for (auto& [name, changes] : further_changes) {
        changes.insert(changes.begin(), section.find(name));
        changes.front()->value = merged_entries(changes, diagnostics);
    }
    return section.take();
}

Node merged_section(SectionParts parts, Diagnostics& diagnostics) {
    const auto is_empty = [](const Node::Entry* part) {
        return !part->value.is_scalar() && part->value.items().empty() && part->value.entries().empty();
    };
    std::erase_if(parts, is_empty);
    if (parts.empty()) return Node();
    Node& first = parts.front()->value;
    const std::string& name = parts.front()->key.text();
    for (const Node::Entry* part : std::span(parts).subspan(1)) {
        const bool agrees = first.is_map()    ? part->value.is_map()
                            : first.is_list() ? part->value.is_list()
                                              : part->value.text() == first.text() || name == "description";
        if (agrees) continue;
        diagnostics.error(part->value.place(), fmt::format("'{}' is given twice, in ways that do not agree", name),
                          "the first is at " + first.place().to_string());
    }
    if (first.is_map()) return merged_entries(parts, diagnostics);
    for (Node::Entry* part : std::span(parts).subspan(1)) {
        if (first.is_list() && part->value.is_list()) join_lists(first, std::move(part->value));
    }
    return std::move(first);
}

std::map<std::string, SectionParts> parts_by_section(std::vector<Node>& documents) {
    std::map<std::string, SectionParts> parts;
    for (Node& document : documents) {
        for (Node::Entry& entry : document.entries()) parts[entry.key.text()].push_back(&entry);
    }
    return parts;
}

}  // namespace

void join_lists(Node& earlier, Node later) {
    if (!earlier.is_list()) {
        Node lone = std::exchange(earlier, Node::list(earlier.place()));
        if (!lone.is_null()) earlier.append(std::move(lone));
    }
    for (Node& item : later.items()) earlier.append(std::move(item));
    if (!later.is_list() && !later.is_null()) earlier.append(std::move(later));
}

Node merge_documents(std::vector<Node> own, std::vector<Node> included, Diagnostics& diagnostics) {
    MapBuilder keys;
    for (const std::vector<Node>* documents : {&own, &included}) {
        for (const Node& document : *documents) {
            if (!document.is_map()) {
                Input(document, diagnostics).wrong_type("a map of sections, such as 'characters:' and 'deciders:'");
            }
            for (const Node::Entry& entry : document.entries()) {
                if (keys.find(entry.key.text()) == nullptr) keys.set(entry.key, Node());
            }
        }
    }
    Node root = keys.take();
    auto own_parts = parts_by_section(own);
    auto included_parts = parts_by_section(included);
    for (auto& [key, value] : root.entries()) {
        const std::string& name = key.text();
        if (name == "include" || name == "builds_on") continue;
        const bool own_only = name == "description" || name == "language";
        SectionParts parts = own_only ? SectionParts() : included_parts[name];
        parts.insert(name == "characters" ? parts.begin() : parts.end(), own_parts[name].begin(),
                     own_parts[name].end());
        value = merged_section(std::move(parts), diagnostics);
    }
    return root;
}

}  // namespace wits

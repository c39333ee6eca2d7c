#include "pack/extends.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "logic/unicode.hpp"

namespace wits {

std::string comparable_key(const Node& key) {
    std::string text = fold_case(key.text());
    std::erase(text, ' ');
    return text;
}

Node laid_over(const Node& own, const Node& inherited) {
    if (!own.is_map() || !inherited.is_map()) return own;
    std::map<std::string, const Node::Entry*> overriding;
    for (const Node::Entry& entry : own.entries()) overriding.emplace(comparable_key(entry.key), &entry);
    Node merged = Node::map(own.place());
    std::set<const Node::Entry*> used;
    for (const Node::Entry& entry : inherited.entries()) {
        const auto found = overriding.find(comparable_key(entry.key));
        if (found == overriding.end()) {
            merged.add(entry.key, entry.value);
        } else if (used.insert(found->second).second && !found->second->value.is_null()) {
            merged.add(found->second->key, laid_over(found->second->value, entry.value));
        }
    }
    for (const Node::Entry& entry : own.entries()) {
        if (!used.contains(&entry)) merged.add(entry.key, entry.value);
    }
    return merged;
}

Node Ancestry::with_ancestors(const Input& character) {
    std::vector<Input> lineage = {character};
    std::set<const Node*> met = {&character.node()};
    bool is_cycle = false;
    while (!is_cycle && !merged_.contains(&lineage.back().node())) {
        const auto index = reader_.refer(lineage.back()["extends"], "characters", "character");
        if (!index) break;
        const Input parent = reader_.section("characters").entry(*index);
        is_cycle = !met.insert(&parent.node()).second;
        if (is_cycle) {
            lineage.back()["extends"].error(fmt::format("'{}' ends up extending itself", parent.name()));
        } else {
            lineage.push_back(parent);
        }
    }
    const auto known = merged_.find(&lineage.back().node());
    Node merged = known != merged_.end() ? known->second : lineage.back().node();
    for (auto heir = lineage.rbegin() + 1; heir != lineage.rend(); ++heir) {
        if (!is_cycle) merged_.try_emplace(&(heir - 1)->node(), merged);
        merged = laid_over(heir->node(), merged);
    }
    return merged;
}

}  // namespace wits

#include "pack/ordered_maps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "document/map_builder.hpp"
#include "logic/unicode.hpp"

namespace wits {
namespace {

/// How many maps have several keys, and whether all of those have them in order, by bytes or ignoring case.
struct KeyOrder {
    std::size_t maps = 0;
    bool by_bytes = true;
    bool by_letters = true;

    void survey(const Node& node) {
        const std::span<const Node::Entry> entries = node.entries();
        maps += entries.size() > 1 ? 1 : 0;
        by_bytes =
            by_bytes && std::ranges::is_sorted(entries, {}, [](const Node::Entry& each) { return each.key.text(); });
        by_letters = by_letters && std::ranges::is_sorted(
                                       entries, {}, [](const Node::Entry& each) { return fold_case(each.key.text()); });
        if (!by_bytes && !by_letters) return;
        for (const Node& item : node.items()) survey(item);
        for (const Node::Entry& entry : entries) survey(entry.value);
    }
};

/// A short YAML file may be in order by chance. But no tool that sorts one keeps its comments, or writes `{a: b}`.
bool seems_sorted(const Node& document, bool is_json) {
    constexpr std::size_t fewest_telling_maps = 3;
    KeyOrder order;
    order.survey(document);
    if (!order.by_bytes && !order.by_letters) return false;
    if (is_json) return true;
    if (order.maps < fewest_telling_maps) return false;
    const std::string_view text = document.place().file ? document.place().file->text() : "";
    for (std::size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
        if (at > 1 && (text[at - 2] == ':' || text[at - 2] == '-') && !text.substr(at).starts_with("{}")) return false;
    }
    return text.find("# ") == std::string_view::npos;
}

bool has_rival_lines(const Node& document) {
    const Node* dialogue = document.find("dialogue");
    if (dialogue == nullptr) return false;
    std::set<std::string> states;
    return std::ranges::any_of(dialogue->entries(), [&](const Node::Entry& line) {
        const Node* state = line.value.find("current");
        return state != nullptr && state->text() != "*" && !states.insert(fold_case(state->text())).second;
    });
}

class OrderedMaps {
public:
    OrderedMaps(bool is_sorted, Diagnostics& diagnostics) : is_sorted_(is_sorted), diagnostics_(diagnostics) {}

    void settle(Node& document) {
        entries_under(document, "characters", "the first character is the default");
        for (const char* section : {"appraisal", "deeds", "stimuli", "world_model"})
            entries_under(document, section, "the order decides between entries for the same event");
        for (Node::Entry& decider : plain_entries(document, "deciders")) settle_decider(decider.value);
        entries_under(document, "dialogue",
                      has_rival_lines(document) ? "the lines of one state are tried in their order" : "");
        for (Node::Entry& conversation : entries_under(document, "conversations", "the first that fits is opened")) {
            for (Node::Entry& topic : entries_under(conversation.value, "topics", "the first topic is the start"))
                settle_choices(topic.value);
        }
    }

private:
    static std::span<Node::Entry> plain_entries(Node& parent, std::string_view key) {
        Node* map = parent.find(key);
        return map != nullptr ? map->entries() : std::span<Node::Entry>();
    }

    void settle_decider(Node& decider) {
        settle_states(decider);
        if (Node* routine = decider.find("routine"))
            entries_under(*routine, "duties", "the first duty is the most pressing");
        if (Node* utility = decider.find("utility")) entries_under(*utility, "options", "");
        for (Node::Entry& region :
             entries_under(decider, "gestures", "the arguments of Pose follow the order of the regions"))
            to_map(region.value);
    }

    void settle_states(Node& parent) {
        for (Node::Entry& state : entries_under(parent, "states", "the first state is the start"))
            settle_states(state.value);
    }

    void settle_choices(Node& branch) {
        for (Node::Entry& choice : entries_under(branch, "choices", "choices are shown in their order"))
            settle_choices(choice.value);
    }

    /// `why` the order matters is empty if it does not.
    std::span<Node::Entry> entries_under(Node& parent, std::string_view key, std::string_view why) {
        const auto entry = std::ranges::find(
            parent.entries(), key, [](const Node::Entry& each) -> std::string_view { return each.key.text(); });
        if (entry == parent.entries().end()) return {};
        const std::size_t ordered = entry->value.entries().size() - (entry->value.find("any") != nullptr ? 1 : 0);
        if (is_sorted_ && ordered > 1 && !why.empty()) {
            diagnostics_.warning(entry->key.place(),
                                 fmt::format("all the keys of this file are sorted, as if by a tool, but {}", why),
                                 fmt::format("write '{}' as a list, in which each has a 'name'", key));
        }
        to_map(entry->value);
        return entry->value.entries();
    }

    /// Any other list is left for its reader to report.
    void to_map(Node& list) {
        if (list.items().empty() || !std::ranges::all_of(list.items(), &Node::is_map)) return;
        MapBuilder map(list.place());
        for (Node& item : list.items()) {
            const Node* name = item.find("name");
            if (name == nullptr || !name->is_scalar()) {
                diagnostics_.error(item.place(), "'name' is missing here", "in this list, each has a name");
                continue;
            }
            Node rest = Node::map(item.place());
            for (auto& [key, value] : item.entries()) {
                if (key.text() != "name") rest.add(key, std::move(value));
            }
            map.add(*name, std::move(rest), diagnostics_);
        }
        list = map.take();
    }

    bool is_sorted_;
    Diagnostics& diagnostics_;
};

}  // namespace

void settle_ordered_maps(Node& document, bool is_json, Diagnostics& diagnostics) {
    OrderedMaps(seems_sorted(document, is_json), diagnostics).settle(document);
}

}  // namespace wits

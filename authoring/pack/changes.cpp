#include "pack/changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <iterator>
#include <set>
#include <span>
#include <string_view>
#include <utility>

#include "document/text.hpp"
#include "logic/error.hpp"
#include "logic/names.hpp"
#include "logic/unicode.hpp"
#include "pack/extends.hpp"
#include "pack/line_ids.hpp"
#include "pack/locate.hpp"
#include "pack/merge.hpp"

namespace wits {
namespace {

/// The entries of a map, or the items of a list, each under its name or under null.
using Members = std::vector<Node::Entry>;

/// `Price($item)` and `price($x)` are one definition.
std::string definition_key(const Node& key) {
    try {
        std::vector<Term> variables;
        return fold_case(to_string(map_atoms(parse_name(key.text()), [&](const Term& atom) {
            if (!atom.is_variable()) return atom;
            if (std::ranges::count(variables, atom) == 0) variables.push_back(atom);
            return Term::variable(fmt::format("v{}", std::ranges::find(variables, atom) - variables.begin()));
        })));
    } catch (const Error&) {
        return key.text();  // its reader reports it
    }
}

MemberList::NameOf naming_under(const EditLog::Path& parent) {
    return parent.size() == 1 && parent[0] == "define" ? definition_key : comparable_key;
}

/// The files of `common` widen each other's definitions, whichever pack of a stack includes them.
bool is_shared(const Node& key) {
    return key.place().file && key.place().file->name().starts_with(fmt::format("<built in>/{}/", shared_folder));
}

bool is_one_of(const std::string& key, std::initializer_list<std::string_view> keys) {
    return std::ranges::count(keys, key) > 0;
}

/// The maps whose entries have an order that matters, and names of the author's own.
bool is_ordered_map(const std::string& key) {
    return is_one_of(key, {"choices", "topics", "options", "states", "duties", "goals", "dialogue", "conversations",
                           "appraisal", "deeds", "stimuli", "world_model"});
}

/// What an item of a list is known by. Null if it has no name.
const Node& name_of_item(const Node& item) {
    static const Node none;
    for (const char* key : {"name", "id"}) {
        if (const Node* name = item.find(key); name != nullptr && name->is_scalar()) return *name;
    }
    return item.is_scalar() ? item : none;
}

/// One value stands for a list of one.
std::span<const Node> one_or_many(const Node& node) {
    return node.is_list() || node.is_null() ? node.items() : std::span(&node, 1);
}

Members members_of(Node node, bool is_list) {
    if (!is_list)
        return {std::make_move_iterator(node.entries().begin()), std::make_move_iterator(node.entries().end())};
    Members members;
    for (Node& item : node.is_list() || node.is_null() ? node.items() : std::span(&node, 1)) {
        Node name = name_of_item(item);
        members.push_back({std::move(name), std::move(item)});
    }
    return members;
}

Node node_of(Members&& members, const Place& place, bool is_list) {
    Node node = is_list ? Node::list(place) : Node::map(place);
    for (auto& [key, value] : members) {
        if (is_list) {
            node.append(std::move(value));
        } else {
            node.add(std::move(key), std::move(value));
        }
    }
    return node;
}

Node without_key(Node node, std::string_view key) {
    if (node.find(key) == nullptr) return node;
    const Place place = node.place();
    Members kept = members_of(std::move(node), false);
    std::erase_if(kept, [&](const Node::Entry& entry) { return entry.key.text() == key; });
    return node_of(std::move(kept), place, false);
}

Node map_with(const std::string& key, Node value) {
    Node map = Node::map(value.place());
    map.add(key, std::move(value));
    return map;
}

const Node* addition_in(const Node& change) {
    return change.entries().size() == 1 ? change.find("also") : nullptr;
}

bool is_removal(const Node& change) {
    const Node* removes = change.find("remove");
    return change.is_null() || (removes != nullptr && to_boolean(removes->text()) == true);
}

/// A path of its own for what is added to a list, which then clashes only with the loss of that list.
EditLog::Path path_of_addition(EditLog::Path path, const Node& addition) {
    path.push_back(addition.place().to_string());
    return path;
}

}  // namespace

void PackEditor::lay_over(const Node& pack) {
    for (const auto& [key, value] : pack.entries()) {
        if (is_one_of(key.text(), {"builds_on", "change", "include"}) || value.is_null()) continue;
        if (key.text() == "translations") {
            take_catalogues(key, value);
        } else if (value.is_map()) {
            take_entries(key, value);
        } else {
            take_setting(key, value);
        }
    }
    for (const Input& part : Input(pack, diagnostics_)["change"].entries()) {
        const Node& key = part.key().node();
        if (!part.node().is_map() && !part.node().is_list()) {
            if (part) part.wrong_type("a map of the entries to change");
            continue;
        }
        change_section(key, part.node());
    }
}

Node PackEditor::take_root() {
    Node root = Node::map();
    for (EditedSection& each : sections_) root.add(each.key, std::move(each.close()));
    return root;
}

MemberList& PackEditor::EditedSection::open() {
    if (members) return *members;
    Node map = Node::map(value.is_null() ? key.place() : value.place());
    members = std::make_unique<MemberList>(members_of(std::exchange(value, std::move(map)), false),
                                           naming_under({key.text()}));
    return *members;
}

Node& PackEditor::EditedSection::close() {
    if (members) value = node_of(std::exchange(members, nullptr)->take(), value.place(), false);
    return value;
}

PackEditor::EditedSection& PackEditor::section(const Node& key) {
    const auto found =
        std::ranges::find_if(sections_, [&](const EditedSection& each) { return each.key.text() == key.text(); });
    return found != sections_.end() ? *found : sections_.emplace_back(EditedSection{key, Node()});
}

std::string PackEditor::language() const {
    const auto found =
        std::ranges::find_if(sections_, [](const EditedSection& each) { return each.key.text() == "language"; });
    return found != sections_.end() && found->value.is_scalar() ? found->value.text() : "en";
}

void PackEditor::change_section(const Node& key, const Node& change) {
    EditedSection& target = section(key);
    if (key.text() == "define" && target.value.is_map()) widen_definitions(target.open(), change);
    if (target.value.is_null()) target.value = Node::map(key.place());
    const EditSite site{{key.text()}};
    if (target.value.is_map() && change.is_map() && addition_in(change) == nullptr) {
        for (const auto& [inner, value] : change.entries()) change_member(target.open(), inner, value, site, false);
    } else {
        target.value = changed(std::move(target.close()), key, change, site);
    }
}

void PackEditor::take_setting(const Node& key, const Node& value) {
    const std::string before = language();
    Node& setting = section(key).close();
    if (key.text() == "language" && !log_.is_at_first_pack() && fold_case(before) != fold_case(value.text())) {
        diagnostics_.error(value.place(), fmt::format("the pack beneath this one is in '{}', so this is too", before),
                           fmt::format("leave 'language' out, and write say: {{{}: ...}}", value.text()));
    } else {
        setting = value;
    }
}

void PackEditor::take_entries(const Node& key, const Node& entries) {
    EditedSection& target = section(key);
    MemberList& members = target.open();
    target.value = Node::map(entries.place());
    // Listed only at the end, since the clauses of one pack do not replace each other.
    std::vector<MemberList::Position> taken;
    for (const Node::Entry& entry : entries.entries()) {
        const std::string name = (is_shared(entry.key) ? comparable_key : naming_under({key.text()}))(entry.key);
        const std::vector<MemberList::Position> beneath = members.named(name);
        if (key.text() == "game" && !beneath.empty()) {
            join_lists(beneath.front()->value, entry.value);
            continue;
        }
        // Two packs may each have a test of one name, and neither changes how the game plays.
        if (key.text() != "tests" && key.text() != "game") log_.note({key.text(), name}, entry.key, entry.value);
        for (const auto& old : beneath) note_loss(old->value, {key.text(), name});
        const auto replaced = members.unlist(name);
        if (replaced) **replaced = entry;
        taken.push_back(replaced ? *replaced : members.append_unlisted(entry));
    }
    for (const auto& member : taken) members.list(member);
}

/// Each catalogue has a key of its own, so it is their texts that can clash.
void PackEditor::take_catalogues(const Node& key, const Node& catalogues) {
    MemberList& members = section(key).open();
    for (const Input& catalogue : Input(catalogues, diagnostics_).entries()) {
        members.list(members.append_unlisted({catalogue.key().node(), catalogue.node()}));
        for (const Input& text : catalogue["texts"].items()) {
            const Path path{key.text(), catalogue["language"].text(), text["id"].text(), text["source"].text()};
            if (text["id"] && text["text"]) log_.note(path, text["id"].node(), text["text"].node());
        }
    }
}

/// `also` gives a definition one more clause, under a key that no other has.
void PackEditor::widen_definitions(MemberList& definitions, const Node& entries) {
    for (const auto& [key, change] : entries.entries()) {
        const Node* clause = addition_in(change);
        if (clause == nullptr) continue;
        const std::string name = definition_key(key);
        std::set<std::string> taken;
        for (const auto& other : definitions.named(name)) taken.insert(fold_case(other->key.text()));
        std::string padding;
        for (const std::string head = fold_case(key.text()); taken.contains(head + padding);) padding += ' ';
        log_.note(path_of_addition({"define", name}, *clause), key, *clause);
        definitions.list(definitions.append_unlisted({Node::quoted(key.text() + padding, key.place()), *clause}));
    }
}

Node PackEditor::changed(Node base, const Node& key, const Node& change, const EditSite& site) {
    const Path& path = site.path;
    if (const Node* addition = addition_in(change)) {
        log_.note(path_of_addition(path, *addition), key, *addition);
        join_lists(base, *addition);
        return base;
    }
    const bool has_maps = std::ranges::any_of(change.items(), &Node::is_map);
    const bool is_text = !base.is_map() && change.is_map();
    const std::string& parent = path[path.size() > 1 ? path.size() - 2 : 0];
    if (is_text && (is_one_of(key.text(), {"say", "ask", "otherwise"}) || parent == "names"))
        return changed(map_with(language(), std::move(base)), key, change, site);
    if (is_text && base.is_scalar() && is_one_of(parent, {"topics", "choices"}))
        return changed(map_with("say", std::move(base)), key, change, site);
    const bool is_list = !base.is_map() || (has_maps && path.size() > 1 && !is_ordered_map(key.text()));
    const bool is_of_lines =
        path[0] == "conversations" && path.size() % 2 == 1 && is_one_of(key.text(), {"lines", "instead"});
    const bool has_members = is_of_lines || base.is_map() || std::ranges::any_of(base.items(), &Node::is_map);
    if (!has_maps && !(change.is_map() && has_members)) {
        log_.note(path, key, change);
        note_loss(base, path);
        return change;
    }
    const Place place = base.place();
    Members written = members_of(std::move(base), is_list);
    if (is_of_lines && is_list) key_lines_by_id(written, one_or_many(change), site.owner, language(), diagnostics_);
    MemberList members(std::move(written), naming_under(path));
    if (change.is_map() && !is_list) {
        for (const auto& [inner, value] : change.entries()) change_member(members, inner, value, site, false);
    } else {
        for (const Node& item : one_or_many(change)) change_member(members, name_of_item(item), item, site, is_list);
    }
    return node_of(members.take(), place, is_list);
}

void PackEditor::change_member(MemberList& members, const Node& key, const Node& change, EditSite site, bool is_list) {
    Path& path = site.path;
    const std::string name = naming_under(path)(key);
    const bool is_definition = path == Path{"define"};
    const bool is_placed = is_list || is_ordered_map(path.back());
    path.push_back(key.is_scalar() ? name : change.place().to_string());
    if (is_definition && addition_in(change) != nullptr) return;
    const auto found = key.is_scalar() ? members.unlist(name) : std::nullopt;
    if (!found) return add_member(members, key, change, path, is_list);
    Node::Entry& member = **found;
    if (change.is_null() || (is_placed && is_removal(change))) {
        static const Node removed;
        log_.note(path, key, removed);
        note_loss(member.value, path);
        return members.remove(*found);
    }
    if (path[0] == "conversations" && path.size() % 2 == 0) site.owner = is_list ? name : id_below(site.owner, member);
    member.value = changed(std::move(member.value), key, change, site);
    if (is_definition) member.key = key;
    if (is_placed) member.value = without_key(std::move(member.value), "before");
    if (!is_list && change.find("name") == &key) member.value = without_key(std::move(member.value), "name");
    place_member(members, *found, is_placed ? change.find("before") : nullptr);
}

void PackEditor::add_member(MemberList& members, const Node& key, const Node& change, const Path& path, bool is_list) {
    static const Node none;
    const std::string& parent = path[path.size() - 2];
    const bool is_placed = is_list || is_ordered_map(parent);
    const bool removes = change.is_null() || (is_placed && is_removal(change));
    const Node* before = is_placed ? change.find("before") : nullptr;
    const Node* addition = addition_in(change);
    const bool is_lost = lost_.contains(path);
    const bool clashes = log_.note(addition != nullptr ? path_of_addition(path, *addition) : path,
                                   key.is_null() ? change : key, removes ? none : change);
    if ((clashes && is_lost && (change.is_map() || removes)) || (removes && (is_lost || clashes))) return;
    const std::string slip = members.did_you_mean(key);
    // A character may remove what it only inherits.
    const bool is_inherited = path.size() > 2 && path[0] == "characters";
    if ((removes && !is_inherited) ||
        (path.size() == 2 && before == nullptr && !is_one_of(parent, {"travel", "game", "reputation"}))) {
        return diagnostics_.error(key.place(), fmt::format("the packs beneath this one have no '{}' here", key.text()),
                                  !slip.empty() || removes ? slip : "what is new goes outside 'change'");
    }
    if (is_placed && before == nullptr && change.is_map() && !slip.empty()) {
        diagnostics_.warning(key.place(), fmt::format("'{}' is new here, and changes nothing", key.text()),
                             slip + " If it is meant to be new, give it a 'before'");
    }
    Node value = addition != nullptr ? *addition : is_placed ? without_key(change, "before") : change;
    if (!is_list && change.find("name") == &key) value = without_key(std::move(value), "name");
    place_member(members, members.append_unlisted({key, std::move(value)}), before);
}

void PackEditor::place_member(MemberList& members, MemberList::Position member, const Node* before) {
    if (before != nullptr && !before->is_null()) {
        if (const auto next = members.named(comparable_key(*before)); !next.empty()) {
            members.move(member, next.front());
        } else {
            // Only a doubt, since another add-on may have removed it.
            diagnostics_.warning(before->place(), fmt::format("there is no '{}' here to go before", before->text()),
                                 members.did_you_mean(*before));
        }
    }
    members.list(member);
}

void PackEditor::note_loss(const Node& node, Path path) {
    lost_.insert(path);
    path.emplace_back();
    const auto note_member = [&](const Node& key, const Node& value) {
        path.back() = comparable_key(key);
        note_loss(value, path);
    };
    for (const auto& [key, value] : node.entries()) note_member(key, value);
    for (const Node& item : node.items()) note_member(name_of_item(item), item);
}

}  // namespace wits

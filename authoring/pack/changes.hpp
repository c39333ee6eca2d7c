#pragma once

#include <deque>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "document/diagnostics.hpp"
#include "document/node.hpp"
#include "pack/edit_log.hpp"
#include "pack/member_list.hpp"

namespace wits {

/// Lays packs over one another: an entry of a section is added or replaced whole, and `change` reaches into one.
class PackEditor {
public:
    PackEditor(EditLog& log, Diagnostics& diagnostics) : log_(log), diagnostics_(diagnostics) {}

    /// `pack` must outlive the log.
    void lay_over(const Node& pack);
    /// What the packs have made, which ends the editing.
    [[nodiscard]] Node take_root();

private:
    using Path = EditLog::Path;
    /// A section that is a map stays in `members` from one pack to the next, and `value` then only has its place.
    struct EditedSection {
        Node key;
        Node value;
        std::unique_ptr<MemberList> members;

        MemberList& open();
        Node& close();
    };

    /// Where in a pack a change is made.
    struct EditSite {
        Path path;
        /// In a conversation, the id of the topic, choice or line that it is made in.
        std::string owner;
    };

    EditedSection& section(const Node& key);
    [[nodiscard]] std::string language() const;
    void change_section(const Node& key, const Node& change);
    void take_setting(const Node& key, const Node& value);
    void take_entries(const Node& key, const Node& entries);
    void take_catalogues(const Node& key, const Node& catalogues);
    void widen_definitions(MemberList& definitions, const Node& entries);

    Node changed(Node base, const Node& key, const Node& change, const EditSite& site);
    void change_member(MemberList& members, const Node& key, const Node& change, EditSite site, bool is_list);
    void add_member(MemberList& members, const Node& key, const Node& change, const Path& path, bool is_list);
    void place_member(MemberList& members, MemberList::Position member, const Node* before);
    void note_loss(const Node& node, Path path);

    EditLog& log_;
    Diagnostics& diagnostics_;
    std::deque<EditedSection> sections_;
    /// The maps that some pack has removed or replaced. A change to one of them has nothing left to change.
    std::set<Path> lost_;
};

}  // namespace wits

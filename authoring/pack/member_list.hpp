#pragma once

#include <list>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "document/name_index.hpp"
#include "document/node.hpp"

namespace wits {

/// The entries of a map or the items of a list while they are edited, each under its key or under null. One is found
/// by its name, moved or removed in a time that does not grow with their number.
class MemberList {
public:
    using Position = std::list<Node::Entry>::iterator;
    /// Keys with the same name stand for the same member.
    using NameOf = std::string (*)(const Node& key);

    MemberList(std::vector<Node::Entry> members, NameOf name_of);
    MemberList(const MemberList&) = delete;
    MemberList& operator=(const MemberList&) = delete;
    ~MemberList() = default;

    /// The listed members with this name, in their order.
    [[nodiscard]] std::vector<Position> named(const std::string& name) const;
    [[nodiscard]] std::string did_you_mean(const Node& key) const;

    /// A member that is being worked on is unlisted: it has its place, but no name finds it.
    Position append_unlisted(Node::Entry member);
    /// Unlists the first with this name, if there is one, and removes the others.
    std::optional<Position> unlist(const std::string& name);
    void list(Position member);

    /// Each of these is for an unlisted member.
    void move(Position member, Position before) { members_.splice(before, members_, member); }
    void remove(Position member) { members_.erase(member); }

    [[nodiscard]] std::vector<Node::Entry> take();

private:
    NameOf name_of_;
    std::list<Node::Entry> members_;
    std::multimap<std::string, Position> listed_;
    /// All that have ever been listed.
    NameIndex keys_;
};

}  // namespace wits

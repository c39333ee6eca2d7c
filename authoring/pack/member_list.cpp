#include "pack/member_list.hpp"

#include <iterator>
#include <utility>

namespace wits {

MemberList::MemberList(std::vector<Node::Entry> members, NameOf name_of) : name_of_(name_of) {
    for (Node::Entry& member : members) list(append_unlisted(std::move(member)));
}

std::vector<MemberList::Position> MemberList::named(const std::string& name) const {
    std::vector<Position> found;
    for (auto [each, end] = listed_.equal_range(name); each != end; ++each) found.push_back(each->second);
    return found;
}

std::string MemberList::did_you_mean(const Node& key) const {
    return keys_.did_you_mean(key.text(),
                              [&](const std::string& each) { return listed_.contains(name_of_(Node::plain(each))); });
}

MemberList::Position MemberList::append_unlisted(Node::Entry member) {
    return members_.insert(members_.end(), std::move(member));
}

std::optional<MemberList::Position> MemberList::unlist(const std::string& name) {
    const std::vector<Position> found = named(name);
    if (found.empty()) return std::nullopt;
    listed_.erase(name);
    for (std::size_t i = 1; i < found.size(); ++i) remove(found[i]);
    return found.front();
}

void MemberList::list(Position member) {
    if (!member->key.is_scalar()) return;
    listed_.emplace(name_of_(member->key), member);
    keys_.add(member->key.text());
}

std::vector<Node::Entry> MemberList::take() {
    listed_.clear();
    std::list<Node::Entry> all = std::exchange(members_, {});
    return {std::make_move_iterator(all.begin()), std::make_move_iterator(all.end())};
}

}  // namespace wits

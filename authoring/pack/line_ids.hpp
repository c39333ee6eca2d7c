#pragma once

#include <span>
#include <string>
#include <vector>

#include "document/diagnostics.hpp"
#include "document/node.hpp"

namespace wits {

/// Lets an add-on name the items of a conversation's `lines` or `instead` by the ids that the pack will give them.
/// `owner` is the id of what has that list, and `changes` are the items of the change to it. Each of `members` gets its
/// id as its key, and has it written out if it is changed, so that it keeps it under new words.
void key_lines_by_id(std::vector<Node::Entry>& members, std::span<const Node> changes, const std::string& owner,
                     const std::string& language, Diagnostics& diagnostics);

/// The id of a conversation, topic or choice, below that of its parent, which is empty for a conversation.
std::string id_below(const std::string& parent, const Node::Entry& entry);

/// The id that one of `lines` or `instead` has below the id `parent`, unless it gives its own or that is taken.
std::string usual_line_id(const std::string& parent, const std::string& first_words);

}  // namespace wits

#pragma once

#include <vector>

#include "document/diagnostics.hpp"
#include "document/node.hpp"

namespace wits {

/// Merges documents section by section, and reports each name that is defined twice.
///
/// Included entries come before the pack's own, so that where the last rule wins, the pack has the last word. Only the
/// characters go the other way round, because the first of them is the default.
Node merge_documents(std::vector<Node> own, std::vector<Node> included, Diagnostics& diagnostics);

/// Adds the items of `later` to those of `earlier`. One value stands for a list of one.
void join_lists(Node& earlier, Node later);

}  // namespace wits

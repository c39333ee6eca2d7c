#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "logic/expression.hpp"

// The checks of a pack's conditions, for conditions that are put to one of its minds while it runs.
namespace wits {

class Mind;
struct Usage;

/// All that a pack sets, posts and does, without what it reads and without its places in files.
std::shared_ptr<const Usage> provisions_in(const Usage& usage);

/// What `wits check` would warn of, each with its hint. What the mind has stored counts as known, whoever set it.
std::vector<std::string> doubts_about(std::span<const Expression> question, const Usage& provisions, const Mind& mind);

}  // namespace wits

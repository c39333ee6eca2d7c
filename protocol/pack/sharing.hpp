#pragma once

#include "document/input.hpp"
#include "pack/scope.hpp"
#include "society/sharing.hpp"

namespace wits {

/// The keys of an order that concern other minds: `claim`, `release`, `post`, `shout` and `gossip`.
Sharing read_sharing(Keys& keys, Scope& scope);

}  // namespace wits

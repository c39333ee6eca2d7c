#pragma once

#include <functional>
#include <set>
#include <string>

namespace wits::platform {

/// Returns what tells, without waiting, whether the system has reported a change in one of the folders since it was
/// last asked. A change to a file counts only if its name `matters`. It is a hint: a bind mount or a network share may
/// report nothing, and only Linux is asked.
std::function<bool()> subscribe_to_changes(const std::set<std::string>& folders,
                                           bool (*matters)(const std::string& name));

}  // namespace wits::platform

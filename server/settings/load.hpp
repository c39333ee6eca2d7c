#pragma once

#include <string>

#include "settings/settings.hpp"

namespace wits {

/// Sets what a YAML file names. Throws Error, with file:line:column.
void apply_settings_file(Settings& settings, const std::string& path);

/// Sets what the WITS_* variables name. One that is empty counts as not set. Throws Error.
void apply_settings_variables(Settings& settings);

}  // namespace wits

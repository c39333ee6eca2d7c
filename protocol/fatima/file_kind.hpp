#pragma once

#include <optional>
#include <string>

namespace wits::fatima {

enum class FileKind {
    scenario,      ///< second generation, with its characters inside
    storage,       ///< second generation: all the rules
    old_scenario,  ///< .iat
    character,     ///< .rpc
    appraisal,     ///< .ea
    decisions,     ///< .edm
    importance,    ///< .si
    exchanges,     ///< .cif
    world_model,   ///< .wmo
};

/// What a file is, by the fields in it and failing that by its extension. It need not be sound, so that a damaged
/// scenario is reported as one. Nothing, if it is not FAtiMA's. An empty .json file is a storage file.
std::optional<FileKind> kind_of_file(const std::string& path);

/// Whether a file with this name is worth a look when a folder is searched.
bool may_be_fatima(const std::string& path);

}  // namespace wits::fatima

#pragma once

#include <span>
#include <string>
#include <vector>

#include "document/diagnostics.hpp"
#include "document/disk.hpp"
#include "document/node.hpp"
#include "pack/locate.hpp"

namespace wits {

/// All that a pack's files say, as one map of sections.
struct PackTree {
    Node root;

    /// False if some file could not be read at all. A name that seems undefined may then be defined there.
    bool whole = true;
};

/// The files under a pack's folder. A subfolder that holds an add-on is a pack of its own, and is left out.
std::vector<std::string> files_without_add_ons(const std::string& folder);

/// Reads and merges the files of `source`, those that they include, and the packs that it builds on.
/// FAtiMA files are translated.
PackTree read_tree(const PackSource& source, std::span<const BuiltInFile> built_in, disk::Fingerprint& fingerprint,
                   Diagnostics& diagnostics);

}  // namespace wits

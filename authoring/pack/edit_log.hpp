#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "document/diagnostics.hpp"
#include "document/node.hpp"

namespace wits {

/// What each pack of a stack has written, so that two which do not know of each other cannot disagree unnoticed.
class EditLog {
public:
    /// The keys from the top of a pack down to a value.
    using Path = std::vector<std::string>;

    /// The edits that follow are this pack's. Packs count from 0, and `bases` are all those beneath it.
    void begin_pack(std::string name, std::set<std::size_t> bases);
    [[nodiscard]] bool is_at_first_pack() const { return packs_.size() == 1; }

    /// `value` is null for a removal, and must outlive the log. Returns whether the edit clashes with another.
    bool note(const Path& path, const Node& key, const Node& value);

    /// Warns of each clash that no pack above both sides has settled.
    void report(Diagnostics& diagnostics) const;

private:
    struct Author {
        std::string name;
        std::set<std::size_t> bases;
    };
    struct Edit {
        std::size_t pack = 0;
        const Node* key = nullptr;
        const Node* value = nullptr;
    };
    struct Clash {
        Edit earlier;
        Edit later;
    };

    [[nodiscard]] bool is_known(const Edit& edit) const;

    std::vector<Author> packs_;
    /// By their paths, with a line end after each key.
    std::multimap<std::string, Edit> edits_;
    std::multimap<std::string, Clash> clashes_;
};

}  // namespace wits

#pragma once

#include <string>
#include <unordered_map>

#include "document/input.hpp"
#include "pack/reader.hpp"

namespace wits {

/// `Likes(SELF,x)` and `likes(SELF, X)` are one belief.
std::string comparable_key(const Node& key);

/// `own` on top of `inherited`, merged as `Ancestry` describes.
Node laid_over(const Node& own, const Node& inherited);

/// Gives characters with all that they `extend` merged in. Maps merge entry by entry, anything else replaces what was
/// inherited, and an empty value removes it.
class Ancestry {
public:
    explicit Ancestry(const PackReader& reader) : reader_(reader) {}

    Node with_ancestors(const Input& character);

private:
    const PackReader& reader_;
    /// The characters that others extend, so that a long line of them is merged once.
    std::unordered_map<const Node*, Node> merged_;
};

}  // namespace wits

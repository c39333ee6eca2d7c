#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wits {

/// A part of an example phrase.
struct Piece {
    enum class Kind {
        words,
        slot,        ///< `{item}`: one of a slot's values, which goes into the intent
        word_class,  ///< `<item>`: the same, but it does not matter which
    };

    Kind kind = Kind::words;
    std::string text;
    /// `{item!}`: it must be said, even if the slot has a default.
    bool is_required = false;
};

/// Each phrase that an example stands for, where `(a|b)` is either and `[a|b]` is either or neither. Throws Error.
std::vector<std::vector<Piece>> expand_example(std::string_view example);

}  // namespace wits

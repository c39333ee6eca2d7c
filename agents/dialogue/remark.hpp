#pragma once

#include <string>

namespace wits {

/// What a player says to a mind, or does in a conversation with it.
struct Remark {
    enum class Kind {
        text,    ///< `text` is what was typed
        choice,  ///< `text` is the id or the number of an open choice
        open,    ///< `text` names a conversation, or is empty for the first that fits
        back,
        leave,
    };

    /// An id, which need not be a mind's.
    std::string from;
    Kind kind = Kind::text;
    std::string text;
};

}  // namespace wits

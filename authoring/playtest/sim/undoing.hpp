#pragma once

#include <optional>
#include <string>
#include <vector>

#include "playtest/sim/observer.hpp"

namespace wits::sim {

/// Notices a mind whose actions succeed, but only undo each other, as when it lights a torch and puts it away again.
/// A mind cannot tell that from a patrol. The simulator can, since it knows what each action has changed.
class Undoing {
public:
    /// An action that starts later than `pause` seconds after the last one ended is no answer to it.
    explicit Undoing(double pause) : pause_(pause) {}

    /// Takes what happens to one mind's decisions. Returns what to tell the author, if it has gone on too long.
    std::optional<std::string> note(double time, const Happening& happening);

private:
    /// On one layer.
    struct Streak {
        Term layer;
        std::string source;
        std::vector<Change> changes;
        double ended = 0;
        int undoings = 0;
    };

    double pause_;
    std::vector<Streak> streaks_;
};

}  // namespace wits::sim

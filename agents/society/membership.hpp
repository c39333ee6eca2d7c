#pragma once

#include <memory>
#include <utility>

#include "society/blackboard.hpp"

namespace wits {

class World;

/// A mind's tie to its world. A copy can read the blackboard but has no world to act on, so whatever is asked of a copy
/// of a mind, the other minds never notice.
class Membership {
public:
    Membership() = default;
    Membership(World* world, const Blackboard& blackboard) : world_(world), blackboard_(&blackboard) {}
    /// For a copy that may outlive the world, or be read on another thread.
    explicit Membership(std::shared_ptr<const Blackboard> snapshot)
        : blackboard_(snapshot.get()), snapshot_(std::move(snapshot)) {}

    Membership(const Membership& other) : blackboard_(other.blackboard_), snapshot_(other.snapshot_) {}
    Membership& operator=(const Membership& other) { return *this = Membership(other); }
    Membership(Membership&&) = default;
    Membership& operator=(Membership&&) = default;
    ~Membership() = default;

    /// Null for a copy, and for a mind that is in no world.
    [[nodiscard]] World* world() const { return world_; }
    [[nodiscard]] const Blackboard& blackboard() const {
        static const Blackboard empty;
        return blackboard_ != nullptr ? *blackboard_ : empty;
    }

private:
    World* world_ = nullptr;
    const Blackboard* blackboard_ = nullptr;
    std::shared_ptr<const Blackboard> snapshot_;
};

}  // namespace wits

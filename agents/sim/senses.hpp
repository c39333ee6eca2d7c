#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/observer.hpp"
#include "sim/truth.hpp"

namespace wits::sim {

/// Tells one mind what it sees, as a game's client would: in full what is new to it, and the rest as bare ids.
class Senses {
public:
    Senses(Truth& truth, Truth::Thing& self, std::optional<double> sight);

    [[nodiscard]] bool sees(const Truth::Thing& thing) const;
    /// Fills in the perception, and adds an event for each change that a perception cannot carry.
    void look(Frame::Report& report);
    /// The mind asked for this entity in full.
    void resend(const Term& id);

private:
    struct Sent {
        std::uint64_t version = 0;
        bool in_sight = false;
    };

    void tell(const Field& belief, Frame::Report& report) const;
    void tell_relations(const Truth::Thing& thing, const Sent& sent, Frame::Report& report) const;

    Truth& truth_;
    Truth::Thing& self_;
    std::optional<double> sight_;
    /// In the order of the things.
    std::vector<Sent> sent_;
};

}  // namespace wits::sim

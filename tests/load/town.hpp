#pragma once

#include <cstddef>
#include <limits>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "load/link.hpp"

namespace simdjson::dom {
class element;
}  // namespace simdjson::dom

namespace wits::load {

/// A game for the pack `village`. Its people live in hamlets where all see each other, and they carry out what they
/// decide. Each hamlet keeps other hours, so that at any moment some sleep, some work and some talk.
class Town {
public:
    static constexpr double perceives_every = 0.75;
    static constexpr double decides_every = 2;
    static constexpr std::size_t minds_in_a_step = 100;

    struct Options {
        std::string world = "town";
        std::size_t minds = 0;
        std::size_t in_sight = 20;
        /// One step in so many reports a gift, and so waits for the disk. With 0, none does.
        std::size_t gift_every = 0;
    };

    explicit Town(Options options);

    /// The game's time at the next step.
    [[nodiscard]] double time() const;
    /// Sends the next step, and takes in its reply. Throws if wits skipped an item.
    void step(Link& wits);
    /// How often each action was started.
    [[nodiscard]] const std::map<std::string, std::size_t>& started() const { return started_; }

private:
    static constexpr double never = std::numeric_limits<double>::infinity();

    struct Point {
        double x = 0;
        double z = 0;
    };

    struct Task {
        std::string decision;
        double ends = never;
    };

    struct Person {
        Point at;
        Point heading_for;
        Task deed;
        Task speech;
        double decides_at = 0;
        std::size_t perceptions = 0;
    };

    [[nodiscard]] std::size_t hamlet_of(std::size_t person) const { return person / (options_.in_sight + 1); }
    [[nodiscard]] Point position_of(std::size_t place, std::size_t hamlet) const;

    void write_mind(std::size_t index, std::string& body);
    void write_results(Person& person, std::string& body) const;
    void write_newcomer(std::size_t index, std::string& body) const;
    void write_neighbours(std::size_t index, std::string& body) const;
    void take_decision(std::size_t index, std::string_view layer, const simdjson::dom::element& decision);

    Options options_;
    std::vector<Person> people_;
    std::size_t steps_in_a_round_;
    std::size_t steps_ = 0;
    std::map<std::string, std::size_t> started_;
};

}  // namespace wits::load

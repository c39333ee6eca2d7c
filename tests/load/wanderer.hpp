#pragma once

#include <cstddef>
#include <deque>
#include <random>
#include <string>

#include "load/http.hpp"

namespace wits::load {

/// What the FAtiMA-DST mod sends for a character who walks for ever through new country, by day.
class Wanderer {
public:
    /// The mod perceives every 0.75 s, and a day has 480.
    static constexpr int rounds_in_a_day = 640;

    Wanderer(int id, std::size_t in_sight);

    /// Tells it the time of day, and shows it `entities` that are then out of sight.
    void set_out(Client& client, std::size_t entities = 0);
    /// All that the mod sends in 0.75 s: a perception, in turn a decision for each layer, and now and then an event.
    void play_round(Client& client);

    /// Two entities have moved, and `newcomers` that were never seen have replaced as many.
    Request perception(std::size_t newcomers = 3);
    [[nodiscard]] Request decision(const std::string& layer) const;
    /// It has picked what it saw last.
    [[nodiscard]] Request event() const;
    /// As many such events at once, each for another entity.
    Request events(int count);

private:
    struct Thing {
        int guid = 0;
        std::size_t kind = 0;
        std::string json;
    };

    Thing place(int guid, std::size_t kind);
    Thing new_scenery();

    int id_;
    std::mt19937 random_;
    int last_guid_ = 200'000;
    int steps_ = 0;
    double x_ = 0;
    double z_ = 0;
    std::string belongings_;
    std::deque<Thing> sight_;
};

}  // namespace wits::load

// How work and memory grow.

#include <fmt/format.h>

#include "load/http.hpp"
#include "load/measures.hpp"
#include "load/server.hpp"
#include "load/town.hpp"
#include "load/wanderer.hpp"

namespace wits::load {
namespace {

/// Longer than the server takes to save what has changed.
constexpr double saving_seconds = 6;

template <class Work>
double cpu_of(const Server& server, const Work& work) {
    const double before = server.cpu_seconds();
    work();
    return server.cpu_seconds() - before;
}

/// Of one game second, with no saves: they go by the clock, and this runs as fast as it can.
double town_cost(std::size_t minds, std::size_t in_sight) {
    constexpr double game_seconds = 30;
    const Server server({.arguments = {"--save-interval=600"}});
    Client client(server.port(), Client::Connection::kept);
    Town town({.minds = minds, .in_sight = in_sight});
    const auto play_to = [&](double time) {
        while (town.time() < time) town.step(client);
    };
    play_to(6);
    return cpu_of(server, [&] { play_to(6 + game_seconds); }) / game_seconds;
}

double days_cost(int days) {
    const Server server(Server::Options{});
    Client client(server.port(), Client::Connection::kept);
    Wanderer walter(1, 60);
    walter.set_out(client);
    return cpu_of(server, [&] {
        for (int round = 0; round < days * Wanderer::rounds_in_a_day; ++round) walter.play_round(client);
    });
}

/// Of one decision, by a mind that remembers so many entities out of sight.
double decision_cost(const std::string& pack, std::size_t remembered) {
    constexpr int decisions = 1000;
    const Server server({.arguments = {"--max-entities=10000", "--max-beliefs=1000000"}, .pack = pack});
    Client client(server.port(), Client::Connection::kept);
    Wanderer walter(1, 60);
    walter.set_out(client, remembered);
    double cpu = 0;
    for (int i = 0; i < decisions; ++i) {
        client.send(walter.perception(0));
        cpu += cpu_of(server, [&] { client.send(walter.decision("Behaviour")); });
    }
    return cpu / decisions;
}

std::string pack_with(const std::string& rules) {
    return "format: 1\ncharacters: {walter: {layers: {Behaviour: live}}}\ndeciders:\n  live:\n    rules:\n" + rules;
}

/// Each looks at all that is in sight, and none can be passed over.
std::string pack_of_rules(int count) {
    std::string rules;
    for (int i = 0; i < count; ++i) {
        rules += fmt::format(
            "      - {{name: rule {0}, when: InSight($x) and Entity($x) = rock1 and Distance($x) < 15, "
            "do: 'Action(MINE, -, -, -, -)', target: $x, priority: {0} - Distance($x)}}\n",
            i);
    }
    return pack_with(rules);
}

/// It looks among all that it remembers for something that it has not seen.
std::string pack_that_recalls() {
    return pack_with("      - {when: Entity($x) = firepit, do: 'Action(WALKTO, -, -, -, -)', target: $x}\n");
}

void print_growth(const char* what, double before, double after) {
    fmt::print("| {} | {:.3f} | {:.3f} | {:.1f} |\n", what, before * 1000, after * 1000, after / before);
}

/// What each further mind adds to a server that has as many already.
template <class Raise>
double bytes_of_a_mind(int minds, const Raise& raise) {
    const Server server(Server::Options{});
    Client client(server.port(), Client::Connection::kept);
    int id = 0;
    const auto bytes_with_more = [&] {
        for (int i = 0; i < minds; ++i) raise(Wanderer(++id, 60), client);
        sleep_until(seconds_now() + saving_seconds);
        return server.resident_bytes();
    };
    const double before = bytes_with_more();
    return (bytes_with_more() - before) / minds;
}

void raise_fresh(Wanderer walter, Client& client) {
    walter.set_out(client);
    client.send(walter.decision("Behaviour"));
}

void raise_full(Wanderer walter, Client& client) {
    walter.set_out(client, 1200);
    client.send(walter.events(2200));
    client.send(walter.decision("Behaviour"));
}

/// RAM with so many full minds in one world, and then once all but one of them have been idle for long enough.
std::pair<double, double> bytes_busy_and_idle(int minds) {
    constexpr double unload_after = 20;
    const Server server({.arguments = {fmt::format("--unload-after={}", unload_after)}});
    Client client(server.port(), Client::Connection::kept);
    for (int id = 1; id <= minds; ++id) raise_full(Wanderer(id, 60), client);
    const double busy = server.resident_bytes();
    for (const double end = seconds_now() + unload_after + 2 * saving_seconds; seconds_now() < end;) {
        client.send({"/1/decide/Behaviour"});
        sleep_until(seconds_now() + 1);
    }
    return {busy, server.resident_bytes()};
}

}  // namespace

void measure_scaling() {
    fmt::print("| Ten times the | CPU before, ms | After | Ratio |\n|---|---|---|---|\n");
    print_growth("minds: a game second of 500, and of 5,000", town_cost(500, 20), town_cost(5000, 20));
    print_growth("people in sight: a game second with 20, and with 200", town_cost(1005, 20), town_cost(1005, 200));
    print_growth("rules: a decision among 20, and among 200", decision_cost(pack_of_rules(20), 0),
                 decision_cost(pack_of_rules(200), 0));
    print_growth("game days: 2, and 20", days_cost(2), days_cost(20));
    print_growth("entities remembered: a decision with 1,000, and with 10,000", decision_cost("", 1000),
                 decision_cost("", 10'000));
    print_growth("the same, for a rule that looks among them by value", decision_cost(pack_that_recalls(), 1000),
                 decision_cost(pack_that_recalls(), 10'000));
}

void measure_memory() {
    fmt::print("| What | RAM, KiB |\n|---|---|\n");
    fmt::print("| The server, with no minds | {:.0f} |\n", Server(Server::Options{}).resident_bytes() / 1024);
    fmt::print("| A fresh mind | {:.0f} |\n", bytes_of_a_mind(1000, raise_fresh) / 1024);
    fmt::print("| A mind with its memory full | {:.0f} |\n", bytes_of_a_mind(100, raise_full) / 1024);
    const auto [busy, idle] = bytes_busy_and_idle(100);
    fmt::print("| The server, with 100 full minds | {:.0f} |\n| The same, once 99 are idle | {:.0f} |\n", busy / 1024,
               idle / 1024);
}

void measure_days() {
    const Server server(Server::Options{});
    Client client(server.port(), Client::Connection::kept);
    Wanderer walter(1, 60);
    walter.set_out(client);
    fmt::print("| Day | RAM, MiB | Data folder, MiB |\n|---|---|---|\n");
    for (int day = 1; day <= 400; ++day) {
        for (int round = 0; round < Wanderer::rounds_in_a_day; ++round) walter.play_round(client);
        if (day != 1 && day % 100 != 0) continue;
        fmt::print("| {} | {:.1f} | {:.2f} |\n", day, server.resident_bytes() / 0x1p20, server.stored_bytes() / 0x1p20);
    }
}

}  // namespace wits::load

// How long a small world waits, beside worlds that are as slow as the limits allow.

#include <fmt/format.h>

#include <atomic>
#include <functional>
#include <future>

#include "load/http.hpp"
#include "load/measures.hpp"
#include "load/server.hpp"
#include "load/town.hpp"

namespace wits::load {
namespace {

constexpr std::size_t most_minds = 20'000;
constexpr int towns = 10;
constexpr int small_steps = 1000;
constexpr double small_step_every = 0.01;

/// Each of its decisions runs into the limit on work.
constexpr const char* careless_pack = R"yaml(format: 1
characters: {a: {layers: {Behaviour: r}}}
deciders:
  r:
    rules:
      - when: InSight($a) and InSight($b) and InSight($c) and Size($a) + Size($b) + Size($c) < 0
        do: Stack($a)
)yaml";

/// What a slow world's game does over and over.
using Chore = std::function<void(Client& client, int world)>;

void decide_carelessly(Client& client, int world) {
    std::string sight;
    for (int i = 0; i < 100; ++i) sight += fmt::format(R"({}{{"id":"e{}","Size":{}}})", i > 0 ? "," : "", i, i);
    std::string minds;
    for (int i = 0; i < 100; ++i) {
        minds += fmt::format(
            R"({}{{"id":"m{}","character":"a","decide":["Behaviour"],"perception":{{"groups":{{"InSight":[{}]}}}}}})",
            i > 0 ? "," : "", i, sight);
    }
    client.send(
        {fmt::format("/v1/worlds/slow{}/step", world), fmt::format(R"({{"pack":"pack","minds":[{}]}})", minds)});
}

void populate(const Server& server, const std::string& world, std::size_t minds) {
    Client client(server.port(), Client::Connection::kept);
    for (Town town({.world = world, .minds = minds}); town.time() < Town::decides_every;) town.step(client);
}

std::string town_name(int number) {
    return fmt::format("town{}", number);
}

void tell_everybody(Client& client, const std::string& world) {
    client.send({"/v1/worlds/" + world + "/events", R"j({"events":["Event(Action-End, mayor, Give(apple), v1)"]})j"});
}

void save_and_go_back(Client& client, const std::string& world) {
    tell_everybody(client, world);
    client.send({"/v1/worlds/" + world + "/checkpoints/a", "{}"});
    client.send({"/v1/worlds/" + world + "/sessions", R"({"checkpoint":"a"})"});
}

void export_and_import(Client& client, int /*world*/) {
    client.send({"/v1/worlds/copy/import", client.send({"/v1/worlds/city/export"})});
}

/// The small world has 20 minds, and an event in every tenth step, which waits for the disk.
void print_beside(const Server& server, const char* what, int worlds, const Chore& chore) {
    std::atomic<bool> is_over = false;
    const auto keep_at_it = [&](int world) {
        Client client(server.port(), Client::Connection::kept);
        while (!is_over) chore(client, world);
    };
    std::vector<std::future<void>> games(worlds);
    for (int world = 0; world < worlds; ++world) games[world] = std::async(std::launch::async, keep_at_it, world);

    static int hamlets = 0;
    Town hamlet({.world = fmt::format("hamlet{}", ++hamlets), .minds = 20, .gift_every = 10});
    Client client(server.port(), Client::Connection::kept);
    std::vector<double> delays(small_steps);
    for (double& delay : delays) {
        const double start = seconds_now();
        hamlet.step(client);
        delay = seconds_now() - start;
        sleep_until(start + small_step_every);
    }
    is_over = true;
    for (std::future<void>& game : games) game.get();
    fmt::print("| {} | {:.1f} | {:.1f} | {:.1f} |\n", what, percentile(delays, 0.5) * 1000,
               percentile(delays, 0.99) * 1000, percentile(delays, 1) * 1000);
}

}  // namespace

void measure_neighbours() {
    const Server server({.arguments = {"village"}, .pack = careless_pack});
    fmt::print("| Beside | Step p50, ms | p99 | Slowest |\n|---|---|---|---|\n");
    print_beside(server, "nothing", 0, nullptr);
    print_beside(server, "8 worlds whose every decision runs into the limit on work", 8, decide_carelessly);
    populate(server, "city", most_minds);
    print_beside(server, "events that reach 20,000 minds", 1,
                 [](Client& client, int /*world*/) { tell_everybody(client, "city"); });
    print_beside(server, "checkpoints of 20,000 minds, and going back to them", 1,
                 [](Client& client, int /*world*/) { save_and_go_back(client, "city"); });
    print_beside(server, "exports and imports of 20,000 minds", 1, export_and_import);
    for (int town = 0; town < towns; ++town) populate(server, town_name(town), most_minds / towns);
    print_beside(server, "checkpoints in 10 worlds of 2,000 minds, and going back to them", towns,
                 [](Client& client, int world) { save_and_go_back(client, town_name(world)); });
}

}  // namespace wits::load

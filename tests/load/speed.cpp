// How soon wits answers, and for how many.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <future>

#include "load/http.hpp"
#include "load/library.hpp"
#include "load/measures.hpp"
#include "load/server.hpp"
#include "load/town.hpp"
#include "load/wanderer.hpp"

namespace wits::load {
namespace {

/// In game seconds. By then all have met, and the first talks have begun.
constexpr double town_settles_in = 9;
constexpr double town_is_watched_for = 24;
constexpr double slowest_good_step = 0.05;

struct LegacyCost {
    double perception = 0;
    double behaviour = 0;
    double dialogue = 0;
    double mix = 0;
};

/// Plays the legacy mod against one server, and adds up that server's CPU time.
class LegacyMeter {
public:
    explicit LegacyMeter(const Server& server)
        : server_(server), client_(server.port(), Client::Connection::one_per_request) {
        walter_.set_out(client_, 1000);
    }

    void play(int rounds) {
        double cpu = server_.cpu_seconds();
        const auto send = [&](const Request& request, double& total) {
            client_.send(request);
            const double before = std::exchange(cpu, server_.cpu_seconds());
            total += cpu - before;
        };
        for (const int last = rounds_ + rounds; rounds_ < last; ++rounds_) {
            send(walter_.perception(), seconds_.perception);
            if (rounds_ % 8 < 3) send(walter_.decision("Behaviour"), seconds_.behaviour);
            if (rounds_ % 40 < 3) send(walter_.decision("Dialogue"), seconds_.dialogue);
        }
    }

    /// In microseconds for each request.
    [[nodiscard]] LegacyCost cost() const {
        const double scale = 1e6 / rounds_;
        const double requests_in_a_round = 1 + 3.0 / 8 + 3.0 / 40;
        return {seconds_.perception * scale, seconds_.behaviour * scale * 8 / 3, seconds_.dialogue * scale * 40 / 3,
                (seconds_.perception + seconds_.behaviour + seconds_.dialogue) * scale / requests_in_a_round};
    }

private:
    const Server& server_;
    Client client_;
    Wanderer walter_{1, 60};
    LegacyCost seconds_;
    int rounds_ = 0;
};

void hurry_to(double time, Town& town, Link& wits) {
    while (town.time() < time) town.step(wits);
}

struct Watched {
    /// From when each step was due, so that one which waits for the last counts as slow too.
    std::vector<double> delays;
    double share_of_a_core = 0;
    double resident_bytes = 0;
    std::string started;
};

/// `server` tells the CPU time and the memory.
Watched watch_in_real_time(const Town::Options& options, Link& client, const auto& server) {
    Town town(options);
    hurry_to(town_settles_in / 2, town, client);
    sleep_until(seconds_now() + 1);
    const double start = seconds_now() - town.time();
    Watched watched;
    double cpu_before = 0;
    while (town.time() < town_settles_in + town_is_watched_for) {
        const double due = start + town.time();
        const bool counts = town.time() >= town_settles_in;
        sleep_until(due);
        if (!counts) cpu_before = server.cpu_seconds();
        town.step(client);
        if (counts) watched.delays.push_back(seconds_now() - due);
    }
    watched.share_of_a_core = (server.cpu_seconds() - cpu_before) / town_is_watched_for;
    watched.resident_bytes = server.resident_bytes();
    for (const auto& [action, count] : town.started()) watched.started += fmt::format(" {} {}", action, count);
    return watched;
}

Watched watch_a_server(const Town::Options& options) {
    const Server server({.cores = 1});
    Client client(server.port(), Client::Connection::kept);
    return watch_in_real_time(options, client, server);
}

Watched watch_the_library(const Town::Options& options) {
    Library library;
    return watch_in_real_time(options, library, library);
}

void print_town_heading() {
    fmt::print("| Minds | Share of a core | Step p50, ms | p99 | Slowest | RAM, MiB |\n|---|---|---|---|---|---|\n");
}

void print_town(std::size_t minds, const Watched& watched) {
    const auto milliseconds = [&](double share) { return percentile(watched.delays, share) * 1000; };
    fmt::print("| {} | {:.0f}% | {:.1f} | {:.1f} | {:.1f} | {:.0f} |\n", minds, watched.share_of_a_core * 100,
               milliseconds(0.5), milliseconds(0.99), milliseconds(1), watched.resident_bytes / 0x1p20);
}

/// How many minds could be kept up with, if all the worlds send their steps as fast as they are answered.
double minds_at_full_speed(int worlds) {
    constexpr std::size_t minds = 2500;
    constexpr double game_seconds = 40;
    const Server server({.cores = worlds});
    const auto play = [&](int world) {
        Client client(server.port(), Client::Connection::kept);
        Town town({.world = fmt::format("town{}", world), .minds = minds});
        hurry_to(town_settles_in, town, client);
        const double start = seconds_now();
        hurry_to(town_settles_in + game_seconds, town, client);
        return minds * game_seconds / (seconds_now() - start);
    };
    std::vector<std::future<double>> games(worlds);
    for (int world = 0; world < worlds; ++world) games[world] = std::async(std::launch::async, play, world);
    double kept_up_with = 0;
    for (std::future<double>& game : games) kept_up_with += game.get();
    return kept_up_with;
}

double median_start(const Request& first) {
    std::vector<double> times(15);
    for (double& time : times) {
        const double start = seconds_now();
        const Server server(Server::Options{});
        Client(server.port(), Client::Connection::kept).send(first);
        time = seconds_now() - start;
    }
    return percentile(times, 0.5);
}

}  // namespace

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(std::ceil(share * static_cast<double>(values.size()))) - 1);
}

void measure_start() {
    fmt::print("| From the start of the process to the answer to | ms |\n|---|---|\n");
    fmt::print("| /healthz | {:.0f} |\n", median_start({"/healthz"}) * 1000);
    for (const char* pack : {"classic", "village", "walter"}) {
        const std::string step = fmt::format(R"({{"pack":"{}"}})", pack);
        fmt::print("| a step with {} | {:.0f} |\n", pack, median_start({"/v1/worlds/first/step", step}) * 1000);
    }
}

void measure_legacy() {
    const Server bare_server(Server::Bare{});
    const Server wits_server(Server::Options{});
    LegacyMeter bare_meter(bare_server);
    LegacyMeter wits_meter(wits_server);
    // They take turns, so that a machine whose speed wanders slows both alike.
    for (int turn = 0; turn < 20; ++turn) {
        bare_meter.play(200);
        wits_meter.play(200);
    }
    const LegacyCost bare = bare_meter.cost();
    const LegacyCost wits = wits_meter.cost();
    fmt::print("| Request | Bare Beast, µs | wits, µs | Ratio |\n|---|---|---|---|\n");
    const auto print = [&](const char* name, double LegacyCost::*cost) {
        fmt::print("| {} | {:.0f} | {:.0f} | {:.1f} |\n", name, bare.*cost, wits.*cost, wits.*cost / bare.*cost);
    };
    print("Perception", &LegacyCost::perception);
    print("Behaviour", &LegacyCost::behaviour);
    print("Dialogue", &LegacyCost::dialogue);
    print("All, in the mod's mix", &LegacyCost::mix);
}

void measure_village(std::size_t minds, std::size_t gift_every) {
    const Watched watched = watch_a_server({.minds = minds, .gift_every = gift_every});
    print_town_heading();
    print_town(minds, watched);
    fmt::print("\nActions started:{}\n", watched.started);
}

void measure_ceiling(std::size_t fewest, Through way) {
    constexpr std::size_t most_in_a_world = 20'000;
    print_town_heading();
    for (std::size_t minds = fewest; minds <= most_in_a_world; minds += 2500) {
        const Town::Options options{.minds = minds, .gift_every = 10};
        const Watched watched = way == Through::library ? watch_the_library(options) : watch_a_server(options);
        print_town(minds, watched);
        if (percentile(watched.delays, 0.99) > slowest_good_step) break;
    }
}

void measure_cores() {
    const double one = minds_at_full_speed(1);
    const double two = minds_at_full_speed(2);
    fmt::print("| Worlds and cores | Minds kept up with | Ratio |\n|---|---|---|\n");
    fmt::print("| 1 | {:.0f} | 1 |\n| 2 | {:.0f} | {:.2f} |\n", one, two, two / one);
}

}  // namespace wits::load

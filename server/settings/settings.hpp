#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "log.hpp"

namespace wits {

/// All that an operator can set. `settings/table.cpp` describes each field, and `configs/wits.yaml` lists them.
struct Settings {
    std::size_t port = 8080;
    std::vector<std::string> bind = {"localhost"};
    std::string data;    ///< Empty for the platform's usual folder.
    std::string store;   ///< A PostgreSQL URL, or empty for SQLite in `data`.
    std::string record;  ///< Empty to record nothing.
    std::size_t threads = 0;
    log::Level log_level = log::Level::info;
    double save_interval = 4;   ///< Seconds.
    double unload_after = 600;  ///< Seconds.

    std::string token;
    std::string world_tokens;  ///< A file.
    std::vector<std::string> allowed_hosts;
    std::vector<std::string> allowed_origins;
    bool no_token = false;

    std::size_t max_body_bytes = 8'388'608;
    std::size_t max_import_bytes = 268'435'456;
    std::size_t max_header_bytes = 16'384;
    std::size_t max_connections = 1000;
    double read_timeout = 10;   ///< Seconds.
    double idle_timeout = 120;  ///< Seconds.

    std::size_t max_worlds = 1000;
    std::size_t max_minds = 20'000;                     ///< In one world.
    std::size_t max_entities = 1000;                    ///< That one mind remembers out of sight.
    std::size_t max_episodes = 2000;                    ///< In one mind.
    std::size_t max_emotions = 100;                     ///< Active in one mind.
    std::size_t max_beliefs = 200'000;                  ///< In one mind.
    std::size_t max_steps = 1'000'000;                  ///< Of work in one decision.
    std::size_t max_memory_bytes = 0;                   ///< Of all worlds. 0 for half of the machine's.
    std::size_t max_world_bytes = 0;                    ///< Of one. 0 for two thirds of that.
    std::size_t max_checkpoint_bytes = 34'359'738'368;  ///< Of one world.
    std::size_t max_pending_bytes = 536'870'912;        ///< Of changes that wait while commits fail.
    std::size_t max_past_bytes = 67'108'864;            ///< Of one watched world.

    std::string model_url;  ///< Empty for no language model.
    std::string model_name;
    std::string model_key;
    std::vector<std::string> model_jobs = {"read", "word"};
    double model_timeout = 3;      ///< Seconds, for all the calls of one request.
    std::size_t model_calls = 60;  ///< In a minute.

    bool operator==(const Settings&) const = default;
};

}  // namespace wits

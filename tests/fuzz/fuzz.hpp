#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "api/world_session.hpp"
#include "document/diagnostics.hpp"
#include "logic/random.hpp"

namespace wits::fuzz {

// Each target takes any bytes. Whatever it throws is a finding.

void check_name(std::string_view text);
void check_condition(std::string_view text);
/// A pack's name, and then parts that each have `METHOD /target` as their heading and a body. In a target,
/// `/moments/~2` stands for the moment two before the latest.
void check_requests(std::string_view input);
/// One file, or parts that each have a file's path as their heading, which go through the C interface.
void check_pack(std::string_view text);
/// Parts that each have a file's name as their heading. The first is the one to load.
void check_fatima(std::string_view input);
/// One encoded term: a list of `KEY(page)`.
void check_snapshot(std::string_view bytes);
/// The body of `POST W/import`.
void check_import(std::string_view text);
/// Parts that are each what the server reads beside requests, as their heading says: `tokens` for the file of the
/// worlds' tokens, or `paraphrase` or `reword ANSWER` for what a language model writes.
void check_server_input(std::string_view input);

// Changes that keep an input well formed, and so get past its parser. An input that is not comes back empty.

std::string mutate_pack(std::string_view text, Random& random);
std::string mutate_parts(std::string_view input, Random& random);
std::string mutate_snapshot(std::string_view bytes, Random& random);
std::string mutate_import(std::string_view text, Random& random);

struct Target {
    std::string_view name;
    void (*check)(std::string_view input);
    std::string (*mutate)(std::string_view input, Random& random) = nullptr;
};

inline constexpr std::array targets{
    Target{"names", check_name},
    Target{"conditions", check_condition},
    Target{"requests", check_requests, mutate_parts},
    Target{"packs", check_pack, mutate_pack},
    Target{"fatima", check_fatima, mutate_parts},
    Target{"snapshots", check_snapshot, mutate_snapshot},
    Target{"imports", check_import, mutate_import},
    Target{"server", check_server_input, mutate_parts},
};

/// Adds to the folders of the targets for requests, snapshots and imports what the scenes of the repository's packs
/// send and save.
void write_world_seeds(const std::string& folder);

// What the targets share.

/// Throws what no handler of Error catches.
void require(bool holds, std::string_view promise, std::string_view evidence = {});

struct Part {
    std::string heading;
    std::string body;
};

inline constexpr std::string_view part_separator = "\n===\n";
std::vector<Part> parts_of(std::string_view input);
std::string join_parts(const std::vector<Part>& parts);

/// By a strict parser that shares no code with ours.
bool is_json(const std::string& text);
/// What is JSON must be read as that parser reads it, repaired or not. Anything else is read or refused.
void check_json(const std::string& text);

/// Each diagnostic has words, lies inside its file, and can be shown.
void check_diagnostics(const Diagnostics& diagnostics);

/// Loads the files as a game does, from memory, and plays, saves and restores a world of them.
void check_pack_in_library(const std::vector<Part>& files);

/// The packs of the repository that worlds are made from.
std::vector<std::string> pack_names();
/// Null if there is none.
std::shared_ptr<const AuthoredPack> pack_named(std::string_view name);
/// With limits that are small, so that they are reached, and soon.
api::WorldSession session_on(std::shared_ptr<const AuthoredPack> pack);

/// Whatever is sent, the reply is JSON. Returns its status.
int send(api::WorldSession& session, std::string_view method, const std::string& target, const std::string& body = {});
/// What a game and the inspector might send to the first minds of a world.
std::vector<Part> tour_of(World& world);
/// Sends the tour, and saves.
void exercise(api::WorldSession& session);
/// The same for a new world with some of the pack's characters, which must then load again.
void exercise(const std::shared_ptr<const AuthoredPack>& pack);

using Records = std::map<std::string, std::string>;
Records records_of(const WorldState& state);
WorldState state_of(const Records& records);
/// As `check_snapshot` takes it.
std::string snapshot_of(const WorldState& state);

}  // namespace wits::fuzz

#include "host/archive.hpp"

#include <fmt/format.h>

#include "snapshot/records.hpp"

namespace wits::host {
namespace {

/// Of the state under `prefix`, the records whose keys go on with `part`.
WorldState read_pages(store::Store& store, const std::string& world, const std::string& prefix,
                      const std::string& part = "") {
    try {
        const store::Loaded loaded = store.load(world, prefix + part);
        if (!loaded.damaged.empty()) throw Error(fmt::format("the record {} fails its checksum", loaded.damaged[0]));
        if (loaded.records.empty()) throw Error(fmt::format("the records under {} are missing", prefix + part));
        WorldState state;
        for (const auto& [key, bytes] : loaded.records) snapshot::add_record(state, key.substr(prefix.size()), bytes);
        return state;
    } catch (const Error& error) {
        throw api::damaged_world(world, error);
    } catch (const store::StoreError& error) {
        throw wire::Refusal(503, "storage", error.what(), "");
    }
}

}  // namespace

void add_changes(store::Batch& batch, const WorldState& changes) {
    for (const std::string& id : changes.removed)
        batch.erase_prefixes.push_back(state_prefix + snapshot::key_prefix_of_mind(id));
    snapshot::each_record(changes, [&](const std::string& key, std::string bytes) {
        if (bytes.empty()) return batch.erasures.push_back(state_prefix + key);
        batch.puts.push_back({state_prefix + key, std::move(bytes)});
    });
}

void add_changes(store::Batch& batch, const api::SessionChanges& changes) {
    if (changes.erases_all) batch.erase_prefixes.emplace_back("");
    if (changes.erases_state) batch.erase_prefixes.emplace_back(state_prefix);
    add_changes(batch, changes.state);
    WorldState receipts;
    api::Receipts::add_pages(changes.receipts, receipts.world);
    add_changes(batch, receipts);
}

bool is_stored(store::Store& store, const std::string& world) {
    // The first is quick, and nearly always enough.
    return !store.keys(world, "state/world/slot").empty() || !store.keys(world, "").empty();
}

WorldState read_state(store::Store& store, const std::string& world) {
    return read_pages(store, world, state_prefix);
}

Pages read_mind(store::Store& store, const std::string& world, const std::string& id) {
    Pages pages = std::move(read_pages(store, world, state_prefix, snapshot::key_prefix_of_mind(id)).minds[id]);
    pages.erase(api::Drivers::driver_page);
    return pages;
}

}  // namespace wits::host

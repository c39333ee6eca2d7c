#pragma once

#include <string>

#include "api/world_session.hpp"
#include "store/store.hpp"

// A WorldSession's place in the store: its state is under `state/`. StoredCheckpoints has the rest.
namespace wits::host {

inline constexpr const char* state_prefix = "state/";

/// What the batch holds already must be of other minds.
void add_changes(store::Batch& batch, const api::SessionChanges& changes);
void add_changes(store::Batch& batch, const WorldState& changes);

/// Whether the world has any record, sound or not. Throws StoreError.
bool is_stored(store::Store& store, const std::string& world);

/// Each throws a Refusal with the status 503 if the records are missing or damaged, or the store cannot be read.
WorldState read_state(store::Store& store, const std::string& world);
Pages read_mind(store::Store& store, const std::string& world, const std::string& id);

}  // namespace wits::host

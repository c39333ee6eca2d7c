#pragma once

#include <vector>

#include "api/request.hpp"

namespace wits::v1 {

/// Every route of version 1 that belongs to a world. To add one, write its function in the file of its group, declare
/// it below, and give it a line in routes.cpp and an entry in openapi.yaml.
const std::vector<api::Route>& routes();

// worlds.cpp
api::Operation post_world(api::Request& request);
api::Operation get_world(api::Request& request);
api::Operation delete_world(api::Request& request);
api::Operation post_session(api::Request& request);
api::Operation post_checkpoint(api::Request& request);

// step.cpp
api::Operation post_step(api::Request& request);

// minds.cpp
api::Operation get_minds(api::Request& request);
api::Operation post_mind(api::Request& request);
api::Operation get_mind(api::Request& request);
api::Operation delete_mind(api::Request& request);

// perceptions.cpp
api::Operation post_perception(api::Request& request);

// events.cpp
api::Operation post_mind_events(api::Request& request);

// world_events.cpp
api::Operation post_world_events(api::Request& request);

// decisions.cpp
api::Operation post_decision(api::Request& request);

// hear.cpp
api::Operation post_hear(api::Request& request);
api::Operation get_choices(api::Request& request);

// options.cpp
api::Operation get_options(api::Request& request);

// knowledge.cpp
api::Operation post_query(api::Request& request);
api::Operation get_beliefs(api::Request& request);
api::Operation get_memories(api::Request& request);

// society.cpp
api::Operation get_blackboard(api::Request& request);
api::Operation get_rumours(api::Request& request);

// lines.cpp
api::Operation get_lines(api::Request& request);

}  // namespace wits::v1

#pragma once

namespace wits {

class Vocabulary;

/// EventId, LastEventId, EventElapsedTime, IsAgent, Tick, Time and Distance.
void add_memory_properties(Vocabulary& vocabulary);

}  // namespace wits

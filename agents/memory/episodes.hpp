#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "logic/function_ref.hpp"
#include "logic/saved.hpp"
#include "logic/term.hpp"
#include "memory/acquaintances.hpp"

namespace wits {

/// One remembered event.
struct Episode {
    std::int64_t id = 0;
    std::int64_t tick = 0;
    Term event;
    /// The emotions that it caused: a list of `Type(intensity, target)`, or nil.
    Term emotions;
    /// A bit for each atom of the event, so that a search can pass over most episodes without reading them.
    std::uint64_t signature = 0;
    /// The intensity of the strongest of `emotions`.
    double felt = 0;
    /// The pack wrote it, so it is never forgotten.
    bool is_authored = false;
};

/// A mind's autobiographic memory, in the order of the ids.
///
/// When it is full it forgets what matters least: see forgetting.cpp.
class Episodes {
public:
    explicit Episodes(std::size_t capacity) : capacity_(capacity) {}

    /// Returns the new episode's id.
    std::int64_t record(const Term& event, std::int64_t tick);
    /// An episode from before the mind began, which keeps its id and replaces any other with it.
    void restore(std::int64_t id, const Term& event, std::int64_t tick);
    void mark_authored(std::int64_t id);
    /// Brings it back within its capacity. `self` is the mind.
    void trim(const Term& self, Importance importance);
    /// Does nothing if the episode has been forgotten.
    void link_emotion(std::int64_t id, const Term& type, double intensity, const Term& target);

    [[nodiscard]] std::span<const Episode> all() const { return episodes_; }
    /// Those of the latest tick that has any.
    [[nodiscard]] std::span<const Episode> latest() const;
    [[nodiscard]] const Episode* find(std::int64_t id) const;
    /// About how many bytes of memory it takes.
    [[nodiscard]] std::size_t footprint() const { return episodes_.capacity() * sizeof(Episode) + event_bytes_; }

    /// The bits that the signature of an event must have, for it to match `pattern`.
    static std::uint64_t signature_of(const Term& pattern);

    void save(Pages& pages, Extent extent) const;
    void mark_saved() { changed_pages_.clear(); }
    void load(const Pages& pages);

private:
    void touch(std::int64_t id);

    std::vector<Episode> episodes_;
    std::vector<std::int64_t> changed_pages_;
    std::size_t event_bytes_ = 0;
    std::size_t capacity_;
};

}  // namespace wits

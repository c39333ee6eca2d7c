#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "logic/function_ref.hpp"
#include "logic/saved.hpp"
#include "logic/term.hpp"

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
};

/// A mind's autobiographic memory, in the order of the ids.
///
/// When it is full it forgets the episode that is oldest for how strongly it was felt: each point of intensity makes up
/// for one whole memory's worth of later events. The newest quarter always stays, so that a memory full of great
/// moments still has room for today.
class Episodes {
public:
    explicit Episodes(std::size_t capacity) : capacity_(capacity) {}

    /// Returns the new episode's id.
    std::int64_t record(const Term& event, std::int64_t tick);
    /// An episode from before the mind began, which keeps its id and replaces any other with it.
    void restore(std::int64_t id, const Term& event, std::int64_t tick);
    /// Does nothing if the episode has been forgotten.
    void link_emotion(std::int64_t id, const Term& type, double intensity, const Term& target);

    [[nodiscard]] std::span<const Episode> all() const { return episodes_; }
    /// Those of the latest tick that has any.
    [[nodiscard]] std::span<const Episode> latest() const;
    [[nodiscard]] const Episode* find(std::int64_t id) const;

    /// The bits that the signature of an event must have, for it to match `pattern`.
    static std::uint64_t signature_of(const Term& pattern);

    void save(Pages& pages, Extent extent) const;
    void mark_saved() { changed_pages_.clear(); }
    void load(const Pages& pages);

private:
    void forget_one();
    void touch(std::int64_t id);

    std::vector<Episode> episodes_;
    std::vector<std::int64_t> changed_pages_;
    std::size_t capacity_;
};

}  // namespace wits

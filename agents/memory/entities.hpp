#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "logic/beliefs.hpp"
#include "logic/function_ref.hpp"
#include "logic/term_map.hpp"
#include "memory/perception.hpp"
#include "memory/position.hpp"

namespace wits {

/// Turns perceptions into changes of belief, and bounds how many entities a mind remembers. An entity is in sight
/// while it is in any group.
class Entities {
public:
    static constexpr std::size_t max_groups = 64;

    /// What becomes of what was perceived of an entity that has been out of sight for too long.
    enum class EvictionPolicy { forget, keep };

    /// The mind that perceives.
    struct Perceiver {
        Beliefs& beliefs;
        const Term& self;
        /// Told of each field that changes; the value is nil if it went. Must not change beliefs.
        FunctionRef<void(const Term& key, const Term& subject, const Term& value)> changed;
        /// Told of an entity that it was not keeping track of, before its fields are stored.
        FunctionRef<void(const Term& entity)> arrived;
        FunctionRef<EvictionPolicy(const Term& entity)> eviction_policy;
        /// Whether its name is to outlast the rest of what was perceived of it.
        FunctionRef<bool(const Term& entity)> keeps_name;
    };

    explicit Entities(std::size_t capacity) : capacity_(capacity) {}

    /// Throws LimitError if the perception has too many groups. It is separate so that a refusal changes nothing.
    void check(const Perception& perception) const;
    /// Takes in the groups and the range. Returns the bare ids that the mind cannot vouch for.
    std::vector<Term> perceive(const Perception& perception, const Perceiver& mind);
    /// Removes what was perceived of it, and ceases to keep track of it.
    void forget(const Term& entity, Beliefs& beliefs, bool keeps_name);
    /// Whether it is in sight, or has been lately.
    [[nodiscard]] bool is_recent(const Term& entity) const;
    /// From now on no entity is vouched for until it is sent in full again.
    void doubt_all();

    /// Whether the last sighting of it had that digest, and its fields are still believed. If so, a bare id comes to
    /// the same as those fields, at a fraction of the cost.
    [[nodiscard]] bool has_in_full(const Term& id, std::uint64_t digest, const Beliefs& beliefs) const;
    [[nodiscard]] std::size_t out_of_sight() const { return unseen_.size(); }
    /// About how many bytes of memory it takes.
    [[nodiscard]] std::size_t footprint() const { return known_.size() * (2 * sizeof(TrackedEntity) + sizeof(Unseen)); }

    void save(Pages& pages, Extent extent) const;
    void mark_saved() { changed_ = false; }
    /// Call `recall_positions` next.
    void load(const Pages& pages);
    void recall_positions(Beliefs& beliefs);

private:
    struct TrackedEntity {
        /// One bit for each of `groups_` that it is in.
        std::uint64_t groups = 0;
        /// When it was last listed in a group, and last sent in full, as counts of `stamp_`.
        std::uint64_t listed = 0;
        std::uint64_t described = 0;
        /// Of that sighting, plus the beliefs' upsets at the time. 0 if it had none.
        std::uint64_t digest = 0;
        bool is_unseen = false;
    };

    struct GroupMembers {
        Term name;
        std::vector<Term> members;
        /// The beliefs' upsets when it was last perceived.
        std::optional<std::uint64_t> sound_at;
    };

    struct Unseen {
        Term id;
        std::optional<Position> position;
    };

    /// What one perception has done so far.
    struct Pass {
        const Perceiver& mind;
        std::uint64_t start = 0;
        std::vector<Term> described;
        std::vector<Term> left;
        std::vector<Term> unknown;
    };

    std::size_t group_index(const Term& name);
    void take_group(const Group& group, Pass& pass);
    void dismiss_absent(std::size_t group, std::uint64_t listing, Pass& pass);
    void take_sighting(const Sighting& sighting, TrackedEntity& entity, Pass& pass);
    void note_unseen(const Term& id, Beliefs& beliefs);
    void drop_missing(const Perception& perception, const Perceiver& mind);
    void evict_oldest(const Perceiver& mind);

    TermMap<TrackedEntity> known_;
    std::vector<GroupMembers> groups_;
    /// The longest unseen first.
    std::deque<Unseen> unseen_;
    /// Out of sight, and worth keeping however long it has been.
    std::vector<Unseen> kept_;
    std::size_t capacity_;
    std::uint64_t stamp_ = 0;
    bool changed_ = false;
};

}  // namespace wits

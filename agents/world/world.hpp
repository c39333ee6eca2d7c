#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "logic/limits.hpp"
#include "logic/saved.hpp"
#include "mind/mind.hpp"
#include "mind/pack.hpp"
#include "senses/whereabouts.hpp"
#include "world/time_sensitivity.hpp"
#include "world/world_facts.hpp"

namespace wits {

class Journal;

/// A world's saved form. It is all terms, so it can be handed to another thread while the world goes on.
struct WorldState {
    Pages world;
    /// By id.
    std::map<std::string, Pages> minds;
    /// Among changes: the minds whose earlier pages are all to be dropped, before those above are written.
    std::vector<std::string> removed;
};

/// One running game or save: a pack, a seed, a clock, minds, and the facts that they share.
///
/// A mind catches up with the clock and the facts when it is next used, and ends up as one that was used all along.
class World {
public:
    World(std::shared_ptr<const Pack> pack, std::uint64_t seed, const Limits& limits = {});
    /// From what `save` gave, under the same pack or an edited one. Throws Error if the state is damaged.
    World(std::shared_ptr<const Pack> pack, const WorldState& state, const Limits& limits = {});

    /// The name of the pack that a saved world was using.
    static std::string pack_name_in(const WorldState& state);

    [[nodiscard]] const Pack& pack() const { return *pack_; }
    [[nodiscard]] const std::shared_ptr<const Pack>& shared_pack() const { return pack_; }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    /// Switches every mind to an edited pack, and keeps its state. Throws Error, having changed nothing, if one does
    /// not fit.
    void reload(std::shared_ptr<const Pack> pack);

    /// The game's time, as it last gave it.
    [[nodiscard]] double time() const { return time_; }
    /// Returns false, and holds the time still, if it would run backward within a session.
    bool set_time(double seconds);
    /// Each field K merges in as `World(K)`, for every mind that is not polled. Nil removes it. Throws LimitError.
    void set_facts(const Fields& facts);
    [[nodiscard]] Fields facts() const { return facts_.present(); }
    /// The game started again: running actions are suspended, and the next time may be an earlier one.
    void begin_session();
    /// The same for one of its minds alone, whose game shares the world with others.
    void begin_session(Mind& mind);

    /// Makes a mind, or returns the one with this id, which becomes that character if it is another. An empty
    /// `character` is any, or for a new mind the pack's first. Throws Error for a bad or reserved id or an unknown
    /// character, and LimitError.
    Mind& add_mind(std::string_view id, std::string_view character, DriveMode drive_mode = DriveMode::stepped);
    /// Returns whether there was such a mind.
    bool remove_mind(std::string_view id);
    [[nodiscard]] bool has_mind(std::string_view id) const { return minds_.contains(id); }
    /// In the order of their ids, which is the order to go through them in.
    [[nodiscard]] std::vector<std::string> mind_ids() const;
    [[nodiscard]] std::size_t size() const { return minds_.size(); }

    /// The mind, brought up to date and marked as changed. Null if there is none.
    Mind* mind(std::string_view id);
    /// The same, by its name in the logic.
    Mind* mind_named(const Term& name);
    /// A copy that is up to date, to question without changing anything.
    [[nodiscard]] std::optional<Mind> copy_of(std::string_view id) const;
    /// The mind as it was when last used: cheap, and enough for a listing.
    [[nodiscard]] const Mind* peek(std::string_view id) const;
    /// Of a mind that exists. It does not bring back one that is evicted.
    [[nodiscard]] const std::string& character_of(const std::string& id) const { return minds_.at(id).character; }

    [[nodiscard]] const Blackboard& blackboard() const { return *blackboard_; }
    Blackboard& blackboard() { return *blackboard_; }

    struct EventReport {
        /// A witness could not take the event, or one of its effects.
        struct WitnessError {
            std::string mind;
            std::string why;
        };

        std::vector<Consequence> effects;
        std::vector<WitnessError> errors;
    };

    /// What the world model says would follow from an event.
    [[nodiscard]] std::vector<Consequence> effects_of(const Event& event) const;
    /// Each witness, by id, perceives the event and then the effects that it observes. Effects have no effects.
    /// With a stimulus, only those that it reaches do.
    EventReport happen(const Event& event, std::span<const std::string> witnesses,
                       std::optional<Stimulus> stimulus = {});
    /// The ids, in order, of all the minds that could notice an event. With no stimulus, that is all of them.
    std::vector<std::string> within_reach(const Event& event, const std::optional<Stimulus>& stimulus);

    // Each of these takes a mind that the world has handed out, and applies the effects that the mind returns.

    void apply(Mind& mind, const MindEffects& effects);
    /// An event for this mind alone. Throws Error, having changed nothing, if the mind cannot take it.
    void perceive(Mind& mind, const Event& event, SenseSet by = seen_and_heard);
    /// See Mind::finish.
    void finish(Mind& mind, std::int64_t decision, Result result);
    /// See Mind::decide.
    std::optional<Decision> decide(Mind& mind, const Term& layer, const ActionFilter& filter = {});
    [[nodiscard]] std::int64_t next_decision_id() const { return next_decision_id_; }
    /// Keeps ids from being used twice when the world goes back to an earlier state, as after a crash or a rollback.
    void skip_decision_ids_to(std::int64_t id) { next_decision_id_ = std::max(next_decision_id_, id); }

    // For those who watch. None of it is saved, and no mind can tell.

    /// Starts a journal, or drops it.
    void keep_journal(bool is_wanted);
    /// Null unless one is kept.
    [[nodiscard]] Journal* journal() const { return journal_.get(); }
    /// From now on, `mind` marks each mind that it hands out with this, which may be the time of day.
    void stamp_uses_with(double stamp) { stamp_ = stamp; }
    [[nodiscard]] std::optional<double> stamp_of(std::string_view id) const;

    /// What went wrong in its minds since the last call, each with the mind's id in front.
    std::vector<std::string> take_faults();

    // For its host, which decides when to save, and which minds stay in memory.

    [[nodiscard]] WorldState save(Extent extent) const;
    void mark_saved();
    /// The ids of the minds that have been used since they were last saved.
    [[nodiscard]] const std::set<std::string>& changed_minds() const { return changed_; }
    /// The ids, in order, of those that have been used since faults were last taken.
    [[nodiscard]] std::vector<std::string> used_minds() const;
    /// The same without those that were used only `as_routine`, unless they were made or became another character.
    [[nodiscard]] std::vector<std::string> urgent_minds() const;
    /// For work whose changes a game can do without after a crash, such as perceiving and deciding.
    void as_routine(FunctionRef<void()> work);
    /// Saves the changes of the world itself, of these minds and of the blackboard, and marks them as saved.
    WorldState take_changes(std::span<const std::string> minds, Blackboard::Unsaved of_blackboard);
    /// The same for the minds alone.
    std::map<std::string, Pages> take_changes_of(std::span<const std::string> minds);

    /// About how many bytes it takes of memory. A mind that is in use counts as it was when it was handed out.
    [[nodiscard]] std::size_t footprint() const {
        return footprint_of_minds_ + blackboard_->footprint() + facts_.footprint();
    }
    /// The same if no mind were evicted.
    [[nodiscard]] std::size_t whole_footprint() const { return footprint() + footprint_of_evicted_; }
    /// Throws LimitError if the footprint is over its limit, and minds have grown by a fifth of the limit since faults
    /// were last taken, or the count began anew. To bring back a mind that was evicted is not to grow.
    void require_room();
    void count_growth_anew();

    /// Gives back all the pages that were saved of a mind. Throws Error.
    using Fetch = std::function<Pages(const std::string& id)>;
    /// Drops a mind from memory, unless it has changes or faults that are yet to be taken, and returns whether it did.
    /// Whatever needs the mind afterwards gets it through `fetch`, and so may throw.
    bool evict(const std::string& id, const Fetch& fetch);
    [[nodiscard]] std::size_t minds_in_memory() const { return minds_.size() - evicted_; }

private:
    struct MindRecord {
        /// Null while it is evicted: see `ensure_loaded`.
        mutable std::unique_ptr<Mind> mind;
        /// The world's clock when the mind was made.
        double born = 0;
        /// The version of the facts that it has seen.
        std::int64_t facts_seen = 0;
        std::string character;
        bool is_polled = false;
        /// It is being made, and has yet to see the facts.
        bool is_new = false;
        /// Whether it is in `unplaced_`, `changed_` and `used_`.
        bool may_have_moved = true;
        bool is_changed = false;
        bool is_used = true;
        bool is_urgent = false;
        std::optional<double> stamp;
        /// As `whereabouts_` has it.
        std::optional<Position> position;
        /// Its share of `footprint_of_minds_`, or while it is evicted, of `footprint_of_evicted_`.
        mutable std::size_t footprint = 0;
        /// Of its shared page, if that is known to be as it was last saved.
        std::optional<std::uint64_t> saved_digest;
    };
    using MindEntry = std::pair<const std::string, MindRecord>;

    /// Never runs backward, even where a new session's time does.
    [[nodiscard]] double clock() const { return time_ + clock_offset_; }
    void shorten_history();
    void bring_all_up_to_date();
    Mind& ensure_loaded(const std::string& id, const MindRecord& record) const;
    void note_use(MindEntry& entry);
    void weigh(const MindRecord& record) const;
    void place_those_that_moved();
    /// Returns the version of the facts that the mind has now seen.
    std::int64_t catch_up(Mind& mind, const MindRecord& record) const;
    [[nodiscard]] Pages save_own_pages(Extent extent) const;
    [[nodiscard]] Pages save_mind(const MindEntry& entry, Extent extent) const;
    static void mark_mind_saved(MindRecord& record);
    [[nodiscard]] const std::string* id_of(const Term& name) const;
    void admit(MindRecord record);
    Mind& change_character(Mind& mind, const Character& character);
    void drop_claims_of_lost_layers(const Mind& mind);

    std::shared_ptr<const Pack> pack_;
    TimeSensitivity sensitivity_{*pack_};
    std::uint64_t seed_ = 0;
    Limits limits_;

    double time_ = 0;
    bool has_time_ = false;
    double clock_offset_ = 0;
    bool may_rewind_ = false;
    WorldFacts facts_;
    std::int64_t next_decision_id_ = 1;
    /// Its minds read it too.
    std::shared_ptr<Blackboard> blackboard_ = std::make_shared<Blackboard>(limits_.bytes / 5);

    std::map<std::string, MindRecord, std::less<>> minds_;
    /// The same by hash, since a step looks up every mind, and a walk down a large tree is slow.
    std::unordered_map<std::string_view, MindEntry*> entries_by_id_;
    /// By the name of its mind.
    std::map<Term, std::string, TermOrder> ids_in_logic_;
    /// The minds used since the last save, and since faults were last taken.
    std::set<std::string> changed_;
    std::vector<MindEntry*> used_;
    bool is_routine_ = false;
    /// The one that was handed out last, and so may have grown since it was weighed.
    const MindRecord* in_hand_ = nullptr;
    mutable std::size_t footprint_of_minds_ = 0;
    mutable std::size_t footprint_of_evicted_ = 0;
    mutable std::size_t growth_ = 0;
    std::vector<std::string> removed_;
    Fetch fetch_;
    mutable std::size_t evicted_ = 0;
    /// Brought up to date only when it is needed, from the minds that were used since.
    Whereabouts whereabouts_;
    std::vector<MindEntry*> unplaced_;

    std::shared_ptr<Journal> journal_;
    std::optional<double> stamp_;
};

}  // namespace wits

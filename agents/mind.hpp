#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "decision/activity.hpp"
#include "decision/trace.hpp"
#include "decision/turn.hpp"
#include "dialogue/talks.hpp"
#include "dialogue/voice.hpp"
#include "emotion/feelings.hpp"
#include "faults.hpp"
#include "limits.hpp"
#include "logic/beliefs.hpp"
#include "logic/solver.hpp"
#include "memory/entities.hpp"
#include "memory/episodes.hpp"
#include "memory/event.hpp"
#include "memory/perception.hpp"
#include "needs/needs.hpp"
#include "pack.hpp"
#include "social/exchanges.hpp"
#include "society/impressions.hpp"
#include "society/membership.hpp"
#include "society/rumours.hpp"

namespace wits {

class Appraiser;
class Call;

/// How a game drives a mind.
enum class Pace {
    /// It follows the world's clock and facts, and is told how its actions end.
    stepped,
    /// It has a clock of its own and is told no results, so it is never Busy and makes every decision afresh.
    polled,
};

/// One entity's beliefs, memories, feelings and running actions. A mind is a value: to ask it something without
/// changing it, ask a copy.
class Mind : public Host {
public:
    struct Birth {
        std::string id;
        std::uint64_t seed = 0;
        Pace pace = Pace::stepped;
        /// The same for all the minds of a world.
        std::uint64_t world_seed = 0;
    };

    /// What memory keeps of a Property-Change whose value has to be worked out.
    enum class Keep { as_given, result };

    /// `character` must be one of the pack's.
    Mind(Birth birth, std::shared_ptr<const Pack> pack, const Character& character, const Limits& limits);
    /// From what `save` gave, perhaps under an older pack: what no longer exists is reset and reported in `faults`, and
    /// the rest stays. Throws Error if the pages are damaged.
    Mind(std::string id, std::shared_ptr<const Pack> pack, const Pages& pages, const Limits& limits);

    /// Goes on under an edited pack, in the same way.
    void reload(std::shared_ptr<const Pack> pack);

    /// Called by its world, each time that it hands the mind out.
    void join(Membership membership) { membership_ = std::move(membership); }
    /// Its world's, or an empty one.
    [[nodiscard]] const Blackboard& blackboard() const { return membership_.blackboard(); }

    /// As the game sent it.
    [[nodiscard]] const std::string& id() const { return id_; }
    /// In the logic.
    [[nodiscard]] const Term& name() const { return identity_.name; }
    [[nodiscard]] const Identity& identity() const { return identity_; }
    [[nodiscard]] const Pack& pack() const { return *pack_; }
    [[nodiscard]] const Character& character() const { return *character_; }
    /// Outlasts the character, so that a mind returns to it if an edit brings it back.
    [[nodiscard]] const std::string& character_name() const { return character_name_; }
    [[nodiscard]] const Limits& limits() const { return limits_; }
    [[nodiscard]] Pace pace() const { return pace_; }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    [[nodiscard]] std::uint64_t world_seed() const { return world_seed_; }

    /// Game seconds since it was made.
    [[nodiscard]] double now() const { return age_; }
    [[nodiscard]] std::int64_t tick() const { return first_tick_ + static_cast<std::int64_t>(age_); }
    /// Never backward. Costs the same however long it has been: nothing runs while a mind is idle.
    void advance_to(double seconds);

    // What comes in. Each throws Error, having changed nothing, if it cannot be taken.

    /// Returns the bare ids that the mind cannot vouch for.
    std::vector<Term> perceive(const Perception& perception);
    /// Each field K merges in as `World(K)`.
    void perceive_world(const Fields& facts);
    void perceive(const Event& event, Keep keep = Keep::as_given);
    /// Perceives an event if it is the mind's own action or reaches one of its senses, and returns whether it did.
    bool sense(const Event& event, const Stimulus& stimulus);
    /// Removes every belief about an entity.
    void forget(const Term& entity);
    /// Stores a belief, or with nil removes it, with no event. The name may have SELF and ToM.
    void believe(const Term& belief, const Term& value);
    /// How a decision turned out. One that has been replaced is ignored.
    void finish(std::int64_t decision, Result result);
    /// The game started again: running actions are dropped, and entities must be sent in full.
    void begin_session();

    // What goes out.

    /// Commits to the best option on a layer, or with `*` on any. A new action takes `next_id` and moves it on.
    std::optional<Decision> decide(const Term& layer, std::int64_t& next_id, const ActionFilter& filter = {});
    /// Commits to nothing, but may Tell and draw random numbers.
    Explanation explain(const Term& layer, const ActionFilter& filter = {});
    /// Words for `Speak(...)` said to `target`, if there is a line for it.
    std::optional<Speech> speak(const Term& speech, const Term& target);
    std::optional<Speech> speak(std::vector<FittingLine> lines);
    /// Stores what a line that has been said has it remember.
    void take_note(const Line& line, Row& row);
    /// Tells another mind of its world up to `most` rumours that it has not told it before.
    void gossip(const Term& listener, std::size_t most);
    /// For one query. `perspective` is in normal form; see Identity::perspective.
    Solver solver(const Term& perspective = Term::self());

    [[nodiscard]] const Beliefs& beliefs() const { return beliefs_; }
    [[nodiscard]] const Episodes& episodes() const { return episodes_; }
    [[nodiscard]] const Entities& entities() const { return entities_; }
    [[nodiscard]] const Activity& activity() const { return activity_; }
    [[nodiscard]] const Talks& talks() const { return talks_; }
    Talks& talks() { return talks_; }
    [[nodiscard]] const Exchanges& exchanges() const { return exchanges_; }
    [[nodiscard]] const Needs& needs() const { return needs_; }
    [[nodiscard]] const Impressions& impressions() const { return impressions_; }
    /// The senses by which the event came that it is taking in just now.
    [[nodiscard]] SenseSet arriving_by() const { return arriving_by_; }
    [[nodiscard]] const Rumours& rumours() const { return rumours_; }
    [[nodiscard]] double mood() const { return feelings_.mood(tick()); }
    /// As they are now, the oldest first.
    [[nodiscard]] std::vector<Emotion> emotions() const { return feelings_.emotions(tick()); }
    [[nodiscard]] std::vector<Goal> goals() const;
    /// The others that it has seen act, the first met first.
    [[nodiscard]] std::span<const Term> known_agents() const { return known_agents_; }
    [[nodiscard]] bool knows(const Term& agent) const;
    /// The character's, unless the game has set the belief `Language(SELF)`.
    [[nodiscard]] Term language() const;
    /// Not part of its state, so that a question which changes nothing can still report one.
    Faults& faults() const { return faults_; }
    void watch_appraisal(AppraisalWatcher watcher) { appraisal_watcher_ = std::move(watcher); }

    [[nodiscard]] Pages save(Extent extent) const;
    void mark_saved();

private:
    struct Proposal {
        Term layer;
        std::optional<Option> option;
        DeciderNotes progress;
        DeciderNotes lasting;
        std::vector<Shares::Bid> claims;
    };

    Mind(std::string id, std::shared_ptr<const Pack> pack, const Limits& limits);
    void become(const Character& character);
    void load_small_parts(const Term& page);
    void reset_what_is_gone();

    void merge(const Term& head, const Term& subject, const Term& value);
    /// Hears of each belief `head(subject)` that a perception changed.
    void notice(const Term& head, const Term& subject, const Term& value);
    void appraise_noticed();
    /// `event` is `cause` with SELF filled in and its value worked out. See Feelings::Cause for `remember`.
    void appraise(Appraiser& appraiser, const Event& event, const Term& cause, FunctionRef<std::int64_t()> remember);
    void take_action(const Event& event);
    Term new_value_of(const Event& change);
    void meet(const Term& agent);
    Entities::Fate fate_of(const Term& entity);

    [[nodiscard]] std::optional<Option> busy_option() const;
    Proposal propose(const Character::Layer& layer, const ActionFilter& filter, Trace* trace);
    std::optional<Decision> commit(Proposal proposal, std::int64_t& next_id);
    Decision start(const Term& layer, Option option, std::int64_t id);

    /// Does nothing in a copy. What `act` throws is a fault of `source`.
    void in_world(std::string_view source, FunctionRef<void(World&)> act);
    void hold_claims(const LayerActivity& layer, std::span<const Shares::Bid> bids);
    void drop_claims(FunctionRef<bool(const Claim&)> is_over);
    void share_at_start(const Option& option);
    void share_at_end(FunctionRef<bool(const Decision&)> is_it, Result result);
    void share_success(const Option& option);

    bool is_asleep();
    /// What the mind makes of an event as that deed. Nothing if it is not one, or `when` does not hold.
    std::optional<double> judge(const DeedRule& deed, const Term& event, const Conditions& when);
    void witness(const Event& event);
    void be_told(Rumour rumour, const Term& teller);

    std::string id_;
    std::shared_ptr<const Pack> pack_;
    const Character* character_ = nullptr;
    std::string character_name_;
    Limits limits_;
    Identity identity_;
    Pace pace_ = Pace::stepped;
    std::uint64_t seed_ = 0;
    std::uint64_t world_seed_ = 0;
    Random random_;
    std::int64_t first_tick_ = 0;
    double age_ = 0;

    Beliefs beliefs_;
    /// Tells whether the pack's beliefs for this character have been edited.
    std::uint64_t authored_digest_ = 0;
    Entities entities_;
    Episodes episodes_;
    Feelings feelings_;
    /// The changes that a rule could match, until the whole of their perception is in.
    std::vector<Event> noticed_;
    Exchanges exchanges_;
    Needs needs_;
    std::vector<Term> known_agents_;
    /// The mind's own Action-Start, as (action, target), until its Action-End. Nil otherwise.
    Term busy_with_;
    Activity activity_;
    Membership membership_;
    Impressions impressions_;
    /// An event with no position counts as seen and heard.
    SenseSet arriving_by_ = 0b11;
    Rumours rumours_;
    Voice voice_;
    Talks talks_;
    mutable Faults faults_;
    AppraisalWatcher appraisal_watcher_;
};

/// The mind that a dynamic property is asked of.
const Mind& mind_of(const Call& call);

/// The result of a property such as `Mood(who)`, which a mind knows only of itself and in its own perspective.
void yield_of_self(Call& call, const Term& value);

}  // namespace wits

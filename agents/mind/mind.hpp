#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "coordination/blackboard.hpp"
#include "decision/context.hpp"
#include "decision/trace.hpp"
#include "logic/solver.hpp"
#include "memory/event.hpp"
#include "memory/perception.hpp"
#include "mind/effects.hpp"
#include "mind/pack.hpp"
#include "mind/parts.hpp"

namespace wits {

class Appraiser;

/// One entity's beliefs, memories, feelings and running actions. A mind is a value: to ask it something without
/// changing it, ask a copy.
class Mind : public BeliefOwner {
public:
    struct Birth {
        std::string id;
        std::uint64_t seed = 0;
        DriveMode drive_mode = DriveMode::stepped;
        /// The same for all the minds of a world.
        std::uint64_t world_seed = 0;
    };

    /// What memory keeps of a Property-Change whose value has to be worked out.
    enum class ValueKept { as_given, result };

    struct Decided {
        std::optional<Decision> decision;
        MindEffects effects;
    };

    /// `character` must be one of the pack's.
    Mind(Birth birth, std::shared_ptr<const Pack> pack, const Character& character, const Limits& limits);
    /// From what `save` gave, perhaps under an older pack: state whose content is missing lies dormant, and is reported
    /// in `faults`. Throws Error if the pages are damaged.
    Mind(std::string id, std::shared_ptr<const Pack> pack, const Pages& pages, const Limits& limits);

    /// Goes on under an edited pack, in the same way.
    void reload(std::shared_ptr<const Pack> pack);
    /// See Needs::restart_new.
    void restart_new_needs() { parts_.needs.restart_new(); }
    /// Goes on as another character of its pack. It keeps all that it has lived through.
    void change_character(const Character& character);

    /// Gives it the blackboard to read: its world's, or for a copy that may outlive the world, a snapshot.
    void read_from(std::shared_ptr<const Blackboard> blackboard) { blackboard_ = std::move(blackboard); }
    /// An empty one if it is in no world.
    [[nodiscard]] const Blackboard& blackboard() const;

    /// As the game sent it.
    [[nodiscard]] const std::string& id() const { return id_; }
    /// In the logic.
    [[nodiscard]] const Term& name() const { return identity_.name; }
    [[nodiscard]] const Identity& identity() const { return identity_; }
    [[nodiscard]] const Pack& pack() const { return *pack_; }
    [[nodiscard]] const Character& character() const { return *character_; }
    /// Outlasts the character, so that a mind returns to it if an edit brings it back.
    [[nodiscard]] const std::string& character_name() const { return character_name_; }
    [[nodiscard]] const Limits& limits() const { return parts_.limits; }
    [[nodiscard]] DriveMode drive_mode() const { return drive_mode_; }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    [[nodiscard]] std::uint64_t world_seed() const { return world_seed_; }

    /// Game seconds since it was made.
    [[nodiscard]] double now() const { return age_; }
    [[nodiscard]] std::int64_t tick() const { return first_tick_ + static_cast<std::int64_t>(age_); }
    /// Never backward. Costs the same however long it has been: nothing runs while a mind is idle.
    void advance_to(double seconds);

    // What comes in. Each throws Error, having changed nothing, if it cannot be taken.

    /// Told why a field or a group cannot be a belief. The rest of its perception is taken in.
    using FieldRefused = FunctionRef<void(const Error& why)>;
    /// Returns the bare ids that the mind cannot vouch for.
    std::vector<Term> perceive(const Perception& perception, FieldRefused refused);
    /// The same, with what is refused among its faults.
    std::vector<Term> perceive(const Perception& perception);
    /// Each field K merges in as `World(K)`.
    void perceive_world(const Fields& facts);
    /// The senses by which an event reaches the mind, of which it keeps an impression. Nothing if it goes unnoticed.
    std::optional<SenseSet> sense(const Event& event, const Stimulus& stimulus);
    /// The first half of taking in an event: meets whoever acted, judges the deed, or ends the mind's own action.
    [[nodiscard]] MindEffects witness(const Event& event, SenseSet by = seen_and_heard);
    /// The second half, once those effects are applied: stores a changed belief, remembers the event and appraises it.
    void absorb(const Event& event, SenseSet by = seen_and_heard, ValueKept keep = ValueKept::as_given);
    /// Returns the event of being told, for the mind to take in next, if the rumour was news to it.
    std::optional<Event> hear_rumour(Rumour rumour, const Term& teller);
    /// The same for one who says that an action took place. It is believed as far as the mind trusts them.
    std::optional<Event> hear_claim(const Event& action, const Term& teller);
    /// Someone turns to it, which need not be an event. It recalls what it knew of them.
    void attend_to(const Term& partner);
    /// From now on it knows them as an agent.
    void meet(const Term& agent);
    /// Removes every belief about an entity, for good.
    void forget(const Term& entity);
    /// Stores a belief, or with nil removes it, with no event. The name may have SELF and ToM.
    void believe(const Term& belief, const Term& value);
    /// How a decision turned out. One that has been replaced is ignored.
    [[nodiscard]] MindEffects finish(std::int64_t decision, Result result);
    /// The game started again: running actions are suspended, and entities must be sent in full.
    void begin_session();

    // What goes out.

    /// Commits to the best option on a layer, or with `*` on any. A new action takes `next_id` and moves it on.
    [[nodiscard]] Decided decide(const Term& layer, std::int64_t& next_id, const ActionFilter& filter = {});
    /// Commits to nothing, but may Tell and draw random numbers.
    Explanation explain(const Term& layer, const ActionFilter& filter = {});
    /// Words for `Speak(...)` said to `target`, if there is a line for it.
    std::optional<Speech> speak(const Term& speech, const Term& target);
    std::optional<Speech> speak(std::vector<FittingLine> lines);
    /// Gives other words to a speech that is running. Returns false if there is no such speech.
    bool reword(std::int64_t decision, const std::string& utterance);
    /// Only the words, with none of what comes of them.
    std::optional<Speech> find_words(std::vector<FittingLine> lines);
    /// Stores what a line has it remember. The rest of what comes of the line is worked out before that.
    [[nodiscard]] LineEffects take_note(const Line& line, Row& row);
    /// What goes to the game with a line.
    Fields data_of(const Line& line, Row& row);
    /// Up to `most` rumours that it has not told the listener before, which from now on count as told.
    std::vector<Rumour> tell_rumours(const Term& listener, std::size_t most);
    /// For one query. `perspective` is in normal form; see Identity::perspective.
    Solver solver(const Term& perspective = Term::self());

    [[nodiscard]] const MindParts& parts() const { return parts_; }
    [[nodiscard]] const Beliefs& beliefs() const { return parts_.beliefs; }
    [[nodiscard]] const Episodes& episodes() const { return parts_.episodes; }
    [[nodiscard]] const Entities& entities() const { return parts_.entities; }
    [[nodiscard]] const Activity& activity() const { return parts_.activity; }
    [[nodiscard]] const DialogueState& dialogue() const { return parts_.dialogue; }
    DialogueState& dialogue() { return parts_.dialogue; }
    [[nodiscard]] const Monologues& monologues() const { return parts_.monologues; }
    Monologues& monologues() { return parts_.monologues; }
    AwaitedCommands& awaited_commands() { return parts_.awaited_commands; }
    [[nodiscard]] const Exchanges& exchanges() const { return parts_.exchanges; }
    [[nodiscard]] const Needs& needs() const { return parts_.needs; }
    [[nodiscard]] const Impressions& impressions() const { return parts_.impressions; }
    /// The senses by which the event came that it is taking in just now.
    [[nodiscard]] SenseSet arriving_by() const { return arriving_by_; }
    [[nodiscard]] const Rumours& rumours() const { return parts_.rumours; }
    [[nodiscard]] double mood() const { return parts_.feelings.mood(tick()); }
    /// As they are now, the oldest first.
    [[nodiscard]] std::vector<Emotion> emotions() const { return parts_.feelings.emotions(tick()); }
    [[nodiscard]] std::vector<Goal> goals() const;
    /// The others that it has seen act, the first met first.
    [[nodiscard]] std::vector<Term> known_agents() const { return parts_.acquaintances.agents(); }
    [[nodiscard]] bool knows(const Term& agent) const { return parts_.acquaintances.is_agent(agent); }
    /// A word that is spelt exactly as an id that the mind knows means that id, and no other that differs in case.
    [[nodiscard]] Term as_known_id(const Term& word) const;
    /// The character's, unless the game has set the belief `Language(SELF)`.
    [[nodiscard]] Term language() const;
    /// How it speaks to someone: in the language that it believes them to have or that is posted for them, or its own.
    [[nodiscard]] Locale locale_for(const Term& hearer) const;
    bool is_asleep();
    /// Not part of its state, so that a question which changes nothing can still report one.
    Faults& faults() const { return faults_; }
    void watch_appraisal(AppraisalWatcher watcher) { appraisal_watcher_ = std::move(watcher); }

    [[nodiscard]] Pages save(Extent extent) const;
    void mark_saved();

private:
    struct Proposal {
        Term layer;
        Boxed<Candidate> candidate;
        ProgressNotes progress;
        DeciderNotes lasting;
        std::vector<SideEffects::Bid> claims;
        /// The choices with no action that were taken on the way.
        std::vector<Candidate> instants;
        /// See DecisionContext::move_on.
        bool has_moved_on = false;
    };

    Mind(std::string id, std::shared_ptr<const Pack> pack, const Limits& limits);
    void become(const Character& character);
    void load_own_sections(const Pages& pages);
    void find_character();

    void merge(const Term& head, const Term& subject, const Term& value);
    void merge_belief(const Term& belief, const Term& value);
    std::vector<Term> take_in(const Perception& perception);
    /// Hears of each field that a perception changed.
    void notice(const Term& key, const Term& subject, const Term& value);
    /// As `believe`, but it makes nobody matter more.
    void store(const Term& belief, const Term& value);
    void appraise_noticed();
    /// `event` is `cause` with SELF filled in and its value worked out. See Feelings::Cause for `record`.
    void appraise(Appraiser& appraiser, const Event& event, const Term& cause, FunctionRef<std::int64_t()> record);
    void note_own_action(const Event& event, MindEffects& effects);
    void live_through(const Event& event, ValueKept keep);
    Term new_value_of(const Event& change);

    // mind_forgetting.cpp
    /// The game says that it is gone, which a player who logs out is too.
    void see_off(const Term& entity);
    void welcome_back(const Term& entity);
    /// Does `work` with all that it knew of those among `names` that are gone. What `work` leaves as it was goes
    /// dormant again.
    void recalling(std::span<const Term> names, FunctionRef<void()> work);
    [[nodiscard]] bool is_person(const Term& entity) const;
    bool is_kept_by_pack(const Term& entity);
    [[nodiscard]] Acquaintances::Tie tie_to(const Term& other) const;
    Entities::EvictionPolicy eviction_policy_for(const Term& entity);
    [[nodiscard]] double importance_of(const Term& other) const;
    /// A belief that the game troubles to set, such as a quest, makes a person matter more than one that a rule jots
    /// down.
    void note_told_by_game(const Term& belief);
    void note_dealing(const Event& event, std::int64_t episode);
    /// Brings each bounded part back within its limit.
    void forget_excess();

    [[nodiscard]] std::optional<Candidate> busy_option() const;
    Proposal propose(const Character::Layer& layer, const ActionFilter& filter, Trace* trace);
    /// Comes before `commit`, while the layer still runs the action that it may be about to drop.
    void watch_for_dithering(const Proposal& proposal, const ActionFilter& filter);
    std::optional<Decision> commit(Proposal&& proposal, std::int64_t& next_id, MindEffects& effects);
    Decision start(const Term& layer, Candidate&& candidate, std::int64_t id, MindEffects& effects);
    /// The mind has chosen the running action again, perhaps by way of another choice.
    void carry_on(LayerActivity& layer, Candidate&& candidate, MindEffects& effects);
    std::optional<Speech> pick_words(std::vector<FittingLine> lines, FunctionRef<void(FittingLine&)> commit_to);
    /// Ends the running action that `is_it` picks.
    void end_action(FunctionRef<bool(const Decision&)> is_it, Result result, MindEffects& effects);

    /// A change that cannot be made is a fault of `source`, and stops no other.
    void remember(const BeliefChanges& changes, const std::string& source,
                  void (Mind::*keep)(const Term&, const Term&) = &Mind::believe);
    /// Throws Error if there is none.
    Term value_after(const BeliefChange& change);
    void remember_success(const Candidate& candidate);

    /// The share of a sound's range that is lost on its way to the mind.
    double muffling_of(const Event& event, const Stimulus& stimulus, double height);
    /// What the mind makes of an event as that deed. Nothing if it is not one, or `when` does not hold.
    std::optional<double> judge(const DeedRule& deed, const Term& event, const Conditions& when);
    void judge_deed(const Event& event, MindEffects& effects);
    /// From 0 to 1.
    double trust_in(const Term& teller);

    std::string id_;
    std::shared_ptr<const Pack> pack_;
    const Character* character_ = nullptr;
    std::string character_name_;
    Identity identity_;
    DriveMode drive_mode_ = DriveMode::stepped;
    std::uint64_t seed_ = 0;
    std::uint64_t world_seed_ = 0;
    Random random_;
    std::int64_t first_tick_ = 0;
    double age_ = 0;

    MindParts parts_;
    /// Tells whether the pack's beliefs for this character have been edited.
    std::uint64_t authored_digest_ = 0;
    /// The mind's own Action-Start, as (action, target), until its Action-End. Nil otherwise.
    Term busy_with_;

    // None of these is saved.
    std::shared_ptr<const Blackboard> blackboard_;
    /// The changes that a rule could match, until the whole of their perception is in.
    std::vector<Event> noticed_;
    SenseSet arriving_by_ = seen_and_heard;
    mutable Faults faults_;
    AppraisalWatcher appraisal_watcher_;
};

}  // namespace wits

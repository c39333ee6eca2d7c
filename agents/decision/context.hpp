#pragma once

#include <cmath>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "actions/activity.hpp"
#include "decision/decider.hpp"
#include "decision/inputs.hpp"
#include "decision/trace.hpp"
#include "logic/solver.hpp"

namespace wits {

/// Whether the game can carry out an action. An empty one takes them all.
using ActionFilter = std::function<bool(const Term& action)>;

/// One decision of one mind on one layer: all that a decider reads, and all that it may change.
///
/// Deciders nest, so each has a *path*, such as `live/have light/get_light`: the names of the deciders that lead to it,
/// and of their *parts* (rules, nodes, states, steps). Give each part of a decider its own name, and one that an edit
/// elsewhere in the pack leaves alone, because saved state refers to it.
class DecisionContext {
public:
    DecisionContext(const DecisionInputs& inputs, Solver solver, Activity& activity, const Term& layer,
                    const ActionFilter& filter);

    /// Runs the layer's decider. Fills in `trace`, if there is one.
    DeciderResult run(const Term& decider, Trace* trace);
    /// What the deciders wrote during `run`, to be kept if the result is used.
    ProgressNotes take_progress() { return std::move(next_progress_); }
    DeciderNotes take_lasting() { return std::move(next_lasting_); }

    /// The claims of each `use` whose decider is waiting, for a result that has no candidate to carry them.
    SideEffects take_claims_in_waiting() { return std::move(claims_in_waiting_); }

    /// What choices with no action have posted, shouted and released.
    std::vector<Candidate> take_instant_effects() { return std::move(instant_effects_); }

    [[nodiscard]] const Needs& needs() const { return inputs_.needs; }
    /// The mind's own, for a draw that must come out the same whenever it is made.
    [[nodiscard]] std::uint64_t seed() const { return inputs_.seed; }
    Solver& solver() { return solver_; }
    Random& random() { return solver_.context().random; }
    /// Game seconds since the mind was made.
    [[nodiscard]] double now() const { return inputs_.now; }
    /// The node for the present decider, or null when nobody asked why.
    [[nodiscard]] Trace* trace() const { return trace_; }

    /// Gives the candidate of a `do`, or the result of the decider of a `use`. There is no candidate, and `trace` says
    /// why, if the action has failed lately on that target, names what is gone, has a variable with no value, is speech
    /// with no line, is not one that the game can do, or needs a claim that others hold. An action whose place is out
    /// of reach gives the walk there instead. With neither `do` nor `use`, it has its effects and succeeds at once.
    DeciderResult carry_out(const ActionSpec& spec, Row& row, std::string_view part, Trace* trace);
    /// The same, but a used decider starts afresh, as it also does when `with` hands it other values than last time.
    DeciderResult begin(const ActionSpec& spec, Row& row, std::string_view part, Trace* trace);
    /// The same, but a used decider that comes to its end starts again, so that no turn is lost.
    DeciderResult keep_at(const ActionSpec& spec, Row& row, std::string_view part, Trace* trace);
    /// The action of a `do` under `row`, with no payload. Nothing, and `trace` says why, if it cannot be offered.
    Boxed<Candidate> offer(const ActionSpec& spec, Row& row, Trace* trace);
    /// Why the mind cannot have those claims, as when others hold them. Empty if it can.
    [[nodiscard]] std::string objection_to(const SideEffects& wanted) const {
        return objection_to_claims(wanted, inputs_.self, inputs_.blackboard);
    }
    /// Has the mind hold those claims too, if the result has the layer.
    void hold(std::span<const SideEffects::Bid> claims, DeciderResult& result);
    [[nodiscard]] bool is_gone(const Term& entity) const { return inputs_.departures.contains(entity); }
    [[nodiscard]] const Blackboard& blackboard() const { return inputs_.blackboard; }
    /// Runs `work` with no action backed off, as a retry needs.
    void insist(FunctionRef<void()> work);
    /// What tells the rows of a choice apart: the action and its target, or the values that `with` hands down.
    [[nodiscard]] Term deed(const ActionSpec& spec, Row& row);
    /// Whether the action of a `do` under `row` is what this layer is running, or a `use` under `row` is under way.
    [[nodiscard]] bool continues(const ActionSpec& spec, Row& row, std::string_view part);
    /// The decision that this layer is running, if it came from `part` or from a decider below it.
    [[nodiscard]] const Decision* running(std::string_view part) const;
    /// How the action that came from `part`, or from below it, ended since the last turn. A timeout is a failure.
    /// A polled mind has only its own Action-End events and the timeout to go by.
    [[nodiscard]] const Outcome* outcome(std::string_view part) const;
    /// Whether an action from any part of the present decider has succeeded since the last turn.
    [[nodiscard]] bool has_just_succeeded() const;

    /// The running action has run its course with no result, as by a timer, so to leave it is not to dither.
    void move_on() { has_moved_on_ = has_moved_on_ || !is_aside_; }
    [[nodiscard]] bool has_moved_on() const { return has_moved_on_; }
    /// Whether the mind has been torn between `part` and what the present decider is running.
    [[nodiscard]] bool is_rival(std::string_view part) const;
    /// What the score or priority of a rival counts for, so that it takes over only if it is clearly the better.
    [[nodiscard]] static double as_rival(double score) { return score - std::abs(score) / 3; }

    /// What the present decider wrote at the layer's last decision. Nil if it wrote nothing, as when it was not asked:
    /// an interrupted decider starts afresh. It may date from before an edit of the pack, so check what it names.
    [[nodiscard]] Term progress() const;
    void set_progress(Term progress) { next_note(path_) = std::move(progress); }
    /// Makes the deciders below `part` start afresh if they are asked again in this turn, as a loop needs.
    void restart(std::string_view part);
    /// What the present decider keeps through interruptions. Nil at first.
    Term& lasting();
    /// The same for the cooldowns of its parts, whatever its kind.
    Term& cooldowns();
    /// Like `progress` and `set_progress`, for what all kinds of decider keep in the same way.
    [[nodiscard]] Term side_note(std::string_view topic) const;
    /// Lasts until the next progress is written.
    Term& next_side_note(std::string_view topic);

    /// An amount of a part's. One that cannot be worked out is reported, and has its default.
    double number(const Amount& amount, Row& row, std::string_view part);
    /// The same, but a Random in it gives the same for as long as `since` stays the same. Nothing in place of the
    /// default.
    std::optional<double> steady_number(const Amount& amount, Row& row, std::string_view part, double since);

    /// Marks a part in `trace`, if there is one, as chosen or as done. What is only tried `aside` is neither.
    void show_result(Trace* trace, const DeciderResult& result) const;
    /// Does work that only the trace needs, such as scoring the losers, and leaves the decision's work, random draws
    /// and progress as they were.
    void aside(FunctionRef<void()> work);
    /// Runs the conditions of one part, so that a fault in them stops no other part. Returns whether all went well.
    bool attempt(std::string_view part, Trace* trace, FunctionRef<void()> work);
    /// Tells the log and `trace` that a part is at fault.
    void report(std::string_view part, Trace* trace, const std::string& fault);

private:
    /// Goes one part further down the path for as long as it lives.
    class Descent {
    public:
        Descent(std::string& path, std::string_view part) : path_(path), size_before_(path.size()) {
            if (!path.empty()) path += '/';
            path += part;
        }
        ~Descent() { path_.erase(size_before_); }
        Descent(const Descent&) = delete;
        Descent& operator=(const Descent&) = delete;

    private:
        std::string& path_;
        std::size_t size_before_;
    };

    DeciderResult descend(const Term& name, const Bindings& given, Trace* trace);
    DeciderResult use(const ActionSpec& spec, Row& row, std::string_view part, Trace* trace);
    [[nodiscard]] Term noted(std::string_view path) const { return layer_.progress.at(path); }
    Term& next_note(std::string_view path) { return next_progress_.edit(path, layer_.progress); }
    [[nodiscard]] Term action_of(const ActionSpec& spec, Row& row);
    DeciderResult give_action(const ActionSpec& spec, Row& row, std::string_view part, Trace* trace);
    DeciderResult take_effect(const ActionSpec& spec, Row& row, std::string_view part);
    void add_payload(const ActionSpec& spec, Row& row, std::string_view part, Candidate& candidate);
    /// Stores those of the spec's beliefs that `is_due` picks, so that the rest of this decision sees them.
    void remember(const ActionSpec& spec, Row& row, std::string_view part,
                  FunctionRef<bool(const BeliefUpdate&)> is_due);
    [[nodiscard]] std::string path_of(std::string_view part) const;
    /// What the action would be started on, though it is gone. Nil if there is no such thing.
    [[nodiscard]] Term departed_in(const ActionSpec& spec, const Candidate& candidate) const;
    [[nodiscard]] std::string objection(const Candidate& candidate);
    /// Whether the game is doing that already, or has just reported the walk to its place as done.
    [[nodiscard]] bool has_arrived_for(const Candidate& candidate) const;
    /// Where the mind must go before it can do that. It is nil if the mind need not move.
    [[nodiscard]] Term place_ahead(const Candidate& candidate);
    /// The option itself, the walk to its place, or nothing if that walk is not on offer.
    Boxed<Candidate> walk_first(Boxed<Candidate> candidate, std::string_view part, Trace* trace);
    [[nodiscard]] bool comes_from(std::string_view source, std::string_view part) const;
    [[nodiscard]] bool is_restarted(std::string_view path) const;
    [[nodiscard]] Term target_of(const ActionSpec& spec, Row& row);

    DecisionInputs inputs_;
    Activity& activity_;
    const LayerActivity& layer_;
    const ActionFilter& filter_;
    Solver solver_;
    std::optional<Outcome> outcome_;
    ProgressNotes next_progress_;
    DeciderNotes next_lasting_;
    /// The paths, each ending in `/`, below which the last turn no longer counts.
    std::vector<std::string> restarted_;
    /// Looking below it lengthens it for a moment, which saves building another string.
    mutable std::string path_;
    std::string_view decider_name_;
    Trace* trace_ = nullptr;
    SideEffects claims_in_waiting_;
    std::vector<Candidate> instant_effects_;
    int depth_ = 0;
    bool is_aside_ = false;
    bool insists_ = false;
    bool has_moved_on_ = false;
};

}  // namespace wits

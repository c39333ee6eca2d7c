#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "actions/action_spec.hpp"
#include "actions/dithering.hpp"
#include "actions/progress_notes.hpp"
#include "logic/function_ref.hpp"

namespace wits {

/// How an action ended.
struct Outcome {
    Term action;
    Term target;
    std::string source;
    Result result = Result::succeeded;
    /// Only the walk to its place has ended, so the action itself is still to do.
    bool is_arrival = false;
    /// On the mind's clock. Absent if that is not known.
    std::optional<double> time;
};

Term save_decision(const Decision& decision);
Decision load_decision(const Term& layer, const Term& saved);

/// What deciders remember, as terms, so that it is saved and copied without their help.
using DeciderNotes = std::map<std::string, Term, std::less<>>;

/// What a mind is doing on one layer.
struct LayerActivity {
    Term layer;
    std::optional<Decision> running;
    double started = 0;
    /// Waits for the layer's next turn.
    std::optional<Outcome> outcome;
    /// Only what the last turn wrote is here.
    ProgressNotes progress;
    Dithering dithering;

    /// The running action is from before a load, so the game is not doing it. If the mind still wants it, it gets a new
    /// id, but what it did on starting, such as a `remember`, is not done again.
    [[nodiscard]] bool is_suspended() const { return running && running->id == 0; }
    void suspend() {
        if (running) running->id = 0;
    }
};

/// The life cycle of a mind's actions: they continue, are interrupted, succeed, fail, time out and back off.
class Activity {
public:
    [[nodiscard]] const std::vector<LayerActivity>& layers() const { return layers_; }
    /// Starts the layer if it is new.
    LayerActivity& on(const Term& layer);
    /// By the name of the decider that owns it. Outlasts interruptions and sessions.
    DeciderNotes& lasting() { return lasting_; }

    /// Ends the running action that `is_it` picks, if any.
    void finish(FunctionRef<bool(const Decision&)> is_it, Result result, double now);
    /// Fails the actions that have had no result in their time.
    void expire(double now);
    /// The seconds until a failed action is offered again on that target, or 0.
    [[nodiscard]] double backoff_left(const Term& action, const Term& target, double now) const;
    /// Backs an action off though it has not failed.
    void set_aside(const Candidate& candidate, double until);
    /// Whether that is why it is backed off.
    [[nodiscard]] bool is_set_aside(const Term& action, const Term& target) const;
    /// The game started again, so it is doing none of the running actions. The deciders stay where they are.
    void suspend();

    /// Follows an edit of the pack. A layer that cannot go on as it was is copied, and the copy lies dormant until it
    /// can. Meanwhile the layer goes on as best it may, if it `exists`. Returns the layers that have fallen dormant.
    std::vector<Term> adopt(FunctionRef<bool(const Term& layer)> exists,
                            FunctionRef<bool(const LayerActivity&)> can_go_on, double now);

    void save(Pages& pages, Extent extent) const;
    void load(const Pages& pages);

private:
    struct Backoff {
        Term action;
        Term target;
        double until = 0;
        bool has_failed = true;
    };

    void back_off(Backoff backoff);
    void end(LayerActivity& layer, Result result, double when);

    void wake(LayerActivity dormant, double now);

    std::vector<LayerActivity> layers_;
    /// The earliest first.
    std::vector<LayerActivity> dormant_;
    std::vector<Backoff> backoffs_;
    DeciderNotes lasting_;
};

}  // namespace wits

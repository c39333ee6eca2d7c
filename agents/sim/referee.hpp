#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "decision/actions/deed.hpp"
#include "faults.hpp"
#include "sim/observer.hpp"
#include "sim/truth.hpp"
#include "world.hpp"

namespace wits::sim {

/// Carries out the orders of minds by the action model: walks, waits, draws outcomes and applies effects.
class Referee {
public:
    using Listener = std::function<void(const Happening&)>;

    /// What travel counts as among the names of actions.
    static const Term& travel_name();

    Referee(Truth& truth, const World& world, Faults& faults, Listener listener);

    /// Takes a mind's answer for a layer: the same decision goes on, and another, or none, interrupts it.
    void follow(Truth::Thing& actor, const Term& layer, const std::optional<Decision>& decision);
    /// Lets the tasks run. Those that end do so in the order of their times, and by lot where those are equal.
    void run(double seconds);

private:
    enum class Phase { walking, working, over };

    struct Task {
        Truth::Thing* actor = nullptr;
        Decision decision;
        Term name;
        /// Null for a plain walk, and for an action that the model lacks.
        const Action* action = nullptr;
        Phase phase = Phase::working;
        Term place;
        /// In place of `place`, for a walk to a spot.
        std::optional<Position> spot;
        double speed = 0;
        /// Of work. Once it is done, minus the time that was to spare.
        double seconds_left = 0;
        double age = 0;
    };

    /// Solves for the task's mind as if it saw everything. An Error fails the task.
    void judge(Task& task, FunctionRef<void(Solver&)> work);
    void start(Task& task, Solver& solver);
    void set_out(Task& task, const Term& place, Solver& solver);
    /// Returns the seconds that are left over on arrival.
    double walk(Task& task, double seconds);
    void begin_work(Task& task, Solver& solver);
    void complete(Task& task, Solver& solver);
    /// Fails the task, with the reason, unless the conditions of its action hold.
    std::optional<Row> row_or_fail(Task& task, Solver& solver);
    void end(Task& task, Stage stage, std::string note = {}, std::vector<Change> changes = {});

    Truth& truth_;
    const World& world_;
    const ActionModel& model_;
    Faults& faults_;
    Listener listener_;
    std::vector<Task> tasks_;
};

}  // namespace wits::sim

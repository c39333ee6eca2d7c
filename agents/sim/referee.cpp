#include "sim/referee.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "decision/gestures/gestures.hpp"
#include "dialogue/lines.hpp"

namespace wits::sim {
namespace {

constexpr double seconds_of_an_unknown_action = 1;
/// Sums of steps such as 0.1 are not exact.
constexpr double time_tolerance = 1e-6;

std::string why_impossible(const Failure& failure) {
    if (failure.condition.empty()) return "the action's conditions no longer give this order";
    std::string text = "needs " + failure.condition;
    for (const auto& [name, value] : failure.saw)
        text += fmt::format(", {} is {}", name, value ? to_text(*value) : "absent");
    return text;
}

/// Travel's verb with two numbers, such as `WalkTo(3, 4)`, is a walk to that `PosX` and `PosZ`.
std::optional<Position> spot_in(const Term& action, const Travel& travel) {
    const bool is_walk = travel.order.action && travel.order.action->shape().head() == action.head();
    if (!is_walk || action.arity() != 2 || !std::ranges::all_of(action.arguments(), &Term::is_number))
        return std::nullopt;
    return Position{.x = action.argument(0).as_number(), .z = action.argument(1).as_number()};
}

}  // namespace

const Term& Referee::travel_name() {
    static const Term name = Term::symbol("travel");
    return name;
}

Referee::Referee(Truth& truth, const World& world, Faults& faults, Listener listener)
    : truth_(truth),
      world_(world),
      model_(world.pack().action_model),
      faults_(faults),
      listener_(std::move(listener)) {}

void Referee::follow(Truth::Thing& actor, const Term& layer, const std::optional<Decision>& decision) {
    const auto running = std::ranges::find_if(tasks_, [&](const Task& task) {
        return task.actor == &actor && task.decision.layer == layer && task.phase != Phase::over;
    });
    if (running != tasks_.end()) {
        if (decision && decision->id == running->decision.id) return;
        const double timeout = running->decision.option.patience.timeout;
        const bool timed_out = timeout > 0 && running->age > timeout - time_tolerance;
        end(*running, timed_out ? Stage::failed : Stage::interrupted, timed_out ? "timed out" : "");
    }
    if (!decision || is_pose(decision->option.action)) return;
    Task& task = tasks_.emplace_back(Task{&actor, *decision, decision->option.action.head()});
    judge(task, [&](Solver& solver) { start(task, solver); });
}

void Referee::judge(Task& task, FunctionRef<void(Solver&)> work) {
    const Mind& mind = *world_.peek(task.actor->plan->id);
    try {
        Beliefs view = truth_.seen_in_full_by(*task.actor, mind);
        Solver solver = truth_.solver_for(mind, view);
        work(solver);
    } catch (const Error& error) {
        faults_.report(fmt::format("the action {}: {}", to_text(task.name), error.what()));
        end(task, Stage::failed, error.what());
    }
}

void Referee::start(Task& task, Solver& solver) {
    const Option& option = task.decision.option;
    std::optional<Deed> deed = possible_deed(model_, option.action, option.target, solver);
    std::optional<Row> way;
    if (!deed) task.spot = spot_in(option.action, model_.travel);
    if (!deed) way = task.spot ? Row() : row_as_written(model_.travel.order, option.action, option.target, solver);
    const bool is_possible = deed.has_value();
    if (!deed && !way) deed = written_deed(model_, option.action, option.target, solver);
    if (deed) task.action = deed->action;
    if (deed || way) task.name = deed ? Term::symbol(deed->action->name) : travel_name();
    listener_({Stage::started, &task.decision, task.actor->id, task.name});

    if (way) return set_out(task, way->has(Travel::place_slot) ? (*way)[Travel::place_slot] : Term(), solver);
    if (!deed) {
        task.seconds_left = seconds_of_an_unknown_action;
        if (is_speech(option.action)) return;
        faults_.report(fmt::format("no entry of 'actions' is {}{}, so it takes a second and changes nothing",
                                   to_string(task.name), option.target.is_nil() ? "" : " with a target"));
    } else if (!is_possible) {
        row_or_fail(task, solver);
    } else if (task.action->at) {
        set_out(task, place_of(*task.action, deed->row, solver).value_or(Term()), solver);
    } else {
        task.seconds_left = duration_of(*task.action, deed->row, solver);
    }
}

void Referee::set_out(Task& task, const Term& place, Solver& solver) {
    task.phase = Phase::walking;
    task.place = place;
    task.speed = speed_of(model_.travel, solver).value_or(0);
}

double Referee::walk(Task& task, double seconds) {
    const Truth::Thing* place = truth_.find(task.place);
    const std::optional<Position> from = truth_.position(task.actor->id);
    const std::optional<Position> to = place != nullptr && !place->gone ? truth_.position(task.place) : task.spot;
    if (!from || !to) {
        end(task, Stage::failed, fmt::format("{} is nowhere", to_text(from ? task.place : task.actor->id)));
        return 0;
    }
    const double distance = distance_between(*from, *to);
    const double ahead = distance - (task.spot ? 0 : model_.travel.reach);
    if (ahead < number_tolerance) {
        task.phase = Phase::working;
        return seconds;
    }
    if (task.speed == 0) {
        end(task, Stage::failed, "the speed of travel is not above 0");
        return 0;
    }
    // A hair further, so that rounding cannot leave the mind believing that it has not arrived.
    const bool arrives = ahead <= task.speed * seconds;
    const double share = std::min((arrives ? ahead + 10 * number_tolerance : task.speed * seconds) / distance, 1.0);
    const auto move = [&](const char* axis, std::optional<double> a, std::optional<double> b) {
        if (a && b) truth_.set_field(*task.actor, Term::symbol(axis), Term::number(*a + (*b - *a) * share));
    };
    move("PosX", from->x, to->x);
    move("PosY", from->y, to->y);
    move("PosZ", from->z, to->z);
    if (arrives) task.phase = Phase::working;
    return arrives ? seconds - ahead / task.speed : 0;
}

void Referee::begin_work(Task& task, Solver& solver) {
    if (std::optional<Row> row = row_or_fail(task, solver)) task.seconds_left = duration_of(*task.action, *row, solver);
}

void Referee::run(double seconds) {
    std::erase_if(tasks_, [](const Task& task) { return task.phase == Phase::over; });
    std::vector<Task*> due;
    for (Task& task : tasks_) {
        task.age += seconds;
        double at_work = seconds;
        if (task.phase == Phase::walking) {
            at_work = walk(task, seconds);
            const bool is_there = task.phase == Phase::working && task.action != nullptr;
            if (is_there) judge(task, [&](Solver& solver) { begin_work(task, solver); });
        }
        if (task.phase == Phase::working && (task.seconds_left -= at_work) < time_tolerance) due.push_back(&task);
    }
    for (std::size_t i = due.size(); i > 1; --i) std::swap(due[i - 1], due[truth_.random().below(i)]);
    std::ranges::stable_sort(due, {}, [](const Task* task) { return std::round(task->seconds_left / time_tolerance); });
    for (Task* task : due) {
        if (task->actor->gone) {
            end(*task, Stage::interrupted);
        } else if (task->action == nullptr) {
            end(*task, Stage::finished);
        } else {
            judge(*task, [&](Solver& solver) { complete(*task, solver); });
        }
    }
}

void Referee::complete(Task& task, Solver& solver) {
    std::optional<Row> row = row_or_fail(task, solver);
    if (!row) return;
    const Chance* outcome = draw_outcome(*task.action, *row, solver, truth_.random());
    const bool fails = outcome != nullptr && outcome->fails;
    std::vector<Change> changes = changes_of(*task.action, outcome, *row, solver);
    for (std::size_t i = 0; i < changes.size(); ++i) {
        const Change& change = changes[i];
        // A mind restores its own needs when it hears that the action succeeded, as it would with a real game.
        if (!fails && i < task.action->effects.size() && Truth::is_kept_by(*task.actor, change.name) &&
            std::ranges::count(task.actor->news, change.name, &Field::key) == 0) {
            truth_.mirror(*task.actor, change.name.head(), change.value.as_number());
        } else {
            truth_.set(change.name, change.value, task.actor);
        }
    }
    end(task, fails ? Stage::failed : Stage::finished, outcome != nullptr ? outcome->name : "", std::move(changes));
}

std::optional<Row> Referee::row_or_fail(Task& task, Solver& solver) {
    const Option& option = task.decision.option;
    Failure failure;
    std::vector<Row> rows = rows_for(*task.action, option.action, option.target, solver, &failure);
    if (!rows.empty()) return std::move(rows.front());
    end(task, Stage::failed, why_impossible(failure));
    return std::nullopt;
}

void Referee::end(Task& task, Stage stage, std::string note, std::vector<Change> changes) {
    task.phase = Phase::over;
    listener_({stage, &task.decision, task.actor->id, task.name, std::move(note), std::move(changes)});
}

}  // namespace wits::sim

#include "playtest/sim/simulation.hpp"
#include "logic/special_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace wits::sim {
namespace {

/// So that three steps of 0.1 end at 0.3.
double to_microseconds(double seconds) {
    return std::round(seconds * 1e6) / 1e6;
}

/// How often something that happens every so many seconds has happened by `time`.
std::int64_t times_by(double time, double every) {
    return static_cast<std::int64_t>(to_microseconds(time / every));
}

}  // namespace

Simulation::Simulation(const std::shared_ptr<const Pack>& pack, const Scene& scene, std::uint64_t seed,
                       Observer& observer)
    : Simulation(std::make_unique<World>(pack, seed), nullptr, scene, observer) {}

Simulation::Simulation(World& world, const Scene& scene, Observer& observer)
    : Simulation(nullptr, &world, scene, observer) {}

Simulation::Simulation(std::unique_ptr<World> own_world, World* given_world, const Scene& scene, Observer& observer)
    : scene_(scene),
      observer_(observer),
      own_world_(std::move(own_world)),
      world_(given_world != nullptr ? *given_world : *own_world_),
      truth_(world_.shared_pack(), scene, world_.seed()),
      referee_(truth_, world_, faults_, [this](const Happening& happening) { take_note(happening); }),
      measurements_(scene) {
    for (GroundTruth::Thing& thing : truth_.things()) {
        if (thing.character == nullptr) continue;
        world_.add_mind(thing.plan->id, thing.character->name);
        follow_needs(actors_.emplace_back(Actor{thing, Senses(truth_, thing, scene.sight), Undoing(scene.step)}), 0);
    }
}

bool Simulation::step() {
    if (over_) return false;
    if (steps_++ > 0) pass_time();
    play_cues();
    over_ = has_ended();
    const Frame frame = next_frame();
    world_.set_facts(frame.facts);
    for (std::size_t i = 0; i < actors_.size(); ++i) deliver(frame.minds[i], actors_[i]);
    for (const Frame::Occurrence& occurrence : frame.events) deliver(occurrence);
    for (std::size_t i = 0; i < actors_.size(); ++i) take_orders(frame.minds[i], actors_[i]);
    observer_.answered(frame, world_);
    measurements_.sample(Scene::Measure::Kind::average, truth_, world_, faults_);
    if (over_) measurements_.sample(Scene::Measure::Kind::at_end, truth_, world_, faults_);
    return !over_;
}

void Simulation::pass_time() {
    const double before = time();
    world_.set_time(std::min(to_microseconds(static_cast<double>(steps_ - 1) * scene_.step), scene_.seconds));
    for (Actor& actor : actors_) follow_needs(actor, time() - before);
    referee_.run(time() - before);
    for (const Scene::Process& process : scene_.processes) {
        std::int64_t due = process.every > 0 ? times_by(time(), process.every) - times_by(before, process.every) : 1;
        for (; due > 0; --due) run_process(process);
    }
}

/// The needs that a game would send are the simulator's to run down. The others it only looks at.
void Simulation::follow_needs(Actor& actor, double seconds) {
    GroundTruth::Thing& thing = actor.thing;
    Mind& mind = *world_.mind(thing.plan->id);
    for (const Meter& meter : mind.needs().meters()) {
        if (!meter.need->perceived) {
            const bool was_just_set = seconds == 0 && truth_.value_of(meter.name, thing.id) != nullptr;
            if (!was_just_set) truth_.mirror(thing, meter.name, meter.kept_level);
            continue;
        }
        Solver solver = truth_.solver_for(mind, mind.solver().context().beliefs);
        const auto fault = run_guarded(solver, [&] {
            const double level = truth_.value_of(meter.name, thing.id)->as_number() + meter.rate(solver) * seconds;
            truth_.set_field(thing, meter.name, Term::number(level));
        });
        if (fault) faults_.report(fmt::format("need {}: {}", to_text(meter.name), *fault));
    }
}

void Simulation::run_process(const Scene::Process& process) {
    const Action& change = process.change;
    try {
        Solver solver = truth_.solver(time());
        for (Row& row : solver.rows(change.when)) {
            const Chance* outcome = draw_outcome(change, row, solver, truth_.random());
            std::vector<Change> changes = changes_of(change, outcome, row, solver);
            if (changes.empty()) continue;
            for (const Change& each : changes) truth_.set(each.name, each.value, nullptr);
            take_note({.name = Term::symbol(change.name),
                       .note = outcome != nullptr ? outcome->name : "",
                       .changes = std::move(changes)});
        }
    } catch (const Error& error) {
        faults_.report(fmt::format("the process {}: {}", change.name, error.what()));
    }
}

void Simulation::play_cues() {
    for (; cues_played_ < scene_.cues.size() && scene_.cues[cues_played_].time <= time(); ++cues_played_) {
        const auto& [name, when, scripted] = scene_.cues[cues_played_];
        Frame::Occurrence& occurrence = events_.emplace_back(Frame::Occurrence{Event(scripted.event)});
        if (const auto at = scripted.is_placed ? scripted.stimulus.at : truth_.position(occurrence.event.subject()))
            occurrence.stimulus.emplace(scripted.stimulus).at = *at;
        take_note({.name = name, .note = to_string(scripted.event)});
    }
}

bool Simulation::has_ended() {
    bool ended = time() >= scene_.seconds;
    if (ended || !scene_.until) return ended;
    Solver solver = truth_.solver(time());
    Row row;
    const auto fault = run_guarded(solver, [&] { ended = solver.holds(*scene_.until, row); });
    if (fault) faults_.report("until: " + *fault);
    return ended;
}

Frame Simulation::next_frame() {
    Frame frame{time(), truth_.take_facts(), std::exchange(events_, {})};
    frame.minds.reserve(actors_.size());
    for (Actor& actor : actors_) {
        const GroundTruth::Thing& thing = actor.thing;
        for (const Character::Layer& layer : thing.character->layers) {
            if (thing.gone) referee_.follow(actor.thing, layer.name, std::nullopt);
            if (!thing.gone && !over_) actor.report.decide.push_back(layer.name);
        }
        Frame::MindReport& report = frame.minds.emplace_back(std::exchange(actor.report, {}));
        report.id = thing.plan->id;
        report.character = thing.character->name;
        actor.senses.look(report);
    }
    return frame;
}

void Simulation::deliver(const Frame::MindReport& report, Actor& actor) {
    Mind& mind = *world_.mind(report.id);
    const auto attempt = [&](FunctionRef<void()> item) {
        try {
            item();
        } catch (const Error& error) {
            mind.faults().report(error.what());
        }
    };
    for (const auto& [decision, result] : report.results) world_.finish(mind, decision, result);
    attempt([&] {
        for (const Term& id : mind.perceive(report.perception)) actor.senses.resend(id);
    });
    for (const Event& event : report.events) attempt([&] { world_.perceive(mind, event); });
}

void Simulation::take_orders(const Frame::MindReport& report, Actor& actor) {
    Mind& mind = *world_.mind(report.id);
    for (const Term& layer : report.decide) {
        std::optional<Decision> decision;
        observer_.deciding(mind, [&] { decision = world_.decide(mind, layer); });
        referee_.follow(actor.thing, layer, decision);
    }
    point_out_dithering(mind);
}

void Simulation::point_out_dithering(const Mind& mind) {
    for (const LayerActivity& layer : mind.activity().layers()) {
        const Dithering::Finding* found = layer.dithering.finding(mind.now());
        if (found != nullptr && ditherings_.emplace(std::minmax(found->dropped.source, found->taken.source)).second)
            faults_.report(fmt::format("{} {}", mind.id(), found->in_words()));
    }
}

void Simulation::deliver(const Frame::Occurrence& occurrence) {
    const auto& [event, stimulus] = occurrence;
    for (const auto& [id, why] : world_.happen(event, world_.within_reach(event, stimulus), stimulus).errors)
        faults_.report(fmt::format("{}: {}", id, why));
}

bool Simulation::let_be_sensed(const Event& event) {
    const SenseRules& rules = world_.pack().senses;
    const std::optional<Position> at = truth_.position(event.subject());
    if (!rules.is_used || !at) return false;
    events_.push_back({event, Stimulus{*at, {.touch = rules.signs_of(event.name(), {}).touch.value_or(true)}}});
    return true;
}

void Simulation::point_out_undoing(const Happening& happening) {
    const auto doer =
        std::ranges::find_if(actors_, [&](const Actor& actor) { return actor.thing.id == happening.who; });
    if (const std::optional<std::string> undoing = doer->undoing.note(time(), happening))
        faults_.report(fmt::format("{} {}", to_text(happening.who), *undoing));
}

void Simulation::take_note(const Happening& happening) {
    measurements_.count(happening);
    observer_.happened(time(), happening);
    if (happening.decision != nullptr) point_out_undoing(happening);
    const bool succeeded = happening.stage == ActionStage::finished;
    if (happening.decision == nullptr || (!succeeded && happening.stage != ActionStage::failed)) return;
    const GroundTruth::Thing& doer = *truth_.find(happening.who);
    const Candidate& candidate = happening.decision->candidate;
    const bool is_news = succeeded && happening.name != special::travel &&
                         !let_be_sensed({Event::Type::action_end, doer.id, candidate.action, candidate.target});
    for (Actor& actor : actors_) {
        if (&actor.thing == &doer) {
            actor.report.results.push_back({happening.decision->id, succeeded ? Result::succeeded : Result::failed});
        }
        if (is_news && (actor.senses.sees(doer) || actor.thing.id == candidate.target)) {
            actor.report.events.emplace_back(Event::Type::action_end, doer.id, candidate.action, candidate.target);
        }
    }
}

std::vector<std::string> Simulation::take_faults() {
    std::vector<std::string> faults = faults_.take();
    for (std::string& fault : world_.take_faults()) faults.push_back(std::move(fault));
    return faults;
}

}  // namespace wits::sim

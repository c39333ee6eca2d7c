#include "host/hosted_world.hpp"

#include "host/archive.hpp"
#include "log.hpp"

namespace wits::host {
namespace {

using api::Operation;
using api::Slot;

Limits limits_in(const Settings& settings) {
    return {.minds = settings.max_minds,
            .entities = settings.max_entities,
            .episodes = settings.max_episodes,
            .emotions = settings.max_emotions,
            .beliefs = settings.max_beliefs,
            .work = static_cast<std::int64_t>(settings.max_steps)};
}

http::Response not_saved(const std::string& why, const std::string& path) {
    return http::error_response(503, "not_saved", "this is applied, but could not be saved yet: " + why, path);
}

}  // namespace

http::Response response_of(const api::Reply& reply) {
    return {.status = reply.status(), .body = reply.encode()};
}

HostedWorld::HostedWorld(const std::string& name, bool is_stored, const Services& services)
    : services_(services),
      strand_(services.loop),
      slot_(name, services.catalog.current(),
            {.limits = limits_in(services.settings),
             .max_checkpoints = services.settings.max_checkpoints,
             .read_checkpoint = [this](const std::string& checkpoint) { return fetch_checkpoint(checkpoint); }}),
      is_loaded_(!is_stored),
      exists_(is_stored) {
    if (services.settings.record.empty()) return;
    recorder_.emplace(services.settings.record, slot_, [this](http::Task task) { hand_off(std::move(task)); });
}

void HostedWorld::submit(Job job) {
    strand_.dispatch([self = shared_from_this(), job = std::move(job)] { self->run(job); });
}

void HostedWorld::run(const Job& job) {
    const Operation& operation = job.operation;
    const auto packs = services_.catalog.current();
    slot_.use(packs);
    if (const auto refusal = load(); refusal && operation.effect != Operation::Effect::deletes) {
        return job.respond(response_of(api::Reply(wire::Refusal::of(*refusal, operation.path))));
    }
    is_loaded_ = true;
    const bool may_change = operation.effect != Operation::Effect::reads;
    if (recorder_) recorder_->before(*packs, may_change);
    auto [reply, must_commit] = slot_.apply(operation);
    if (recorder_ && may_change) recorder_->after(*packs, job.request, reply);
    exists_ = slot_.exists();
    has_changes_ = slot_.has_changes();
    log_notes();

    if (!must_commit && !(may_change && has_unreserved_ids())) {
        return services_.loop.post([respond = job.respond, reply = std::move(reply)] { respond(response_of(reply)); });
    }
    save(Slot::Moment::running,
         [&loop = services_.loop, respond = job.respond, reply = std::move(reply), path = operation.path](
             const std::optional<std::string>& error) {
             loop.post([=] { respond(error ? not_saved(*error, path) : response_of(reply)); });
         });
}

std::optional<wire::Refusal> HostedWorld::load() {
    if (is_loaded_) return std::nullopt;
    if (lasting_refusal_) return lasting_refusal_;
    try {
        slot_.load(read_state(services_.store, slot_.name()));
        return std::nullopt;
    } catch (const wire::Refusal& refusal) {
        log::error("{}", log::safe(refusal.what(), 1000));
        if (refusal.code() != "storage") lasting_refusal_ = refusal;
        return refusal;
    }
}

WorldState HostedWorld::fetch_checkpoint(const std::string& name) {
    outbox_.drain();  // It may be on its way to the store.
    WorldState state = read_checkpoint(services_.store, slot_.name(), name);
    if (recorder_) recorder_->checkpoint(name, state);
    return state;
}

bool HostedWorld::has_unreserved_ids() {
    return slot_.exists() && slot_.world().next_decision_id() > ids_reserved_to_;
}

void HostedWorld::log_notes() {
    for (const auto& [is_warning, text] : slot_.take_notes()) {
        log::at(is_warning ? log::Level::warning : log::Level::info, "world {}: {}", slot_.name(),
                log::safe(text, 1000));
    }
}

void HostedWorld::save_soon() {
    if (!has_changes_) return;
    strand_.post([self = shared_from_this()] {
        if (self->slot_.has_changes()) self->save(Slot::Moment::running, nullptr);
    });
}

void HostedWorld::save_at_stop() {
    if (slot_.has_changes() || is_stored_as_running_) save(Slot::Moment::stopping, nullptr);
    outbox_.drain();
}

void HostedWorld::save(Slot::Moment moment, store::Done done) {
    is_stored_as_running_ = moment == Slot::Moment::running;
    has_changes_ = false;
    http::Task write = [this, name = slot_.name(), changes = slot_.take_changes(moment), done = std::move(done)] {
        services_.store.write(name, batch_of(changes),
                              [self = shared_from_this(), reserved = changes.ids_reserved_to,
                               done](const std::optional<std::string>& error) {
                                  if (!error) self->ids_reserved_to_ = reserved;
                                  if (done) done(error);
                              });
    };
    if (moment == Slot::Moment::stopping) return outbox_.push(std::move(write));
    hand_off(std::move(write));
}

void HostedWorld::hand_off(http::Task task) {
    outbox_.push(std::move(task));
    services_.loop.post([self = shared_from_this()] { self->outbox_.drain(); });
}

}  // namespace wits::host

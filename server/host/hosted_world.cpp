#include "host/hosted_world.hpp"

#include <thread>

#include "host/archive.hpp"
#include "host/eviction.hpp"
#include "log.hpp"
#include "platform/platform.hpp"

namespace wits::host {
namespace {

using api::Operation;
using api::WorldSession;

http::Response store_failure(const std::string& why, const Operation& operation) {
    if (why == store::taken_over) {
        return http::error_response(503, "moved", why + " just now: send this again", operation.path);
    }
    if (operation.effect == Operation::StoreEffect::reads)
        return http::error_response(503, "storage", why, operation.path);
    return http::error_response(503, "not_saved", "this is applied, but could not be saved yet: " + why,
                                operation.path);
}

wire::Refusal too_much_pending(const Settings& settings) {
    return {503, "storage",
            fmt::format("saving fails, and over {} bytes of changes are waiting, which is max_pending_bytes. Nothing "
                        "more is applied until saving works: the log says why it does not",
                        settings.max_pending_bytes),
            ""};
}

wire::Refusal lack_of_memory(std::string_view cause, std::string_view advice) {
    return {503, "memory", fmt::format("{}. Nothing was applied. {}", cause, advice), ""};
}

/// It would be the same the next time, unless a pack is edited.
bool is_lasting(const wire::Refusal& refusal) {
    return refusal.code() == "damaged" || refusal.code() == "pack_not_served";
}

SavePace::Clock::duration lasting(double seconds) {
    return std::chrono::duration_cast<SavePace::Clock::duration>(SavePace::Seconds(seconds));
}

bool needs_room(const Operation& operation) {
    return operation.effect != Operation::StoreEffect::reads && !operation.needs_no_room;
}

http::Task answer_with(api::Reply reply, const Job& job) {
    return [respond = job.respond, reply = std::move(reply)] { respond(response_of(reply)); };
}

}  // namespace

Limits limits_in(const Settings& settings) {
    return {.minds = settings.max_minds,
            .entities = settings.max_entities,
            .episodes = settings.max_episodes,
            .emotions = settings.max_emotions,
            .beliefs = settings.max_beliefs,
            .work = static_cast<std::int64_t>(settings.max_steps),
            // Requests are refused whole at the limit itself. This stops one that would go far past it.
            .bytes = bytes_for_a_world(settings) / 4 * 5};
}

http::Response response_of(const api::Reply& reply) {
    return {.status = reply.status(), .body = reply.encode()};
}

HostedWorld::HostedWorld(const std::string& name, bool is_stored, const Services& services)
    : services_(services),
      strand_(services.loop),
      checkpoints_(std::make_shared<StoredCheckpoints>(services.store, name, services.settings.max_checkpoint_bytes,
                                                       checkpoint_hooks())),
      session_(name, services.catalog.current(),
               {limits_in(services.settings), checkpoints_, services.settings.max_past_bytes}),
      is_loaded_(!is_stored && !services.store.is_shared()),
      pace_(SavePace::Seconds(services.settings.save_interval)),
      exists_(is_stored) {
    start_recording();
}

void HostedWorld::start_recording() {
    if (services_.settings.record.empty()) return;
    recorder_.emplace(services_.settings.record, session_, [this](http::Task task) { hand_off(std::move(task)); });
}

void HostedWorld::work_on_world(const http::Task& work) {
    recover();
    outbox_.break_if_it_throws(work);
}

void HostedWorld::recover() {
    if (!outbox_.is_broken()) return;
    outbox_.drain();  // A task that began before the break may still reach the store.
    drop_from_memory();
    changed_since_ = store::never;
    ids_reserved_to_ = 0;
    is_stored_as_running_ = false;
    if (!services_.store.is_shared()) {
        exists_ = is_stored(services_.store, session_.name());
        is_loaded_ = !exists_;
    }
    start_recording();
    outbox_.mend();
    log::error("world {}: work on it broke off, as when memory runs out, so it goes back to its last save",
               session_.name());
}

void HostedWorld::submit(Job job) {
    // If the world is free, the job runs within this call, and this thread then answers it. That wakes no other.
    struct Caller {
        std::thread::id thread = std::this_thread::get_id();
        bool is_waiting = true;
        http::Task answer;
    };
    const auto caller = std::make_shared<Caller>();
    strand_.dispatch([self = shared_from_this(), job = std::move(job), caller]() mutable {
        http::Task answer;
        self->work_on_world([&] { answer = self->run(std::move(job)); });
        if (caller->thread == std::this_thread::get_id() && caller->is_waiting) {
            caller->answer = std::move(answer);
        } else if (answer) {
            self->services_.loop.post(std::move(answer));
        }
    });
    caller->is_waiting = false;
    if (caller->answer) caller->answer();
}

std::optional<wire::Refusal> HostedWorld::get_ready_for(const Job& job) {
    const Operation& operation = job.operation;
    const bool deletes = operation.effect == Operation::StoreEffect::deletes;
    if (operation.effect != Operation::StoreEffect::reads &&
        services_.store.stuck_bytes() > services_.settings.max_pending_bytes)
        return too_much_pending(services_.settings);
    if (auto lack = session_.exists() || deletes ? std::nullopt : make_room()) return lack;
    if (auto refusal = load(operation); refusal && !(deletes && is_lasting(*refusal))) return refusal;
    is_loaded_ = true;
    lasting_refusal_.reset();
    last_used_ = Clock::now();
    // Minds that were only just loaded have not been idle for long.
    if (operation.opens_session || loaded_.load() == Clock::time_point::max()) loaded_ = last_used_.load();
    take_stock();  // A load or an edit of the pack may have changed its minds.
    return needs_room(operation) && !session_.has_answered(operation) ? make_room() : std::nullopt;
}

http::Task HostedWorld::run(Job job) {
    const Operation& operation = job.operation;
    const bool may_change = operation.effect != Operation::StoreEffect::reads;
    const std::size_t minds_before = minds_in_memory_;
    const auto packs = services_.catalog.current();
    session_.use(packs);
    if (const auto refusal = get_ready_for(job))
        return answer_with(api::Reply(wire::Refusal::of(*refusal, operation.path)), job);
    if (recorder_) recorder_->before(*packs, may_change);
    auto [reply, must_commit] = session_.apply(operation, {job.request.method, job.request.target, job.request.body});
    if (recorder_ && may_change) recorder_->after(*packs, job.request, reply);
    exists_ = session_.exists();
    const bool must_save = must_commit || (may_change && has_unreserved_ids());
    const auto urgent_minds = must_save && exists_ ? session_.world().urgent_minds() : std::vector<std::string>();
    take_stock();
    // Minds that were loaded only to be read go again at once, so that no other world finds the server full.
    if (minds_in_memory_ > minds_before && memory_.is_tight()) evict_idle_minds();

    if (must_save) {
        commit_and_answer(std::move(job), std::move(reply), urgent_minds);
        return nullptr;
    }
    if (unsaved_minds() > SavePace::few_minds) save_what_is_due(SavePace::largest_portion);
    if (!services_.store.is_shared()) return answer_with(std::move(reply), job);
    services_.store.write(session_.name(), {.fence = fence_}, answer_later(std::move(job), std::move(reply)));
    return nullptr;
}

// In a large world, a reply waits only for the minds that its events reached.
void HostedWorld::commit_and_answer(Job job, api::Reply reply, const std::vector<std::string>& urgent_minds) {
    store::Done answer = answer_later(std::move(job), std::move(reply));
    if (unsaved_minds() <= SavePace::few_minds)
        return hand_off(take_changes(WorldSession::Moment::running, std::move(answer), changed_minds()));
    const Portion more =
        pace_.due(Clock::now(), changed_since_, unsaved_minds()).value_or(Portion{0, Blackboard::Unsaved::urgent});
    hand_off(take_changes(WorldSession::Moment::running, std::move(answer), urgent_minds, more));
}

void HostedWorld::note_size() {
    minds_in_memory_ = session_.exists() ? session_.world().minds_in_memory() : 0;
    memory_.set(session_.exists() ? sizeof(*this) + session_.world().footprint() : 0);
}

std::optional<wire::Refusal> HostedWorld::make_room() {
    if (const Clock::time_point now = Clock::now(); memory_.is_tight() && is_sweep_due(now)) {
        last_sweep_ = now;
        evict_idle_minds();
    }
    if (const auto objection = memory_.objection()) {
        return lack_of_memory(*objection,
                              "Minds that are idle for a few seconds make room, except while the world is recorded. So "
                              "try again, use fewer minds, or raise that limit");
    }
    const std::size_t whole = session_.exists() ? session_.world().whole_footprint() : 0;
    if (const auto objection = services_.memory.objection_to_whole(whole))
        return lack_of_memory(*objection, "Remove some of its minds, or raise that limit");
    return std::nullopt;
}

store::Done HostedWorld::answer_later(Job job, api::Reply reply) {
    const auto held = std::make_shared<std::pair<Job, api::Reply>>(std::move(job), std::move(reply));
    return [self = shared_from_this(), held](const std::optional<std::string>& error) {
        if (error == store::taken_over) self->is_taken_over_ = true;
        self->services_.loop.post([held, error] {
            Job& waiting = held->first;
            if (error == store::taken_over && waiting.start_again) {
                return std::exchange(waiting.start_again, nullptr)(waiting);
            }
            waiting.respond(error ? store_failure(*error, waiting.operation) : response_of(held->second));
        });
    };
}

std::optional<wire::Refusal> HostedWorld::load(const Operation& operation) {
    if (is_loaded_) return std::nullopt;
    const auto packs = services_.catalog.current();
    if (lasting_refusal_ && refused_under_ == packs && refused_for_ == operation.pack) return lasting_refusal_;
    refused_under_ = packs;
    refused_for_ = operation.pack;
    try {
        const bool has_state = !services_.store.is_shared() || claim(operation);
        checkpoints_->open(fence_);
        if (!has_state) return std::nullopt;
        const WorldState state = read_state(services_.store, session_.name());
        session_.load(state, operation.pack);
        checkpoints_->convert_format_1(WorldSession::checkpoints_named_in(state));
        return std::nullopt;
    } catch (const store::StoreError& error) {
        return wire::Refusal(503, "storage", error.what(), "");
    } catch (const wire::Refusal& refusal) {
        if (!is_lasting(refusal)) return refusal;
        log::error("{}", log::safe(refusal.what(), 1000));
        return lasting_refusal_ = refusal;
    }
}

bool HostedWorld::claim(const Operation& operation) {
    if (!operation.may_create && !is_stored(services_.store, session_.name()))
        throw api::no_such_world(session_.name());
    if (services_.pauses.was_paused_just_now()) {
        throw wire::Refusal(503, "moved", "this server was paused, so this request may be stale: send it again", "");
    }
    fence_ = services_.store.claim(session_.name());
    return is_stored(services_.store, session_.name());
}

StoredCheckpoints::Hooks HostedWorld::checkpoint_hooks() {
    return {.before_use = [this] { outbox_.drain(); },
            .after_read =
                [this](const std::string& name, const WorldState& state) {
                    if (recorder_) recorder_->checkpoint(name, state);
                }};
}

Pages HostedWorld::fetch_mind(const std::string& id) {
    outbox_.drain();
    return read_mind(services_.store, session_.name(), id);
}

bool HostedWorld::has_unreserved_ids() {
    return session_.exists() && session_.world().next_decision_id() > ids_reserved_to_;
}

void HostedWorld::take_stock() {
    if (session_.has_changes()) changed_since_ = std::min(changed_since_.load(), last_used_.load());
    for (const auto& [is_warning, text] : session_.take_notes()) {
        log::at(is_warning ? log::Level::warning : log::Level::info, "world {}: {}", session_.name(),
                log::safe(text, 1000));
    }
    note_size();
}

void HostedWorld::count_into(Census& census) const {
    census.backlog.since = std::min(census.backlog.since, changed_since_.load());
    if (in_transit_ > 0) census.backlog.since = std::min(census.backlog.since, in_transit_since_.load());
    if (!exists_ || last_used_.load() == Clock::time_point::max()) return;
    ++census.worlds;
    census.minds += minds_in_memory_;
}

void HostedWorld::maintain() {
    const Clock::time_point now = Clock::now();
    if (!may_have_saving_due(now) && !is_sweep_due(now) && !outbox_.is_broken()) return;
    strand_.post([self = shared_from_this(), now] { self->work_on_world([&] { self->save_and_sweep(now); }); });
}

void HostedWorld::save_and_sweep(Clock::time_point now) {
    save_what_is_due(SavePace::smallest_portion);
    if (!is_sweep_due(now)) return;
    last_sweep_ = now;
    is_long_idle() ? save_and_unload() : evict_idle_minds();
}

double HostedWorld::patience() const {
    const Settings& settings = services_.settings;
    return memory_.is_tight() ? std::min(settings.unload_after, settings.save_interval) : settings.unload_after;
}

bool HostedWorld::is_sweep_due(Clock::time_point now) const {
    const Settings& settings = services_.settings;
    if (memory_.is_tight())
        return loaded_.load() <= now && last_sweep_.load() <= now - lasting(settings.save_interval / 4);
    return loaded_.load() <= now - lasting(settings.unload_after) &&
           last_sweep_.load() <= now - lasting(settings.save_interval);
}

bool HostedWorld::may_have_saving_due(Clock::time_point now) const {
    const Clock::time_point since = changed_since_;
    if (since == store::never) return false;
    return minds_in_memory_ > SavePace::few_minds || now - since >= lasting(services_.settings.save_interval);
}

std::size_t HostedWorld::unsaved_minds() {
    return session_.exists() ? session_.world().changed_minds().size() : 0;
}

std::vector<std::string> HostedWorld::changed_minds() {
    if (!session_.exists()) return {};
    return {session_.world().changed_minds().begin(), session_.world().changed_minds().end()};
}

void HostedWorld::save_what_is_due(std::size_t fewest_minds) {
    if (!session_.has_changes()) return;
    const std::optional<Portion> portion = pace_.due(Clock::now(), changed_since_, unsaved_minds(), fewest_minds);
    if (!portion) return;
    if (portion->minds == SIZE_MAX)
        return hand_off(take_changes(WorldSession::Moment::running, nullptr, changed_minds()));
    hand_off(take_changes(WorldSession::Moment::running, nullptr, {}, *portion));
}

// While the store fails, memory may be the only place from which a mind can be had.
void HostedWorld::evict_idle_minds() {
    if (!services_.settings.record.empty() || !services_.store.is_working()) return;
    memory_.objection() ? session_.dismiss_watchers() : session_.keep_up_with_watchers();
    if (!session_.may_evict_minds()) return;
    const std::size_t count = evict_minds_unused_since(session_.world(), api::real_seconds() - patience(),
                                                       [this](const std::string& id) { return fetch_mind(id); });
    if (count == 0) return;
    note_size();
    log::debug("world {}: idle minds leave memory until they are next used: {}", session_.name(), count);
    services_.loop.post(platform::give_back_memory);
}

// A recording goes on from the world as it is in memory, so a recorded world stays there.
bool HostedWorld::is_long_idle() const {
    return exists_ && services_.settings.record.empty() &&
           last_used_.load() < Clock::now() - lasting(services_.settings.unload_after);
}

void HostedWorld::save_and_unload() {
    ids_reserved_to_ = 0;  // What is about to be stored reserves none.
    const auto unload_if_unused = [self = shared_from_this(), used = last_used_.load()] {
        if (self->last_used_.load() == used) self->unload();
    };
    hand_off(take_changes(
        WorldSession::Moment::stopping,
        [strand = strand_, unload_if_unused](const auto& error) {
            if (!error) strand.post(unload_if_unused);
        },
        changed_minds()));
}

void HostedWorld::unload() {
    drop_from_memory();
    log::info("world {}: is idle, and leaves memory until it is next used", session_.name());
}

void HostedWorld::drop_from_memory() {
    session_ = WorldSession(session_.name(), services_.catalog.current(), session_.options());
    checkpoints_->forget();
    is_loaded_ = false;
    last_used_ = loaded_ = Clock::time_point::max();
    note_size();
    services_.loop.post(platform::give_back_memory);
    if (services_.store.is_shared()) exists_ = false;
}

void HostedWorld::save_at_stop() {
    recover();
    if (session_.has_changes() || is_stored_as_running_)
        outbox_.push(take_changes(WorldSession::Moment::stopping, nullptr, changed_minds()));
    outbox_.drain();
}

// Encoding is mostly left to another thread. But the terms of hundreds of minds would have left the processor's cache
// by then, and to fetch them again costs more than to encode them at once.
store::Batch HostedWorld::encode_minds_in_turn(std::size_t count) {
    constexpr std::size_t at_a_time = 2;
    store::Batch batch;
    for (std::size_t done = 0; done < count && unsaved_minds() > 0; done += at_a_time) {
        const WorldState changes =
            session_.take_more_changes(pace_.next_in_turn(session_.world().changed_minds(), at_a_time));
        checkpoints_->note(changes);
        add_changes(batch, changes);
    }
    return batch;
}

http::Task HostedWorld::take_changes(WorldSession::Moment moment, store::Done done,
                                     const std::vector<std::string>& minds, Portion more) {
    is_stored_as_running_ = moment == WorldSession::Moment::running;
    api::SessionChanges taken = session_.take_changes(moment, minds, more.of_blackboard);
    checkpoints_->note(taken);
    store::Batch begun = encode_minds_in_turn(more.minds);
    const Clock::time_point since = changed_since_;
    in_transit_since_ = in_transit_ > 0 ? std::min(since, in_transit_since_.load()) : since;
    ++in_transit_;
    const std::shared_ptr<std::atomic<int>> transit(&in_transit_, [](std::atomic<int>* count) { --*count; });
    const Clock::time_point lap_began = Clock::now() - lasting(services_.settings.save_interval);
    changed_since_ = session_.has_changes() ? std::max(since, lap_began) : store::never;
    return [this, name = session_.name(), fence = fence_, since, batch = std::move(begun), changes = std::move(taken),
            done = std::move(done), transit]() mutable {
        add_changes(batch, changes);
        batch.fence = fence;
        batch.since = since;
        services_.store.write(name, std::move(batch),
                              [self = shared_from_this(), reserved = changes.ids_reserved_to,
                               done](const std::optional<std::string>& error) {
                                  if (!error) self->ids_reserved_to_ = reserved;
                                  if (error == store::taken_over) self->is_taken_over_ = true;
                                  if (done) done(error);
                              });
    };
}

void HostedWorld::hand_off(http::Task task) {
    outbox_.push(std::move(task));
    services_.loop.post([self = shared_from_this()] { self->outbox_.drain(); });
}

}  // namespace wits::host

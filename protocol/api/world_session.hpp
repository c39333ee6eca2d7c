#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/checkpoints.hpp"
#include "api/drivers.hpp"
#include "api/operation.hpp"
#include "api/packs.hpp"
#include "api/receipts.hpp"
#include "logic/faults.hpp"
#include "world/world.hpp"

namespace wits::inspect {
class LiveScene;
}  // namespace wits::inspect

namespace wits::recording {
class Past;
}  // namespace wits::recording

namespace wits::api {

/// What a WorldSession has to store. Like a WorldState, it can be handed to another thread.
struct SessionChanges {
    /// Before the rest is written, all that was stored goes, or all but the checkpoints.
    bool erases_all = false;
    bool erases_state = false;
    WorldState state;
    ReceiptChanges receipts;
    /// Once this is stored, decision ids below this one may be told to the game.
    std::int64_t ids_reserved_to = 0;

    /// `state` with the receipts among its pages, as `WorldSession::load` takes it.
    [[nodiscard]] WorldState whole_state() const;
};

/// A line for the log.
struct LogNote {
    bool is_warning = false;
    std::string text;
};

/// The place of one world, which may not exist yet, with what the protocol adds to it: an epoch, its clients' receipts
/// and checkpoints. It does no I/O, and is for one thread at a time.
class WorldSession {
public:
    struct SessionOptions {
        Limits limits;
        /// With none, they are kept in memory.
        std::shared_ptr<Checkpoints> checkpoints;
        /// The room for its past, while that is kept. With SIZE_MAX it is kept whole, and for good.
        std::size_t past_bytes = 67'108'864;
    };

    struct Applied {
        Reply reply;
        /// The changes must be taken and committed before the reply is sent.
        bool must_commit = false;
    };

    WorldSession(std::string name, std::shared_ptr<const Packs> packs, SessionOptions options);

    // For whoever hosts it.

    /// Throws a Refusal, and stays empty, if the state is damaged, or if its pack is not served and no other can take
    /// its place. `named` is from the request that needs the world.
    void load(const WorldState& state, const NamedPack& named = {});

    /// Those that `whole_state` lists, as a store of format 1 does.
    static std::vector<std::string> checkpoints_named_in(const WorldState& state);

    /// Whether a record is the session's own, and so no part of a checkpoint or an export.
    static bool is_own_record(std::string_view key);
    static WorldState without_own_pages(WorldState state);
    /// Goes on under edited packs. A world that does not fit its new pack keeps the old one, with a note.
    void use(std::shared_ptr<const Packs> packs);
    /// A refusal comes back as a reply. Without `sent`, the operation is no moment of the world's past.
    Applied apply(const Operation& operation, const SentRequest& sent = {});

    [[nodiscard]] bool has_answered(const Operation& operation) const { return receipts_.has_answered(operation); }
    [[nodiscard]] const SessionOptions& options() const { return options_; }
    [[nodiscard]] const Packs& packs() const { return *packs_; }
    [[nodiscard]] bool has_changes() const { return changed_ || (world_ && !world_->changed_minds().empty()); }
    /// State that was taken while running is loaded as after a crash: decision ids leap past any that were given since,
    /// and clients are asked to resync.
    enum class Moment { running, stopping };
    /// All of them.
    SessionChanges take_changes(Moment moment);
    /// Those of the session and the world, but only of these minds. A large world is saved bit by bit.
    SessionChanges take_changes(Moment moment, std::span<const std::string> minds, Blackboard::Unsaved of_blackboard);
    /// Those of more minds, for the same commit as the changes that were taken last.
    WorldState take_more_changes(std::span<const std::string> minds);
    /// Drops what is kept for those who watch, if they have left. Each operation does this too.
    void keep_up_with_watchers();
    /// Drops it even if they have not. They start afresh when they next ask.
    void dismiss_watchers();
    /// False while a mind could not be had back from the store, or would be needed again at once.
    [[nodiscard]] bool may_evict_minds() const;
    /// All that a twin needs to go on from here, apart from what the checkpoints hold.
    [[nodiscard]] WorldState whole_state() const;
    std::vector<LogNote> take_notes();

    // For operations. Each throws a Refusal, having changed nothing.

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] bool exists() const { return world_.has_value(); }
    World& world();
    [[nodiscard]] std::shared_ptr<const AuthoredPack> authored_pack();
    /// The world, which is made if it is new. An empty `pack` is any, or for a new world the first.
    World& open(std::string_view pack, std::optional<std::uint64_t> seed = std::nullopt);
    /// That of the present operation.
    [[nodiscard]] const NamedPack& named_pack() const { return named_pack_; }

    /// Like `open`, but a new world follows whichever pack is first, also when the server is started with another.
    World& open_on_first_pack();
    void erase();

    /// To change it.
    Mind& mind(std::string_view id);
    /// To question it.
    Mind copy_of(std::string_view id);
    /// See World::add_mind.
    Mind& add_mind(std::string_view id, std::string_view character, DriveMode drive_mode = DriveMode::stepped);

    [[nodiscard]] std::int64_t epoch() const { return epoch_; }
    /// That of the session which the present operation's client is in.
    [[nodiscard]] std::int64_t client_epoch() const;

    /// Moves the world's time by that of the client. Returns false if the client's runs backward.
    bool set_time(double seconds);

    /// The client carries out this mind's actions, so the sessions that others open leave them running.
    void drive(const std::string& mind_id);
    /// Goes back to the checkpoint if there is one of that name, and returns whether the world is now as it was then.
    /// `next`, unless it is empty, is the name that the game will give its next checkpoint.
    bool begin_session(const std::string& checkpoint, const std::string& next);

    /// Begins a session with an exported world in place of this one, if there is one.
    void begin_session(const WorldState& imported, const NamedPack& named, const std::string& next = {});

    void keep_checkpoint(const std::string& name, const std::string& next);
    /// Of a world that exists.
    [[nodiscard]] Checkpoints& checkpoints();

    /// The world's journal. It is kept from now until nobody has asked for it for two minutes.
    const Journal& watch();
    /// The same for its past.
    recording::Past& keep_past();
    /// Null unless it is kept.
    [[nodiscard]] recording::Past* past() const { return past_.get(); }
    /// Tells those who watch that this is no longer the world they saw: it was made anew, loaded, or taken back to a
    /// save.
    std::string run();
    /// What drives the world in place of a game, or null. It lasts until the world is erased.
    [[nodiscard]] inspect::LiveScene* scene() const { return scene_; }
    void set_scene(inspect::LiveScene* scene) { scene_ = scene; }

    /// Whether the client of the present operation must be asked for `world` and `self` in full.
    bool take_resync() { return receipts_.take_resync(ticket_.client); }
    /// For an operation that finds out only now that it has made an edit.
    void commit_before_replying() { must_commit_ = true; }
    /// For the log. A warning that keeps coming back is told once.
    void warn(std::string text) { warnings_.report(std::move(text)); }

private:
    Reply carry_out(const Operation& operation);
    [[nodiscard]] Reply refuse_epoch(std::int64_t epoch) const;
    void go_ahead_to(std::int64_t epoch, const Operation& operation);
    void enter_epoch(std::int64_t epoch, bool has_gone_back);
    void replace_world(World other);
    void keep_announced_checkpoint();
    [[nodiscard]] World world_at(const std::string& checkpoint);
    [[nodiscard]] World world_from_export(const WorldState& imported, const NamedPack& named) const;
    void follow_named_pack(std::string_view pack);
    [[nodiscard]] wire::Refusal no_such_pack(std::string_view pack) const;
    [[nodiscard]] std::shared_ptr<const Pack> pack_for_import(const WorldState& state, const NamedPack& named) const;
    [[nodiscard]] std::shared_ptr<const AuthoredPack> pack_for(const std::string& name, bool follows_first) const;
    [[nodiscard]] World revive(const WorldState& state, const NamedPack& named) const;
    void load_own_page(const Term& page);
    void note_move_from(const std::string& pack, const NamedPack& named);
    [[nodiscard]] SessionChanges with_own_pages(WorldState state, Extent extent, Moment moment,
                                                const std::vector<std::string>& checkpoint_names = {}) const;
    [[noreturn]] void refuse_mind(std::string_view id) const;

    std::string name_;
    std::shared_ptr<const Packs> packs_;
    SessionOptions options_;

    std::optional<World> world_;
    bool follows_first_pack_ = false;
    std::int64_t epoch_ = 0;
    Receipts receipts_;
    Drivers drivers_;
    /// The name that the game has announced, if any.
    std::string next_checkpoint_;
    /// What the world's pack was called before it was renamed. A game may go on using these names.
    std::vector<std::string> former_packs_;

    /// In `real_seconds`.
    std::optional<double> last_watched_;
    /// It outlasts the world, for the sake of its breakpoints.
    std::shared_ptr<recording::Past> past_;
    /// Empty until someone asks.
    std::string run_;
    inspect::LiveScene* scene_ = nullptr;

    // Since the changes were last taken. The world keeps count of its minds.
    bool changed_ = false;
    bool erased_ = false;
    bool replaced_ = false;

    // Of the present operation.
    Ticket ticket_;
    NamedPack named_pack_;
    bool must_commit_ = false;

    /// For the next reply that may change the world.
    std::string news_;
    std::vector<LogNote> notes_;
    Faults warnings_;
};

/// In seconds. A browser lets a hidden page ask only once a minute.
inline constexpr double watch_outlasts_watcher_by = 120;

/// A steady clock. Only what is told to those who watch may depend on it.
double real_seconds();

wire::Refusal no_such_world(std::string_view name);
wire::Refusal damaged_world(const std::string& world, const Error& error);
wire::Refusal damaged_checkpoint(const std::string& world, const std::string& name, const Error& error);

}  // namespace wits::api

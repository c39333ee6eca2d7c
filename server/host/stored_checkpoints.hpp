#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "api/world_session.hpp"
#include "store/store.hpp"

namespace wits::host {

/// The checkpoints of one world in the store, as reverse deltas: the newest is whole, and each older one has only the
/// pages in which it differs from the next. So making one, loading a recent one and dropping an old one are all cheap.
///
/// Each change is one batch, so a crash leaves every checkpoint whole. Its reads throw a Refusal with the status 503.
class StoredCheckpoints final : public api::Checkpoints {
public:
    static constexpr std::size_t max_count = 100'000;

    struct Hooks {
        /// Hands the store all the changes that were taken from the world so far.
        std::function<void()> before_use = [] {};
        std::function<void(const std::string& name, const WorldState& state)> after_read = [](auto&, auto&) {};
    };

    StoredCheckpoints(store::Store& store, std::string world, std::size_t max_bytes, Hooks hooks);

    /// Learns which there are. `fence` is for all that it then writes. Throws StoreError.
    void open(store::Fence fence);

    /// Rewrites the whole copies that format 1 kept, of which these are the names. Throws StoreError.
    void convert_format_1(const std::vector<std::string>& names);

    /// Must hear of all changes that are stored, so that the next checkpoint looks at no other page.
    void note(const api::SessionChanges& changes);
    void note(const WorldState& changes);

    [[nodiscard]] std::vector<api::CheckpointInfo> list() const override;
    void keep(const std::string& name, const World& world) override;
    /// It also reads one of format 1 that is yet to be converted.
    [[nodiscard]] WorldState read(const std::string& name) override;
    bool drop(const std::string& name) override;
    void forget() override;

private:
    /// Pages by their keys. One that has no bytes does not exist.
    using Records = std::map<std::string, std::string>;

    struct Listed {
        std::int64_t serial = 0;
        api::CheckpointInfo info;
        /// Of all its pages, so that a missing record never passes for an unchanged one. Unknown if the entry is
        /// damaged.
        std::optional<std::uint64_t> digest;
    };

    /// Some or all of the pages of one state.
    struct PageSet {
        Records records;
        std::set<std::string> damaged;
    };

    /// The pages in which the world may differ from the newest checkpoint.
    struct Differences {
        std::set<std::string> keys;
        std::set<std::string> removed_minds;

        void add(const WorldState& changes);
    };

    /// The way from the newest checkpoint to another state, and the way back.
    struct Shift {
        store::Batch batch;
        Records back;
        std::int64_t bytes = 0;
        std::uint64_t digest = 0;

        void change(const std::string& key, const std::string& from, const std::string& to);
    };

    [[nodiscard]] PageSet load(const std::string& prefix) const;
    [[nodiscard]] PageSet get(const std::string& prefix, const std::set<std::string>& keys) const;
    [[nodiscard]] Shift shift_to_whole(const Records& wanted) const;
    [[nodiscard]] Shift shift_by(const Records& changes, const PageSet& before) const;
    [[nodiscard]] Shift shift_to_world(const WorldState& unsaved) const;
    [[nodiscard]] std::set<std::string> keys_to_compare(const WorldState& unsaved) const;
    [[nodiscard]] PageSet pages_of(std::size_t index) const;
    void require_room(const std::string& name, const Shift& shift) const;
    void add(api::CheckpointInfo info, Shift shift, bool is_sound = true);
    void drop_at(std::size_t index);
    void drop_replaced();
    void fold_into_older(std::size_t index, store::Batch& batch);
    void step_newest_back(store::Batch& batch);
    void write(store::Batch batch);

    store::Store& store_;
    std::string world_;
    std::size_t max_bytes_;
    Hooks hooks_;
    store::Fence fence_ = 0;
    /// The oldest first.
    std::vector<Listed> entries_;
    /// Unknown after a load, until a checkpoint has compared every page.
    std::optional<Differences> differences_;
    /// Of the newest checkpoint's pages, while `differences_` is known.
    std::uint64_t newest_digest_ = 0;
};

}  // namespace wits::host

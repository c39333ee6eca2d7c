#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "store/changes.hpp"
#include "store/long_write.hpp"

namespace wits::store {

/// Counts the batches of all worlds.
using Serial = std::int64_t;

/// Batches of one world that follow each other, and land together.
struct BatchGroup {
    std::shared_ptr<Changes> changes;
    Serial first = 0;
    /// While it is, the writer uses it with no lock, and nothing is folded into it.
    bool is_taken = false;
    std::optional<LongWrite> long_write;
    /// While it is, a side connection writes it, and the rounds leave its world out.
    bool is_aside = false;
    bool has_failed_aside = false;
};

/// The first group of a world, in one round of the writer.
struct FrontGroup {
    const std::string* world = nullptr;
    BatchGroup* group = nullptr;
    std::int64_t place_in_line = 0;
    /// Whether the round's commit has it, or a slice of it.
    bool is_served = false;
};

/// What is not yet committed: for each world, a queue of groups. Its user must lock it.
class WriteQueue {
public:
    using Overlay = std::vector<std::shared_ptr<const Changes>>;

    /// Batches are folded into groups of up to the weight `slice`. If the database `is_remote`, it may still be at a
    /// commit that has failed here. So that the order of the two cannot matter, the retry has just the same changes.
    WriteQueue(std::size_t slice, bool is_remote) : slice_(slice), is_remote_(is_remote) {}

    void add(const std::string& world, std::shared_ptr<Changes> changes, Serial serial);
    /// A reader cannot finish it, and so keeps it in the overlay for good.
    void resume(const LongWrite& write, OpenAs role);
    /// Not while its front group is in a round.
    void drop(const std::string& world);

    /// Offers each front group that has not been aside. `start` returns whether it has begun to write it there.
    void put_aside(const std::function<bool(const std::string& world, const BatchGroup&)>& start);
    /// Those of the world that are aside, or null.
    [[nodiscard]] const Changes* changes_aside(const std::string& world) const;
    /// If it has not landed, the next round has it. Returns what `advance` would.
    [[nodiscard]] std::list<BatchGroup> end_aside(const std::string& world, bool has_landed);
    [[nodiscard]] bool has_any_aside() const;

    [[nodiscard]] bool has_fronts() const;
    /// The one that has waited longest comes first.
    [[nodiscard]] std::vector<FrontGroup> take_fronts();
    /// After a commit. Returns the groups that have landed, to be freed once the lock is let go.
    [[nodiscard]] std::list<BatchGroup> advance(const std::vector<FrontGroup>& fronts);
    /// After a commit that failed.
    void put_back(const std::vector<FrontGroup>& fronts);

    /// Between these two, the world's overlay only grows, and its changes may be used with no lock. So a read may take
    /// many chunks: whatever lands meanwhile is laid over them all. The second returns what `advance` could not.
    void begin_read(const std::string& world);
    [[nodiscard]] std::list<BatchGroup> end_read(const std::string& world);
    /// Oldest first.
    [[nodiscard]] Overlay overlay(const std::string& world) const;

    /// Those that have an overlay.
    [[nodiscard]] std::vector<std::string> worlds() const;
    [[nodiscard]] bool empty() const;
    /// Whether this batch and those before it have: those of one world, or for "" of all.
    [[nodiscard]] bool has_landed(const std::string& world, Serial serial) const;
    /// Whether a stop would lose nothing.
    [[nodiscard]] bool is_durable() const;
    void count_into(Backlog& backlog) const;

private:
    struct WorldQueue {
        std::list<BatchGroup> groups;
        std::list<BatchGroup> landed;  ///< Kept while there are readers.
        int readers = 0;
        std::int64_t place_in_line = 0;

        [[nodiscard]] bool has_aside() const { return !groups.empty() && groups.front().is_aside; }
        [[nodiscard]] bool has_front() const { return !groups.empty() && !groups.front().is_aside; }
    };

    [[nodiscard]] bool may_fold(const WorldQueue& queue, const Changes& later) const;
    void retire_front(std::map<std::string, WorldQueue>::iterator entry, std::list<BatchGroup>& spent);
    void forget_if_unused(std::map<std::string, WorldQueue>::iterator entry);

    std::size_t slice_;
    bool is_remote_;
    std::map<std::string, WorldQueue> queues_;
    std::int64_t end_of_line_ = 0;
    bool is_failing_ = false;
};

}  // namespace wits::store

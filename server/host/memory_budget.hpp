#pragma once

#include <atomic>
#include <cstddef>
#include <optional>
#include <string>

#include "settings/settings.hpp"

namespace wits::host {

/// How much memory the worlds may take, by their own estimates. Safe from any thread.
class MemoryBudget {
public:
    explicit MemoryBudget(const Settings& settings);

    /// What one world takes of it.
    class Allowance {
    public:
        explicit Allowance(MemoryBudget& budget) : budget_(budget) {}
        ~Allowance() { set(0); }
        Allowance(const Allowance&) = delete;
        Allowance& operator=(const Allowance&) = delete;

        /// 0 while the world is not in memory.
        void set(std::size_t bytes);
        /// Whether the world or the server is so near its limit that what is idle should go.
        [[nodiscard]] bool is_tight() const;
        /// Why the world may not grow, or be loaded, if it may not. When the server is full, that goes only for the
        /// worlds that have more than an equal share.
        [[nodiscard]] std::optional<std::string> objection() const;

    private:
        MemoryBudget& budget_;
        std::atomic<std::size_t> bytes_ = 0;
    };

    /// Why a world of this size, with its unloaded minds, may not grow, if it may not. A restart loads them all, so the
    /// server must be able to hold it whole.
    [[nodiscard]] std::optional<std::string> objection_to_whole(std::size_t bytes) const;

    [[nodiscard]] std::size_t used() const { return used_; }
    [[nodiscard]] std::size_t most() const { return most_; }

private:
    std::size_t most_;
    std::size_t most_of_a_world_;
    std::atomic<std::size_t> used_ = 0;
    std::atomic<std::size_t> worlds_ = 0;
};

/// `max_world_bytes`, or what its default comes to on this machine.
[[nodiscard]] std::size_t bytes_for_a_world(const Settings& settings);

}  // namespace wits::host

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "logic/field.hpp"
#include "logic/term.hpp"

namespace wits {

/// What a player has asked for.
struct Order {
    Term intent;
    /// By the slot's name, what was said besides the intent: for whom, and until when.
    Fields details;
    /// See Intent.
    bool is_standing = false;
    bool is_pause = false;
    /// It was begun, and set aside.
    bool is_resumed = false;

    [[nodiscard]] bool is_endless() const { return is_standing && details.empty(); }
};

/// Whether it is `Dont(...)`.
bool is_ban(const Term& intent);

Term save_order(const Order& order);
Order load_order(const Term& saved);

/// One player's orders to one mind, around the one that is its request.
class OrderQueue {
public:
    static constexpr std::size_t max_waiting = 16;

    /// The request, or if it has been dealt with, the last one.
    [[nodiscard]] const Order& current() const { return current_; }
    [[nodiscard]] std::span<const Order> waiting() const { return waiting_; }
    [[nodiscard]] std::span<const Order> stopped() const { return stopped_; }
    /// How many orders have been begun.
    [[nodiscard]] std::int64_t number() const { return number_; }
    /// How often an action that answers the request has failed.
    [[nodiscard]] std::int64_t failures() const { return failures_; }

    void start(Order order);
    void note_failure() { ++failures_; }
    /// Behind those that wait, but before one with no end. Returns false if too many wait.
    bool add(Order order);
    std::optional<Order> take_next();
    /// Whatever its slots.
    void withdraw(const Term& head);

    /// Sets aside those that wait, behind the current one if that `is_open`, in place of any set aside before.
    void stop(bool is_open);
    /// Those that were set aside wait again.
    void resume();
    [[nodiscard]] bool has_plans() const { return !waiting_.empty() || !stopped_.empty(); }

    /// Nil if there is nothing to save.
    [[nodiscard]] Term save() const;
    void load(const Term& saved);

private:
    Order current_;
    std::vector<Order> waiting_;
    std::vector<Order> stopped_;
    std::int64_t number_ = 0;
    std::int64_t failures_ = 0;
};

}  // namespace wits

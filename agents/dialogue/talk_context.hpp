#pragma once

#include <optional>
#include <vector>

#include "dialogue/intents/reading.hpp"
#include "dialogue/order_queue.hpp"
#include "logic/term.hpp"

namespace wits {

/// What one player's next line may lean on: "yes", "it", "and Bo?"
struct TalkContext {
    /// What the player's last line left open. The next line ends it.
    struct Thread {
        enum class Kind {
            none,
            question,  ///< another value asks the same of it
            order,
            wants_value,  ///< the mind asked for one, or said that it does not know the one given
        };

        Kind kind = Kind::none;
        /// The line less its value, and the head of its intent.
        LineFrame frame;
        Term head;
        /// The mind asked whether this was meant.
        std::optional<Order> proposal;
        /// What settles it is to wait behind other orders.
        bool is_sequel = false;
    };

    /// Slots' values, the latest first, with a nil where one of the player's lines began.
    std::vector<Term> mentioned;
    /// The line that is being answered, or nil. It is never saved.
    Term typed;
    Thread thread;
    /// The last question, unless an order has been given since.
    Term question;
    double spoken_at = 0;

    /// Forgets what is too long ago to be meant.
    void begin_line(double now);
    void mention(const Term& value);
    /// What a pronoun may stand for, the latest first.
    [[nodiscard]] std::vector<Term> referents() const;

    /// Nil if there is nothing to save.
    [[nodiscard]] Term save() const;
    void load(const Term& saved);
};

}  // namespace wits

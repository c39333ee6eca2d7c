#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "decision/order.hpp"
#include "logic/unify.hpp"

namespace wits {

class Turn;

/// A decider's answer to "what now?".
struct Verdict {
    std::optional<Option> option;
    /// With no option: whether that is because its work is done, as opposed to having failed or having nothing to
    /// offer.
    bool succeeded = false;
    /// With no option: it is under way, and wants nothing done just now.
    bool waiting = false;
    /// It was under way and has just succeeded or failed, so if it were asked again it would start afresh.
    bool ended = false;

    [[nodiscard]] bool holds_the_layer() const { return option || waiting; }
};

/// One way of deciding. It belongs to a pack and is shared by all its minds, so it is immutable, and keeps what it must
/// remember in the Turn.
class Decider {
public:
    Decider() = default;
    Decider(const Decider&) = delete;
    Decider& operator=(const Decider&) = delete;
    virtual ~Decider() = default;

    /// Its key in a pack: `rules`, `tree` and so on.
    [[nodiscard]] virtual std::string_view kind() const = 0;

    /// The names of the rules, options, states or goals that it chooses among, for `wits test` to tick off.
    [[nodiscard]] virtual std::vector<std::string> choices() const { return {}; }

    /// `given` has the variables that `with:` handed down. Asking for a trace must not change the verdict.
    virtual Verdict decide(Turn& turn, const Bindings& given) const = 0;
};

}  // namespace wits

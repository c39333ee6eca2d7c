#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>

#include "actions/action_spec.hpp"
#include "memory/position.hpp"
#include "v1/values.hpp"
#include "world/journal.hpp"

namespace wits::inspect {

using api::Operation;
using api::Reply;
using api::RouteRequest;
using api::WorldSession;
using wire::JsonWriter;

/// The member `at`, if there is a position: across the ground, as `PosX` and then `PosZ` or else `PosY`.
inline void write_place(JsonWriter& out, const std::optional<Position>& position) {
    if (!position) return;
    out.key("at").array([&] {
        out.number(position->x);
        out.number(position->z.value_or(position->y.value_or(0)));
    });
}

/// The member `moment`, as it stands in a path: `57`, or before the request's third decision `57.3`.
inline void write_moment(JsonWriter& out, const Instant& instant) {
    if (instant.request == 0) return;
    const std::string request = std::to_string(instant.request);
    out.key("moment").text(instant.turn == 0 ? request : fmt::format("{}.{}", request, instant.turn));
}

/// Throws a Refusal.
Instant read_moment(std::string_view text);

/// What people want to know of a decision.
struct Doing {
    Term layer;
    Term action;
    Term target;
    std::optional<std::string> utterance;

    explicit Doing(const Decision& decision)
        : layer(decision.layer),
          action(decision.candidate.action),
          target(decision.candidate.target),
          utterance(decision.utterance) {}

    void write(JsonWriter& out) const {
        out.key("layer").text(to_text(layer));
        out.key("action").text(to_string(action));
        if (!target.is_nil()) out.key("target").text(to_text(target));
        if (utterance) out.key("utterance").text(*utterance);
    }
};

}  // namespace wits::inspect

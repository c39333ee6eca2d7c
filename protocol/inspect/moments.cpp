// A world's past: how much of it is kept, questions about one moment, and the moments that breakpoints mark.

#include <fmt/format.h>

#include <array>
#include <charconv>

#include "document/text.hpp"
#include "inspect/routes.hpp"
#include "inspect/writing.hpp"
#include "recording/past.hpp"

namespace wits::inspect {
namespace {

using recording::BreakHit;
using recording::Breakpoint;

constexpr std::size_t most_breakpoints = 8;

/// 0 unless it is all digits.
std::int64_t whole_number_in(std::string_view text) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() && number > 0 ? number : 0;
}

void write_breakpoint(JsonWriter& out, const Breakpoint& breakpoint) {
    if (!breakpoint.mind.empty()) out.key("mind").text(breakpoint.mind);
    if (!breakpoint.does.empty()) out.key("does").text(breakpoint.does);
    if (!breakpoint.when.empty()) out.key("when").text(breakpoint.when);
}

void write_hit(JsonWriter& out, const BreakHit& hit) {
    out.key("break").integer(static_cast<std::int64_t>(hit.breakpoint));
    write_moment(out, hit.instant);
    out.key("time").number(hit.time);
    out.key("mind").text(hit.mind);
    if (!hit.decision) return;
    out.key("decided").object([&] {
        Doing(*hit.decision).write(out);
        out.key("source").text(hit.decision->candidate.source);
    });
}

Reply::Members describe_extent(const recording::Past& past) {
    const recording::Stretch* earliest = past.earliest();
    return [first = earliest != nullptr ? earliest->first : 0,
            since = earliest != nullptr ? earliest->keyframe->time : 0, last = past.last(), bytes = past.bytes(),
            is_recording = past.is_for_good(), problem = past.problem()](JsonWriter& out) {
        if (!problem.empty()) return out.key("problem").text(problem);
        out.key("kept").object([&] {
            out.key("first").integer(first);
            out.key("last").integer(last);
            out.key("since").number(since);
            out.key("bytes").integer(static_cast<std::int64_t>(bytes));
            if (is_recording) out.key("recording").boolean(true);
        });
    };
}

Reply describe_past(recording::Past& past) {
    return Reply::later([search = past.take_search(), extent = describe_extent(past), hits = past.hits(),
                         breakpoints = past.breakpoints()] {
        if (search) search();
        auto tally = hits->tally();
        const std::string problem = tally.problem;
        Reply reply([extent, breakpoints, is_searching = search != nullptr, found = std::move(tally)](JsonWriter& out) {
            extent(out);
            out.key("breaks").objects(breakpoints, [&](const Breakpoint& one) { write_breakpoint(out, one); });
            out.key("marks").objects(found.kept, [&](const BreakHit& one) { write_hit(out, one); });
            out.key("hits").integer(found.count);
            if (is_searching) out.key("searching").boolean(true);
        });
        if (!problem.empty()) reply.warn(problem);
        return reply;
    });
}

Breakpoint read_breakpoint(const wire::Json& json, RouteRequest& request) {
    static constexpr std::array<std::string_view, 3> keys{"mind", "does", "when"};
    request.expect_keys(json, keys);
    Breakpoint breakpoint{api::read_id_if_any(json["mind"]), std::string(trimmed(json["does"].text_or(""))),
                          std::string(trimmed(json["when"].text_or("")))};
    if (breakpoint.does.empty() == breakpoint.when.empty()) json.refuse("give exactly one of does and when");
    return breakpoint;
}

}  // namespace

Instant read_moment(std::string_view text) {
    const std::size_t dot = text.find('.');
    const bool has_turn = dot != std::string_view::npos;
    const Instant instant{whole_number_in(text.substr(0, dot)), has_turn ? whole_number_in(text.substr(dot + 1)) : 0};
    if (instant.request > 0 && has_turn == (instant.turn > 0)) return instant;
    throw wire::Refusal(400, "malformed", fmt::format("'{}' is not a moment: the history and /past give them", text),
                        "");
}

Operation get_past(RouteRequest& /*request*/) {
    return {.apply = [](WorldSession& session) {
        session.watch();
        return describe_past(session.keep_past());
    }};
}

Operation post_breaks(RouteRequest& request) {
    const wire::Json list = request.body["breaks"];
    if (list.size() > most_breakpoints)
        throw wire::Refusal(422, "limit", fmt::format("a world can have {} breaks", most_breakpoints), "breaks");
    std::vector<Breakpoint> breakpoints;
    list.each_item([&](const wire::Json& item) { breakpoints.push_back(read_breakpoint(item, request)); });
    return {.apply = [breakpoints](WorldSession& session) {
        session.watch();
        recording::Past& past = session.keep_past();
        past.set_breakpoints(breakpoints, session.world());
        return describe_past(past);
    }};
}

Operation at_moment(std::string_view moment, std::string_view method, Operation question) {
    const bool only_asks = method == "GET" || question.replayed == Operation::Replayed::if_it_commits;
    if (!only_asks) {
        throw wire::Refusal(409, "conflict", "the past cannot be changed: go to the present, or try it in a sandbox",
                            "");
    }
    Operation operation{.world = question.world, .path = question.path};
    question.ticket = {};
    operation.apply = [instant = read_moment(moment), question = std::move(question)](WorldSession& session) {
        if (session.past() == nullptr) throw recording::no_such_moment();
        return session.keep_past().ask(instant, question);
    };
    return operation;
}

}  // namespace wits::inspect

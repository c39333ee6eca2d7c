// Runs a pack test that is in no file yet, so that a sandbox can say whether the one that it has written passes.

#include <fmt/format.h>

#include <algorithm>

#include "inspect/routes.hpp"
#include "inspect/writing.hpp"
#include "pack/lone_test.hpp"
#include "playtest/test_runner.hpp"

namespace wits::inspect {
namespace {

constexpr std::size_t most_test_lines = 5000;
/// Steps and what they hold, times minds, times seeds.
constexpr std::size_t most_test_work = 100'000;

void require_small(const PackTest& test) {
    std::size_t items = 0;
    for (const TestStep& step : test.steps)
        items += 1 + step.events.size() + step.happens.size() + step.remarks.size() + step.expectations.size();
    if (items * std::max<std::size_t>(test.minds.size(), 1) * static_cast<std::size_t>(test.seeds) > most_test_work)
        throw LimitError("this test is too long to run here: save it, and run `wits test`");
}

Reply try_test(const std::string& text, const std::shared_ptr<const Pack>& pack) {
    const PackTest test = read_lone_test(text, *pack);
    require_small(test);
    Coverage coverage(*pack);
    return Reply([failure = run_test(pack, test, coverage)](JsonWriter& out) {
        if (!failure) return;
        out.key("failure").object([&] {
            out.key("place").text(failure->place);
            out.key("message").text(failure->message);
            out.key("reasons").texts(failure->reasons);
            out.key("seed").integer(failure->seed);
        });
    });
}

}  // namespace

Operation post_test(RouteRequest& request) {
    const wire::Json lines = request.body["lines"];
    if (lines.size() > most_test_lines)
        throw wire::Refusal(422, "limit", fmt::format("a test can have {} lines here", most_test_lines), "lines");
    std::string text;
    lines.each_item([&](const wire::Json& line) { text.append(line.text()).push_back('\n'); });
    return {.apply = [text](WorldSession& session) {
        return Reply::later([text, pack = session.world().shared_pack()] { return try_test(text, pack); });
    }};
}

}  // namespace wits::inspect

#include "dialogue/talk_context.hpp"

#include <algorithm>

#include "logic/saved.hpp"

namespace wits {
namespace {

constexpr std::size_t max_mentioned = 20;
constexpr std::ptrdiff_t lines_to_refer = 4;
constexpr double seconds_to_reply = 60;
constexpr double seconds_to_refer = 300;

}  // namespace

void TalkContext::begin_line(double now) {
    if (now - spoken_at > seconds_to_reply) thread = {};
    if (now - spoken_at > seconds_to_refer) mentioned.clear();
    spoken_at = now;
    while (std::ranges::count(mentioned, Term()) >= lines_to_refer || (!mentioned.empty() && mentioned.back().is_nil()))
        mentioned.pop_back();
    if (!mentioned.empty()) mentioned.insert(mentioned.begin(), Term());
}

void TalkContext::mention(const Term& value) {
    std::erase(mentioned, value);
    mentioned.insert(mentioned.begin(), value);
    if (mentioned.size() > max_mentioned) mentioned.pop_back();
}

std::vector<Term> TalkContext::referents() const {
    std::vector<Term> values = mentioned;
    std::erase(values, Term());
    return values;
}

Term TalkContext::save() const {
    if (mentioned.empty() && question.is_nil() && thread.kind == Thread::Kind::none && !thread.proposal) return {};
    return list_of({list_of(mentioned), Term::number(spoken_at), Term::integer(static_cast<int>(thread.kind)),
                    Term::symbol(thread.frame.before), Term::symbol(thread.frame.after), thread.head,
                    thread.proposal ? save_order(*thread.proposal) : Term(), Term::boolean(thread.is_sequel),
                    question});
}

void TalkContext::load(const Term& saved) {
    if (saved.is_nil()) return;
    mentioned.assign(saved.argument(0).arguments().begin(), saved.argument(0).arguments().end());
    spoken_at = saved.argument(1).as_number();
    question = saved.argument(8);
    constexpr auto last_kind = static_cast<std::int64_t>(Thread::Kind::wants_value);
    thread = {.kind = static_cast<Thread::Kind>(std::clamp<std::int64_t>(saved.argument(2).as_integer(), 0, last_kind)),
              .frame = {saved.argument(3).spelling(), saved.argument(4).spelling()},
              .head = saved.argument(5),
              .is_sequel = saved.argument(7).is_true()};
    if (!saved.argument(6).is_nil()) thread.proposal = load_order(saved.argument(6));
}

}  // namespace wits

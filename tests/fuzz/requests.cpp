// The target for requests: their targets, their JSON, and what the routes make of it.

#include "fuzz.hpp"
#include "recording/past.hpp"
#include "snapshot/records.hpp"
#include "snapshot/term_codec.hpp"

namespace wits::fuzz {
namespace {

constexpr std::size_t most_requests = 12;

std::string first_difference(const Records& a, const Records& b) {
    const auto shown = [](auto record, const Records& all) {
        return record == all.end() ? "nothing"
                                   : record->first + ": " + to_string(snapshot::decode_term(record->second));
    };
    const auto [in_a, in_b] = std::ranges::mismatch(a, b);
    return in_a == a.end() && in_b == b.end() ? "" : shown(in_a, a) + "\n" + shown(in_b, b);
}

void require_same(const Records& a, const Records& b, std::string_view promise) {
    require(a == b, promise, first_difference(a, b));
}

/// Moments are numbered from the time of day, so an input can name one only by how far back it is.
std::string with_real_moment(std::string target, const api::WorldSession& session) {
    constexpr std::string_view mark = "/moments/~";
    const std::size_t start = target.find(mark);
    if (start == std::string::npos || session.past() == nullptr) return target;
    const std::size_t digit = start + mark.size();
    if (digit == target.size() || target[digit] < '0' || target[digit] > '9') return target;
    return target.replace(digit - 1, 2, std::to_string(session.past()->last() - (target[digit] - '0')));
}

/// As the store does.
void store_changes(api::WorldSession& session, Records& stored) {
    const api::SessionChanges changes = session.take_changes(api::WorldSession::Moment::stopping);
    if (changes.erases_all || changes.erases_state) stored.clear();
    for (const std::string& id : changes.state.removed) {
        std::erase_if(stored,
                      [&](const auto& each) { return each.first.starts_with(snapshot::key_prefix_of_mind(id)); });
    }
    snapshot::each_record(changes.whole_state(), [&](const std::string& key, std::string bytes) {
        stored.erase(key);
        if (!bytes.empty()) stored[key] = std::move(bytes);
    });
}

/// The twin shares the checkpoints of `session`, which are stored apart from its records.
Records reloaded(const Records& records, const api::WorldSession& session) {
    api::WorldSession twin(session.name(), std::make_shared<api::Packs>(session.packs()), session.options());
    twin.load(state_of(records));
    return records_of(twin.whole_state());
}

}  // namespace

void check_requests(std::string_view input) {
    std::vector<Part> parts = parts_of(input);
    const auto named = pack_named(parts.front().heading);
    const auto pack = named ? named : pack_named("camp");
    check_json(parts.front().body);
    parts.erase(parts.begin());
    if (parts.empty() || parts.size() > most_requests) return;

    api::WorldSession session = session_on(pack);
    session.open("", 1).add_mind("bo", "");
    Records stored;
    for (const auto& [heading, body] : parts) {
        const std::string method = heading.substr(0, heading.find(' '));
        const std::string target =
            with_real_moment(heading.substr(std::min(method.size() + 1, heading.size())), session);
        check_json(body);
        const Records before = method == "GET" ? records_of(session.whole_state()) : Records();
        send(session, method, target, body);
        if (method == "GET") require_same(before, records_of(session.whole_state()), "a GET changes nothing");
        if (&body == &parts[parts.size() / 2].body) store_changes(session, stored);
    }
    if (!session.exists()) return;
    store_changes(session, stored);
    const Records whole = records_of(session.whole_state());
    const Records loaded = reloaded(stored, session);
    require_same(loaded, whole, "the changes that were stored load as the world that they were taken from");
}

}  // namespace wits::fuzz

#include "api/receipts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "logic/saved_numbers.hpp"

namespace wits::api {
namespace {

constexpr std::string_view client_page_prefix = "client/";
constexpr std::int64_t times_heard_of_a_regular = 200;
/// So many of the latest clients are spared, or a newcomer could never become a regular.
constexpr std::ptrdiff_t newcomers_spared = 64;

Term receipt_page(const Receipt& receipt) {
    const Term reply = receipt.reply
                           ? list_of({Term::integer(receipt.reply->status()), Term::symbol(receipt.reply->encode())})
                           : Term();
    return list_of({Term::integer(receipt.seq), Term::symbol(receipt.path), reply, Term::boolean(receipt.in_sync),
                    Term::integer(receipt.heard), Term::integer(receipt.times_heard), Term::integer(receipt.epoch),
                    Term::boolean(receipt.may_restart), Term::boolean(receipt.has_played), receipt.clock.save()});
}

Receipt read_receipt(const Term& page) {
    Receipt receipt{.seq = page.argument(0).as_integer(),
                    .path = page.argument(1).spelling(),
                    .in_sync = page.argument(3).is_true(),
                    .heard = saved_count(page.argument(4))};
    if (const Term& reply = page.argument(2); !reply.is_nil()) {
        const std::int64_t status = reply.argument(0).as_integer();
        if (status < 200 || status > 599) throw Error(fmt::format("{} is not the status of a reply", status));
        receipt.reply = Reply::verbatim(reply.argument(1).spelling(), static_cast<int>(status));
    }
    constexpr std::size_t arguments_in_format_1 = 5;
    if (page.arity() == arguments_in_format_1) return receipt;
    receipt.times_heard = saved_count(page.argument(5));
    receipt.epoch = saved_count(page.argument(6));
    receipt.may_restart = page.argument(7).is_true();
    receipt.has_played = page.argument(8).is_true();
    receipt.clock = ClientClock(page.argument(9));
    return receipt;
}

bool opened_session(const Receipt& receipt) {
    return !receipt.path.starts_with('/');
}

const std::string& path_in_receipt(const Operation& operation) {
    return operation.opens_session ? operation.checkpoint : operation.path;
}

}  // namespace

Receipts::Receipts(const Pages& pages) {
    for (const auto& [name, page] : pages) {
        if (!name.starts_with(client_page_prefix) || page.is_nil()) continue;
        const Receipt& receipt = clients_[name.substr(client_page_prefix.size())] = read_receipt(page);
        heard_ = std::max(heard_, receipt.heard);
    }
}

std::optional<Reply> Receipts::reply_to_repeat(const Operation& operation) const {
    const auto& [client, epoch, seq] = operation.ticket;
    const auto found = clients_.find(client);
    if (!seq || found == clients_.end() || !found->second.reply) return std::nullopt;
    const Receipt& last = found->second;
    if (last.may_restart && (epoch || operation.opens_session)) return std::nullopt;
    if (has_answered(operation)) return last.reply;
    // A game that starts again counts from anywhere, both for its session and after it.
    if (*seq > last.seq || operation.opens_session || opened_session(last) || last.may_restart) return std::nullopt;
    throw wire::Refusal(409, "old_seq",
                        fmt::format("seq {} is spent: this client's last was {}, on {}. Count on from there, or open a "
                                    "session",
                                    *seq, last.seq, last.path),
                        "seq");
}

bool Receipts::has_answered(const Operation& operation) const {
    const auto found = clients_.find(operation.ticket.client);
    return found != clients_.end() && found->second.reply && operation.ticket.seq == found->second.seq &&
           path_in_receipt(operation) == found->second.path;
}

void Receipts::keep(const Operation& operation, const Reply& reply) {
    if (!operation.ticket.seq) {
        // The client has gone on, so its next session is a new one, even with the same `seq`.
        const auto found = clients_.find(operation.ticket.client);
        if (found != clients_.end() && opened_session(found->second)) hear(found->first).reply.reset();
        return;
    }
    Receipt& receipt = hear(operation.ticket.client);
    receipt.seq = *operation.ticket.seq;
    receipt.path = path_in_receipt(operation);
    receipt.reply = reply;
    receipt.may_restart = false;
}

Receipt& Receipts::hear(const std::string& client) {
    if (clients_.size() >= max_clients && !clients_.contains(client)) forget_one();
    changed_.insert(client);
    Receipt& receipt = clients_[client];
    receipt.heard = ++heard_;
    receipt.times_heard = std::min(receipt.times_heard + 1, times_heard_of_a_regular);
    return receipt;
}

void Receipts::forget_one() {
    using Client = decltype(clients_)::iterator;
    std::vector<Client> all;
    for (auto client = clients_.begin(); client != clients_.end(); ++client) all.push_back(client);
    const auto spared = all.end() - newcomers_spared;
    std::ranges::nth_element(all, spared, {}, [](Client client) { return client->second.heard; });
    const Client least = *std::ranges::min_element(all.begin(), spared, {}, [](Client client) {
        return std::pair(client->second.times_heard, client->second.heard);
    });
    changed_.insert(least->first);
    clients_.erase(least);
}

bool Receipts::take_resync(const std::string& client) {
    return !std::exchange(hear(client).in_sync, true);
}

void Receipts::lose_sync() {
    for (auto& [client, receipt] : clients_) {
        if (std::exchange(receipt.in_sync, false)) changed_.insert(client);
    }
}

const Receipt* Receipts::with_session(const std::string& client) const {
    const auto found = clients_.find(client);
    return found == clients_.end() || found->second.epoch == 0 ? nullptr : &found->second;
}

bool Receipts::have_others_played(const std::string& client) const {
    return std::ranges::any_of(clients_,
                               [&](const auto& other) { return other.second.has_played && other.first != client; });
}

void Receipts::begin_session(const std::string& client, std::int64_t epoch, bool has_gone_back) {
    Receipt& own = hear(client);
    own.epoch = epoch;
    own.reply.reset();
    own.in_sync = false;
    own.from_a_copy = 0;
    own.clock.begin_session();
    const bool is_alone = !have_others_played(client);
    for (auto& [name, receipt] : clients_) {
        receipt.may_restart = receipt.epoch == 0;
        if (is_alone || has_gone_back) receipt.clock.restart(is_alone);
        if (is_alone || has_gone_back || receipt.epoch == 0) receipt.in_sync = false;
        changed_.insert(name);
    }
}

void Receipts::note_play(const std::string& client) {
    if (!std::exchange(clients_.at(client).has_played, true)) changed_.insert(client);
}

bool Receipts::advance(const std::string& client, World& world, double seconds) {
    Receipt& own = clients_.at(client);
    const bool leads = own.clock.leads();
    if (!own.clock.advance(world, seconds)) return false;
    own.has_played = true;
    changed_.insert(client);
    if (!leads) return true;
    for (auto& [name, other] : clients_) {
        if (!other.clock.leads()) continue;
        other.clock.restart(false);
        changed_.insert(name);
    }
    return true;
}

bool Receipts::take_news_of_a_copy(const std::string& client) {
    const auto found = clients_.find(client);
    if (found == clients_.end() || found->second.from_a_copy < 2) return false;
    found->second.from_a_copy = 0;
    return true;
}

ReceiptChanges Receipts::save(Extent extent) const {
    if (extent == Extent::everything) return {clients_.begin(), clients_.end()};
    ReceiptChanges changes;
    for (const std::string& client : changed_) {
        const auto found = clients_.find(client);
        changes[client] = found == clients_.end() ? std::nullopt : std::optional(found->second);
    }
    return changes;
}

void Receipts::add_pages(const ReceiptChanges& changes, Pages& pages) {
    for (const auto& [client, receipt] : changes) {
        pages[std::string(client_page_prefix) + client] = receipt ? receipt_page(*receipt) : Term();
    }
}

}  // namespace wits::api

#include "api/receipts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "logic/saved_numbers.hpp"

namespace wits::api {
namespace {

constexpr std::string_view client_page_prefix = "client/";

Term receipt_page(const Receipt& receipt) {
    const Term reply = receipt.reply
                           ? list_of({Term::integer(receipt.reply->status()), Term::symbol(receipt.reply->encode())})
                           : Term();
    return list_of({Term::integer(receipt.seq), Term::symbol(receipt.path), reply, Term::boolean(receipt.in_sync),
                    Term::integer(receipt.heard)});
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
    if (*seq == last.seq && path_in_receipt(operation) == last.path) return last.reply;
    // A game that starts again counts from anywhere, both for its session and after it.
    if (*seq > last.seq || operation.opens_session || opened_session(last)) return std::nullopt;
    throw wire::Refusal(409, "old_seq",
                        fmt::format("seq {} is spent: this client's last was {}, on {}. Count on from there, or open a "
                                    "session",
                                    *seq, last.seq, last.path),
                        "seq");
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
}

Receipt& Receipts::hear(const std::string& client) {
    if (clients_.size() >= max_clients && !clients_.contains(client)) {
        const auto silent =
            std::ranges::min_element(clients_, {}, [](const auto& entry) { return entry.second.heard; });
        changed_.insert(silent->first);
        clients_.erase(silent);
    }
    changed_.insert(client);
    Receipt& receipt = clients_[client];
    receipt.heard = ++heard_;
    return receipt;
}

bool Receipts::take_resync(const std::string& client) {
    return !std::exchange(hear(client).in_sync, true);
}

void Receipts::lose_sync() {
    for (auto& [client, receipt] : clients_) {
        if (std::exchange(receipt.in_sync, false)) changed_.insert(client);
    }
}

void Receipts::clear() {
    for (const auto& [client, receipt] : std::exchange(clients_, {})) changed_.insert(client);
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

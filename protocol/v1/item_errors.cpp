#include "v1/item_errors.hpp"

#include <fmt/format.h>

#include <utility>

#include "v1/values.hpp"

namespace wits::v1 {

bool ItemErrors::attempt(FunctionRef<std::string()> where, const std::string& mind, FunctionRef<void()> work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        add(Refusal::of(error, where()), mind);
        return false;
    }
}

void ItemErrors::add(Refusal refusal, const std::string& mind) {
    if (++count_ <= max_listed) listed_.push_back({std::move(refusal), mind});
}

void ItemErrors::require_few(const Json& body) const {
    if (count_ <= max_counted) return;
    body.refuse(fmt::format("more than {} items are bad; the first: {}", max_counted, listed_.front().refusal.what()));
}

void ItemErrors::log(WorldSession& session, std::string_view request) const {
    for (const auto& [refusal, mind] : listed_)
        session.warn(fmt::format("skipped {} of {}: {}", refusal.where(), request, refusal.what()));
}

void ItemErrors::write(JsonWriter& out) const {
    if (count_ == 0) return;
    out.key("errors").objects(listed_, [&](const Item& item) {
        write_refusal(out, item.refusal);
        if (!item.mind.empty()) out.key("mind").text(item.mind);
    });
}

}  // namespace wits::v1

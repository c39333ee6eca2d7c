#include "v1/paging.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>

#include "wire/refusal.hpp"

namespace wits::v1 {
namespace {

std::optional<std::size_t> count_parameter(const api::RouteRequest& request, const char* name, std::size_t least) {
    const std::optional<std::string> text = request.parameter(name);
    if (!text) return std::nullopt;
    std::uint32_t count = 0;
    const auto [end, error] = std::from_chars(text->data(), text->data() + text->size(), count);
    if (error == std::errc() && end == text->data() + text->size() && count >= least) return count;
    const std::string message =
        fmt::format("{} must be a whole number from {} to {}, and not '{}'", name, least, UINT32_MAX, *text);
    throw wire::Refusal(400, "malformed", message, name);
}

}  // namespace

PageRange read_page_range(const api::RouteRequest& request) {
    return {count_parameter(request, "offset", 0).value_or(0), count_parameter(request, "limit", 1).value_or(SIZE_MAX)};
}

void Pager::item(FunctionRef<void()> members) {
    if (!range_.has(seen_++) || is_full_) return;
    is_full_ = true;  // It stays so if the writer has no room for this item, and breaks off.
    out_.object(members);
    is_full_ = false;
    ++written_;
}

void Pager::finish(bool has_more) {
    if (!has_more && seen_ <= range_.offset + written_) return;
    // An item that is too large for any reply is passed over, or nobody could get to those after it.
    out_.key("next").integer(static_cast<std::int64_t>(range_.offset + std::max<std::size_t>(written_, 1)));
}

}  // namespace wits::v1

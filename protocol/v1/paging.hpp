#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "api/request.hpp"
#include "logic/function_ref.hpp"
#include "wire/json_writer.hpp"

// Lists that may be too long for one reply.
namespace wits::v1 {

/// The part of a list that a request asks for. A reply has as much of it as fits.
struct PageRange {
    std::size_t offset = 0;
    std::size_t limit = SIZE_MAX;

    [[nodiscard]] bool has(std::size_t place) const { return place >= offset && place - offset < limit; }
    [[nodiscard]] bool ends_before(std::size_t place) const { return place >= offset && !has(place); }
};

/// From the parameters `offset` and `limit`. Throws a Refusal.
PageRange read_page_range(const api::RouteRequest& request);

/// Writes a page, and then where the next one starts.
class Pager {
public:
    /// `left_out` is the number of items before the first that `item` is told of.
    Pager(wire::JsonWriter& out, PageRange range, std::size_t left_out = 0)
        : out_(out), range_(range), seen_(left_out) {}

    /// Call it for each item in turn, inside an array. One that is on the page is written as an object.
    void item(FunctionRef<void()> members);

    /// The member `key`, with those of `items` that are on the page.
    template <class Items, class Write>
    void objects(std::string_view key, const Items& items, const Write& write) {
        out_.key(key).array([&] {
            for (const auto& each : items) item([&] { write(each); });
        });
    }

    /// Writes the member `next`, unless the page reaches the end of the list. With `has_more`, the list goes on past
    /// the last item that was told of.
    void finish(bool has_more = false);

private:
    wire::JsonWriter& out_;
    PageRange range_;
    std::size_t seen_;
    std::size_t written_ = 0;
    bool is_full_ = false;
};

/// The member `key` with a page of `items`, and `next`.
template <class Items, class Write>
void write_page(wire::JsonWriter& out, std::string_view key, PageRange range, const Items& items, const Write& write) {
    Pager pager(out, range);
    pager.objects(key, items, write);
    pager.finish();
}

}  // namespace wits::v1

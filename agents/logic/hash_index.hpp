#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace wits {

/// Grows by a quarter. What a mind keeps stops growing at some size, where doubling would leave a third of it unused.
template <class Item>
void make_room_for_one(std::vector<Item>& items) {
    if (items.size() == items.capacity()) items.reserve(items.size() + std::max<std::size_t>(4, items.size() / 4));
}

/// Finds items of a vector by hash, at eight bytes a slot. The vector holds the keys, so they are stored only once.
class HashIndex {
public:
    /// The position of an item with this hash for which `is_wanted(position)` holds.
    template <class Test>
    [[nodiscard]] std::optional<std::uint32_t> find(std::uint64_t hash, const Test& is_wanted) const {
        if (slots_.empty()) return std::nullopt;
        for (std::size_t at = hash & mask(); slots_[at].position != vacant; at = (at + 1) & mask()) {
            const Bucket& slot = slots_[at];
            if (slot.hash == static_cast<std::uint32_t>(hash) && is_wanted(slot.position)) return slot.position;
        }
        return std::nullopt;
    }

    void reserve(std::size_t count) {
        if (count * 3 > slots_.size() * 2) grow_to(std::max<std::size_t>(16, std::bit_ceil(count * 3 / 2 + 1)));
    }

    void insert(std::uint64_t hash, std::uint32_t position) {
        reserve(++size_);
        place({static_cast<std::uint32_t>(hash), position});
    }

    /// The item must have been inserted with this hash.
    void erase(std::uint64_t hash, std::uint32_t position) {
        std::size_t at = hash & mask();
        while (slots_[at].position != position) at = (at + 1) & mask();
        slots_[at] = {};
        --size_;
        // The slots that follow may have been pushed past the gap, where a search would no longer reach them.
        for (at = (at + 1) & mask(); slots_[at].position != vacant; at = (at + 1) & mask()) {
            place(std::exchange(slots_[at], {}));
        }
    }

private:
    static constexpr std::uint32_t vacant = UINT32_MAX;

    struct Bucket {
        std::uint32_t hash = 0;
        std::uint32_t position = vacant;
    };

    [[nodiscard]] std::size_t mask() const { return slots_.size() - 1; }

    void place(Bucket slot) {
        std::size_t at = slot.hash & mask();
        while (slots_[at].position != vacant) at = (at + 1) & mask();
        slots_[at] = slot;
    }

    void grow_to(std::size_t size) {
        for (const Bucket& slot : std::exchange(slots_, std::vector<Bucket>(size))) {
            if (slot.position != vacant) place(slot);
        }
    }

    std::vector<Bucket> slots_;
    std::size_t size_ = 0;
};

}  // namespace wits

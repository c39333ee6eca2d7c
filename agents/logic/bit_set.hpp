#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace wits {

/// A set of small numbers that grows as needed, and is read in rising order.
class BitSet {
public:
    void insert(std::uint32_t number) {
        if (number / 64 >= words_.size()) words_.resize(number / 64 + 1);
        words_[number / 64] |= bit(number);
    }

    void erase(std::uint32_t number) {
        if (number / 64 < words_.size()) words_[number / 64] &= ~bit(number);
    }

    [[nodiscard]] bool contains(std::uint32_t number) const {
        return number / 64 < words_.size() && (words_[number / 64] & bit(number)) != 0;
    }

    /// The smallest member that is at least `from`.
    [[nodiscard]] std::optional<std::uint32_t> next(std::uint32_t from) const {
        std::uint64_t wanted = ~(bit(from) - 1);
        for (std::uint32_t word = from / 64; word < words_.size(); ++word, wanted = ~std::uint64_t{0}) {
            if (const std::uint64_t found = words_[word] & wanted) return word * 64 + std::countr_zero(found);
        }
        return std::nullopt;
    }

    void clear() { words_.clear(); }

private:
    static std::uint64_t bit(std::uint32_t number) { return std::uint64_t{1} << number % 64; }

    std::vector<std::uint64_t> words_;
};

}  // namespace wits

#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace wits {

/// A set of small numbers that grows as needed, and is read in rising order. Those below 64 take no allocation.
class BitSet {
public:
    void insert(std::uint32_t number) {
        if (number / 64 > later_words_.size()) later_words_.resize(number / 64);
        word(number / 64) |= bit(number);
    }

    void erase(std::uint32_t number) {
        if (number / 64 <= later_words_.size()) word(number / 64) &= ~bit(number);
    }

    /// The first test spares most calls a look at the vector.
    [[nodiscard]] bool contains(std::uint32_t number) const {
        return (number < 64 || number / 64 <= later_words_.size()) && (word(number / 64) & bit(number)) != 0;
    }

    /// The smallest member that is at least `from`.
    [[nodiscard]] std::optional<std::uint32_t> next(std::uint32_t from) const {
        std::uint64_t wanted = ~(bit(from) - 1);
        for (std::uint32_t index = from / 64; index <= later_words_.size(); ++index, wanted = ~std::uint64_t{0}) {
            if (const std::uint64_t found = word(index) & wanted) return index * 64 + std::countr_zero(found);
        }
        return std::nullopt;
    }

    void clear() {
        first_word_ = 0;
        later_words_.clear();
    }

private:
    static std::uint64_t bit(std::uint32_t number) { return std::uint64_t{1} << number % 64; }
    std::uint64_t& word(std::uint32_t index) { return index == 0 ? first_word_ : later_words_[index - 1]; }
    [[nodiscard]] std::uint64_t word(std::uint32_t index) const {
        return index == 0 ? first_word_ : later_words_[index - 1];
    }

    std::uint64_t first_word_ = 0;
    std::vector<std::uint64_t> later_words_;
};

}  // namespace wits

#pragma once

#include <cstdint>
#include <string_view>

namespace wits {

/// Spreads every bit of `bits` over the result (the finaliser of SplitMix64).
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

/// The same on every platform, unlike std::hash, so it can seed a world.
constexpr std::uint64_t hash_text(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return scramble(hash);
}

/// A generator whose whole state is one number. The standard distributions differ between libraries; these do not.
class Random {
public:
    explicit Random(std::uint64_t state = 0) : state_(state) {}

    std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15); }

    /// In [0, count). `count` must not be 0.
    std::uint64_t below(std::uint64_t count) { return next() % count; }

    /// In [0, 1).
    double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    [[nodiscard]] std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

}  // namespace wits

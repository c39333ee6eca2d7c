#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <compare>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace wits {

/// Numbers that differ by less than this are equal.
inline constexpr double number_tolerance = 0.0001;

/// A name in the logic: an atom such as `berries`, `7` or `*`, or a composed name such as `Likes(Ada, berries)`.
///
/// A term is an immutable value of 16 bytes. Numbers, and symbols of up to 17 ASCII word characters, lie in those
/// bytes, so they are compared and hashed as two integers. Longer symbols and composed names share a counted node.
/// There is no symbol table: terms pass freely between packs, worlds and threads, and are freed with their last use.
class Term {
public:
    enum class Kind : std::uint8_t { nil, wildcard, self, boolean, integer, real, symbol, variable, composed };

    static constexpr int max_depth = 64;
    /// Saved state wraps names in lists, and must have room to, however deep a name is.
    static constexpr int max_saved_depth = 2 * max_depth;

    /// Room for the letters of a symbol that has no node.
    using Letters = std::array<char, 17>;

    /// Nil, written `-`.
    Term() = default;
    static Term wildcard() { return {0, Kind::wildcard}; }
    static Term self() { return {0, Kind::self}; }
    static Term boolean(bool value) { return {value ? 1U : 0U, Kind::boolean}; }
    static Term integer(std::int64_t value) { return {static_cast<std::uint64_t>(value), Kind::integer}; }
    /// An integer if `value` is whole, and nil if it is not finite.
    static Term number(double value);
    /// Any text, as data: `symbol("*")` is not the wildcard. Symbols ignore case, and keep their spelling.
    static Term symbol(std::string_view text);
    /// A symbol that a game sent. Two of these are equal only if their case is too, so the ids `aZ` and `Az` are two
    /// things. Each is still equal to the plain symbol `az`, which is what a pack writes.
    static Term exact(std::string_view text);
    /// `name` has no brackets or `$`.
    static Term variable(std::string_view name);
    /// Throws LimitError past `deepest`. Saved state also uses these as lists, which may be empty.
    static Term compose(const Term& head, std::span<const Term> arguments, int deepest = max_depth);
    static Term compose(const Term& head, std::initializer_list<Term> arguments) {
        return compose(head, std::span(arguments.begin(), arguments.size()));
    }

    // In a unit as large as a folder, GCC would otherwise call these few instructions out of line.
    [[gnu::always_inline]] Term(const Term& other) noexcept : body_(other.body_), tag_(other.tag_) {
        if (has_node()) node()->references.fetch_add(1, std::memory_order_relaxed);
    }
    [[gnu::always_inline]] Term(Term&& other) noexcept
        : body_(std::exchange(other.body_, 0)), tag_(std::exchange(other.tag_, 0)) {}
    [[gnu::always_inline]] Term& operator=(Term other) noexcept {
        std::swap(body_, other.body_);
        std::swap(tag_, other.tag_);
        return *this;
    }
    [[gnu::always_inline]] ~Term() {
        if (has_node()) release();
    }

    [[nodiscard]] Kind kind() const { return is_exact() ? Kind::symbol : static_cast<Kind>(tag_ & kind_bits); }
    [[nodiscard]] bool is_nil() const { return is(Kind::nil); }
    [[nodiscard]] bool is_wildcard() const { return is(Kind::wildcard); }
    [[nodiscard]] bool is_self() const { return is(Kind::self); }
    [[nodiscard]] bool is_boolean() const { return is(Kind::boolean); }
    [[nodiscard]] bool is_integer() const { return is(Kind::integer); }
    [[nodiscard]] bool is_number() const { return is(Kind::integer) || is(Kind::real); }
    [[nodiscard]] bool is_symbol() const { return is(Kind::symbol) || is_exact(); }
    [[nodiscard]] bool is_exact() const { return is(exact_symbol); }
    [[nodiscard]] bool is_variable() const { return is(Kind::variable); }
    [[nodiscard]] bool is_composed() const { return is(Kind::composed); }
    /// A symbol, number, boolean, nil or SELF.
    [[nodiscard]] bool is_primitive() const { return !is_wildcard() && !is_variable() && !is_composed(); }

    /// At any depth, in constant time.
    [[nodiscard]] bool has_variable() const { return is_variable() || holds(holds_variable); }
    [[nodiscard]] bool has_wildcard() const { return is_wildcard() || holds(holds_wildcard); }
    [[nodiscard]] bool has_self() const { return is_self() || holds(holds_self); }
    [[nodiscard]] bool is_constant() const { return !has_variable() && !has_wildcard(); }

    /// `True` or a number other than 0. A symbol or nil is neither true nor false.
    [[nodiscard]] bool is_true() const { return is_boolean() ? body_ != 0 : is_number() && !is_false(); }
    [[nodiscard]] bool is_false() const { return is_boolean() ? body_ == 0 : *this == integer(0); }

    /// 0 unless it is a number.
    [[nodiscard]] double as_number() const {
        return is(Kind::real) ? std::bit_cast<double>(body_) : static_cast<double>(as_integer());
    }
    /// 0 unless it is an integer.
    [[nodiscard]] std::int64_t as_integer() const { return is_integer() ? static_cast<std::int64_t>(body_) : 0; }
    /// The spelling of a symbol or variable, with no quotes or brackets. Empty for anything else.
    [[nodiscard]] std::string spelling() const;
    /// The same with no allocation. It lasts as long as both the term and `room` do.
    [[nodiscard]] std::string_view spelling(Letters& room) const;

    /// An exact symbol as a plain one. Anything else is returned as it is.
    [[nodiscard]] Term ignoring_case() const;

    /// How a number or boolean was written, if a game sent it as a string, and otherwise 0. Equality and hashing
    /// ignore it. names.cpp gives the bits their meaning.
    [[nodiscard]] std::uint32_t notation() const { return is_number() || is_boolean() ? tag_ >> case_shift : 0; }
    /// Returns anything but a number or a boolean as it is.
    [[nodiscard]] Term with_notation(std::uint32_t code) const;

    /// The head and then the arguments of a composed name. Empty for an atom.
    [[nodiscard]] std::span<const Term> parts() const {
        return is_composed() ? std::span(reinterpret_cast<const Term*>(node() + 1), node()->size)
                             : std::span<const Term>();
    }
    /// An atom is its own head.
    [[nodiscard]] const Term& head() const { return is_composed() ? parts().front() : *this; }
    [[nodiscard, gnu::always_inline]] std::span<const Term> arguments() const {
        return is_composed() ? parts().subspan(1) : parts();
    }
    [[nodiscard]] std::size_t arity() const { return arguments().size(); }
    /// Counts from 0. Throws Error if there is no such argument, so saved state can be read without other checks.
    [[nodiscard]] const Term& argument(std::size_t index) const {
        if (index >= arity()) fail_for_argument(index);
        return parts()[index + 1];
    }
    /// The number of atoms in it.
    [[nodiscard]] std::size_t weight() const { return is_composed() ? node()->weight : 1; }
    /// What its nodes take of the heap, were they not shared.
    [[nodiscard]] std::size_t heap_bytes() const { return has_node() ? bytes_of_nodes() : 0; }

    /// Equality in the logic: symbols ignore case unless both are exact, and numbers have a tolerance. `*` equals only
    /// `*`.
    [[gnu::always_inline]] friend bool operator==(const Term& a, const Term& b) {
        if (a.body_ == b.body_ && ((a.tag_ ^ b.tag_) & ~spelling_bits) == 0)
            return a.tag_ == b.tag_ || (a.tag_ & b.tag_ & exact_bit) == 0;
        return (a.has_node() || a.is(Kind::real) || b.is(Kind::real)) && a.equals_slowly(b);
    }
    /// Equal to the letter and to the last digit.
    [[nodiscard]] bool is_identical(const Term& other) const {
        return tag_ == other.tag_ && (body_ == other.body_ || (has_node() && has_identical_node(other)));
    }
    /// The same on every run and platform. Equal terms hash alike, save rare pairs of nearly equal reals.
    [[nodiscard]] std::uint64_t hash() const {
        if (has_node()) return node()->hash;
        if (is(Kind::real)) return hash_of_real();
        const std::uint64_t mixed = (body_ ^ std::rotl(tag_ & ~spelling_bits, 23)) * 0x9E3779B97F4A7C15;
        return mixed ^ mixed >> 32;
    }
    /// Differs between any two terms that are not identical, but for a chance in 2^64. Good for one run only.
    [[nodiscard]] std::uint64_t digest(std::uint64_t so_far = 0) const;

private:
    friend std::weak_ordering compare_terms(const Term& a, const Term& b);
    static std::weak_ordering compare_ignoring_case(const Term& a, const Term& b);

    /// Followed in memory by `size` characters or terms.
    struct SharedNode {
        std::atomic<std::uint32_t> references;
        std::uint32_t size;
        std::uint32_t weight;
        std::uint32_t hash;
    };

    // `tag_` starts with the kind and a bit that says `body_` points to a node. A short symbol has 6 bits a character:
    // ten characters in `body_`, seven in `tag_`, and then one bit each for their case. A composed name has flags for
    // what it holds, and its depth. A number or boolean has its notation where a symbol has its case.
    static constexpr std::uint64_t kind_bits = 0xF;
    static constexpr std::uint64_t node_bit = 0x10;
    static constexpr std::uint64_t holds_variable = 0x20;
    static constexpr std::uint64_t holds_wildcard = 0x40;
    static constexpr std::uint64_t holds_self = 0x80;
    static constexpr int depth_shift = 8;
    static constexpr int letters_shift = 5;
    static constexpr int case_shift = 47;
    static constexpr std::uint64_t case_bits = ~std::uint64_t{0} << case_shift;
    /// An exact symbol has a kind of its own, one bit away from that of a symbol.
    static constexpr std::uint64_t exact_bit = 0x8;
    static constexpr auto exact_symbol = static_cast<Kind>(static_cast<std::uint64_t>(Kind::symbol) | exact_bit);
    static constexpr std::uint64_t spelling_bits = case_bits | exact_bit;

    Term(std::uint64_t body, Kind kind) : body_(body), tag_(static_cast<std::uint64_t>(kind)) {}
    static Term spelled(Kind kind, std::string_view text);
    static Term with_node(Kind kind, std::size_t size, std::size_t bytes);

    [[nodiscard]] bool is(Kind stored) const { return (tag_ & kind_bits) == static_cast<std::uint64_t>(stored); }
    [[nodiscard]] bool has_node() const { return (tag_ & node_bit) != 0; }
    [[nodiscard]] SharedNode* node() const { return std::bit_cast<SharedNode*>(static_cast<std::uintptr_t>(body_)); }
    [[nodiscard]] bool holds(std::uint64_t flag) const { return is_composed() && (tag_ & flag) != 0; }
    [[nodiscard]] std::string_view long_text() const {
        return {reinterpret_cast<const char*>(node() + 1), node()->size};
    }
    [[nodiscard]] bool equals_slowly(const Term& other) const;
    [[nodiscard]] bool has_identical_node(const Term& other) const;
    [[nodiscard]] std::weak_ordering compare_letters(const Term& other) const;
    [[nodiscard]] std::uint64_t hash_of_real() const;
    [[nodiscard]] std::size_t bytes_of_nodes() const;
    [[noreturn]] void fail_for_argument(std::size_t index) const;
    void release() noexcept;

    std::uint64_t body_ = 0;
    std::uint64_t tag_ = 0;
};

struct TermHash {
    std::size_t operator()(const Term& term) const noexcept { return term.hash(); }
};

/// A fixed order of all terms, for listings and ties: by kind, then by value or spelling.
std::weak_ordering compare_terms(const Term& a, const Term& b);

struct TermOrder {
    bool operator()(const Term& a, const Term& b) const { return std::is_lt(compare_terms(a, b)); }
};

/// `Head(a, b)`, which `parse_name` reads back. Text that is not a plain symbol comes in double quotes.
std::string to_string(const Term& term);

/// For people to read: no quotes, and reals to four decimals.
std::string to_text(const Term& term);

}  // namespace wits

#include "logic/term.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <new>

#include "logic/error.hpp"
#include "logic/random.hpp"
#include "logic/unicode.hpp"

namespace wits {
namespace {

constexpr std::size_t letters_in_body = 10;
constexpr std::size_t short_symbol_length = Term::Letters().size();

/// A character's code is its position here. Code 0 ends a symbol.
constexpr std::string_view short_alphabet = " abcdefghijklmnopqrstuvwxyz0123456789_-";
constexpr std::uint8_t capital_flag = 0x40;

constexpr auto letter_codes = [] {
    std::array<std::uint8_t, 256> codes{};
    for (std::size_t code = 1; code < short_alphabet.size(); ++code) {
        const auto letter = static_cast<unsigned char>(short_alphabet[code]);
        codes[letter] = static_cast<std::uint8_t>(code);
        if (letter >= 'a' && letter <= 'z') codes[letter - 32] = static_cast<std::uint8_t>(code | capital_flag);
    }
    return codes;
}();

constexpr double largest_exact_integer = 0x1p53;

}  // namespace

Term Term::number(double value) {
    if (!std::isfinite(value)) return {};
    if (std::abs(value) <= largest_exact_integer) {
        const auto whole = static_cast<std::int64_t>(value);
        if (static_cast<double>(whole) == value) return integer(whole);
    }
    return {std::bit_cast<std::uint64_t>(value), Kind::real};
}

Term Term::symbol(std::string_view text) {
    return spelled(Kind::symbol, text);
}

Term Term::exact(std::string_view text) {
    return spelled(exact_symbol, text);
}

Term Term::ignoring_case() const {
    Term plain = *this;
    if (is_exact()) plain.tag_ &= ~exact_bit;
    return plain;
}

Term Term::with_notation(std::uint32_t code) const {
    Term written = *this;
    if (is_number() || is_boolean()) written.tag_ = (tag_ & ~case_bits) | std::uint64_t{code} << case_shift;
    return written;
}

Term Term::variable(std::string_view name) {
    return spelled(Kind::variable, name);
}

Term Term::spelled(Kind kind, std::string_view text) {
    if (text.size() <= short_symbol_length) {
        std::uint64_t capitals = 0;
        bool fits = true;
        // From the last letter to the first, so that each step is a shift by a constant.
        const auto pack = [&](std::string_view part) {
            std::uint64_t codes = 0;
            for (auto letter = part.rbegin(); letter != part.rend(); ++letter) {
                const std::uint64_t code = letter_codes[static_cast<unsigned char>(*letter)];
                fits = fits && code != 0;
                capitals = capitals << 1U | code / capital_flag;
                codes = codes << 6U | code % capital_flag;
            }
            return codes;
        };
        const std::uint64_t later = text.size() > letters_in_body ? pack(text.substr(letters_in_body)) : 0;
        Term packed(pack(text.substr(0, letters_in_body)), kind);
        packed.tag_ |= later << letters_shift | capitals << case_shift;
        if (fits) return packed;
    }
    Term term = with_node(kind, text.size(), text.size());
    text.copy(reinterpret_cast<char*>(term.node() + 1), text.size());
    term.node()->hash = static_cast<std::uint32_t>(hash_text(fold_case(text)));
    return term;
}

Term Term::with_node(Kind kind, std::size_t size, std::size_t bytes) {
    auto* node = new (::operator new(sizeof(SharedNode) + bytes)) SharedNode{1, static_cast<std::uint32_t>(size), 1, 0};
    Term term(reinterpret_cast<std::uintptr_t>(node), kind);
    term.tag_ |= node_bit;
    return term;
}

[[gnu::flatten]] Term Term::compose(const Term& head, std::span<const Term> arguments, int deepest) {
    Term term = with_node(Kind::composed, arguments.size() + 1, (arguments.size() + 1) * sizeof(Term));
    constexpr std::uint64_t all_flags = holds_variable | holds_wildcard | holds_self;
    static constexpr auto flag_of_kind = [] {
        std::array<std::uint8_t, kind_bits + 1> flags{};
        flags[static_cast<std::size_t>(Kind::variable)] = holds_variable;
        flags[static_cast<std::size_t>(Kind::wildcard)] = holds_wildcard;
        flags[static_cast<std::size_t>(Kind::self)] = holds_self;
        return flags;
    }();
    auto* next = reinterpret_cast<Term*>(term.node() + 1);
    std::uint64_t hash = 0;
    std::uint64_t weight = arguments.size() + 1;
    std::uint64_t depth = 0;
    std::uint64_t flags = 0;
    const auto add = [&](const Term& given) {
        const Term& part = *std::construct_at(next++, given);
        hash = std::rotl(hash, 5) * 31 + part.hash();
        flags |= flag_of_kind[part.tag_ & kind_bits];
        if (!part.is_composed()) return;
        weight += part.node()->weight - 1;
        depth = std::max(depth, part.tag_ >> depth_shift);
        flags |= part.tag_ & all_flags;
    };
    add(head);
    std::ranges::for_each(arguments, add);
    term.tag_ |= flags;
    if (std::cmp_greater_equal(depth, deepest)) {
        throw LimitError(fmt::format("a name is nested more than {} deep", deepest));
    }
    term.tag_ |= (depth + 1) << depth_shift;
    term.node()->hash = static_cast<std::uint32_t>(scramble(hash));
    term.node()->weight = static_cast<std::uint32_t>(std::min<std::uint64_t>(weight, UINT32_MAX));
    return term;
}

void Term::release() noexcept {
    // Nobody can copy a node that only this term has, so most need no atomic write.
    std::atomic<std::uint32_t>& references = node()->references;
    if (references.load(std::memory_order_acquire) != 1 && references.fetch_sub(1, std::memory_order_acq_rel) != 1)
        return;
    if (is_composed()) std::destroy_n(reinterpret_cast<Term*>(node() + 1), node()->size);
    ::operator delete(node());
}

std::string Term::spelling() const {
    Letters room;
    return std::string(spelling(room));
}

std::string_view Term::spelling(Letters& room) const {
    if (!is_symbol() && !is_variable()) return {};
    if (has_node()) return long_text();
    std::size_t length = 0;
    std::uint64_t capitals = tag_ >> case_shift;
    for (std::uint64_t codes : {body_, (tag_ & ~case_bits) >> letters_shift}) {
        for (; codes != 0; codes /= capital_flag, capitals /= 2) {
            room[length++] = static_cast<char>(short_alphabet[codes % capital_flag] - 32 * (capitals % 2));
        }
    }
    return {room.data(), length};
}

void Term::fail_for_argument(std::size_t index) const {
    throw Error(fmt::format("{} has no argument {}", to_string(head()), index + 1));
}

std::size_t Term::bytes_of_nodes() const {
    if (!is_composed()) return sizeof(SharedNode) + node()->size;
    std::size_t bytes = sizeof(SharedNode);
    for (const Term& part : parts()) bytes += sizeof(Term) + part.heap_bytes();
    return bytes;
}

std::uint64_t Term::digest(std::uint64_t so_far) const {
    const auto add = [&](std::uint64_t tag, std::uint64_t body) { return scramble(so_far ^ body) ^ scramble(tag); };
    if (!has_node()) return add(tag_, body_);
    if (!is_composed()) return add(tag_, std::hash<std::string_view>()(long_text()));
    so_far = add(tag_, node()->size);
    for (const Term& part : parts()) so_far = part.has_node() ? part.digest(so_far) : add(part.tag_, part.body_);
    return so_far;
}

bool Term::equals_slowly(const Term& other) const {
    if (is_number() && other.is_number()) return std::abs(as_number() - other.as_number()) < number_tolerance;
    if (kind() != other.kind() || !has_node() || !other.has_node()) return false;
    if (is_composed()) return std::ranges::equal(parts(), other.parts());
    if (node()->hash != other.node()->hash) return false;
    if (long_text() == other.long_text()) return true;
    return !(is_exact() && other.is_exact()) && fold_case(long_text()) == fold_case(other.long_text());
}

bool Term::has_identical_node(const Term& other) const {
    if (!is_composed()) return long_text() == other.long_text();
    return std::ranges::equal(parts(), other.parts(), [](const Term& a, const Term& b) { return a.is_identical(b); });
}

std::uint64_t Term::hash_of_real() const {
    // Nearly equal reals must hash alike, so they fall into buckets whose edges avoid the round numbers.
    const double value = as_number();
    if (std::abs(value) > largest_exact_integer) return scramble(body_);
    const auto bucket = static_cast<std::int64_t>(std::floor(value * 64 + 0.37));
    return bucket % 64 == 0 ? integer(bucket / 64).hash() : scramble(static_cast<std::uint64_t>(bucket));
}

/// Of two symbols with no node. The space that stands for the end sorts before every letter.
std::weak_ordering Term::compare_letters(const Term& other) const {
    const bool differ_early = body_ != other.body_;
    const std::uint64_t mine = differ_early ? body_ : (tag_ & ~case_bits) >> letters_shift;
    const std::uint64_t theirs = differ_early ? other.body_ : (other.tag_ & ~case_bits) >> letters_shift;
    if (mine == theirs) return std::weak_ordering::equivalent;
    const int shift = std::countr_zero(mine ^ theirs) / 6 * 6;
    return short_alphabet[(mine >> shift) % capital_flag] <=> short_alphabet[(theirs >> shift) % capital_flag];
}

std::weak_ordering Term::compare_ignoring_case(const Term& a, const Term& b) {
    if (a.is_symbol() && b.is_symbol() && !a.has_node() && !b.has_node()) return a.compare_letters(b);
    if (a.is_integer() && b.is_integer()) return a.as_integer() <=> b.as_integer();
    if (a.is_number() && b.is_number()) return std::weak_order(a.as_number(), b.as_number());
    if (a.kind() != b.kind()) return a.kind() <=> b.kind();
    if (a.is_composed()) {
        return std::lexicographical_compare_three_way(a.parts().begin(), a.parts().end(), b.parts().begin(),
                                                      b.parts().end(), compare_ignoring_case);
    }
    if (a == b) return std::weak_ordering::equivalent;
    if (a.is_boolean()) return a.is_true() <=> b.is_true();
    return fold_case(a.spelling()) <=> fold_case(b.spelling());
}

// Case only breaks ties, so that a plain symbol stands beside every exact one that it equals.
std::weak_ordering compare_terms(const Term& a, const Term& b) {
    const std::weak_ordering order = Term::compare_ignoring_case(a, b);
    if (std::is_neq(order) || a == b) return order;
    if (!a.is_composed()) return a.spelling() <=> b.spelling();
    return std::lexicographical_compare_three_way(a.parts().begin(), a.parts().end(), b.parts().begin(),
                                                  b.parts().end(), compare_terms);
}

}  // namespace wits

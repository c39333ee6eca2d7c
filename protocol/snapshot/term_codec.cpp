// After the format's byte, each term is a tag and then what the tag says. Counts and integers are LEB128, and integers
// are zigzagged first. A symbol is spelled once, and then named by its place among those that were spelled.

#include "snapshot/term_codec.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <vector>

#include "logic/error.hpp"
#include "logic/hash_index.hpp"

namespace wits::snapshot {
namespace {

/// The numbers are stored.
enum Tag : std::uint8_t {
    nil_tag = 0,
    wildcard_tag = 1,
    self_tag = 2,
    false_tag = 3,
    true_tag = 4,
    integer_tag = 5,
    real_tag = 6,       // eight bytes, the lowest first
    symbol_tag = 7,     // length, bytes
    repeat_tag = 8,     // place
    variable_tag = 9,   // length, bytes
    composed_tag = 10,  // arity, head, arguments
    exact_tag = 11,     // as for a symbol
    notation_tag = 12,  // the notation, and then a number or a boolean
    zero_tag = 32,      // from here on, the tag is the integer
};

class Encoder {
public:
    std::string encode(const Term& term) {
        bytes_.resize(std::min<std::size_t>(term.weight() * 4, 1U << 16U) + longest_atom);
        next_ = bytes_.data();
        spelled_.reserve(std::min(term.weight(), usual_symbols));
        places_.reserve(spelled_.capacity());
        put(term_format);
        put_term(term);
        bytes_.resize(size());
        return std::move(bytes_);
    }

private:
    static constexpr std::size_t usual_symbols = 60;
    /// In bytes, apart from its letters.
    static constexpr std::size_t longest_atom = 24;

    [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(next_ - bytes_.data()); }

    /// Appending to a string byte by byte would take most of the time.
    void make_room_for(std::size_t count) {
        const std::size_t used = size();
        if (used + count <= bytes_.size()) return;
        bytes_.resize(2 * (used + count));
        next_ = bytes_.data() + used;
    }

    void put(std::uint64_t byte) { *next_++ = static_cast<char>(byte); }

    void put_counted(Tag tag, std::uint64_t count) {
        put(tag);
        for (; count >= 0x80; count >>= 7U) put(count | 0x80U);
        put(count);
    }

    void put_spelling(Tag tag, const Term& term) {
        Term::Letters room;
        const std::string_view text = term.spelling(room);
        put_counted(tag, text.size());
        make_room_for(text.size());
        next_ += text.copy(next_, text.size());
    }

    void put_integer(std::int64_t value) {
        if (value >= 0 && value < 256 - zero_tag) return put(zero_tag + value);
        put_counted(integer_tag, static_cast<std::uint64_t>(value) << 1U ^ (value < 0 ? UINT64_MAX : 0));
    }

    void put_real(double value) {
        put(real_tag);
        std::array<char, sizeof value> bytes = std::bit_cast<decltype(bytes)>(value);
        if constexpr (std::endian::native == std::endian::big) std::ranges::reverse(bytes);
        next_ = std::ranges::copy(bytes, next_).out;
    }

    void put_symbol(const Term& symbol) {
        const auto is_it = [&](std::uint32_t place) { return spelled_[place]->is_identical(symbol); };
        if (const auto place = places_.find(symbol.hash(), is_it)) return put_counted(repeat_tag, *place);
        places_.insert(symbol.hash(), spelled_.size());
        spelled_.push_back(&symbol);
        put_spelling(symbol.is_exact() ? exact_tag : symbol_tag, symbol);
    }

    [[gnu::flatten]] void put_term(const Term& term) {
        if (!term.is_composed()) return put_atom(term);
        make_room_for(longest_atom);
        put_counted(composed_tag, term.arity());
        for (const Term& part : term.parts()) part.is_composed() ? put_term(part) : put_atom(part);
    }

    void put_atom(const Term& term) {
        make_room_for(longest_atom);
        if (term.notation() != 0) put_counted(notation_tag, term.notation());
        switch (term.kind()) {
            case Term::Kind::nil: return put(nil_tag);
            case Term::Kind::wildcard: return put(wildcard_tag);
            case Term::Kind::self: return put(self_tag);
            case Term::Kind::boolean: return put(term.is_true() ? true_tag : false_tag);
            case Term::Kind::integer: return put_integer(term.as_integer());
            case Term::Kind::real: return put_real(term.as_number());
            case Term::Kind::symbol: return put_symbol(term);
            case Term::Kind::variable: return put_spelling(variable_tag, term);
            case Term::Kind::composed: break;
        }
    }

    std::string bytes_;
    char* next_ = nullptr;
    std::vector<const Term*> spelled_;
    HashIndex places_;
};

class Decoder {
public:
    explicit Decoder(std::string_view bytes) : rest_(bytes) {}

    Term decode() {
        if (const unsigned format = take_byte(); format != term_format) {
            throw Error(fmt::format("it has format {}, and this wits reads format {}", format, term_format));
        }
        Term term = take_term(0);
        require(rest_.empty(), "bytes follow its end");
        return term;
    }

private:
    static void require(bool sound, const char* otherwise) {
        if (!sound) throw Error(otherwise);
    }

    std::string_view take(std::uint64_t count) {
        require(count <= rest_.size(), "it is cut short");
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    std::uint64_t take_byte() { return static_cast<unsigned char>(take(1).front()); }

    std::uint64_t take_count() {
        std::uint64_t count = 0;
        for (unsigned shift = 0;; shift += 7) {
            require(shift < 64, "a number is too long");
            const std::uint64_t byte = take_byte();
            count |= (byte & 0x7FU) << shift;
            if (byte < 0x80) return count;
        }
    }

    Term take_integer() {
        const std::uint64_t zigzag = take_count();
        return Term::integer(static_cast<std::int64_t>(zigzag >> 1U ^ (0 - (zigzag & 1U))));
    }

    Term take_real() {
        std::uint64_t bits = 0;
        for (unsigned shift = 0; shift < 64; shift += 8) bits |= take_byte() << shift;
        Term real = Term::number(std::bit_cast<double>(bits));
        require(real.is_number(), "a number is not finite");
        return real;
    }

    Term take_repeat() {
        const std::uint64_t place = take_count();
        require(place < symbols_.size(), "it names a symbol that it has not spelled");
        return symbols_[place];
    }

    Term take_with_notation(int depth) {
        const auto notation = static_cast<std::uint32_t>(take_count());
        require(!rest_.starts_with(static_cast<char>(notation_tag)), "a value has two notations");
        return take_term(depth).with_notation(notation);
    }

    Term take_composed(int depth) {
        require(depth < Term::max_saved_depth, "it is nested too deep");
        const std::uint64_t arity = take_count();
        const Term head = take_term(depth + 1);
        std::vector<Term> arguments;
        while (arguments.size() < arity) arguments.push_back(take_term(depth + 1));
        return Term::compose(head, arguments, Term::max_saved_depth);
    }

    Term take_term(int depth) {
        switch (const std::uint64_t tag = take_byte()) {
            case nil_tag: return {};
            case wildcard_tag: return Term::wildcard();
            case self_tag: return Term::self();
            case false_tag:
            case true_tag: return Term::boolean(tag == true_tag);
            case integer_tag: return take_integer();
            case real_tag: return take_real();
            case symbol_tag: return symbols_.emplace_back(Term::symbol(take(take_count())));
            case exact_tag: return symbols_.emplace_back(Term::exact(take(take_count())));
            case notation_tag: return take_with_notation(depth);
            case repeat_tag: return take_repeat();
            case variable_tag: return Term::variable(take(take_count()));
            case composed_tag: return take_composed(depth);
            default:
                require(tag >= zero_tag, "it has an unknown tag");
                return Term::integer(static_cast<std::int64_t>(tag - zero_tag));
        }
    }

    std::string_view rest_;
    std::vector<Term> symbols_;
};

}  // namespace

std::string encode_term(const Term& term) {
    return Encoder().encode(term);
}

Term decode_term(std::string_view bytes) {
    return Decoder(bytes).decode();
}

}  // namespace wits::snapshot

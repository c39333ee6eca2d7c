#include "logic/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include "logic/error.hpp"
#include "logic/scanner.hpp"

namespace wits {
namespace {

/// The bits of Term::notation. The detail is a number's count of decimals, or which letters of a boolean are capitals.
enum Notation : std::uint32_t { as_string = 1, with_plus = 2, fixed_point = 4, with_exponent = 8, detail_unit = 16 };
constexpr std::uint32_t largest_detail = 31;

Term read_sent_atom(Scanner& scanner) {
    const std::string_view next = scanner.rest();
    const std::string_view word = next.substr(0, word_length(next));
    const std::optional<Term> meaning = word == "-" ? std::optional(Term()) : read_word(word);
    const bool is_whole = next.substr(word.size()).find_first_of(".+") != 0;
    if (is_whole && is_valid_id(word) && (!meaning || meaning->is_number())) {
        scanner.accept(word);
        return name_from_id(word).with_notation(0);
    }
    Term atom = scanner.atom();
    return atom.is_symbol() ? Term::exact(atom.spelling()) : atom;
}

Term read_written_atom(Scanner& scanner) {
    return scanner.atom();
}

Term read_name(Scanner& scanner, Term (*read_atom)(Scanner&)) {
    const std::size_t start = scanner.position();
    const bool has_dash = scanner.rest().starts_with('-');
    Term head = read_atom(scanner);
    if (!scanner.accept("(")) return head;
    // In a condition, the same text would be a negative number.
    if (has_dash) throw SyntaxError("the head of a name cannot start with -", start);
    const Scanner::Nesting level(scanner);
    std::vector<Term> arguments;
    do {
        arguments.push_back(read_name(scanner, read_atom));
    } while (scanner.accept(","));
    scanner.expect(')', "',' or ')'");
    return Term::compose(head.ignoring_case(), arguments);
}

Term read_whole_name(std::string_view text, Term (*read_atom)(Scanner&)) {
    Scanner scanner(text);
    Term name = read_name(scanner, read_atom);
    scanner.expect_end();
    return name;
}

std::uint32_t notation_of(std::string_view text, const Term& value) {
    std::uint32_t detail = 0;
    if (value.is_boolean()) {
        for (std::size_t i = 0; i < text.size(); ++i) detail |= (text[i] < 'a' ? 1U : 0U) << i;
        return as_string + detail * detail_unit;
    }
    const std::string_view digits = text.substr(0, text.find('e'));
    const std::size_t point = digits.find('.');
    if (point != std::string_view::npos) detail = std::min<std::size_t>(digits.size() - point - 1, largest_detail);
    const std::uint32_t style = digits != text ? with_exponent : detail > 0 ? fixed_point : 0U;
    return as_string + (text.starts_with('+') ? with_plus : 0U) + style + detail * detail_unit;
}

std::string print_as_sent(const Term& value) {
    const std::uint32_t notation = value.notation();
    const std::uint32_t detail = notation / detail_unit & largest_detail;
    if (value.is_boolean()) {
        std::string text = value.is_true() ? "true" : "false";
        for (std::size_t i = 0; i < text.size(); ++i) {
            if ((detail >> i & 1U) != 0) text[i] = static_cast<char>(text[i] - 'a' + 'A');
        }
        return text;
    }
    const std::string sign = (notation & with_plus) != 0 ? "+" : "";
    if ((notation & with_exponent) != 0) return fmt::format("{}{:.{}e}", sign, value.as_number(), detail);
    if ((notation & fixed_point) != 0) return fmt::format("{}{:.{}f}", sign, value.as_number(), detail);
    return sign + std::to_string(value.as_integer());
}

std::string print_symbol(const std::string& text) {
    if (const auto plain = read_word(text); plain && plain->is_symbol()) return text;
    std::string quoted = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\' || c == '\n') quoted += '\\';
        quoted += c == '\n' ? 'n' : c;
    }
    return quoted + '"';
}

std::string print_real(double value) {
    std::string text = fmt::format("{}", value);
    std::erase(text, '+');
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;  // or it would read as an integer
}

std::string print_composed(const Term& term, std::string (*print)(const Term&)) {
    std::string text = print(term.head()) + '(';
    for (const Term& argument : term.arguments()) {
        if (&argument != term.arguments().data()) text += ", ";
        text += print(argument);
    }
    return text + ')';
}

}  // namespace

Term parse_name(std::string_view text) {
    return read_whole_name(text, read_written_atom);
}

Term parse_sent_name(std::string_view text) {
    return read_whole_name(text, read_sent_atom);
}

Term value_from_text(std::string_view text) {
    if (text == "-") return {};
    const std::optional<Term> word = read_word(text);
    return word && !word->is_self() ? *word : Term::symbol(text);
}

Term value_from_game(std::string_view text) {
    const std::optional<Term> word = read_word(text);
    if (!word || !(word->is_number() || word->is_boolean())) return Term::exact(text);
    if (word->is_number() && is_valid_id(text)) return name_from_id(text);
    Term value = word->with_notation(notation_of(text, *word));
    return print_as_sent(value) == text ? value : Term::exact(text);
}

Term name_from_id(std::string_view id) {
    if (!id.empty() && id.front() > '9') return Term::exact(id);
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(id.data(), id.data() + id.size(), number);
    const bool padded = id != "0" && (id.starts_with('0') || id.starts_with("-0"));
    const bool is_number = error == std::errc() && end == id.data() + id.size() && !padded;
    return is_number ? Term::integer(number).with_notation(as_string) : Term::exact(id);
}

bool is_valid_id(std::string_view id) {
    const auto is_allowed = [](char c) {
        return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
    };
    return !id.empty() && id.size() <= 64 && std::ranges::all_of(id, is_allowed);
}

std::string to_string(const Term& term) {
    if (term.notation() != 0) return print_as_sent(term);
    switch (term.kind()) {
        case Term::Kind::nil: break;
        case Term::Kind::wildcard: return "*";
        case Term::Kind::self: return "SELF";
        case Term::Kind::boolean: return term.is_true() ? "True" : "False";
        case Term::Kind::integer: return std::to_string(term.as_integer());
        case Term::Kind::real: return print_real(term.as_number());
        case Term::Kind::symbol: return print_symbol(term.spelling());
        case Term::Kind::variable: return '[' + term.spelling() + ']';
        case Term::Kind::composed: return print_composed(term, to_string);
    }
    return "-";
}

std::string to_text(const Term& term) {
    if (term.is_symbol()) return term.spelling();
    if (term.is_composed()) return print_composed(term, to_text);
    if (term.kind() != Term::Kind::real || term.notation() != 0 || std::abs(term.as_number()) > 1e9)
        return to_string(term);
    return to_string(Term::number(std::round(term.as_number() * 1e4) / 1e4));
}

}  // namespace wits

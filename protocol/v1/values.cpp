#include "v1/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "logic/names.hpp"
#include "logic/special_names.hpp"

namespace wits::v1 {
namespace {

constexpr std::int64_t largest_exact_number = std::int64_t{1} << 53;

Refusal not_a_name(std::string_view text, const Error& error, std::string where) {
    return {422, "syntax", fmt::format("'{}' is not a name: {}", text, error.what()), std::move(where)};
}

Term parse_at(const Json& json, Term (*parse)(std::string_view)) {
    const std::string_view text = json.text();
    try {
        return parse(text);
    } catch (const Error& error) {
        throw not_a_name(text, error, json.where());
    }
}

}  // namespace

Term read_value(const Json& json) {
    switch (json.type()) {
        case Json::Type::boolean: return Term::boolean(json.boolean());
        case Json::Type::number: return json.is_integer() ? Term::integer(json.integer()) : Term::number(json.number());
        case Json::Type::text: return json.text() == "-" ? Term() : value_from_game(json.text());
        case Json::Type::object:
            if (const Json text = json["text"]) return Term::exact(text.text());
            [[fallthrough]];
        default: json.expected("a string, a number or a boolean");
    }
}

Term read_value_of(const Term& head, const Json& json) {
    return head == special::name && json.type() == Json::Type::text ? Term::exact(json.text()) : read_value(json);
}

Term read_entity(const Json& json) {
    static const std::array reserved{Term::symbol("-"), Term::symbol("true"), Term::symbol("false")};
    const std::string_view text = json.type() == Json::Type::text ? json.text() : "";
    Term id = is_valid_id(text) ? name_from_id(text) : name_from_id(api::read_id(json)).with_notation(0);
    if (std::ranges::count(reserved, id) > 0) {
        json.refuse(fmt::format("the id {} is reserved: it has a meaning of its own as a value", id.spelling()));
    }
    return id;
}

Term read_name(const Json& json) {
    return parse_at(json, parse_name);
}

Term read_sent_name(const Json& json) {
    return parse_at(json, parse_sent_name);
}

Term name_parameter(const RouteRequest& request, std::string_view parameter, const Term& absent) {
    const std::optional<std::string> text = request.parameter(parameter);
    try {
        return text ? parse_name(*text) : absent;
    } catch (const Error& error) {
        throw not_a_name(text.value_or(""), error, std::string(parameter));
    }
}

std::optional<std::uint64_t> read_seed(const Json& json) {
    if (!json) return std::nullopt;
    if (json.integer() < 0) json.refuse("a seed cannot be negative");
    return json.integer();
}

Term layer_named(std::string_view text) {
    return text == "*" ? Term::wildcard() : value_from_text(text);
}

void write_value(JsonWriter& out, const Term& value) {
    if (value.notation() != 0) return out.text(to_string(value));
    if (value.is_boolean()) return out.boolean(value.is_true());
    if (value.kind() == Term::Kind::real) return out.number(value.as_number());
    if (value.is_integer() && value.as_integer() <= largest_exact_number &&
        value.as_integer() >= -largest_exact_number) {
        return out.integer(value.as_integer());
    }
    out.text(value.is_symbol() ? value.spelling() : to_string(value));
}

void write_fields(JsonWriter& out, const Fields& fields) {
    out.object([&] {
        for (const auto& [key, value] : fields) write_value(out.key(to_text(key)), value);
    });
}

}  // namespace wits::v1

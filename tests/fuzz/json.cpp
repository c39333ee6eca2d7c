// Lenient JSON, held against nlohmann's strict parser.

#include "wire/json.hpp"

#include <nlohmann/json.hpp>

#include "fuzz.hpp"
#include "wire/refusal.hpp"
#include "wire/repair.hpp"

namespace wits::fuzz {
namespace {

using Strict = nlohmann::json;

Strict tree_of(const wire::Json& json) {
    using enum wire::Json::Type;
    Strict tree;
    if (json.type() == boolean) tree = json.boolean();
    if (json.type() == number) tree = json.is_integer() ? static_cast<double>(json.integer()) : json.number();
    if (json.type() == text) tree = json.text();
    if (json.type() == list) json.each_item([&](const wire::Json& item) { tree.push_back(tree_of(item)); });
    if (json.type() == object) {
        tree = Strict::object();
        json.each_member_or_null([&](auto key, const wire::Json& value) { tree[std::string(key)] = tree_of(value); });
    }
    return tree;
}

/// As `tree_of` gives it: numbers are all reals, lists have no nulls, and one that is empty is null.
Strict as_games_mean(const Strict& json) {
    if (json.is_number()) return json.get<double>();
    Strict tree = json.is_array() ? Strict() : json;
    if (json.is_object()) {
        for (Strict& value : tree) value = as_games_mean(value);
    } else if (json.is_array()) {
        for (const Strict& item : json) {
            if (!item.is_null()) tree.push_back(as_games_mean(item));
        }
    }
    return tree;
}

}  // namespace

bool is_json(const std::string& text) {
    return text.find('\0') == std::string::npos && Strict::accept(text);
}

void check_json(const std::string& text) {
    const bool is_strict = is_json(text);
    try {
        const wire::Body body(text);
        const Strict read = tree_of(body.root());
        if (!is_strict) return;
        const Strict expected = as_games_mean(Strict::parse(text));
        require(read == expected, "JSON is read as it is written", read.dump());
        const wire::Body repaired(wire::repair_json(text));
        require(tree_of(repaired.root()) == expected, "repair leaves JSON as it is", wire::repair_json(text));
    } catch (const wire::Refusal& refusal) {
        const bool is_too_deep = std::string_view(refusal.what()).find("nested more") != std::string_view::npos;
        require(!is_strict || is_too_deep || refusal.code() == "limit", "JSON is refused only at a limit",
                refusal.what());
    }
}

}  // namespace wits::fuzz

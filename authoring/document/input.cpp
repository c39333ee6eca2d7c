#include "document/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "document/text.hpp"
#include "logic/unicode.hpp"

namespace wits {
namespace {

const Node& or_null(const Node* node) {
    static const Node null;
    return node != nullptr ? *node : null;
}

std::string described(const Node& node) {
    constexpr std::size_t longest_quoted = 60;
    if (node.is_list()) return "a list";
    if (node.is_map()) return "a map";
    return node.text().size() > longest_quoted ? "text" : "'" + node.text() + "'";
}

/// How YAML may have made a list or a map of what was meant as text.
std::string why_not_scalar(const Node& node) {
    if (node.items().size() == 1 && node.items().front().is_scalar()) {
        return fmt::format("YAML takes [{0}] for a list: write the variable as ${0}, or drop the brackets",
                           node.items().front().text());
    }
    if (node.entries().size() == 1) return "YAML takes ': ' for the end of a key: put the whole text in quotes";
    return {};
}

std::string in_words(Input::Range range) {
    const Input::Range any;
    if (range.least > any.least && range.most < any.most) return fmt::format(" from {} to {}", range.least, range.most);
    if (range.least > any.least) return fmt::format(" of at least {}", range.least);
    return range.most < any.most ? fmt::format(" of at most {}", range.most) : "";
}

std::vector<std::string> each_quoted(std::vector<std::string> words) {
    for (std::string& word : words) word = fmt::format("'{}'", word);
    return words;
}

}  // namespace

Input::Input(const Node* key, const Node* node, Diagnostics& diagnostics)
    : key_(key), node_(&or_null(node)), diagnostics_(&diagnostics) {}

void Input::error(std::string message, std::string hint) const {
    diagnostics_->error(place(), std::move(message), std::move(hint));
}

void Input::warning(std::string message, std::string hint) const {
    diagnostics_->warning(place(), std::move(message), std::move(hint));
}

void Input::wrong_type(std::string_view wanted, std::string hint) const {
    const std::string subject = key_ != nullptr ? "'" + name() + "'" : "this";
    error(fmt::format("{} must be {}, not {}", subject, wanted, described(*node_)), std::move(hint));
}

bool Input::expect_scalar(std::string_view wanted) const {
    if (*this && !node_->is_scalar()) wrong_type(wanted, why_not_scalar(*node_));
    return node_->is_scalar();
}

std::string Input::text(std::string_view fallback) const {
    return expect_scalar("text") ? node_->text() : std::string(fallback);
}

bool Input::boolean(bool fallback) const {
    const auto value = to_boolean(node_->text());
    if (*this && !value) wrong_type("true or false");
    return value.value_or(fallback);
}

double Input::number(double fallback, Range range) const {
    if (!*this) return fallback;
    const auto value = to_number(trimmed(node_->text()));
    if (value && *value >= range.least && *value <= range.most) return *value;
    const bool has_comma = node_->text().find(',') != std::string::npos;
    wrong_type("a number" + in_words(range), has_comma ? "write numbers with a point and no commas, as in 1234.5" : "");
    return fallback;
}

std::int64_t Input::integer(std::int64_t fallback, Range range) const {
    constexpr double largest_exact = 9e15;
    if (!*this) return fallback;
    const std::string_view digits = trimmed(node_->text());
    const auto value = to_number(digits);
    if (value && *value >= range.least && *value <= range.most) {
        std::int64_t exact = 0;
        const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), exact);
        if (failure == std::errc() && end == digits.data() + digits.size()) return exact;
        if (std::abs(*value) < largest_exact && std::trunc(*value) == *value) return static_cast<std::int64_t>(*value);
    }
    wrong_type("a whole number" + in_words(range));
    return fallback;
}

std::optional<std::size_t> Input::choice(const std::vector<std::string>& words) const {
    if (!*this) return std::nullopt;
    const std::string word = fold_case(node_->text());
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (node_->is_scalar() && fold_case(words[i]) == word) return i;
    }
    wrong_type(list_in_words(words), did_you_mean(word, words));
    return std::nullopt;
}

std::vector<Input> Input::items() const {
    if (!node_->is_list()) return *this ? std::vector{*this} : std::vector<Input>();
    std::vector<Input> result;
    result.reserve(node_->items().size());
    for (const Node& item : node_->items()) {
        if (item.is_null()) {
            diagnostics_->error(item.place(), "this item of the list is empty", R"(the name - is written "-")");
        } else {
            result.push_back({key_, &item, *diagnostics_});
        }
    }
    return result;
}

std::vector<Input> Input::entries() const {
    // Tools that cannot tell an empty map from an empty list write [].
    const bool empty = !*this || (node_->is_list() && node_->items().empty());
    if (!empty && !node_->is_map()) wrong_type("a map of 'name: value' entries");
    std::vector<Input> result;
    result.reserve(node_->entries().size());
    for (const auto& [key, value] : node_->entries()) result.push_back({&key, &value, *diagnostics_});
    return result;
}

Input Input::entry(std::size_t index) const {
    const auto& [key, value] = node_->entries()[index];
    return {&key, &value, *diagnostics_};
}

Input Input::operator[](std::string_view key) const {
    for (const auto& entry : node_->entries()) {
        if (entry.key.text() == key) return {&entry.key, &entry.value, *diagnostics_};
    }
    return {nullptr, nullptr, *diagnostics_};
}

Keys::Keys(const Input& map) : map_(map) {}

Input Keys::operator[](std::string_view key) {
    if (std::ranges::find(known_, key) == known_.end()) known_.emplace_back(key);
    return map_[key];
}

Input Keys::required(std::string_view key) {
    return one_of({std::string(key)});
}

Input Keys::one_of(const std::vector<std::string>& keys) {
    std::optional<Input> found;
    for (const std::string& key : keys) {
        const Input input = (*this)[key];
        if (input && found) {
            input.key().error(fmt::format("'{}' and '{}' cannot stand together", found->name(), key),
                              "keep one of them");
        } else if (input) {
            found = input;
        }
    }
    if (!found) missing_.push_back(keys);
    return found.value_or(map_[keys.front()]);
}

bool Keys::has_slip_for(std::string_view key) const {
    const auto is_slip = [&](const Node::Entry& entry) {
        return closest(entry.key.text(), {std::string(key)}).has_value();
    };
    return std::ranges::any_of(map_.node().entries(), is_slip);
}

void Keys::report_unknown(const Input& entry) {
    const auto meant = closest(entry.name(), known_);
    // A misspelt key is one mistake, not also a missing key.
    std::erase_if(missing_, [&](const auto& keys) { return meant && std::ranges::find(keys, *meant) != keys.end(); });
    entry.key().error(fmt::format("unknown key '{}'", entry.name()),
                      meant ? did_you_mean(entry.name(), known_) : "the keys here are " + list_in_words(known_, "and"));
}

Keys::~Keys() {
    if (map_ && !map_.node().is_map()) {
        map_.wrong_type("a map", known_.empty() ? "" : "its keys are " + list_in_words(known_, "and"));
        return;
    }
    for (const Input& entry : map_.entries()) {
        if (!others_allowed_ && std::ranges::find(known_, entry.name()) == known_.end()) report_unknown(entry);
    }
    if (!map_ && !map_.key()) return;  // the map itself was left out, so nothing in it is missing
    for (const auto& keys : missing_) {
        const Input empty = map_[keys.front()].key();
        if (empty) {
            empty.error(fmt::format("'{}' needs a value", keys.front()));
        } else {
            map_.error(fmt::format("{} is missing here", list_in_words(each_quoted(keys))));
        }
    }
}

}  // namespace wits

#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "document/diagnostics.hpp"
#include "document/node.hpp"

namespace wits {

/// A value of a document that may be absent, read as a type. A wrong value is reported and the fallback is returned, so
/// a reader goes on to the next mistake without a single `if`:
///
///     Keys keys(input);
///     rule.name = keys.required("name").text();
///     rule.timeout = keys["timeout"].number(30, {.least = 0});
///     for (const Input& step : keys["steps"].items()) ...
class Input {
public:
    struct Range {
        double least = std::numeric_limits<double>::lowest();
        double most = std::numeric_limits<double>::max();
    };

    /// The top of a document. The node and the diagnostics must outlive every input taken from it.
    Input(const Node& node, Diagnostics& diagnostics) : Input(nullptr, &node, diagnostics) {}

    /// Whether there is a value. A null counts as none.
    explicit operator bool() const { return !node_->is_null(); }

    [[nodiscard]] const Node& node() const { return *node_; }
    [[nodiscard]] const Place& place() const { return node_->place(); }
    [[nodiscard]] Diagnostics& diagnostics() const { return *diagnostics_; }

    /// The key that this value, or the list that holds it, stands under: as text, and as an input of its own.
    [[nodiscard]] const std::string& name() const { return key().node().text(); }
    [[nodiscard]] Input key() const { return {nullptr, key_, *diagnostics_}; }

    /// Whether this is a scalar. Any other value is reported as not being `wanted`, such as "a condition".
    bool expect_scalar(std::string_view wanted) const;

    [[nodiscard]] std::string text(std::string_view fallback = {}) const;
    [[nodiscard]] bool boolean(bool fallback = false) const;
    [[nodiscard]] double number(double fallback = 0) const { return number(fallback, {}); }
    [[nodiscard]] double number(double fallback, Range range) const;
    [[nodiscard]] std::int64_t integer(std::int64_t fallback = 0) const { return integer(fallback, {}); }
    [[nodiscard]] std::int64_t integer(std::int64_t fallback, Range range) const;

    /// Which of `words` this is, in any letter case.
    [[nodiscard]] std::optional<std::size_t> choice(const std::vector<std::string>& words) const;

    /// One or many: the items of a list, or else the value itself. An empty item is reported and left out.
    [[nodiscard]] std::vector<Input> items() const;

    /// The values of a map whose keys are the author's own, in written order. Each knows its `name()`.
    [[nodiscard]] std::vector<Input> entries() const;

    /// One of those, which must exist.
    [[nodiscard]] Input entry(std::size_t index) const;

    /// The value under `key`, without any check of the other keys.
    [[nodiscard]] Input operator[](std::string_view key) const;

    void error(std::string message, std::string hint = {}) const;
    void warning(std::string message, std::string hint = {}) const;

    /// Reports "'key' must be <wanted>, not <what it is>".
    void wrong_type(std::string_view wanted, std::string hint = {}) const;

private:
    Input(const Node* key, const Node* node, Diagnostics& diagnostics);

    const Node* key_;
    const Node* node_;
    Diagnostics* diagnostics_;
};

/// Reads a map with fixed keys. When it goes out of scope it reports the keys that nobody asked for, each with the
/// nearest one that was, and the required keys that are missing. So ask for every key, whatever the others hold.
class Keys {
public:
    explicit Keys(const Input& map);
    Keys(const Keys&) = delete;
    Keys& operator=(const Keys&) = delete;
    ~Keys();

    Input operator[](std::string_view key);
    Input required(std::string_view key);

    /// The one of `keys` that has a value, whose `name()` says which. None, or more than one, is reported.
    Input one_of(const std::vector<std::string>& keys);

    /// Whether the map has a key that looks like a slip for `key`, which is then the one mistake worth reporting.
    [[nodiscard]] bool has_slip_for(std::string_view key) const;

    /// Stops the report of unknown keys, where an earlier mistake makes it impossible to say which are known.
    void allow_other_keys() { others_allowed_ = true; }

    /// The map itself.
    [[nodiscard]] const Input& input() const { return map_; }

private:
    void report_unknown(const Input& entry);

    Input map_;
    std::vector<std::string> known_;
    std::vector<std::vector<std::string>> missing_;  // each a set of keys, of which one is needed
    bool others_allowed_ = false;
};

}  // namespace wits

#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "logic/function_ref.hpp"

namespace wits::wire {

/// Writes the part of JSON that every game can read: raw UTF-8 with no `\uXXXX`, no nulls, and finite numbers.
///
///     out.object([&] { out.key("mood").number(2.5); });
class JsonWriter {
public:
    /// For one object whose members may be long arrays or objects. Each of those ends with the last whole item that
    /// fits in `room`, and then makes a little more room for the members that follow.
    void cut_at(std::size_t room) { room_ = room; }
    [[nodiscard]] bool is_cut() const { return is_cut_; }

    JsonWriter& key(std::string_view name);

    /// A control character with no short escape, and a byte that is not UTF-8, become the replacement character.
    void text(std::string_view value);
    /// An infinity becomes the largest number of its sign, and NaN becomes 0.
    void number(double value);
    void integer(std::int64_t value);
    void boolean(bool value);

    void object(FunctionRef<void()> members);
    void array(FunctionRef<void()> items);

    /// An array with an object for each item, whose members `write` gives.
    template <class Items, class Write>
    void objects(const Items& items, const Write& write) {
        array([&] {
            for (const auto& item : items) object([&] { write(item); });
        });
    }

    template <class Texts>
    void texts(const Texts& items) {
        array([&] {
            for (const auto& item : items) text(item);
        });
    }

    [[nodiscard]] std::string take() { return std::move(json_); }

private:
    struct Full {};

    void separate();
    void nest(char open, FunctionRef<void()> inside, char close);
    void write_what_fits(FunctionRef<void()> items);
    void require_room() const;

    std::string json_;
    int depth_ = 0;
    std::size_t room_ = SIZE_MAX;
    /// Where the last whole item ends.
    std::size_t whole_ = 0;
    bool is_cut_ = false;
};

}  // namespace wits::wire

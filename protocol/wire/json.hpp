#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "logic/function_ref.hpp"

namespace wits::wire {

inline constexpr std::size_t max_json_depth = 32;
/// Of any one key or string in a request.
inline constexpr std::size_t max_text_bytes = 4096;

/// A value in a request's body, read as games write them: `3.0` is an integer, and `null`, `[]` and `{}` are all both
/// an empty list and an empty object. A value of the wrong type throws a Refusal that says where it is.
///
/// It is a view, and lives no longer than its Body or the value that it was taken from.
class Json {
public:
    enum class Type { null, boolean, number, text, list, object };

    /// What is absent is null.
    [[nodiscard]] Type type() const { return type_; }
    explicit operator bool() const { return type_ != Type::null; }

    [[nodiscard]] Json operator[](std::string_view key) const&;
    Json operator[](std::string_view key) const&& = delete;

    /// Of a list, nulls included. 0 for anything else.
    [[nodiscard]] std::size_t size() const;
    /// Both pass over nulls.
    void each_item(FunctionRef<void(const Json& item)> visit) const;
    void each_member(FunctionRef<void(std::string_view key, const Json& value)> visit) const;
    /// For the reader to whom null is not the same as absent.
    void each_item_or_null(FunctionRef<void(const Json& item)> visit) const;
    void each_member_or_null(FunctionRef<void(std::string_view key, const Json& value)> visit) const;

    [[nodiscard]] bool boolean() const {
        if (type_ != Type::boolean) expected("true or false");
        return is_true_;
    }
    [[nodiscard]] double number() const;
    [[nodiscard]] bool is_integer() const;
    [[nodiscard]] std::int64_t integer() const;
    [[nodiscard]] std::string_view text() const;

    [[nodiscard]] bool boolean_or(bool absent) const { return *this ? boolean() : absent; }
    [[nodiscard]] std::string text_or(std::string_view absent) const { return std::string(*this ? text() : absent); }

    /// Its place in the list that it is an item of.
    [[nodiscard]] std::size_t index() const { return index_; }
    /// `minds[0].events[2]`, or `body` for the whole.
    [[nodiscard]] std::string where() const;
    /// Throws a Refusal with the status 400.
    [[noreturn]] void refuse(const std::string& message) const;
    /// The same, saying that `what` should be here.
    [[noreturn]] void expected(std::string_view what) const;

private:
    friend class Body;
    friend struct JsonAccess;

    /// The parser's own handle, as bytes, which keeps its large header out of this one.
    std::array<std::size_t, 2> element_{};
    Type type_ = Type::null;
    bool is_true_ = false;
    const Json* parent_ = nullptr;
    /// Where it is in its parent. In a list, the key has no data.
    std::string_view key_;
    std::size_t index_ = 0;
};

/// A parsed request body. An empty one is null.
class Body {
public:
    /// Throws a Refusal unless `text` is JSON, or is so once repaired. With 64 bytes of spare capacity, `text` is read
    /// in place.
    explicit Body(const std::string& text);
    ~Body();
    Body(const Body&) = delete;
    Body& operator=(const Body&) = delete;

    [[nodiscard]] const Json& root() const { return root_; }

private:
    struct Parser;

    std::unique_ptr<Parser> parser_;
    Json root_;
};

}  // namespace wits::wire

#pragma once

#include <memory>
#include <optional>
#include <utility>

namespace wits {

/// Like std::optional, but on the heap, for a large value that is handed on many times.
template <class Value>
class Boxed {
public:
    Boxed() = default;
    Boxed(std::nullopt_t /*none*/) {}
    explicit Boxed(std::in_place_t /*tag*/) : value_(std::make_unique<Value>()) {}
    Boxed(Value&& value) : value_(std::make_unique<Value>(std::move(value))) {}
    Boxed(const Value& value) : value_(std::make_unique<Value>(value)) {}

    Boxed(const Boxed& other) : value_(other ? std::make_unique<Value>(*other) : nullptr) {}
    Boxed(Boxed&& other) noexcept = default;
    Boxed& operator=(Boxed other) noexcept {
        value_.swap(other.value_);
        return *this;
    }
    ~Boxed() = default;

    [[nodiscard]] bool has_value() const { return value_ != nullptr; }
    explicit operator bool() const { return has_value(); }
    /// Null if there is none.
    [[nodiscard]] const Value* get() const { return value_.get(); }
    Value& operator*() { return *value_; }
    const Value& operator*() const { return *value_; }
    Value* operator->() { return value_.get(); }
    const Value* operator->() const { return value_.get(); }

private:
    std::unique_ptr<Value> value_;
};

}  // namespace wits

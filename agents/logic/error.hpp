#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace wits {

/// Input that cannot be used. The message names the cause and is fit to show to whoever sent it.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Text that is not a name or a condition.
class SyntaxError : public Error {
public:
    SyntaxError(const std::string& message, std::size_t offset) : Error(message), offset_(offset) {}

    /// Bytes from the start of the text to the mistake.
    [[nodiscard]] std::size_t offset() const { return offset_; }

private:
    std::size_t offset_;
};

/// Input that is well formed, but goes past one of the stated limits.
class LimitError : public Error {
public:
    using Error::Error;
};

}  // namespace wits

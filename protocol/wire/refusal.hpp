#pragma once

#include <string>
#include <utility>

#include "logic/error.hpp"

namespace wits::wire {

/// Why a request, or one item of it, is not carried out.
class Refusal : public Error {
public:
    /// `code` is for programs, and `where` is a place in the request, such as `minds[0].events[2]`.
    Refusal(int status, std::string code, const std::string& message, std::string where)
        : Error(message), status_(status), code_(std::move(code)), where_(std::move(where)) {}

    /// Any error as a refusal. One that is a refusal already keeps its own place, if it has one.
    static Refusal of(const Error& error, std::string where);

    [[nodiscard]] int status() const { return status_; }
    [[nodiscard]] const std::string& code() const { return code_; }
    [[nodiscard]] const std::string& where() const { return where_; }

private:
    int status_;
    std::string code_;
    std::string where_;
};

class JsonWriter;

/// The members `code`, `message` and `where`.
void write_refusal(JsonWriter& out, const Refusal& refusal);

/// `{"error": {...}}`
std::string error_body(const Refusal& refusal);

}  // namespace wits::wire

#include "wire/refusal.hpp"

#include "wire/json_writer.hpp"

namespace wits::wire {

Refusal Refusal::of(const Error& error, std::string where) {
    if (const auto* refusal = dynamic_cast<const Refusal*>(&error)) {
        return {refusal->status_, refusal->code_, error.what(), refusal->where_.empty() ? where : refusal->where_};
    }
    const char* code = "invalid";
    if (dynamic_cast<const LimitError*>(&error) != nullptr) code = "limit";
    if (dynamic_cast<const SyntaxError*>(&error) != nullptr) code = "syntax";
    return {422, code, error.what(), std::move(where)};
}

void write_refusal(JsonWriter& out, const Refusal& refusal) {
    out.key("code").text(refusal.code());
    out.key("message").text(refusal.what());
    out.key("where").text(refusal.where());
}

std::string error_body(const Refusal& refusal) {
    JsonWriter out;
    out.object([&] { out.key("error").object([&] { write_refusal(out, refusal); }); });
    return out.take();
}

}  // namespace wits::wire

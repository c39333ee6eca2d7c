#include "wire/target.hpp"

#include <algorithm>
#include <charconv>
#include <utility>
#include <vector>

namespace wits::wire {
namespace {

/// The `name=value` parts of a target's query, not decoded.
std::vector<std::string_view> parameters_of(std::string_view target) {
    std::vector<std::string_view> parameters;
    for (std::size_t mark = target.find('?'); mark != std::string_view::npos;) {
        const std::size_t start = mark + 1;
        mark = target.find('&', start);
        parameters.push_back(target.substr(start, mark - start));
    }
    return parameters;
}

bool is_called(std::string_view parameter, std::string_view name) {
    return percent_decode(parameter.substr(0, parameter.find('='))) == name;
}

}  // namespace

std::string_view path_of(std::string_view target) {
    return target.substr(0, target.find('?'));
}

std::string percent_decode(std::string_view text) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = text.data() + i + 1;
        if (text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            result += static_cast<char>(byte);
            i += 2;
        } else {
            result += text[i];
        }
    }
    return result;
}

std::optional<std::string> query_parameter(std::string_view target, std::string_view name) {
    for (const std::string_view parameter : parameters_of(target)) {
        if (!is_called(parameter, name)) continue;
        const std::size_t equals = parameter.find('=');
        std::string value(equals == std::string_view::npos ? "" : parameter.substr(equals + 1));
        std::ranges::replace(value, '+', ' ');
        return percent_decode(value);
    }
    return std::nullopt;
}

std::string without_parameter(std::string_view target, std::string_view name) {
    std::string result(path_of(target));
    char separator = '?';
    for (const std::string_view parameter : parameters_of(target)) {
        if (is_called(parameter, name)) continue;
        result += std::exchange(separator, '&');
        result += parameter;
    }
    return result;
}

}  // namespace wits::wire

#pragma once

#include <string_view>

namespace wits::http {

/// The dot keeps it apart from the legacy routes, which start with a mind's id.
inline constexpr std::string_view page_folder = "/inspector.files/";

/// The inspector's own files are the same on every server and say nothing about this one, so anyone may fetch them.
inline bool is_page_path(std::string_view path) {
    return path == "/" || path.starts_with(page_folder);
}

}  // namespace wits::http

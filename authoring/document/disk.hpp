#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "document/diagnostics.hpp"

// The files that packs are read from. Paths are UTF-8 with forward slashes on every platform.
namespace wits::disk {

inline constexpr std::uintmax_t largest_file = 64U << 20U;

[[nodiscard]] bool is_file(const std::string& path);
[[nodiscard]] bool is_folder(const std::string& path);

[[nodiscard]] std::string join(const std::string& folder, const std::string& relative);
[[nodiscard]] std::string parent(const std::string& path);
[[nodiscard]] std::string stem(const std::string& path);

/// In lower case, with its dot.
[[nodiscard]] std::string extension(const std::string& path);

/// The last part of `path`, also when it is written as `.` or ends in a slash.
[[nodiscard]] std::string name(const std::string& path);

/// The same for every path that leads to one file.
[[nodiscard]] std::string identity(const std::string& path);

/// `b` for `a/../b`, unless a link makes that another file.
[[nodiscard]] std::string shortened(const std::string& path);

struct Listing {
    std::vector<std::string> files;
    std::vector<std::string> folders;
};

/// The paths in `folder`, in the same order on every machine, without hidden files, backups and Unity's .meta files.
/// Throws Error.
[[nodiscard]] Listing list(const std::string& folder);

/// Every file under `folder` that `list` shows: its own first, then each subfolder's. Throws Error.
[[nodiscard]] std::vector<std::string> files_under(const std::string& folder);

/// Throws Error.
[[nodiscard]] std::string read(const std::string& path);

/// Makes the file, and the folders above it. Throws Error, also if the file exists.
void create(const std::string& path, std::string_view bytes);

/// Makes the file, or swaps it for a new one, so that a failure leaves the old one whole. Throws Error.
void replace(const std::string& path, std::string_view bytes);

/// Removes the file, if there is one. Throws Error.
void remove(const std::string& path);

/// A hash of its path, size and time, which a missing file has too.
[[nodiscard]] std::uint64_t stamp_of_file(const std::string& path);

/// Tells whether anything that a pack was read from has changed since, without reading a file.
class Fingerprint {
public:
    /// Call these before reading, so that an edit made meanwhile is noticed. A missing file is watched too.
    void watch_file(const std::string& path);
    void watch_folder(const std::string& path);

    /// What the watched files look like now. Equal values mean that nothing changed between two calls.
    [[nodiscard]] std::uint64_t current() const;
    [[nodiscard]] bool changed() const { return current() != recorded_; }

    [[nodiscard]] const std::vector<std::string>& files() const { return files_; }
    [[nodiscard]] const std::vector<std::string>& folders() const { return folders_; }

private:
    std::vector<std::string> files_;
    std::vector<std::string> folders_;
    std::uint64_t recorded_ = 0;
};

/// Watches, reads and decodes a file. A failure is reported at `named_at`, and gives null.
std::shared_ptr<const SourceFile> open(const std::string& path, const Place& named_at, Fingerprint& fingerprint,
                                       Diagnostics& diagnostics);

/// Whether the name ends as a YAML or JSON file's does.
[[nodiscard]] bool is_document(const std::string& path);

/// Whether it ends as a gettext catalogue's does.
[[nodiscard]] bool is_catalogue(const std::string& path);

/// A complaint if the name is such as `pack.yaml.txt`, which Notepad makes and Windows then hides. Otherwise empty.
[[nodiscard]] std::string hidden_extension_complaint(const std::string& path);

}  // namespace wits::disk

#include "document/disk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <set>
#include <system_error>
#include <utility>

#include "document/ignored_files.hpp"
#include "document/native_path.hpp"
#include "logic/error.hpp"
#include "logic/unicode.hpp"

namespace wits::disk {
namespace {

namespace fs = std::filesystem;

std::string portable(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

void sort_ignoring_case(std::vector<std::string>& paths) {
    std::vector<std::pair<std::string, std::string>> keyed;
    keyed.reserve(paths.size());
    for (const std::string& path : paths) keyed.emplace_back(fold_case(path), path);
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, paths.begin(), [](auto& each) { return std::move(each.second); });
}

void collect_files(const std::string& folder, std::set<std::string>& visited, std::vector<std::string>& files) {
    if (!visited.insert(identity(folder)).second) return;  // links may form a loop
    const Listing listing = list(folder);
    files.insert(files.end(), listing.files.begin(), listing.files.end());
    for (const std::string& inner : listing.folders) collect_files(inner, visited, files);
}

std::uint64_t stamp_of_folder(const std::string& path) {
    std::string names;
    try {
        for (const std::string& file : files_under(path)) {
            if (is_document(file) || is_catalogue(file)) names += file + '\n';
        }
    } catch (const Error& error) {
        names = error.what();  // loading will report it
    }
    return std::hash<std::string>()(names);
}

std::string last_failure() {
    return std::generic_category().message(errno);
}

}  // namespace

bool is_file(const std::string& path) {
    std::error_code absent;
    return fs::is_regular_file(native(path), absent);
}

bool is_folder(const std::string& path) {
    std::error_code absent;
    return fs::is_directory(native(path), absent);
}

bool is_document(const std::string& path) {
    const std::string ending = extension(path);
    return ending == ".yaml" || ending == ".yml" || ending == ".json";
}

bool is_catalogue(const std::string& path) {
    return extension(path) == ".po";
}

std::string hidden_extension_complaint(const std::string& path) {
    if (extension(path) != ".txt" || !(is_document(stem(path)) || is_catalogue(stem(path)))) return {};
    return fmt::format("{} is not read, because its name ends in .txt: rename it to {}", path, stem(path));
}

std::string join(const std::string& folder, const std::string& relative) {
    return folder == "." ? relative : portable(native(folder) / native(relative));
}

std::string parent(const std::string& path) {
    const std::string folder = portable(native(path).parent_path());
    return folder.empty() ? "." : folder;
}

std::string stem(const std::string& path) {
    return portable(native(path).stem());
}

std::string extension(const std::string& path) {
    return fold_case(portable(native(path).extension()));
}

std::string name(const std::string& path) {
    std::error_code ignored;
    const fs::path whole = fs::absolute(native(path), ignored).lexically_normal();
    return portable(whole.has_filename() ? whole.filename() : whole.parent_path().filename());
}

std::string identity(const std::string& path) {
    std::error_code failure;
    const fs::path real = fs::canonical(native(path), failure);
    return failure ? path : portable(real);
}

std::string shortened(const std::string& path) {
    const std::string plain = portable(native(path).lexically_normal());
    return identity(plain) == identity(path) ? plain : path;
}

Listing list(const std::string& folder) {
    Listing listing;
    std::error_code failure;
    for (fs::directory_iterator entry(native(folder), failure); !failure && entry != fs::directory_iterator();
         entry.increment(failure)) {
        const std::string entry_name = portable(entry->path().filename());
        if (is_ignored(entry_name)) continue;
        std::error_code dangling;
        (entry->is_directory(dangling) ? listing.folders : listing.files).push_back(join(folder, entry_name));
    }
    if (failure) throw Error(fmt::format("cannot read the folder {}: {}", folder, failure.message()));
    sort_ignoring_case(listing.files);
    sort_ignoring_case(listing.folders);
    return listing;
}

std::vector<std::string> files_under(const std::string& folder) {
    std::set<std::string> visited;
    std::vector<std::string> files;
    collect_files(folder, visited, files);
    return files;
}

std::string read(const std::string& path) {
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(native(path), failure);
    if (failure) throw Error(fmt::format("cannot read {}: {}", path, failure.message()));
    if (size > largest_file) throw LimitError(fmt::format("{} is larger than {} MB", path, largest_file >> 20U));
    std::ifstream stream(native(path), std::ios::binary);
    std::string bytes(size, '\0');
    if (!stream.is_open() || stream.read(bytes.data(), static_cast<std::streamsize>(size)).bad()) {
        throw Error(fmt::format("cannot read {}: {}", path, last_failure()));
    }
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

void create(const std::string& path, std::string_view bytes) {
    std::error_code failure;
    if (fs::exists(fs::symlink_status(native(path), failure))) throw Error(path + " exists already");
    fs::create_directories(native(parent(path)), failure);
    if (failure) throw Error(fmt::format("cannot make the folder {}: {}", parent(path), failure.message()));
    std::ofstream stream(native(path), std::ios::binary);
    stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    stream.close();
    if (!stream) throw Error(fmt::format("cannot write {}: {}", path, last_failure()));
}

void replace(const std::string& path, std::string_view bytes) {
    const std::string real = identity(path);  // so that a link stays one
    const std::string draft = real + ".new~";
    remove(draft);
    create(draft, bytes);
    std::error_code failure;
    fs::rename(native(draft), native(real), failure);
    if (failure) throw Error(fmt::format("cannot write {}: {}", path, failure.message()));
}

void remove(const std::string& path) {
    std::error_code failure;
    fs::remove(native(path), failure);
    if (failure) throw Error(fmt::format("cannot remove {}: {}", path, failure.message()));
}

std::uint64_t stamp_of_file(const std::string& path) {
    std::error_code absent;  // leaves values that no real file has
    const std::uintmax_t size = fs::file_size(native(path), absent);
    const auto time = fs::last_write_time(native(path), absent).time_since_epoch().count();
    return std::hash<std::string>()(fmt::format("{} {} {}", path, size, time));
}

void Fingerprint::watch_file(const std::string& path) {
    files_.push_back(path);
    recorded_ += stamp_of_file(path);
}

void Fingerprint::watch_folder(const std::string& path) {
    folders_.push_back(path);
    recorded_ += stamp_of_folder(path);
}

std::uint64_t Fingerprint::current() const {
    std::uint64_t sum = 0;
    for (const std::string& path : files_) sum += stamp_of_file(path);
    for (const std::string& path : folders_) sum += stamp_of_folder(path);
    return sum;
}

std::shared_ptr<const SourceFile> open(const std::string& path, const Place& named_at, Fingerprint& fingerprint,
                                       Diagnostics& diagnostics) {
    fingerprint.watch_file(path);
    try {
        return SourceFile::decode(path, read(path), diagnostics);
    } catch (const Error& error) {
        diagnostics.error(named_at, error.what());
        return nullptr;
    }
}

}  // namespace wits::disk

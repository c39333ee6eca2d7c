#include "document/change_watch.hpp"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <system_error>
#include <utility>

#include "document/ignored_files.hpp"
#include "document/native_path.hpp"
#include "logic/error.hpp"

namespace wits::disk {
namespace {

/// What one look with a full share may see if that is all, and otherwise. Either takes under a millisecond.
constexpr double files_in_a_whole_look = 128;
constexpr double names_in_a_whole_look = 256;
constexpr double in_a_partial_look = 96;
constexpr std::size_t latest_files = 16;

}  // namespace

bool may_be_read(const std::string& file_name) {
    return !is_ignored(file_name) && (is_document(file_name) || is_catalogue(file_name));
}

ChangeWatch::ChangeWatch(const Fingerprint& fingerprint) {
    std::set<std::pair<std::filesystem::file_time_type, std::string>, std::greater<>> latest_first;
    for (const std::string& path : fingerprint.files()) {
        all_folders_.insert(parent(path));
        std::error_code absent;
        latest_first.emplace(std::filesystem::last_write_time(native(path), absent), path);
    }
    std::size_t rank = 0;
    for (const auto& [time, path] : latest_first) (rank++ < latest_files ? latest_ : files_).add(path);
    std::set<std::string> visited;
    for (const std::string& top : fingerprint.folders()) add_folders(top, visited);
}

void ChangeWatch::add_folders(const std::string& top, std::set<std::string>& visited) {
    if (!visited.insert(identity(top)).second) return;  // links may form a loop
    folders_.add(top);
    all_folders_.insert(top);
    try {
        for (const std::string& inner : list(top).folders) add_folders(inner, visited);
    } catch (const Error&) {
        // Its stamp changes once it can be read.
    }
}

bool ChangeWatch::is_large() const {
    return latest_.cost() + files_.cost() > files_in_a_whole_look || folders_.cost() > names_in_a_whole_look;
}

bool ChangeWatch::look(double share) {
    const double part = share * in_a_partial_look;
    const bool sees_all_files = latest_.cost() + files_.cost() <= share * files_in_a_whole_look;
    const double of_latest = sees_all_files ? latest_.cost() : std::min(latest_.cost(), part / 2);
    return latest_.advance(of_latest) || files_.advance(sees_all_files ? files_.cost() : part - of_latest) ||
           folders_.advance(folders_.cost() <= share * names_in_a_whole_look ? folders_.cost() : part);
}

void ChangeWatch::Rota::add(const std::string& path) {
    const Sight sight = see_(path);
    paths_.push_back({path, sight.stamp});
    cost_ += sight.cost;
}

bool ChangeWatch::Rota::advance(double allowance) {
    debt_ -= allowance;
    bool has_changed = false;
    for (std::size_t left = paths_.size(); left > 0 && debt_ < 0 && !has_changed; --left) {
        const StampedPath& watched = paths_[std::exchange(next_, (next_ + 1) % paths_.size())];
        const Sight sight = see_(watched.path);
        debt_ += sight.cost;
        has_changed = sight.stamp != watched.stamp;
    }
    debt_ = std::max(debt_, 0.0);
    return has_changed;
}

ChangeWatch::Sight ChangeWatch::see_file(const std::string& path) {
    return {stamp_of_file(path)};
}

// The time of a folder would be cheaper, but some file systems do not keep it.
ChangeWatch::Sight ChangeWatch::see_folder(const std::string& path) {
    constexpr double cost_of_opening = 8;
    Sight sight{.cost = cost_of_opening};
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(native(path), failure), end; !failure && entry != end;
         entry.increment(failure)) {
        ++sight.cost;
        const std::string entry_name = utf8(entry->path().filename());
        std::error_code dangling;
        if (entry->is_directory(dangling) ? !is_ignored(entry_name) : may_be_read(entry_name))
            sight.stamp += std::hash<std::string>()(entry_name);
    }
    sight.stamp += static_cast<std::uint64_t>(failure.value());
    return sight;
}

}  // namespace wits::disk

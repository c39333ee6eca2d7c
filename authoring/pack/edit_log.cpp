#include "pack/edit_log.hpp"

#include <fmt/format.h>

#include <utility>

namespace wits {

void EditLog::begin_pack(std::string name, std::set<std::size_t> bases) {
    packs_.push_back({std::move(name), std::move(bases)});
}

bool EditLog::is_known(const Edit& edit) const {
    return edit.pack == packs_.size() - 1 || packs_.back().bases.contains(edit.pack);
}

bool EditLog::note(const Path& path, const Node& key, const Node& value) {
    const Edit edit{packs_.size() - 1, &key, &value};
    std::string joined;
    std::vector<Edit> above;
    for (const std::string& step : path) {
        for (auto [each, end] = edits_.equal_range(joined); each != end; ++each) {
            if (!is_known(each->second)) above.push_back(each->second);
        }
        joined += step + '\n';
    }
    for (auto each = clashes_.lower_bound(joined); each != clashes_.end() && each->first.starts_with(joined);) {
        const bool is_settled = is_known(each->second.earlier) && is_known(each->second.later);
        each = is_settled ? clashes_.erase(each) : std::next(each);
    }
    const std::size_t clashes_before = clashes_.size();
    for (const Edit& earlier : above) clashes_.emplace(joined, Clash{earlier, edit});
    for (auto below = edits_.lower_bound(joined); below != edits_.end() && below->first.starts_with(joined);) {
        const bool agrees = below->first == joined && below->second.value->same_as(value);
        if (!is_known(below->second) && !agrees) clashes_.emplace(below->first, Clash{below->second, edit});
        below = agrees ? std::next(below) : edits_.erase(below);
    }
    edits_.emplace(std::move(joined), edit);
    return clashes_.size() > clashes_before;
}

void EditLog::report(Diagnostics& diagnostics) const {
    for (const auto& [path, clash] : clashes_) {
        const auto& [earlier, later] = clash;
        const std::string& first = packs_[earlier.pack].name;
        diagnostics.warning(later.key->place(),
                            fmt::format("{} clashes here with {}, which {} '{}' at {}", packs_[later.pack].name, first,
                                        earlier.value->is_null() ? "removes" : "writes", earlier.key->text(),
                                        earlier.key->place().to_string()),
                            fmt::format("they apply in their order, {} first. To settle it, say what is meant in a "
                                        "pack that builds on both",
                                        first));
    }
}

}  // namespace wits

#include "store/changes.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace wits::store {

std::size_t bytes_of(const Changes::Writes::value_type& write) {
    return write.first.size() + (write.second ? write.second->size() : 0);
}

Changes::Changes(Batch batch) : fence_(batch.fence), since_(std::min(batch.since, Clock::now())) {
    std::ranges::sort(batch.erase_prefixes);
    for (std::string& prefix : batch.erase_prefixes) {
        if (!is_under_a_prefix(prefix)) erased_prefixes_.insert(std::move(prefix));
    }
    for (Record& record : batch.puts) set(std::move(record.key), std::move(record.value));
    for (std::string& key : batch.erasures) set(std::move(key), std::nullopt);
}

void Changes::set(std::string key, std::optional<std::string> value) {
    const std::size_t count = writes_.size();
    auto& write = *writes_.try_emplace(writes_.end(), std::move(key));  // Keys mostly come in order.
    if (writes_.size() == count) bytes_ -= bytes_of(write);
    write.second = std::move(value);
    bytes_ += bytes_of(write);
}

void Changes::add(Changes&& later) noexcept {
    fence_ = later.fence_;
    since_ = std::min(since_, later.since_);
    for (const std::string& prefix : later.erased_prefixes_) drop_under(prefix);
    std::erase_if(later.erased_prefixes_, [&](const std::string& prefix) { return is_under_a_prefix(prefix); });
    erased_prefixes_.merge(later.erased_prefixes_);
    bytes_ += later.bytes_;
    writes_.merge(later.writes_);  // This leaves behind the keys that both have.
    for (auto& [key, value] : later.writes_) {
        auto& write = *writes_.find(key);
        bytes_ -= bytes_of(write);
        write.second = std::move(value);
    }
}

void Changes::drop_under(const std::string& prefix) {
    for (auto it = writes_.lower_bound(prefix); it != writes_.end() && it->first.starts_with(prefix);) {
        bytes_ -= bytes_of(*it);
        it = writes_.erase(it);
    }
    auto narrower = erased_prefixes_.lower_bound(prefix);
    while (narrower != erased_prefixes_.end() && narrower->starts_with(prefix))
        narrower = erased_prefixes_.erase(narrower);
}

std::size_t Changes::weight() const {
    return bytes_ + writes_.size() * record_weight + erased_prefixes_.size() * prefix_weight;
}

void Changes::count_into(Backlog& backlog) const {
    if (!empty()) backlog.since = std::min(backlog.since, since_);
    backlog.records += erased_prefixes_.size() + writes_.size();
    backlog.bytes += bytes_;
    for (const std::string& prefix : erased_prefixes_) backlog.bytes += prefix.size();
}

bool Changes::is_under_a_prefix(std::string_view key) const {
    const auto after = erased_prefixes_.upper_bound(key);
    return after != erased_prefixes_.begin() && key.starts_with(*std::prev(after));
}

bool Changes::hides(std::string_view key) const {
    return writes_.contains(key) || is_under_a_prefix(key);
}

void Changes::lay_over(Loaded& stored, std::vector<Record> puts) const {
    std::erase_if(stored.damaged, [&](const std::string& key) { return hides(key); });
    std::vector<Record>& records = stored.records;
    std::erase_if(records, [&](const Record& record) { return hides(record.key); });
    const auto added = records.insert(records.end(), std::move_iterator(puts.begin()), std::move_iterator(puts.end()));
    std::inplace_merge(records.begin(), added, records.end(),
                       [](const Record& one, const Record& other) { return one.key < other.key; });
}

void Changes::apply_to(std::set<std::string>& stored_keys, std::string_view prefix) const {
    std::erase_if(stored_keys, [&](const std::string& key) { return hides(key); });
    for (auto it = writes_.lower_bound(prefix); it != writes_.end() && it->first.starts_with(prefix); ++it) {
        if (it->second) stored_keys.insert(it->first);
    }
}

void Changes::apply_to(Loaded& stored, const std::set<std::string>& keys) const {
    std::vector<Record> puts;
    for (const std::string& key : keys) {
        const auto found = writes_.find(key);
        if (found != writes_.end() && found->second) puts.push_back({key, *found->second});
    }
    lay_over(stored, std::move(puts));
}

void Changes::apply_to(Loaded& stored, std::string_view prefix) const {
    std::vector<Record> puts;
    for (auto it = writes_.lower_bound(prefix); it != writes_.end() && it->first.starts_with(prefix); ++it) {
        if (it->second) puts.push_back({it->first, *it->second});
    }
    lay_over(stored, std::move(puts));
}

}  // namespace wits::store

#include "store/write_queue.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace wits::store {

// Light groups spare a busy world the cost of a long write. But if the disk fails or falls behind, memory matters more.
bool WriteQueue::may_fold(const WorldQueue& queue, const Changes& later) const {
    constexpr std::size_t most_groups = 64;
    if (queue.readers > 0 || queue.groups.empty() || queue.groups.back().is_taken) return false;
    return is_failing_ || queue.groups.size() >= most_groups ||
           queue.groups.back().changes->weight() + later.weight() <= slice_;
}

void WriteQueue::add(const std::string& world, std::shared_ptr<Changes> changes, Serial serial) {
    WorldQueue& queue = queues_[world];
    if (may_fold(queue, *changes)) return queue.groups.back().changes->add(std::move(*changes));
    if (queue.groups.empty()) queue.place_in_line = ++end_of_line_;
    queue.groups.push_back({.changes = std::move(changes), .first = serial});
}

void WriteQueue::resume(const LongWrite& write, OpenAs role) {
    WorldQueue& queue = queues_[write.world()];
    if (role == OpenAs::reader) ++queue.readers;
    (role == OpenAs::reader ? queue.landed : queue.groups)
        .push_back({.changes = write.changes(), .is_taken = true, .long_write = write});
}

void WriteQueue::drop(const std::string& world) {
    const auto entry = queues_.find(world);
    if (entry == queues_.end()) return;
    entry->second.groups.clear();
    entry->second.landed.clear();
    forget_if_unused(entry);
}

void WriteQueue::forget_if_unused(std::map<std::string, WorldQueue>::iterator entry) {
    if (entry->second.readers == 0 && entry->second.groups.empty()) queues_.erase(entry);
}

void WriteQueue::retire_front(std::map<std::string, WorldQueue>::iterator entry, std::list<BatchGroup>& spent) {
    WorldQueue& queue = entry->second;
    std::list<BatchGroup>& rest = queue.readers > 0 ? queue.landed : spent;
    rest.splice(rest.end(), queue.groups, queue.groups.begin());
    forget_if_unused(entry);
}

void WriteQueue::put_aside(const std::function<bool(const std::string& world, const BatchGroup&)>& start) {
    for (auto& [world, queue] : queues_) {
        if (!queue.has_front()) continue;
        BatchGroup& group = queue.groups.front();
        if (!group.has_failed_aside && start(world, group)) group.is_taken = group.is_aside = true;
    }
}

const Changes* WriteQueue::changes_aside(const std::string& world) const {
    const auto entry = queues_.find(world);
    return entry != queues_.end() && entry->second.has_aside() ? entry->second.groups.front().changes.get() : nullptr;
}

std::list<BatchGroup> WriteQueue::end_aside(const std::string& world, bool has_landed) {
    const auto entry = queues_.find(world);
    BatchGroup& group = entry->second.groups.front();
    group.is_aside = false;
    group.has_failed_aside = !has_landed;
    std::list<BatchGroup> spent;
    if (has_landed) retire_front(entry, spent);
    return spent;
}

bool WriteQueue::has_any_aside() const {
    return std::ranges::any_of(queues_, [](const auto& entry) { return entry.second.has_aside(); });
}

bool WriteQueue::has_fronts() const {
    return std::ranges::any_of(queues_, [](const auto& entry) { return entry.second.has_front(); });
}

std::vector<FrontGroup> WriteQueue::take_fronts() {
    std::vector<FrontGroup> fronts;
    fronts.reserve(queues_.size());
    for (auto& [world, queue] : queues_) {
        if (!queue.has_front()) continue;
        queue.groups.front().is_taken = true;
        fronts.push_back({&world, &queue.groups.front(), queue.place_in_line});
    }
    std::ranges::sort(fronts, {}, &FrontGroup::place_in_line);
    return fronts;
}

std::list<BatchGroup> WriteQueue::advance(const std::vector<FrontGroup>& fronts) {
    is_failing_ = false;
    std::list<BatchGroup> spent;
    for (const FrontGroup& front : fronts) {
        std::optional<LongWrite>& long_write = front.group->long_write;
        front.group->is_taken = long_write.has_value();
        if (!front.is_served) continue;
        const auto entry = queues_.find(*front.world);
        entry->second.place_in_line = ++end_of_line_;
        if (long_write) long_write->advance();
        if (!long_write || long_write->is_done()) retire_front(entry, spent);
    }
    return spent;
}

// However long commits fail, a key is then held once, or twice if the front group must stay as it is.
void WriteQueue::put_back(const std::vector<FrontGroup>& fronts) {
    is_failing_ = true;
    for (const FrontGroup& front : fronts) {
        front.group->is_taken = is_remote_ || front.group->long_write.has_value();
        WorldQueue& queue = queues_.find(*front.world)->second;
        const auto first = std::ranges::find(queue.groups, false, &BatchGroup::is_taken);
        if (queue.readers > 0 || first == queue.groups.end()) continue;
        for (auto later = std::next(first); later != queue.groups.end(); later = queue.groups.erase(later))
            first->changes->add(std::move(*later->changes));
    }
}

void WriteQueue::begin_read(const std::string& world) {
    ++queues_[world].readers;
}

std::list<BatchGroup> WriteQueue::end_read(const std::string& world) {
    const auto entry = queues_.find(world);
    std::list<BatchGroup> spent;
    if (--entry->second.readers == 0) spent.swap(entry->second.landed);
    forget_if_unused(entry);
    return spent;
}

WriteQueue::Overlay WriteQueue::overlay(const std::string& world) const {
    Overlay all;
    const WorldQueue& queue = queues_.at(world);
    for (const auto* part : {&queue.landed, &queue.groups}) {
        for (const BatchGroup& group : *part) all.push_back(group.changes);
    }
    return all;
}

std::vector<std::string> WriteQueue::worlds() const {
    std::vector<std::string> names;
    for (const auto& [world, queue] : queues_) {
        if (!queue.groups.empty() || !queue.landed.empty()) names.push_back(world);
    }
    return names;
}

bool WriteQueue::empty() const {
    return std::ranges::all_of(queues_, [](const auto& entry) { return entry.second.groups.empty(); });
}

bool WriteQueue::has_landed(const std::string& world, Serial serial) const {
    const auto is_past_it = [&](const auto& entry) {
        return entry.second.groups.empty() || entry.second.groups.front().first > serial;
    };
    if (world.empty()) return std::ranges::all_of(queues_, is_past_it);
    const auto entry = queues_.find(world);
    return entry == queues_.end() || is_past_it(*entry);
}

bool WriteQueue::is_durable() const {
    return std::ranges::all_of(queues_, [](const auto& entry) {
        return std::ranges::all_of(entry.second.groups, [](const BatchGroup& group) {
            return group.changes->empty() || (group.long_write && group.long_write->is_durable());
        });
    });
}

void WriteQueue::count_into(Backlog& backlog) const {
    for (const auto& [world, queue] : queues_) {
        for (const BatchGroup& group : queue.groups) group.changes->count_into(backlog);
    }
}

}  // namespace wits::store

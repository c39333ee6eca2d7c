#include "host/stored_checkpoints.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "host/archive.hpp"
#include "logic/random.hpp"
#include "logic/saved_numbers.hpp"
#include "snapshot/records.hpp"
#include "snapshot/term_codec.hpp"

namespace wits::host {
namespace {

const std::string saves_prefix = "saves/";
const std::string entry_prefix = "saves/list/";
const std::string newest_prefix = "saves/newest/";
constexpr std::size_t serial_digits = 12;
/// Past this, to remember what has changed costs more than to compare all pages.
constexpr std::size_t most_differences = 500'000;

std::string older_prefix(std::int64_t serial) {
    return fmt::format("saves/older/{:0{}}/", serial, serial_digits);
}

std::string format_1_prefix(const std::string& name) {
    return fmt::format("checkpoint/{}/", name);
}

std::string entry_key(std::int64_t serial, const std::string& name) {
    return fmt::format("{}{:0{}}/{}", entry_prefix, serial, serial_digits, name);
}

store::Record entry_record(std::int64_t serial, const api::CheckpointInfo& info, std::optional<std::uint64_t> digest) {
    const Term page =
        list_of({Term::number(info.time), Term::integer(info.bytes), digest ? bits_term(*digest) : Term()});
    return {entry_key(serial, info.name), snapshot::encode_term(page)};
}

std::int64_t bytes_of_page(const std::string& key, const std::string& bytes) {
    return bytes.empty() ? 0 : std::ssize(key) + std::ssize(bytes);
}

/// These add up to the digest of a state, in any order.
std::uint64_t digest_of_page(const std::string& key, const std::string& bytes) {
    return bytes.empty() ? 0 : scramble(hash_text(key) + hash_text(bytes));
}

template <class Records>
const std::string& bytes_under(const Records& records, const std::string& key) {
    static const std::string none;
    const auto found = records.find(key);
    return found == records.end() ? none : found->second;
}

template <class Records>
std::set<std::string> keys_in(const Records& records) {
    std::set<std::string> keys;
    for (const auto& [key, bytes] : records) keys.insert(keys.end(), key);
    return keys;
}

template <class Result>
Result without_prefix(store::Loaded&& loaded, const std::string& prefix) {
    Result pages;
    for (auto& [key, bytes] : loaded.records) pages.records.emplace(key.substr(prefix.size()), std::move(bytes));
    for (const std::string& key : loaded.damaged) pages.damaged.insert(key.substr(prefix.size()));
    return pages;
}

/// 0 if the page is damaged, which shows when the checkpoint is loaded.
double time_in_world_page(const std::string& bytes) {
    try {
        return section_or_nil(snapshot::decode_term(bytes), "Now").argument(0).as_number();
    } catch (const Error&) {
        return 0;
    }
}

template <class Work>
auto refusing_if_unreadable(Work work) {
    try {
        return work();
    } catch (const store::StoreError& error) {
        throw wire::Refusal(503, "storage", error.what(), "");
    }
}

}  // namespace

StoredCheckpoints::StoredCheckpoints(store::Store& store, std::string world, std::size_t max_bytes, Hooks hooks)
    : store_(store), world_(std::move(world)), max_bytes_(max_bytes), hooks_(std::move(hooks)) {}

StoredCheckpoints::PageSet StoredCheckpoints::load(const std::string& prefix) const {
    return without_prefix<PageSet>(store_.load(world_, prefix), prefix);
}

StoredCheckpoints::PageSet StoredCheckpoints::get(const std::string& prefix, const std::set<std::string>& keys) const {
    std::set<std::string> whole_keys;
    for (const std::string& key : keys) whole_keys.insert(whole_keys.end(), prefix + key);
    return without_prefix<PageSet>(store_.get(world_, whole_keys), prefix);
}

void StoredCheckpoints::write(store::Batch batch) {
    batch.fence = fence_;
    store_.write(world_, std::move(batch), nullptr);
}

// ---------------------------------------------------------------------------------------------------------- the list

void StoredCheckpoints::open(store::Fence fence) {
    forget();
    fence_ = fence;
    PageSet listed = load(entry_prefix);
    for (const std::string& key : listed.damaged) listed.records[key];
    for (const auto& [key, bytes] : listed.records) {
        if (key.size() <= serial_digits) continue;
        Listed& entry = entries_.emplace_back(Listed{.info = {key.substr(serial_digits + 1)}});
        std::from_chars(key.data(), key.data() + serial_digits, entry.serial);
        try {
            const Term page = snapshot::decode_term(bytes);
            entry.info.time = page.argument(0).as_number();
            entry.info.bytes = saved_count(page.argument(1));
            if (!page.argument(2).is_nil()) entry.digest = term_bits(page.argument(2));
        } catch (const Error&) {
            entry.digest.reset();  // The key says all that it takes to find its pages, which have checksums too.
        }
    }
}

void StoredCheckpoints::forget() {
    entries_.clear();
    differences_.reset();
}

// A crash may have come between making a checkpoint and dropping the one that it replaces.
std::vector<api::CheckpointInfo> StoredCheckpoints::list() const {
    std::vector<api::CheckpointInfo> all;
    std::set<std::string_view> seen;
    for (auto entry = entries_.rbegin(); entry != entries_.rend(); ++entry) {
        if (seen.insert(entry->info.name).second) all.push_back(entry->info);
    }
    std::ranges::reverse(all);
    return all;
}

// ------------------------------------------------------------------------------------------------------------ making

void StoredCheckpoints::Differences::add(const WorldState& changes) {
    removed_minds.insert(changes.removed.begin(), changes.removed.end());
    snapshot::each_key(changes, [&](std::string key) {
        if (!api::WorldSession::is_own_record(key)) keys.insert(std::move(key));
    });
}

void StoredCheckpoints::note(const api::SessionChanges& changes) {
    if (changes.erases_all || changes.erases_state) differences_.reset();
    note(changes.state);
}

void StoredCheckpoints::note(const WorldState& changes) {
    if (!differences_) return;
    differences_->add(changes);
    if (differences_->keys.size() + differences_->removed_minds.size() > most_differences) differences_.reset();
}

void StoredCheckpoints::Shift::change(const std::string& key, const std::string& from, const std::string& to) {
    if (from == to) return;
    back[key] = from;
    if (to.empty()) return batch.erasures.push_back(newest_prefix + key);
    batch.puts.push_back({newest_prefix + key, to});
}

// A damaged page has no way back. The older checkpoints then get the new page, and their digests say if that is right.
StoredCheckpoints::Shift StoredCheckpoints::shift_to_whole(const Records& wanted) const {
    const PageSet before = load(newest_prefix);
    Shift shift;
    for (const auto& [key, bytes] : wanted) {
        shift.change(key, bytes_under(before.records, key), bytes);
        shift.bytes += bytes_of_page(key, bytes);
        shift.digest += digest_of_page(key, bytes);
    }
    for (const auto& [key, bytes] : before.records) {
        if (!wanted.contains(key)) shift.change(key, bytes, "");
    }
    for (const std::string& key : before.damaged) {
        shift.back.erase(key);
        if (bytes_under(wanted, key).empty()) shift.batch.erasures.push_back(newest_prefix + key);
    }
    return shift;
}

StoredCheckpoints::Shift StoredCheckpoints::shift_by(const Records& changes, const PageSet& before) const {
    Shift shift{.bytes = entries_.back().info.bytes, .digest = newest_digest_};
    for (const auto& [key, bytes] : changes) {
        const std::string& old = bytes_under(before.records, key);
        shift.change(key, old, bytes);
        shift.bytes += bytes_of_page(key, bytes) - bytes_of_page(key, old);
        shift.digest += digest_of_page(key, bytes) - digest_of_page(key, old);
        if (bytes.empty() && before.damaged.contains(key)) shift.batch.erasures.push_back(newest_prefix + key);
    }
    return shift;
}

std::set<std::string> StoredCheckpoints::keys_to_compare(const WorldState& unsaved) const {
    Differences all = differences_.value_or(Differences());
    all.add(unsaved);
    for (const std::string& id : all.removed_minds) {
        for (const std::string& key : store_.keys(world_, newest_prefix + snapshot::key_prefix_of_mind(id)))
            all.keys.insert(key.substr(newest_prefix.size()));
    }
    return std::move(all.keys);
}

// The world is what the store has of it, with its unsaved changes on top. So nothing is encoded twice.
StoredCheckpoints::Shift StoredCheckpoints::shift_to_world(const WorldState& unsaved) const {
    const std::set<std::string> keys = differences_ ? keys_to_compare(unsaved) : std::set<std::string>();
    const PageSet before = get(newest_prefix, keys);
    const bool compares_all = !differences_ || !before.damaged.empty();
    PageSet now = compares_all ? load(state_prefix) : get(state_prefix, keys);
    std::erase_if(now.records, [](const auto& page) { return api::WorldSession::is_own_record(page.first); });
    for (const std::string& key : keys) now.records[key];
    for (const std::string& id : unsaved.removed) {
        const std::string prefix = snapshot::key_prefix_of_mind(id);
        for (auto it = now.records.lower_bound(prefix); it != now.records.end() && it->first.starts_with(prefix); ++it)
            it->second.clear();
    }
    snapshot::each_record(unsaved, [&](const std::string& key, std::string bytes) {
        now.records[key] = std::move(bytes);
        now.damaged.erase(key);
    });
    std::erase_if(now.damaged, api::WorldSession::is_own_record);
    if (!now.damaged.empty()) {
        throw api::damaged_world(
            world_, Error(fmt::format("the record {}{} fails its checksum", state_prefix, *now.damaged.begin())));
    }
    return compares_all ? shift_to_whole(now.records) : shift_by(now.records, before);
}

void StoredCheckpoints::require_room(const std::string& name, const Shift& shift) const {
    if (std::ranges::any_of(entries_, [&](const Listed& entry) { return entry.info.name == name; })) return;
    if (entries_.size() >= max_count)
        throw LimitError(fmt::format("a world can have {} checkpoints: delete some", max_count));
    std::int64_t total = shift.bytes;
    for (std::size_t i = 0; i + 1 < entries_.size(); ++i) total += entries_[i].info.bytes;
    for (const auto& [key, bytes] : shift.back) total += bytes_of_page(key, bytes);
    if (std::cmp_less_equal(total, max_bytes_)) return;
    throw LimitError(
        fmt::format("the checkpoints of the world {} would take over {} bytes, so this one is not made: "
                    "delete some, or raise max_checkpoint_bytes",
                    world_, max_bytes_));
}

void StoredCheckpoints::add(api::CheckpointInfo info, Shift shift, bool is_sound) {
    info.bytes = shift.bytes;
    Listed made{entries_.empty() ? 1 : entries_.back().serial + 1, std::move(info), shift.digest + (is_sound ? 0 : 1)};
    if (!entries_.empty()) {
        Listed& last = entries_.back();
        last.info.bytes = 0;
        for (auto& [key, bytes] : shift.back) {
            last.info.bytes += bytes_of_page(key, bytes);
            shift.batch.puts.push_back({older_prefix(last.serial) + key, std::move(bytes)});
        }
        shift.batch.puts.push_back(entry_record(last.serial, last.info, last.digest));
    }
    shift.batch.puts.push_back(entry_record(made.serial, made.info, made.digest));
    write(std::move(shift.batch));
    entries_.push_back(std::move(made));
    newest_digest_ = shift.digest;
}

void StoredCheckpoints::keep(const std::string& name, const World& world) {
    hooks_.before_use();
    const WorldState unsaved = world.save(Extent::changes);
    refusing_if_unreadable([&] {
        Shift shift = shift_to_world(unsaved);
        require_room(name, shift);
        add({name, world.time()}, std::move(shift));
        differences_.emplace().add(unsaved);
        drop_replaced();
    });
}

// A damaged one stays listed, and is refused when it is loaded. The store has set aside the records that are bad.
void StoredCheckpoints::convert_format_1(const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        const PageSet copy = load(format_1_prefix(name));
        if (copy.records.empty() && copy.damaged.empty()) continue;
        Shift shift = shift_to_whole(copy.records);
        shift.batch.erase_prefixes.push_back(format_1_prefix(name));
        add({name, time_in_world_page(bytes_under(copy.records, "world/world"))}, std::move(shift),
            copy.damaged.empty());
    }
}

// ----------------------------------------------------------------------------------------------------------- reading

// Each page comes from the first checkpoint that has it, from this one on.
StoredCheckpoints::PageSet StoredCheckpoints::pages_of(std::size_t index) const {
    PageSet pages;
    const auto take = [&](const std::string& prefix) {
        std::set<std::string> wanted;
        for (const std::string& whole_key : store_.keys(world_, prefix)) {
            std::string key = whole_key.substr(prefix.size());
            if (!pages.records.contains(key) && !pages.damaged.contains(key)) wanted.insert(std::move(key));
        }
        PageSet found = get(prefix, wanted);
        pages.records.merge(found.records);
        pages.damaged.merge(found.damaged);
    };
    for (; index + 1 < entries_.size(); ++index) take(older_prefix(entries_[index].serial));
    take(newest_prefix);
    return pages;
}

WorldState StoredCheckpoints::read(const std::string& name) {
    const auto entry =
        std::find_if(entries_.rbegin(), entries_.rend(), [&](const Listed& one) { return one.info.name == name; });
    const bool is_listed = entry != entries_.rend();
    const PageSet pages = refusing_if_unreadable([&] {
        return is_listed ? pages_of(static_cast<std::size_t>(entries_.rend() - entry) - 1)
                         : load(format_1_prefix(name));
    });
    if (!is_listed && pages.records.empty())
        throw Error(fmt::format("the world {} has no checkpoint {}", world_, name));
    WorldState state;
    try {
        if (!pages.damaged.empty()) throw Error(fmt::format("its page {} fails its checksum", *pages.damaged.begin()));
        std::uint64_t digest = 0;
        for (const auto& [key, bytes] : pages.records) {
            digest += digest_of_page(key, bytes);
            if (!bytes.empty()) snapshot::add_record(state, key, bytes);
        }
        if (is_listed && entry->digest.value_or(digest) != digest)
            throw Error("one of its pages is missing or changed");
    } catch (const Error& error) {
        throw api::damaged_checkpoint(world_, name, error);
    }
    hooks_.after_read(name, state);
    return state;
}

// ---------------------------------------------------------------------------------------------------------- dropping

void StoredCheckpoints::fold_into_older(std::size_t index, store::Batch& batch) {
    Listed& older = entries_[index - 1];
    const std::string prefix = older_prefix(older.serial);
    const std::set<std::string> its_own = store_.keys(world_, prefix);
    PageSet dropped = load(older_prefix(entries_[index].serial));
    for (auto& [key, bytes] : dropped.records) {
        if (its_own.contains(prefix + key)) continue;
        older.info.bytes += bytes_of_page(key, bytes);
        batch.puts.push_back({prefix + key, std::move(bytes)});
    }
}

void StoredCheckpoints::step_newest_back(store::Batch& batch) {
    Listed& older = entries_[entries_.size() - 2];
    const Records changes = load(older_prefix(older.serial)).records;
    const std::set<std::string> keys = keys_in(changes);
    const PageSet before = get(newest_prefix, keys);
    Shift shift = shift_by(changes, before);
    batch = std::move(shift.batch);
    batch.erase_prefixes.push_back(older_prefix(older.serial));
    older.info.bytes = shift.bytes;
    newest_digest_ = shift.digest;
    if (!before.damaged.empty()) differences_.reset();
    if (differences_) differences_->keys.insert(keys.begin(), keys.end());
}

void StoredCheckpoints::drop_at(std::size_t index) {
    store::Batch batch;
    if (entries_.size() == 1) {
        batch.erase_prefixes.push_back(saves_prefix);
        differences_.reset();
    } else if (index > 0) {
        index + 1 == entries_.size() ? step_newest_back(batch) : fold_into_older(index, batch);
        const Listed& older = entries_[index - 1];
        batch.puts.push_back(entry_record(older.serial, older.info, older.digest));
    }
    batch.erase_prefixes.push_back(older_prefix(entries_[index].serial));
    batch.erasures.push_back(entry_key(entries_[index].serial, entries_[index].info.name));
    write(std::move(batch));
    entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(index));
}

void StoredCheckpoints::drop_replaced() {
    for (std::size_t index = entries_.size() - 1; index-- > 0;) {
        if (entries_[index].info.name == entries_.back().info.name) drop_at(index);
    }
}

bool StoredCheckpoints::drop(const std::string& name) {
    const std::size_t count = entries_.size();
    refusing_if_unreadable([&] {
        for (std::size_t index = 0; index < entries_.size();) {
            if (entries_[index].info.name == name) {
                drop_at(index);
            } else {
                ++index;
            }
        }
    });
    return entries_.size() < count;
}

}  // namespace wits::host

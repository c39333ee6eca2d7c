#include "world/world_facts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <string_view>

#include "logic/saved_numbers.hpp"

namespace wits {
namespace {

using VersionedFact = WorldFacts::VersionedFact;

constexpr std::string_view history_page_prefix = "history/";
constexpr std::int64_t turnovers_per_page = 16;

const Term& key_of(const VersionedFact& fact) {
    return fact.field.key;
}

std::size_t bytes_of(const Field& fact) {
    return sizeof(VersionedFact) + fact.key.heap_bytes() + fact.value.heap_bytes();
}

std::size_t bytes_of(std::span<const VersionedFact> facts) {
    std::size_t bytes = 0;
    for (const VersionedFact& fact : facts) bytes += bytes_of(fact.field);
    return bytes;
}

Term save_facts(std::span<const VersionedFact> facts) {
    std::vector<Term> saved;
    for (const auto& [field, version] : facts)
        saved.push_back(list_of({field.key, field.value, Term::integer(version)}));
    return section("Facts", saved);
}

std::vector<VersionedFact> load_facts(const Term& saved) {
    std::vector<VersionedFact> facts;
    for (const Term& fact : saved.arguments())
        facts.push_back({{fact.argument(0), fact.argument(1)}, saved_count(fact.argument(2))});
    return facts;
}

}  // namespace

Fields later_than(std::int64_t seen, std::span<const VersionedFact> facts) {
    Fields later;
    for (const VersionedFact& fact : facts) {
        if (fact.version > seen) later.push_back(fact.field);
    }
    return later;
}

Fields WorldFacts::present() const {
    Fields facts = changed_since(0);
    std::erase_if(facts, [](const Field& fact) { return fact.value.is_nil(); });
    return facts;
}

Term WorldFacts::value_of(const Term& key) const {
    const auto known = std::ranges::find(facts_, key, key_of);
    return known == facts_.end() ? Term() : known->field.value;
}

Fields WorldFacts::changed_since(std::int64_t seen) const {
    return later_than(seen, facts_);
}

std::optional<std::string> WorldFacts::limit_passed_by(const Fields& facts, std::size_t most_bytes) const {
    const auto too_many = [] { return fmt::format("a world can have {} facts", max_facts); };
    if (facts.size() > max_facts) return too_many();
    std::size_t count = facts_.size();
    std::size_t growth = 0;
    for (const Field& fact : facts) {
        const auto known = std::ranges::find(facts_, fact.key, key_of);
        const bool is_new = known == facts_.end();
        if (is_new && ++count > max_facts) return too_many();
        const std::size_t before = is_new ? 0 : bytes_of(known->field);
        growth += std::max(bytes_of(fact), before) - before;
    }
    if (growth > 0 && bytes_of_present_ + growth > most_bytes)
        return "a world's facts can take an eighth of max_world_bytes";
    return std::nullopt;
}

bool WorldFacts::set(const Field& fact) {
    auto known = std::ranges::find(facts_, fact.key, key_of);
    if (known == facts_.end()) known = facts_.emplace(known);
    if (known->version != 0 && known->field.value.is_identical(fact.value)) return false;
    bytes_of_present_ += bytes_of(fact) - (known->version != 0 ? bytes_of(known->field) : 0);
    *known = {fact, ++version_};
    return true;
}

// The latest always stays, since it carries the version.
bool WorldFacts::can_go(const VersionedFact& fact) const {
    return fact.field.value.is_nil() && fact.version != version_;
}

bool WorldFacts::has_removed() const {
    return std::ranges::any_of(facts_, [&](const VersionedFact& fact) { return can_go(fact); });
}

void WorldFacts::drop_removed() {
    std::erase_if(facts_, [&](const VersionedFact& fact) { return can_go(fact); });
    bytes_of_present_ = bytes_of(facts_);
}

void WorldFacts::add_to_history(double clock) {
    const std::int64_t before = history_.empty() ? 0 : history_.back().version;
    const std::int64_t number = history_.empty() ? 0 : history_.back().number + 1;
    Turnover& turnover = history_.emplace_back(Turnover{number, clock, version_});
    for (const VersionedFact& fact : facts_) {
        if (fact.version > before) turnover.facts.push_back(fact);
    }
    bytes_of_history_ += bytes_of(turnover.facts);
    changed_pages_.insert(number / turnovers_per_page);
}

// The latest always stays, since the next one is counted from it.
void WorldFacts::forget_history_up_to(std::int64_t seen) {
    for (; history_.size() > 1 && history_.front().version <= seen; history_.pop_front()) {
        bytes_of_history_ -= bytes_of(history_.front().facts);
        changed_pages_.insert(history_.front().number / turnovers_per_page);
    }
}

Term WorldFacts::save_present() const {
    return save_facts(facts_);
}

void WorldFacts::save_history(Pages& pages, Extent extent) const {
    if (extent == Extent::changes && changed_pages_.empty()) return;
    std::map<std::int64_t, std::vector<Term>> due;
    if (extent == Extent::changes) {
        for (const std::int64_t page : changed_pages_) due[page];
    }
    for (const auto& [number, clock, version, facts] : history_) {
        if (extent == Extent::changes && !due.contains(number / turnovers_per_page)) continue;
        due[number / turnovers_per_page].push_back(
            list_of({Term::integer(number), Term::number(clock), Term::integer(version), save_facts(facts)}));
    }
    for (const auto& [page, saved] : due)
        pages[std::string(history_page_prefix) + std::to_string(page)] = saved.empty() ? Term() : list_of(saved);
}

void WorldFacts::load(const Term& world_page, const Pages& pages) {
    facts_ = load_facts(section_or_nil(world_page, "Facts"));
    for (const VersionedFact& fact : facts_) version_ = std::max(version_, fact.version);
    for (const auto& [name, page] : pages) {
        if (!name.starts_with(history_page_prefix)) continue;
        for (const Term& saved : page.arguments()) {
            history_.push_back({saved_count(saved.argument(0)), saved_seconds(saved.argument(1)),
                                saved_count(saved.argument(2)), load_facts(saved.argument(3))});
        }
    }
    std::ranges::sort(history_, {}, &Turnover::number);
    bytes_of_present_ = bytes_of(facts_);
    for (const Turnover& turnover : history_) bytes_of_history_ += bytes_of(turnover.facts);
}

}  // namespace wits

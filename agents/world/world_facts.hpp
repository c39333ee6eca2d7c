#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "logic/field.hpp"
#include "logic/saved.hpp"

namespace wits {

/// The facts that all the minds of a world share, and as much of their past as some mind has yet to live through.
/// Each change has a version, and a mind keeps the version that it has seen.
class WorldFacts {
public:
    struct VersionedFact {
        Field field;
        std::int64_t version = 0;
    };
    /// A time at which a fact changed that minds must not skip, with all that changed since the one before.
    struct Turnover {
        std::int64_t number = 0;
        double clock = 0;
        std::int64_t version = 0;
        std::vector<VersionedFact> facts;
    };

    static constexpr std::size_t max_facts = 4096;

    [[nodiscard]] std::int64_t version() const { return version_; }
    [[nodiscard]] Fields present() const;
    /// Nil if there is no such fact.
    [[nodiscard]] Term value_of(const Term& key) const;
    /// With nil for those that were removed.
    [[nodiscard]] Fields changed_since(std::int64_t seen) const;
    /// In words, if setting these would make the facts too many or too large.
    [[nodiscard]] std::optional<std::string> limit_passed_by(const Fields& facts, std::size_t most_bytes) const;
    /// Returns whether it differs from what was.
    bool set(const Field& fact);
    /// A fact that was removed stays, as nil, until every mind has heard.
    [[nodiscard]] bool has_removed() const;
    void drop_removed();

    /// The earliest first.
    [[nodiscard]] const std::deque<Turnover>& history() const { return history_; }
    void add_to_history(double clock);
    void forget_history_up_to(std::int64_t seen);

    /// About how many bytes of memory they take.
    [[nodiscard]] std::size_t bytes_of_history() const { return bytes_of_history_; }
    [[nodiscard]] std::size_t footprint() const { return bytes_of_present_ + bytes_of_history_; }

    /// The present facts are a section of the world's own page, and their history has pages of its own.
    [[nodiscard]] Term save_present() const;
    void save_history(Pages& pages, Extent extent) const;
    void mark_saved() { changed_pages_.clear(); }
    void load(const Term& world_page, const Pages& pages);

private:
    [[nodiscard]] bool can_go(const VersionedFact& fact) const;

    std::vector<VersionedFact> facts_;
    std::int64_t version_ = 0;
    std::deque<Turnover> history_;
    std::set<std::int64_t> changed_pages_;
    std::size_t bytes_of_present_ = 0;
    std::size_t bytes_of_history_ = 0;
};

/// The fields of those that are later than `seen`.
Fields later_than(std::int64_t seen, std::span<const WorldFacts::VersionedFact> facts);

}  // namespace wits

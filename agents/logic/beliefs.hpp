#pragma once

#include <cmath>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "logic/bit_set.hpp"
#include "logic/field.hpp"
#include "logic/function_ref.hpp"
#include "logic/hash_index.hpp"
#include "logic/identity.hpp"
#include "logic/saved.hpp"
#include "logic/term.hpp"
#include "logic/value_index.hpp"

namespace wits {

/// How a belief came to be, which decides what may take it away. The numbers are stored.
enum class Origin : std::uint8_t { learned = 0, authored = 1, perceived = 2, grouped = 3 };

struct Belief {
    Term name;
    Term value;
    double certainty = 1;
    Term perspective = Term::self();
    Origin origin = Origin::learned;

    [[nodiscard]] bool is_sensed() const { return origin == Origin::perceived || origin == Origin::grouped; }
};

/// What one mind believes: (name, perspective) -> (value, certainty). Names arrive resolved; see Identity::locate.
///
/// A belief `Owes(Bo, Cy)` is a *fact* of 24 bytes, in the *relation* (Owes, 2, perspective), kept with the other facts
/// of its *subject* Bo. So perceiving or forgetting an entity touches one short array, and a lookup by first argument
/// is one hash probe and a binary search. Each relation has a bit set of its subjects, which a join scans.
class Beliefs {
public:
    using RelationId = std::uint16_t;
    using SubjectId = std::uint32_t;

    static constexpr std::size_t max_relations = 4096;

    struct Fact {
        /// The value. With more than one argument, a list of the later arguments and then the value.
        Term content;
        float rough_certainty = 1;
        RelationId relation = 0;
        Origin origin = Origin::learned;
        bool has_later_arguments : 1 = false;
        bool renewed : 1 = false;

        [[nodiscard]] bool is_sensed() const { return origin == Origin::perceived || origin == Origin::grouped; }
        [[nodiscard]] const Term& value() const { return has_later_arguments ? content.arguments().back() : content; }
        [[nodiscard]] std::span<const Term> later_arguments() const {
            return has_later_arguments ? content.arguments().first(content.arity() - 1) : std::span<const Term>();
        }
        [[nodiscard]] double certainty() const {
            return rough_certainty == 1 ? 1 : std::round(static_cast<double>(rough_certainty) * 1e6) / 1e6;
        }
    };

    struct Relation {
        Term head;
        Term perspective;
        std::size_t arity = 0;
        std::size_t size = 0;
        BitSet subjects;
        bool has_value_index = false;
    };

    /// Storing more than `capacity` beliefs, or more than `max_relations` kinds of them, throws LimitError.
    explicit Beliefs(std::size_t capacity = SIZE_MAX) : capacity_(capacity) {}

    void set(const Belief& belief);
    /// Exactly that perspective, with no fallback.
    [[nodiscard]] std::optional<Belief> get(const Address& address) const;
    void erase(const Address& address);
    void erase_in_every_perspective(const Term& name);
    /// Every belief, in a fixed order.
    [[nodiscard]] std::vector<Belief> list() const;
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t capacity() const { return capacity_; }
    /// About how many bytes of memory it takes.
    [[nodiscard]] std::size_t footprint() const {
        return 2 * (size_ * sizeof(Fact) + subjects_.size() * sizeof(Subject) + relations_.size() * sizeof(Relation)) +
               content_bytes_;
    }

    // Perception deals in the mind's own beliefs of one argument, `head(subject)`, and builds no names.

    [[nodiscard]] const Term* value_of(const Term& head, const Term& subject) const;
    /// Stores the value and marks it as renewed. Returns whether it differs from what was believed.
    bool renew(const Term& head, const Term& subject, const Term& value, Origin origin);
    /// The same for each perceived field that is not nil, and reports those that differ. The key `Carried(wood)` is the
    /// belief `Carried(subject, wood)`.
    void renew_all(const Term& subject, const Fields& fields, FunctionRef<void(const Field&)> changed);
    /// Erases what was perceived of `subject` and has not been renewed since the last call, and reports each key.
    void drop_stale(const Term& subject, FunctionRef<void(const Term& key)> dropped);
    /// Erases the facts that `doomed` picks among those with `subject` as their first argument.
    void erase_facts(const Term& subject, FunctionRef<bool(const Fact&)> doomed);
    /// The same among all that are about `subject`: it is one of their arguments, or whose belief they are.
    void erase_mentions(const Term& subject, FunctionRef<bool(const Fact&)> doomed);
    /// Those same beliefs.
    [[nodiscard]] std::vector<Belief> about(const Term& subject) const;
    /// Whether any of them has that origin, or with none, whether there is any.
    [[nodiscard]] bool knows_of(const Term& subject, std::optional<Origin> origin = {}) const;
    /// Saves memory on a subject that is unlikely to change: what was perceived as true or false of it is kept once
    /// for all that have the same. Nothing else can tell.
    void set_aside(const Term& subject);
    /// Counts the times that something other than perception replaced or erased what was perceived. While it stands
    /// still, what a game says again need not be checked.
    [[nodiscard]] std::uint64_t upsets() const { return upsets_; }

    // What the solver joins over. Ids stay safe to use, though not meaningful, if beliefs change meanwhile.

    [[nodiscard]] std::optional<RelationId> find_relation(const Term& head, std::size_t arity,
                                                          const Term& perspective) const;
    [[nodiscard]] std::optional<SubjectId> find_subject(const Term& name) const;
    /// The first subject, from that id on, whose value in a relation of one argument is `symbol`. The first call for
    /// a relation builds its index.
    [[nodiscard]] std::optional<SubjectId> next_with_value(RelationId relation, const Term& symbol, SubjectId from);
    [[nodiscard]] std::span<const Relation> relations() const { return relations_; }
    [[nodiscard]] const Term& subject_name(SubjectId subject) const { return subjects_[subject].name; }
    [[nodiscard]] std::span<const Fact> facts(SubjectId subject, RelationId relation) const;
    [[nodiscard]] const Fact* find_fact(SubjectId subject, RelationId relation, std::span<const Term> later) const;
    [[nodiscard]] Term name_of(const Term& subject, const Fact& fact) const;
    /// Whether anything was ever stored under the perspective `*`.
    [[nodiscard]] bool has_common_knowledge() const { return has_common_knowledge_; }

    /// Replaces the authored beliefs with `authored`, apart from those that the mind has since changed or dropped.
    void reauthor(std::span<const Belief> authored);

    void save(Pages& pages, Extent extent) const;
    void mark_saved();
    /// Into an empty store. Throws Error if a page is damaged.
    void load(const Pages& pages);

private:
    /// Sorted by relation, and otherwise in the order in which they came.
    using Facts = std::vector<Fact>;

    struct Subject {
        Term name;
        /// Empty if the id is free.
        Facts facts;
        /// More facts, which it shares with others. Null unless it is set aside.
        std::shared_ptr<const Facts> flags;
    };

    static constexpr SubjectId subjects_per_page = 16;

    RelationId ensure_relation(const Term& head, std::size_t arity, const Term& perspective);
    SubjectId add_subject(const Term& name);
    /// All of them, to change.
    Facts& own_facts(SubjectId subject);
    [[nodiscard]] Belief belief_of(const Term& subject, const Fact& fact) const;
    [[nodiscard]] static Facts with_flags(const Subject& subject);
    std::shared_ptr<const Facts> share_flags(Facts flags);
    /// The subject, to change its facts. One that a pack has named takes the spelling of a game's id.
    std::optional<SubjectId> claim_subject(const Term& name);
    bool renew_with_arguments(const Term& subject, const Field& field);
    void put(const Term& subject_name, Fact fact);
    void replace(SubjectId subject, Fact& known, Fact fact);
    void require_room_for_one() const;
    void insert(SubjectId subject, Fact fact);
    void erase_from(SubjectId subject, FunctionRef<bool(const Fact&)> doomed);
    /// Whether `name` is a later argument of the fact, or a link of its perspective.
    [[nodiscard]] bool mentions(const Fact& fact, const Term& name) const;
    /// The subjects that have such a fact, in the order of their ids.
    [[nodiscard]] std::vector<SubjectId> subjects_mentioning(const Term& name) const;
    void erase_in(RelationId relation, const Term& name);
    void note_revision(SubjectId subject, const Fact& fact);
    void touch(SubjectId subject) { changed_pages_.insert(subject / subjects_per_page); }
    [[nodiscard]] Term save_page(SubjectId page) const;
    void load_subject(const Term& saved);

    std::vector<Relation> relations_;
    std::vector<Subject> subjects_;
    HashIndex relation_index_;
    HashIndex subject_index_;
    BitSet free_subjects_;
    std::map<RelationId, ValueIndex> value_indexes_;
    std::vector<std::shared_ptr<const Facts>> shared_flags_;
    std::uint64_t upsets_ = 0;
    /// The name and perspective of each authored belief that was overwritten or erased.
    std::vector<Term> revised_;
    std::size_t size_ = 0;
    std::size_t content_bytes_ = 0;
    std::size_t capacity_;
    bool has_common_knowledge_ = false;

    BitSet changed_pages_;
    bool relations_changed_ = false;
    bool revised_changed_ = false;
};

}  // namespace wits

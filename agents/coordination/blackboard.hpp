#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "coordination/name_map.hpp"
#include "logic/field.hpp"
#include "logic/function_ref.hpp"
#include "logic/saved.hpp"
#include "logic/term.hpp"

namespace wits {

inline constexpr double for_ever = std::numeric_limits<double>::infinity();

/// A mind's hold on a thing.
struct Claim {
    /// What ends it, besides its expiry.
    enum class Lifetime : std::uint8_t {
        action,   ///< the end of the layer's action, or a decision that does not ask for it
        decider,  ///< only such a decision, so it bridges the gap between two actions of a used decider
        kept,     ///< only `release`
    };

    Term thing;
    Term layer;
    Lifetime lifetime = Lifetime::action;
    /// On the blackboard's clock.
    double until = for_ever;

    friend bool operator==(const Claim&, const Claim&) = default;
};

struct Note {
    Term value;
    Term author;
    double posted = 0;
    double until = for_ever;
};

/// What all the minds of a world share: claims on things, and notes. Nothing in it has expired.
class Blackboard {
public:
    static constexpr std::size_t max_claims_per_mind = 64;
    static constexpr std::size_t max_notes = 100'000;

    using Names = std::set<Term, TermOrder>;
    /// Which of its changes to save. Those that are not `urgent` were made `as_routine`.
    enum class Unsaved : std::uint8_t { none, urgent, all };

    /// Its notes may take so many bytes of memory.
    explicit Blackboard(std::size_t most_bytes = SIZE_MAX) : most_bytes_(most_bytes) {}

    /// The world's clock, which never runs backward.
    [[nodiscard]] double now() const { return now_; }
    void advance_to(double now);

    /// The holders of each thing.
    [[nodiscard]] const NameMap<Names>& holders() const { return holders_; }
    [[nodiscard]] const Names& holders_of(const Term& thing) const;
    [[nodiscard]] std::span<const Claim> claims_of(const Term& holder) const;
    /// Replaces all of a mind's claims. Throws LimitError, having changed nothing.
    void set_claims(const Term& holder, std::vector<Claim> claims);

    [[nodiscard]] const NameMap<Note>& notes() const { return notes_; }
    /// Nil if there is no such note.
    [[nodiscard]] Term read(const Term& name) const;
    /// A nil value takes the note down. Throws Error, having changed nothing.
    void post(const Term& name, const Term& value, const Term& author, double seconds = for_ever);
    /// Notes with no author and no expiry. Throws Error, having posted none of them.
    void post_all(const Fields& notes);

    /// A copy that any thread may keep. The same one serves until something changes.
    [[nodiscard]] std::shared_ptr<const Blackboard> snapshot() const;

    /// About how many bytes of memory its notes take.
    [[nodiscard]] std::size_t footprint() const { return notes_.size() * bytes_per_entry + note_bytes_; }

    void as_routine(FunctionRef<void()> work);
    void save(Pages& pages, Extent extent, Unsaved which = Unsaved::all) const;
    void mark_saved(Unsaved which = Unsaved::all);
    void load(const Pages& pages, double now);

private:
    static constexpr std::size_t page_count = 64;
    using PageSet = std::bitset<page_count>;
    static constexpr std::size_t bytes_per_entry = 256;
    using Expiry = std::pair<double, Term>;

    struct Sooner {
        bool operator()(const Expiry& a, const Expiry& b) const {
            return a.first != b.first ? a.first < b.first : TermOrder()(a.second, b.second);
        }
    };

    struct Held {
        std::vector<Claim> claims;
        /// When to look at them next. A claim is renewed far more often than it runs out, so this may be early.
        double due = for_ever;
    };

    struct ChangedPages {
        PageSet all;
        PageSet urgent;

        [[nodiscard]] PageSet of(Unsaved which) const {
            return which == Unsaved::all ? all : which == Unsaved::urgent ? urgent : PageSet();
        }
    };

    static std::size_t page_of(const Term& name) { return name.hash() % page_count; }
    void touch(ChangedPages& changed, const Term& name) const;
    void change_holders(const Term& holder, std::span<const Claim> before, std::span<const Claim> after);
    void look_again_in_time(const Term& holder, Held& held);
    void put_note(const Term& name, Note note);

    double now_ = 0;
    NameMap<Held> claims_;
    NameMap<Names> holders_;
    NameMap<Note> notes_;
    /// By holder, and by note.
    std::set<Expiry, Sooner> claims_due_;
    std::set<Expiry, Sooner> notes_due_;
    std::size_t note_bytes_ = 0;
    std::size_t most_bytes_;
    ChangedPages changed_claims_;
    ChangedPages changed_notes_;
    bool is_routine_ = false;
    mutable std::shared_ptr<const Blackboard> snapshot_;
};

/// Nil stands for `for_ever`, which a term cannot hold.
inline double seconds_or_ever(const Term& saved) {
    return saved.is_nil() ? for_ever : saved.as_number();
}

}  // namespace wits

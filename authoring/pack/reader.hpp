#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "check/usage.hpp"
#include "check/variables.hpp"
#include "document/input.hpp"
#include "document/name_index.hpp"
#include "logic/field.hpp"
#include "logic/function_ref.hpp"
#include "logic/term.hpp"
#include "pack/leniency.hpp"
#include "playtest/authored_pack.hpp"

namespace wits {

/// What the readers of all sections share. Its helpers report a mistake at its exact place and return something
/// harmless, so a reader never has to stop: a pack with an error is thrown away, and is never run.
/// What has variables is read through a Scope.
class PackReader {
public:
    struct Options {
        /// Every file could be read, so a name that is not defined is a mistake.
        bool whole = true;
        /// It comes from FAtiMA's files. See Leniency.
        bool lenient = false;
    };

    PackReader(AuthoredPack& pack, const Input& root, Options options);

    [[nodiscard]] AuthoredPack& pack() const { return pack_; }
    [[nodiscard]] Usage& usage() { return usage_; }
    [[nodiscard]] Diagnostics& diagnostics() const { return root_.diagnostics(); }

    /// Any section as it was written, whether it has been read yet or not.
    [[nodiscard]] Input section(std::string_view key) const { return root_[key]; }

    /// The names of its entries, in their order.
    [[nodiscard]] const NameIndex& names_in(std::string_view key) const;

    /// Whether a definition has this head, with any number of arguments.
    [[nodiscard]] bool is_defined(std::string_view head) const;

    /// An error, or a warning in a pack that is all FAtiMA's.
    [[nodiscard]] Severity strictness() const { return leniency_.is_total() ? Severity::warning : Severity::error; }
    /// The same for the value at `place`, which may belong to a FAtiMA character among others.
    [[nodiscard]] Severity strictness(const Place& place) const {
        return leniency_.covers(place) ? Severity::warning : Severity::error;
    }

    /// The entries of a map of named things. Names that differ only in letter case are reported, and left out.
    [[nodiscard]] static std::vector<Input> named(const Input& map);

    /// The same for choices, of which two may not have one `name` either.
    [[nodiscard]] static std::vector<Input> choices(const Input& map);

    /// The name of an option, node or state. A `/` in it is reported, since that parts the names in a path.
    [[nodiscard]] static std::string part_name(const Input& input);

    /// The same for a choice that stands in a map, and is called by its key unless it has a `name`.
    [[nodiscard]] static std::string choice_name(const Input& entry) {
        return part_name(entry["name"] ? entry["name"] : entry.key());
    }

    /// Runs `work` on a scalar, and reports an Error that it throws; a SyntaxError at its place inside the scalar.
    /// Returns whether it ran to its end.
    static bool attempt(const Input& input, std::string_view wanted, FunctionRef<void(const std::string& text)> work);

    /// A name such as `Likes($who, berries)`. Nil if it is absent or malformed.
    [[nodiscard]] static Term name(const Input& input);

    /// A belief's value: a name without variables, or else any text.
    [[nodiscard]] static Term value(const Input& input);

    /// A scalar for the game, typed as YAML types it.
    [[nodiscard]] static Term datum(const Input& input);
    /// A map of those.
    [[nodiscard]] static Fields data(const Input& input);

    /// Which entry of the section `key` is named by `input`, ignoring case. `what` is such a word as "decider".
    std::optional<std::size_t> refer(const Input& input, std::string_view key, std::string_view what) const;

    /// The name of a decider that exists, as Pack::decider takes it. Inside a decider this counts as a use by it.
    Term decider(const Input& input, std::vector<Term> with = {});

    /// Says which decider is being read; none if it is empty.
    void enter_decider(std::string decider_name) { decider_ = std::move(decider_name); }

    /// Keeps what a Scope has read, to check it once it is known which variables `with` hands down.
    void check_later(VariableUse use, const Variables& variables);

    /// Runs the checks that need the whole pack.
    void finish();

private:
    struct PendingCheck {
        VariableUse use;
        Variables variables;
        std::string decider;
    };

    /// The uses of one decider.
    struct Callers {
        std::vector<const Usage::Use*> uses;
        /// The variables that any of them hands down, and those of them that all have been checked for.
        std::unordered_set<Term, TermHash> handed;
        std::unordered_set<Term, TermHash> checked;
    };

    void declare_beliefs_and_labels();
    void check_pending();
    void check_each_use(PendingCheck check, SlotSet handed, Callers& callers) const;

    AuthoredPack& pack_;
    Input root_;
    Options options_;
    Leniency leniency_;
    Usage usage_;
    std::string decider_;
    std::vector<PendingCheck> pending_;
    mutable std::map<std::string, NameIndex, std::less<>> names_by_section_;
    mutable NameIndex defined_heads_;
};

}  // namespace wits

#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "logic/field.hpp"

namespace wits {

/// What the deciders of one layer wrote in one decision. Each key is the path of a decider, as a symbol.
class ProgressNotes {
public:
    ProgressNotes() = default;
    explicit ProgressNotes(Fields notes) : notes_(std::move(notes)) {}

    [[nodiscard]] const Fields& notes() const { return notes_; }

    /// Nil if there is none.
    [[nodiscard]] Term at(std::string_view path) const {
        const auto found = find(path);
        return found == notes_.end() ? Term() : found->value;
    }

    /// Lasts until the next edit. A decision mostly takes the paths of the one `before`, and so shares their text.
    Term& edit(std::string_view path, const ProgressNotes& before) {
        if (const auto own = find(path); own != notes_.end()) return notes_[own - notes_.begin()].value;
        notes_.reserve(before.notes_.size());
        const auto known = before.find(path);
        return notes_.emplace_back(Field{known != before.notes_.end() ? known->key : Term::symbol(path)}).value;
    }

    void erase_all_that_start_with(std::string_view start) {
        Term::Letters room;
        std::erase_if(notes_, [&](const Field& note) { return note.key.spelling(room).starts_with(start); });
    }

    /// In any order.
    friend bool operator==(const ProgressNotes& a, const ProgressNotes& b) {
        return std::ranges::is_permutation(
            a.notes_, b.notes_, [](const Field& x, const Field& y) { return x.key == y.key && x.value == y.value; });
    }

private:
    [[nodiscard]] Fields::const_iterator find(std::string_view path) const {
        Term::Letters room;
        return std::ranges::find_if(notes_, [&](const Field& note) { return note.key.spelling(room) == path; });
    }

    Fields notes_;
};

}  // namespace wits

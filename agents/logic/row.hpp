#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <unordered_set>
#include <vector>

#include "logic/expression.hpp"
#include "logic/term.hpp"
#include "logic/unify.hpp"

namespace wits {

/// One consistent choice of values for the variables of a rule.
class Row {
public:
    /// Takes back the bindings that are made while it lives.
    class Undo {
    public:
        explicit Undo(Row& row) : row_(row), bound_(row.bound_), certainty_(row.certainty_) {}
        ~Undo() {
            row_.bound_ = bound_;
            row_.certainty_ = certainty_;
        }
        Undo(const Undo&) = delete;
        Undo& operator=(const Undo&) = delete;

    private:
        Row& row_;
        SlotSet bound_;
        double certainty_;
    };

    Row() = default;
    /// With those of `bindings` that `variables` knows.
    Row(const Variables& variables, const Bindings& bindings) {
        for (const auto& [variable, value] : bindings) {
            if (const auto slot = variables.find(variable)) bind(*slot, value);
        }
    }

    [[nodiscard]] bool has(int slot) const { return (bound_ & slot_bit(slot)) != 0; }
    [[nodiscard]] const Term& operator[](int slot) const { return slot < few ? first_[slot] : rest_[slot - few]; }
    [[nodiscard]] SlotSet bound() const { return bound_; }
    /// The least certainty among its bindings.
    [[nodiscard]] double certainty() const { return certainty_; }

    void bind(int slot, Term value, double certainty = 1) {
        if (slot - few >= std::ssize(rest_)) rest_.resize(((slot - few) | 3) + 1);
        (slot < few ? first_[slot] : rest_[slot - few]) = std::move(value);
        bound_ |= slot_bit(slot);
        certainty_ = std::min(certainty_, certainty);
    }

    /// By name, to save them or to hand them to something with other slots.
    [[nodiscard]] Bindings bindings(const Variables& variables) const {
        Bindings named;
        for (int slot = 0; slot < variables.size(); ++slot) {
            if (has(slot)) named.push_back({variables.variable(slot), (*this)[slot]});
        }
        return named;
    }

    friend bool operator==(const Row& a, const Row& b) {
        if (a.bound_ != b.bound_) return false;
        for (SlotSet left = a.bound_; left != 0; left &= left - 1) {
            if (a[std::countr_zero(left)] != b[std::countr_zero(left)]) return false;
        }
        return true;
    }

    struct Hash {
        std::size_t operator()(const Row& row) const noexcept {
            std::uint64_t hash = 0;
            for (SlotSet left = row.bound_; left != 0; left &= left - 1) {
                hash = hash * 31 + row[std::countr_zero(left)].hash();
            }
            return hash;
        }
    };

private:
    /// Most rules have no more variables, and so their rows allocate nothing.
    static constexpr int few = 4;

    std::array<Term, few> first_;
    std::vector<Term> rest_;
    SlotSet bound_ = 0;
    double certainty_ = 1;
};

using RowSet = std::unordered_set<Row, Row::Hash>;

}  // namespace wits

#pragma once

#include <memory>
#include <string>
#include <vector>

#include "dialogue/intents/grammar.hpp"
#include "document/name_index.hpp"
#include "pack/reader.hpp"

namespace wits {

/// The sections `words` and `slots`, from which the grammar of each language starts.
class Grammars {
public:
    explicit Grammars(PackReader& reader);

    /// Starts it if need be.
    Grammar& of(const Term& language);
    [[nodiscard]] const NameIndex& slot_names() const { return slot_names_; }
    void hand_to(Pack& pack) const;

private:
    struct Synonym {
        Input phrase;
        Term value;
        Role role = Role::value;
    };

    void read_slot(const Input& input);
    void read_references(Keys& keys);
    void include(std::size_t slot, const Input& name);
    [[nodiscard]] std::optional<std::size_t> earlier_slot(const Input& name) const;
    void extend(const Input& name, std::size_t by, bool replace);
    void add_slot(Slot slot);
    void complete_slots();

    PackReader& reader_;
    std::vector<Input> word_lists_;
    std::vector<Slot> slots_;
    NameIndex slot_names_;
    /// For each slot: its synonyms, and the slot that it extends.
    std::vector<std::vector<Synonym>> synonyms_;
    std::vector<std::optional<std::size_t>> bases_;
    /// A slot, and the name of one that it includes.
    std::vector<std::pair<std::size_t, Input>> included_;
    std::vector<std::shared_ptr<Grammar>> grammars_;
};

}  // namespace wits

#pragma once

#include <vector>

#include "logic/saved.hpp"
#include "logic/term.hpp"

namespace wits {

/// A named value: a field of a perception, or an entry of the data that a pack hands to its game.
struct Field {
    Term key;
    Term value;
};
using Fields = std::vector<Field>;

inline Term save_fields(const Fields& fields) {
    std::vector<Term> saved;
    saved.reserve(fields.size());
    for (const auto& [key, value] : fields) saved.push_back(list_of({key, value}));
    return list_of(saved);
}

inline Fields load_fields(const Term& saved) {
    Fields fields;
    for (const Term& field : saved.arguments()) fields.push_back({field.argument(0), field.argument(1)});
    return fields;
}

}  // namespace wits

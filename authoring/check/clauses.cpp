#include "check/clauses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "check/pattern_index.hpp"
#include "check/usage.hpp"
#include "document/name_index.hpp"
#include "document/text.hpp"
#include "logic/unify.hpp"

namespace wits {
namespace {

/// Tells what gives a value, as opposed to true or false, as far as can be told.
class ValueGivers {
public:
    explicit ValueGivers(const Input& characters) {
        for (const Node::Entry& character : characters.node().entries()) {
            const Node* beliefs = character.value.find("beliefs");
            if (beliefs == nullptr) continue;
            for (const auto& [name, value] : beliefs->entries()) {
                const std::size_t open = name.text().find('(');
                if (open != std::string::npos && value.is_scalar() && !to_boolean(value.text()))
                    starting_.add(name.text().substr(0, open));
            }
        }
    }

    bool gives_a_value(const Expression& body, int depth = 0) {
        constexpr int deepest = 4;
        if (body.is_condition() || depth > deepest) return false;
        if (body.kind == Expression::Kind::constant) return !body.term.is_boolean() && !body.term.is_nil();
        if (body.kind != Expression::Kind::name) return true;
        if (body.definition != nullptr) return gives_a_value(*body.definition, depth + 1);
        if (body.property == nullptr) return starting_.contains(body.shape().head().spelling());
        const bool picks = body.property->name == "If" || body.property->name == "Default";
        return picks ? gives_a_value(body.operands.back(), depth + 1) : only_computes(*body.property);
    }

private:
    bool gives_a_value(const Definition& definition, int depth) {
        const auto [known, is_new] = definitions_.try_emplace({&definition, depth});
        const auto gives_one = [&](const Definition::Clause& clause) { return gives_a_value(clause.body, depth); };
        if (is_new) known->second = std::ranges::any_of(definition.clauses, gives_one);
        return known->second;
    }

    /// The heads of the beliefs that some character starts with a value for.
    NameIndex starting_;
    std::map<std::pair<const Definition*, int>, bool> definitions_;
};

/// Clauses, by their heads.
struct ClauseIndex {
    PatternIndex heads;
    std::vector<const WrittenClause*> clauses;

    void add(const Term& head, const WrittenClause& clause) {
        heads.add(head);
        clauses.push_back(&clause);
    }

    /// The first that fits `head` and says something else. Null if there is none.
    [[nodiscard]] const WrittenClause* rival_of(const Term& head, const Expression& body) const {
        const auto found =
            heads.find(head, [&](std::size_t other) { return clauses[other]->clause.body.text != body.text; });
        return found ? clauses[*found] : nullptr;
    }
};

Term open_head(const Definition::Clause& clause) {
    return map_atoms(clause.head.shape(),
                     [](const Term& atom) { return atom.is_variable() ? Term::wildcard() : atom; });
}

}  // namespace

void check_clauses(std::span<const WrittenClause> clauses, const Input& characters) {
    ValueGivers givers(characters);
    ClauseIndex earlier;
    ClauseIndex earlier_with_values;
    for (const WrittenClause& written : clauses) {
        const auto& [entry, clause] = written;
        const Term head = open_head(clause);
        const bool has_value = givers.gives_a_value(clause.body);
        const WrittenClause* rival = (has_value ? earlier : earlier_with_values).rival_of(head, clause.body);
        earlier.add(head, written);
        if (has_value) earlier_with_values.add(head, written);
        if (rival == nullptr) continue;
        entry.key().warning(fmt::format("'{}' gets a value here, and another at {}, so either may be used",
                                        entry.name(), rival->entry.key().place().to_string()),
                            "make them one with If(...), or give the exception as a belief, which overrides a "
                            "definition. To replace another pack's, write an add-on with 'builds_on'");
    }
}

}  // namespace wits

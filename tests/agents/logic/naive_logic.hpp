#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

/// docs/conditions.md as nested loops over a plain list, from left to right. It shares no code with the engine.
namespace naive {

/// Symbols are in lower case.
using Value = std::variant<double, bool, std::string>;
using Row = std::map<std::string, Value>;
using Rows = std::set<Row>;

struct Fact {
    /// Empty for the mind's own.
    std::string holder;
    std::string head;
    std::vector<Value> arguments;
    Value value;
    bool perceived = false;
};

struct Node {
    /// `constant`, `variable`, `any`, `belief`, or an operator or function as it is written.
    std::string form;
    std::vector<Node> parts;
    /// Of a variable, or the head of a belief.
    std::string name;
    std::string holder;
    Value value;
};

class Evaluator {
public:
    explicit Evaluator(const std::vector<Fact>& facts) : facts_(facts) {}

    [[nodiscard]] Rows rows(const Node& condition, const Row& row) const {
        const std::string& form = condition.form;
        if (form == "not") return rows(condition.parts[0], row).empty() ? Rows{row} : Rows{};
        if (form == "and") return rows_of_all(condition.parts, row);
        Rows found;
        if (form == "or") {
            for (const Node& part : condition.parts) found.merge(rows(part, row));
        } else if (form.find_first_of("=<>") != std::string::npos) {
            found = compare(form, condition.parts[0], condition.parts[1], row);
        } else {
            for (const auto& [next, value] : values(condition, row)) {
                if (has_truth(value, true)) found.insert(next);
            }
        }
        return found;
    }

private:
    using Values = std::vector<std::pair<Row, Value>>;

    static bool has_truth(const Value& value, bool truth) {
        if (const auto* number = std::get_if<double>(&value)) return (*number != 0) == truth;
        return value == Value(truth);
    }

    static bool stand_so(const std::string& sign, const Value& left, const Value& right) {
        if (sign == "=" || sign == "!=") return (left == right) == (sign == "=");
        if (!std::holds_alternative<double>(left) || !std::holds_alternative<double>(right)) return false;
        if (left == right) return sign.ends_with('=');
        return (left < right) == sign.starts_with('<');
    }

    static bool bind(Row& row, const std::string& variable, const Value& value) {
        return row.try_emplace(variable, value).first->second == value;
    }

    [[nodiscard]] Rows rows_of_all(const std::vector<Node>& conditions, const Row& start) const {
        Rows table{start};
        for (const Node& condition : conditions) {
            Rows next;
            for (const Row& row : table) next.merge(rows(condition, row));
            table = std::move(next);
        }
        return table;
    }

    [[nodiscard]] Rows assign(const Node& variable, const Node& source, const Row& row) const {
        Rows found;
        for (auto [next, value] : values(source, row)) {
            if (bind(next, variable.name, value)) found.insert(next);
        }
        return found;
    }

    [[nodiscard]] Rows compare(const std::string& sign, const Node& left, const Node& right, const Row& row) const {
        if (sign == "=" && left.form == "variable" && right.form == "variable" && row.contains(left.name)) {
            return assign(right, left, row);
        }
        if (sign == "=" && left.form == "variable") return assign(left, right, row);
        if (sign == "=" && right.form == "variable") return assign(right, left, row);
        const bool* truth = sign == "=" || sign == "!=" ? std::get_if<bool>(&right.value) : nullptr;
        Rows found;
        for (const auto& [half, a] : values(left, row)) {
            for (const auto& [next, b] : values(right, half)) {
                if (truth != nullptr ? has_truth(a, *truth == (sign == "=")) : stand_so(sign, a, b)) found.insert(next);
            }
        }
        return found;
    }

    [[nodiscard]] Values values(const Node& node, const Row& row) const {
        const std::string& form = node.form;
        if (form == "constant") return {{row, node.value}};
        if (form == "variable") return row.contains(node.name) ? Values{{row, row.at(node.name)}} : Values{};
        if (form == "belief") return look_up(node, row);
        if (form == "Exists") return {{row, !values(node.parts[0], row).empty()}};
        if (form == "Default") {
            Values first = values(node.parts[0], row);
            return first.empty() ? values(node.parts[1], row) : first;
        }
        return form.size() == 1 ? calculate(node, row) : aggregate(node, row);
    }

    bool match(const Node& argument, const Value& value, Row& row) const {
        if (argument.form == "any") return true;
        if (argument.form == "variable") return bind(row, argument.name, value);
        const Values wanted = values(argument, row);
        return wanted.size() == 1 && wanted[0].second == value;
    }

    [[nodiscard]] Values look_up(const Node& name, const Row& row) const {
        Values found;
        for (const Fact& fact : facts_) {
            if (fact.head != name.name || fact.holder != name.holder) continue;
            Row next = row;
            const auto matches = [&](const Node& argument, const Value& value) { return match(argument, value, next); };
            if (std::ranges::equal(name.parts, fact.arguments, matches)) found.emplace_back(next, fact.value);
        }
        return found;
    }

    [[nodiscard]] Values calculate(const Node& node, const Row& row) const {
        Values found;
        for (const auto& [half, left] : values(node.parts[0], row)) {
            for (const auto& [next, right] : values(node.parts[1], half)) {
                const auto* a = std::get_if<double>(&left);
                const auto* b = std::get_if<double>(&right);
                if (a == nullptr || b == nullptr) continue;
                if (node.form == "+") found.emplace_back(next, *a + *b);
                if (node.form == "-") found.emplace_back(next, *a - *b);
                if (node.form == "*") found.emplace_back(next, *a * *b);
                if (node.form == "/" && *b != 0) found.emplace_back(next, *a / *b);
            }
        }
        return found;
    }

    [[nodiscard]] Values aggregate(const Node& node, const Row& row) const {
        std::set<Value> different;
        std::set<double> numbers;
        double sum = 0;
        for (const Row& inner : rows(node.parts[1], row)) {
            for (const auto& [next, value] : values(node.parts[0], inner)) {
                different.insert(value);
                if (const auto* number = std::get_if<double>(&value)) sum += *numbers.insert(*number).first;
            }
        }
        if (node.form == "count") return {{row, static_cast<double>(different.size())}};
        if (node.form == "sum") return {{row, sum}};
        if (numbers.empty()) return {};
        return {{row, node.form == "min" ? *numbers.begin() : *numbers.rbegin()}};
    }

    const std::vector<Fact>& facts_;
};

}  // namespace naive

#include "memory/position.hpp"
#include "logic/special_names.hpp"

#include <cmath>

namespace wits {

namespace {

class Axes {
public:
    explicit Axes(const Beliefs& beliefs)
        : beliefs_(beliefs), x_(find(special::pos_x)), y_(find(special::pos_y)), z_(find(special::pos_z)) {}

    [[nodiscard]] std::optional<Position> position_of(const Term& entity) const {
        const auto subject = beliefs_.find_subject(entity);
        const std::optional<double> x = subject ? coordinate(*subject, x_) : std::nullopt;
        if (!x) return std::nullopt;
        const Position position{*x, coordinate(*subject, y_), coordinate(*subject, z_)};
        return position.y || position.z ? std::optional(position) : std::nullopt;
    }

private:
    using Axis = std::optional<Beliefs::RelationId>;

    [[nodiscard]] Axis find(const Term& head) const { return beliefs_.find_relation(head, 1, Term::self()); }

    [[nodiscard]] std::optional<double> coordinate(Beliefs::SubjectId subject, Axis axis) const {
        const auto facts = axis ? beliefs_.facts(subject, *axis) : std::span<const Beliefs::Fact>();
        const bool is_number = !facts.empty() && facts.front().content.is_number();
        return is_number ? std::optional(facts.front().content.as_number()) : std::nullopt;
    }

    const Beliefs& beliefs_;
    Axis x_;
    Axis y_;
    Axis z_;
};

}  // namespace

std::optional<Position> position_of(const Beliefs& beliefs, const Term& entity) {
    return Axes(beliefs).position_of(entity);
}

[[gnu::flatten]] std::optional<double> distance_between(const Beliefs& beliefs, const Term& one, const Term& other) {
    const Axes axes(beliefs);
    const std::optional<Position> a = axes.position_of(one);
    const std::optional<Position> b = a ? axes.position_of(other) : std::nullopt;
    return b ? std::optional(distance_between(*a, *b)) : std::nullopt;
}

double distance_between(const Position& a, const Position& b) {
    const double dx = a.x - b.x;
    const double dy = a.y && b.y ? *a.y - *b.y : 0;
    const double dz = a.z && b.z ? *a.z - *b.z : 0;
    return std::sqrt(dx * dx + dy * dy + dz * dz);
}

}  // namespace wits

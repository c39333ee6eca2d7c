#pragma once

#include "logic/term.hpp"

namespace wits {

/// Something that happened: `Event(Action-End, subject, action, target)`, the same with `Action-Start`, or
/// `Event(Property-Change, subject, property, value)`.
class Event {
public:
    enum class Type { action_start, action_end, property_change };

    /// Each throws Error, with the reason, unless the result is a well-formed event.
    explicit Event(Term name);
    Event(Type type, const Term& subject, const Term& what, const Term& target);

    [[nodiscard]] const Term& name() const { return name_; }
    [[nodiscard]] Type type() const { return type_; }
    [[nodiscard]] bool is_action() const { return type_ != Type::property_change; }
    [[nodiscard]] const Term& subject() const { return name_.arguments()[1]; }
    /// The action, or the property.
    [[nodiscard]] const Term& what() const { return name_.arguments()[2]; }
    /// The action's target, or the property's new value.
    [[nodiscard]] const Term& target() const { return name_.arguments()[3]; }

private:
    Term name_;
    Type type_ = Type::action_end;
};

/// `Action-End` and so on.
const Term& event_type_name(Event::Type type);

}  // namespace wits

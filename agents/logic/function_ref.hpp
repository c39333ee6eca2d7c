#pragma once

#include <concepts>
#include <type_traits>
#include <utility>

namespace wits {

template <class Signature>
class FunctionRef;

/// A callback that is neither copied nor allocated. It must not outlive the call that it is passed to.
template <class Result, class... Arguments>
class FunctionRef<Result(Arguments...)> {
public:
    template <class Function>
    requires(!std::same_as<Function, FunctionRef> && std::is_invocable_r_v<Result, const Function&, Arguments...>)
        FunctionRef(const Function& function)
        : function_(&function), call_([](const void* target, Arguments... arguments) -> Result {
              return (*static_cast<const Function*>(target))(std::forward<Arguments>(arguments)...);
          }) {}

    Result operator()(Arguments... arguments) const { return call_(function_, std::forward<Arguments>(arguments)...); }

private:
    const void* function_;
    Result (*call_)(const void*, Arguments...);
};

}  // namespace wits

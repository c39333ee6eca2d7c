#pragma once

#include <future>

#include "store/store.hpp"

namespace wits::test {

/// Waits for the commit, and returns its error.
inline std::optional<std::string> commit(store::Store& store, const std::string& world, store::Batch batch) {
    const auto outcome = std::make_shared<std::promise<std::optional<std::string>>>();
    store.write(world, std::move(batch), [outcome](const auto& error) { outcome->set_value(error); });
    return outcome->get_future().get();
}

}  // namespace wits::test

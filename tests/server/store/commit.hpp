#pragma once

#include <future>

#include "store/store.hpp"

namespace wits::test {

/// The future has the commit's error.
inline std::future<std::optional<std::string>> begin_commit(store::Store& store, const std::string& world,
                                                            store::Batch batch) {
    const auto outcome = std::make_shared<std::promise<std::optional<std::string>>>();
    store.write(world, std::move(batch), [outcome](const auto& error) { outcome->set_value(error); });
    return outcome->get_future();
}

/// Waits for the commit, and returns its error.
inline std::optional<std::string> commit(store::Store& store, const std::string& world, store::Batch batch) {
    return begin_commit(store, world, std::move(batch)).get();
}

}  // namespace wits::test

#pragma once

#include <string>

namespace wits::store {

/// Where this platform keeps a program's data. Throws StoreError if the environment does not say.
[[nodiscard]] std::string usual_data_folder();

}  // namespace wits::store

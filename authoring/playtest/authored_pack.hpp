#pragma once

#include <memory>
#include <vector>

#include "mind/pack.hpp"
#include "playtest/pack_test.hpp"
#include "playtest/sim/scene.hpp"
#include "translation/source_texts.hpp"

namespace wits {

struct Usage;

/// A pack as its author wrote it: what minds run on, and the tests and scenes with which to try it out.
struct AuthoredPack : Pack {
    std::vector<PackTest> tests;
    /// One for each variant of each scene.
    std::vector<sim::Scene> scenes;
    SourceTexts texts;
    /// What the names in a query are checked against. Null if the pack itself could not be checked.
    std::shared_ptr<const Usage> provisions;
};

}  // namespace wits

// What libFuzzer calls. $WITS_FUZZ_TARGET names the target. With $WITS_FUZZ_SEEDS, it only writes seeds to that folder.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "fuzz.hpp"

namespace {

const wits::fuzz::Target* target = nullptr;

std::string_view text_at(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

}  // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    using namespace wits::fuzz;
    if (const char* folder = std::getenv("WITS_FUZZ_SEEDS")) {
        write_world_seeds(folder);
        std::exit(0);
    }
    const char* name = std::getenv("WITS_FUZZ_TARGET");
    target = std::ranges::find(targets, name == nullptr ? "" : name, &Target::name);
    require(target != targets.end(), "WITS_FUZZ_TARGET names a target");
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    target->check(text_at(data, size));
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    wits::Random random(seed);
    const bool keeps_form = target->mutate != nullptr && random.below(2) == 0;
    const std::string changed = keeps_form ? target->mutate(text_at(data, size), random) : "";
    if (changed.empty() || changed.size() > room) return LLVMFuzzerMutate(data, size, room);
    std::ranges::copy(changed, data);
    return changed.size();
}
}

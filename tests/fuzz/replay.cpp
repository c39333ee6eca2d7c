// Runs each input in kept/TARGET/, with no fuzzer. Those whose names do not start with `sound` once broke something.

#include <fmt/format.h>

#include "document/disk.hpp"
#include "fuzz.hpp"

int main() {
    using namespace wits;
    for (const fuzz::Target& target : fuzz::targets) {
        const auto paths = disk::files_under(fmt::format("{}/tests/fuzz/kept/{}", WITS_SOURCE_DIR, target.name));
        fuzz::require(!paths.empty(), "each target has inputs", target.name);
        for (const std::string& path : paths) {
            fmt::print(stderr, "{}\n", path);
            target.check(disk::read(path));
        }
    }
}

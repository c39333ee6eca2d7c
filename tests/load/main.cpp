// Measures the real server over loopback. docs/performance.md says what each table means.

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <functional>
#include <string>
#include <vector>

#include "load/measures.hpp"

namespace {

using namespace wits::load;

struct Measure {
    std::string name;
    std::function<void()> run;
};

std::vector<Measure> all_measures() {
    const char* chosen = std::getenv("MINDS");
    const std::size_t minds = chosen != nullptr ? std::stoul(chosen) : 15'000;
    return {{"start", measure_start},
            {"legacy", measure_legacy},
            {"village", [minds] { measure_village(minds, 0); }},
            {"gifts", [minds] { measure_village(minds, 10); }},
            {"ceiling", [minds] { measure_ceiling(minds, Through::server); }},
            {"library", [minds] { measure_ceiling(minds, Through::library); }},
            {"neighbours", measure_neighbours},
            {"cores", measure_cores},
            {"scaling", measure_scaling},
            {"memory", measure_memory},
            {"days", measure_days}};
}

int run(const std::vector<std::string>& wanted) {
    const std::vector<Measure> measures = all_measures();
    for (const std::string& name : wanted) {
        if (std::ranges::count(measures, name, &Measure::name) > 0) continue;
        fmt::print(stderr, "There is no measure '{}'. There are:", name);
        for (const Measure& measure : measures) fmt::print(stderr, " {}", measure.name);
        fmt::print(stderr, "\n");
        return 2;
    }
    for (const Measure& measure : measures) {
        if (!wanted.empty() && std::ranges::count(wanted, measure.name) == 0) continue;
        fmt::print("\n## {}\n\n", measure.name);
        measure.run();
    }
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    try {
        return run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}

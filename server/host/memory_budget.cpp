#include "host/memory_budget.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "platform/platform.hpp"

namespace wits::host {
namespace {

/// The other half is for requests, replies and saves on their way, and for what the estimates miss.
std::size_t bytes_for_all_worlds(const Settings& settings) {
    static const std::size_t of_the_machine = platform::memory_allowed();
    return settings.max_memory_bytes != 0 ? settings.max_memory_bytes : of_the_machine / 2;
}

bool is_near(std::size_t bytes, std::size_t most) {
    return bytes > most - most / 10;
}

}  // namespace

std::size_t bytes_for_a_world(const Settings& settings) {
    return settings.max_world_bytes != 0 ? settings.max_world_bytes : bytes_for_all_worlds(settings) / 3 * 2;
}

MemoryBudget::MemoryBudget(const Settings& settings)
    : most_(bytes_for_all_worlds(settings)), most_of_a_world_(bytes_for_a_world(settings)) {}

std::optional<std::string> MemoryBudget::objection_to_whole(std::size_t bytes) const {
    if (bytes <= std::max(most_, most_of_a_world_)) return std::nullopt;
    return fmt::format(
        "with all its minds loaded, this world takes about {} bytes of memory, and max_memory_bytes is {}", bytes,
        most_);
}

void MemoryBudget::Allowance::set(std::size_t bytes) {
    const std::size_t before = bytes_.exchange(bytes);
    budget_.used_ += bytes - before;
    if (before == 0 && bytes != 0) ++budget_.worlds_;
    if (before != 0 && bytes == 0) --budget_.worlds_;
}

bool MemoryBudget::Allowance::is_tight() const {
    return is_near(bytes_, budget_.most_of_a_world_) || is_near(budget_.used_, budget_.most_);
}

std::optional<std::string> MemoryBudget::Allowance::objection() const {
    const std::size_t own = bytes_;
    if (own > budget_.most_of_a_world_) {
        return fmt::format("this world's minds take about {} bytes of memory, and max_world_bytes is {}", own,
                           budget_.most_of_a_world_);
    }
    const std::size_t used = budget_.used_;
    const bool is_modest = own != 0 && own <= budget_.most_ / std::max<std::size_t>(budget_.worlds_, 1);
    if (used <= budget_.most_ || is_modest) return std::nullopt;
    return fmt::format("this server's worlds take about {} bytes of memory, and max_memory_bytes is {}", used,
                       budget_.most_);
}

}  // namespace wits::host

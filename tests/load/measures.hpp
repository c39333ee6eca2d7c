#pragma once

#include <cstddef>
#include <vector>

// Each prints a table.
namespace wits::load {

// speed.cpp
void measure_start();
void measure_legacy();
void measure_village(std::size_t minds, std::size_t gift_every);
enum class Through { server, library };
void measure_ceiling(std::size_t fewest, Through way);
void measure_cores();

// neighbours.cpp
void measure_neighbours();

// growth.cpp
void measure_scaling();
void measure_memory();
void measure_days();

/// The value that `share` of them do not exceed.
double percentile(std::vector<double> values, double share);

}  // namespace wits::load

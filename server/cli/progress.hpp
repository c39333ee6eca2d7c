#pragma once

#include <chrono>
#include <cstddef>
#include <string>

namespace wits::cli {

/// Says on stderr how far a long piece of work has come. A short one says nothing.
class Progress {
public:
    /// At a terminal it keeps to one line, unless the work `prints` there too, which is progress enough.
    explicit Progress(bool prints);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { clear(); }

    /// `share` is from 0 to 1.
    void report(const std::string& what, double share);
    /// Call it before printing anything else.
    void clear();

private:
    using Clock = std::chrono::steady_clock;

    bool at_terminal_;
    bool silent_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point next_report_;
    std::size_t shown_ = 0;
};

}  // namespace wits::cli

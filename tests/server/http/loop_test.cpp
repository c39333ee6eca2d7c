#include "http/loop.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <latch>
#include <mutex>
#include <stdexcept>
#include <string>

namespace wits::http {
namespace {

TEST(Loop, DispatchRunsAtOnceOnAFreeStrandAndPostDoesNot) {
    Loop loop(1);
    const Strand strand(loop);
    std::string order;
    std::mutex until_returned;
    loop.post([&] {
        const std::lock_guard lock(until_returned);
        strand.dispatch([&] { order += "dispatched "; });
        strand.post([&] {
            const std::lock_guard after(until_returned);
            order += "posted";
        });
        strand.dispatch([&] { order += " last"; });
        order += "returned ";
    });
    loop.stop();
    loop.run();
    EXPECT_EQ(order, "dispatched returned posted last");
}

TEST(Loop, AStrandKeepsItsOrderAcrossThreadsAndFailures) {
    Loop loop(4);
    const Strand strand(loop);
    int next = 0;
    strand.post([] { throw std::runtime_error("on purpose"); });
    for (int i = 0; i < 5000; ++i) strand.post([&next, i] { EXPECT_EQ(next++, i); });
    loop.stop();
    loop.run();
    EXPECT_EQ(next, 5000);
}

TEST(Loop, TasksThatHoldUpEveryThreadDoNotHoldUpTheNext) {
    constexpr int slow_tasks = 6;
    Loop loop(1);
    std::latch all_at_work(slow_tasks + 1);
    std::atomic<int> ended = 0;
    for (int i = 0; i <= slow_tasks; ++i) {
        loop.post([&] {
            all_at_work.arrive_and_wait();
            ++ended;
        });
    }
    loop.stop();
    loop.run();
    EXPECT_EQ(ended, slow_tasks + 1);
}

TEST(Loop, RepeatsATaskUntilItStops) {
    Loop loop(2);
    int runs = 0;
    int stops = 0;
    loop.on_stop([&] { ++stops; });
    loop.every(std::chrono::hours(1), [] { FAIL() << "too early"; });
    loop.every(std::chrono::milliseconds(1), [&] {
        if (++runs == 1) throw std::runtime_error("on purpose");
        if (runs >= 3) loop.stop();
    });
    loop.run();
    EXPECT_GE(runs, 3);
    EXPECT_EQ(stops, 1);
}

}  // namespace
}  // namespace wits::http

#pragma once

#include <boost/asio/basic_waitable_timer.hpp>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/strand.hpp>
#include <chrono>
#include <vector>

#include "http/loop.hpp"

// What the files of this folder share about Asio. Nothing outside it includes this.
namespace wits::http {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;
using Clock = std::chrono::steady_clock;
using Executor = asio::strand<asio::io_context::executor_type>;
using Timer = asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor>;

inline Clock::time_point from_now(std::chrono::duration<double> wait) {
    return Clock::now() + std::chrono::duration_cast<Clock::duration>(wait);
}

struct Loop::LoopState {
    std::size_t threads;
    asio::io_context context;
    asio::executor_work_guard<asio::io_context::executor_type> work = asio::make_work_guard(context);

    Executor control = asio::make_strand(context);  ///< Guards `work` and all below.
    asio::basic_signal_set<Executor> signals{control};
    std::vector<Task> stop_tasks;
    bool stopping = false;
};

}  // namespace wits::http

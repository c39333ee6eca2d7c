#include "http/loop.hpp"

#include <algorithm>
#include <boost/asio/dispatch.hpp>
#include <boost/asio/post.hpp>
#include <csignal>
#include <thread>
#include <utility>

#include "http/crew.hpp"
#include "http/loop_state.hpp"
#include "log.hpp"

namespace wits::http {
namespace {

void run_guarded(const Task& task) {
    try {
        task();
    } catch (const std::exception& error) {
        log::error("a task failed: {}", log::safe(error.what(), 1000));
    }
}

/// One type of handler for all tasks, so that Asio's templates are compiled once.
struct Guarded {
    Task task;
    void operator()() const {
        const Crew::AtWork busy;
        run_guarded(task);
    }
};

class Repeater : public std::enable_shared_from_this<Repeater> {
public:
    Repeater(asio::io_context& context, std::chrono::duration<double> period, Task task)
        : timer_(asio::make_strand(context)), period_(period), task_(std::move(task)) {}

    void wait() {
        timer_.expires_at(from_now(period_));
        timer_.async_wait([self = shared_from_this()](ErrorCode) {
            if (self->stopped_) return;
            const Crew::AtWork busy;
            run_guarded(self->task_);
            self->wait();
        });
    }

    void stop() {
        asio::post(timer_.get_executor(), Guarded{[self = shared_from_this()] {
                       self->stopped_ = true;
                       self->timer_.cancel();
                   }});
    }

private:
    Timer timer_;
    std::chrono::duration<double> period_;
    Task task_;
    bool stopped_ = false;
};

std::size_t usual_thread_count() {
    return std::clamp(std::thread::hardware_concurrency(), 1U, 4U);
}

}  // namespace

Loop::Loop(std::size_t threads) : state_(new LoopState{.threads = threads == 0 ? usual_thread_count() : threads}) {}

Loop::~Loop() = default;

void Loop::post(Task task) {
    asio::post(state_->context, Guarded{std::move(task)});
}

void Loop::every(std::chrono::duration<double> period, Task task) {
    const auto repeater = std::make_shared<Repeater>(state_->context, period, std::move(task));
    repeater->wait();
    on_stop([repeater] { repeater->stop(); });
}

void Loop::on_stop(Task task) {
    asio::post(state_->control, Guarded{[this, task = std::move(task)] {
                   if (state_->stopping) return task();
                   state_->stop_tasks.push_back(task);
               }});
}

void Loop::stop_on_signals() {
    state_->signals.add(SIGINT);
    state_->signals.add(SIGTERM);
#ifdef SIGBREAK
    state_->signals.add(SIGBREAK);  // Ctrl+Break, or the console window closing
#endif
    state_->signals.async_wait([this](ErrorCode cancelled, int) {
        if (cancelled) return;
        log::info("stopping");
        stop();
    });
}

void Loop::run() {
    Crew().run(state_->threads, [this] {
        while (!state_->context.stopped()) run_guarded([this] { state_->context.run(); });
    });
}

void Loop::stop() {
    asio::post(state_->control, Guarded{[this] {
                   state_->stopping = true;
                   state_->signals.cancel();
                   for (const Task& task : std::exchange(state_->stop_tasks, {})) run_guarded(task);
                   state_->work.reset();
               }});
}

struct Strand::StrandState {
    Executor executor;
};

Strand::Strand(Loop& loop)
    : state_(std::make_shared<StrandState>(StrandState{asio::make_strand(loop.state_->context)})) {}

void Strand::dispatch(Task task) const {
    asio::dispatch(state_->executor, Guarded{std::move(task)});
}

void Strand::post(Task task) const {
    asio::post(state_->executor, Guarded{std::move(task)});
}

}  // namespace wits::http

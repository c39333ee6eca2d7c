#include "http/connection.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <boost/asio/dispatch.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/http/status.hpp>
#include <ctime>
#include <functional>
#include <utility>

#include "http/cors.hpp"
#include "http/crew.hpp"
#include "log.hpp"
#include "secrets.hpp"

namespace wits::http {
namespace {

using Seconds = std::chrono::duration<double>;

/// How long requests in hand get to finish when the server stops. Docker kills after ten seconds.
constexpr Seconds stop_grace{5};
/// How long a refused client may be silent before its socket is closed.
constexpr double linger_seconds = 1;
/// A handler has no time limit. The timer runs all the same, as that is what keeps a stopping loop waiting.
constexpr double handling_seconds = 1e9;

/// A whole world takes longer to send than a step, so `read_timeout` is given again for each part of this size.
constexpr std::size_t bytes_per_timeout = 8U << 20U;

/// Sees to it that a request gets exactly one answer.
class Promise {
public:
    explicit Promise(std::shared_ptr<Connection> connection) : connection_(std::move(connection)) {}
    Promise(const Promise&) = delete;
    Promise& operator=(const Promise&) = delete;

    ~Promise() {
        if (!kept_) keep(error_response(500, "internal", "wits could not answer: its log says why", "server"));
    }

    void keep(Response response) {
        if (!kept_.exchange(true)) connection_->answer(std::move(response));
    }

private:
    std::shared_ptr<Connection> connection_;
    std::atomic<bool> kept_ = false;
};

std::string serialize(const Response& response, bool keep_alive, bool head_only, std::string_view cors) {
    const std::string_view reason =
        boost::beast::http::obsolete_reason(static_cast<boost::beast::http::status>(response.status));
    std::string text =
        fmt::format("HTTP/1.1 {} {}\r\nDate: {:%a, %d %b %Y %T} GMT\r\nConnection: {}\r\n{}", response.status, reason,
                    fmt::gmtime(std::time(nullptr)), keep_alive ? "keep-alive" : "close", cors);
    const bool has_body = response.status != 204 && response.status != 304;
    if (has_body) {
        text += fmt::format("Content-Type: {}\r\nContent-Length: {}\r\nX-Content-Type-Options: nosniff\r\n",
                            response.content_type, response.body.size());
    }
    for (const auto& [name, value] : response.headers) text += fmt::format("{}: {}\r\n", name, value);
    text += "\r\n";
    if (has_body && !head_only) text += response.body;
    return text;
}

}  // namespace

Site::Admission Site::admit(const std::shared_ptr<Connection>& connection) {
    const std::lock_guard lock(mutex_);
    if (stopping_) return Admission::stopping;
    if (connections_.size() >= settings_.max_connections) return Admission::full;
    connections_.emplace(connection.get(), connection);
    traffic_->set_connections(connections_.size());
    return Admission::admitted;
}

void Site::remove(const Connection* connection) {
    const std::lock_guard lock(mutex_);
    connections_.erase(connection);
    traffic_->set_connections(connections_.size());
}

void Site::stop() {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
    for (const auto& [key, weak] : connections_) {
        if (const auto connection = weak.lock()) connection->stop();
    }
}

Connection::Connection(std::shared_ptr<Site> site, Socket socket, std::string peer)
    : site_(std::move(site)),
      socket_(std::move(socket)),
      timer_(socket_.get_executor()),
      peer_(std::move(peer)),
      reader_(site_->settings(), site_->tokens(), site_->traffic()) {}

void Connection::start() {
    asio::dispatch(socket_.get_executor(), Task([self = shared_from_this()] { self->open(); }));
}

void Connection::answer(Response response) {
    // Either way the reply is written after the caller's own strand is free again.
    if (timer_.get_executor().running_in_this_thread() && in_handler_) {
        early_answer_ = std::move(response);
        return;
    }
    asio::post(timer_.get_executor(), Task([self = shared_from_this(), response = std::move(response)] {
                   if (self->phase_ == Phase::handling) self->reply(response);
               }));
}

void Connection::stop() {
    asio::post(timer_.get_executor(), Task([self = shared_from_this()] { self->wind_down(); }));
}

void Connection::wind_down() {
    const bool idle = phase_ == Phase::idle;
    if (phase_ == Phase::closed || (idle && has_served_)) return close();
    // A new connection's first request is as good as sent, so it gets a moment too.
    last_moment_ = std::min(last_moment_, from_now(idle ? Seconds(linger_seconds) : stop_grace));
    deadline_ = std::min(deadline_, last_moment_);
    watch();
}

void Connection::open() {
    ErrorCode error;
    socket_.non_blocking(true, error);
    const Site::Admission admission = site_->admit(shared_from_this());
    if (error || admission == Site::Admission::stopping) return close();
    if (admission == Site::Admission::full) {
        const std::string message = fmt::format("{} connections are open already: close some, or raise max_connections",
                                                site_->settings().max_connections);
        return refuse(error_response(503, "too_many_connections", message, "connection"));
    }
    enter(Phase::idle, site_->settings().idle_timeout);
    const std::size_t bytes = socket_.read_some(reader_.room(), error);
    error == asio::error::would_block ? read() : on_read(error, bytes);
}

void Connection::await_request() {
    if (is_ending()) return close();
    enter(Phase::idle, site_->settings().idle_timeout);
    parse();
}

void Connection::read() {
    if (phase_ == Phase::idle && reader_.has_begun()) enter(Phase::reading, site_->settings().read_timeout);
    watch();
    socket_.async_read_some(reader_.room(), [self = shared_from_this(), drains = phase_ == Phase::draining](
                                                ErrorCode error, std::size_t bytes) {
        if (drains) return error ? self->close() : self->linger();
        self->on_read(error, bytes);
    });
}

void Connection::on_read(ErrorCode error, std::size_t bytes) {
    if (phase_ != Phase::idle && phase_ != Phase::reading) return;  // the deadline came first
    if (!error) {
        reader_.received(bytes);
        return parse();
    }
    if (phase_ == Phase::idle) return close();
    refuse(error_response(400, "incomplete_request", "the connection ended before the request did", "connection"));
}

void Connection::parse() {
    const std::size_t parts_before = reader_.body_bytes() / bytes_per_timeout;
    const Reader::ReadStatus status = reader_.advance();
    if (reader_.body_bytes() / bytes_per_timeout > parts_before) enter(Phase::reading, site_->settings().read_timeout);
    switch (status) {
        case Reader::ReadStatus::needs_bytes: return read();
        case Reader::ReadStatus::complete: return handle();
        case Reader::ReadStatus::refused: return refuse(reader_.take_refusal());
        case Reader::ReadStatus::needs_continue:
            output_ = "HTTP/1.1 100 Continue\r\n\r\n";
            return write(&Connection::await_body);
    }
}

void Connection::await_body() {
    enter(Phase::reading, site_->settings().read_timeout);
    read();
}

void Connection::handle() {
    const Crew::AtWork busy;
    enter(Phase::handling, handling_seconds);
    Request request = reader_.take_request();
    if (reader_.exchange().is_preflight) return reply(preflight_response());
    request.peer = peer_;
    in_handler_ = true;
    try {
        site_->handler()(std::move(request), [promise = std::make_shared<Promise>(shared_from_this())](
                                                 Response response) { promise->keep(std::move(response)); });
    } catch (const std::exception& error) {
        log::error("{} failed: {}", reader_.exchange().summary, log::safe(error.what(), 1000));
    }
    in_handler_ = false;
    if (const auto response = std::exchange(early_answer_, std::nullopt)) return reply(*response);
    watch();
}

void Connection::reply(const Response& response) {
    has_served_ = true;
    tally().count_duration(Clock::now() - phase_began_);
    if (reader_.exchange().keep_alive && !is_ending()) return send(response, true, &Connection::await_request);
    send(response, false, reader_.has_begun() ? &Connection::linger : &Connection::close);
}

void Connection::refuse(const Response& response) {
    send(response, false, &Connection::linger);
}

void Connection::send(const Response& response, bool keep_alive, Continuation next) {
    const RequestTraits& exchange = reader_.exchange();
    // A client that leaves a used connection open has done nothing wrong.
    const bool is_routine = phase_ == Phase::idle && has_served_ && !reader_.has_begun();
    if (!is_routine) tally().count_reply(response.status);
    if (response.status >= 400 && !is_routine) {
        log::at(response.status == 500 ? log::Level::error : log::Level::warning, "refused {} from {}: {} {}",
                exchange.summary, peer_, response.status, log::safe(response.body, 1000));
    } else {
        log::debug("answered {} from {}: {}", exchange.summary, peer_, response.status);
    }
    const std::string cors = cors_headers(site_->settings(), exchange.origin);
    if (response.status >= 400) {
        Response refusal = response;  // It may quote the request, and a game may show or log it.
        refusal.body = secrets::hide(response.body);
        output_ = serialize(refusal, keep_alive, exchange.head_only, cors);
    } else {
        output_ = serialize(response, keep_alive, exchange.head_only, cors);
    }
    write(next);
}

void Connection::write(Continuation next) {
    const std::size_t parts = 1 + output_.size() / bytes_per_timeout;
    enter(Phase::writing, site_->settings().read_timeout * static_cast<double>(parts));
    const auto then = [self = shared_from_this(), next](ErrorCode error, std::size_t) {
        if (error || self->phase_ == Phase::closed) return self->close();
        std::string().swap(self->output_);
        std::invoke(next, self);
    };
    ErrorCode comes_again;
    const std::size_t sent = socket_.write_some(asio::buffer(output_), comes_again);
    // Requests that are already waiting take their turn with other clients', and do not pile up on the stack.
    if (sent == output_.size() && !reader_.has_begun()) return then({}, sent);
    watch();
    asio::async_write(socket_, asio::buffer(output_) + sent, then);
}

// To close a socket with bytes unread resets it, and the client may then lose the reply. So read on, and drop them.
void Connection::linger() {
    if (phase_ == Phase::closed) return;
    if (phase_ != Phase::draining) {
        ErrorCode ignored;
        socket_.shutdown(Socket::shutdown_send, ignored);
        last_moment_ = std::min(last_moment_, from_now(Seconds(site_->settings().read_timeout)));
    }
    enter(Phase::draining, linger_seconds);
    read();
}

void Connection::close() {
    if (std::exchange(phase_, Phase::closed) == Phase::closed) return;
    site_->remove(this);
    ErrorCode ignored;
    socket_.close(ignored);
    timer_.cancel();
}

Traffic::RouteCounts& Connection::tally() const {
    Traffic::RouteCounts* of_route = reader_.exchange().tally;
    return of_route != nullptr ? *of_route : site_->traffic().tally_of_no_route();
}

void Connection::enter(Phase phase, double seconds) {
    phase_ = phase;
    phase_began_ = Clock::now();
    deadline_ = std::min(phase_began_ + std::chrono::duration_cast<Clock::duration>(Seconds(seconds)), last_moment_);
}

// Called before each wait. A timer that rings early just starts again, which costs less than to move it every time.
void Connection::watch() {
    if (deadline_ >= alarm_) return;
    alarm_ = deadline_;
    timer_.expires_at(alarm_);
    timer_.async_wait([self = shared_from_this()](ErrorCode moved) {
        if (moved || self->phase_ == Phase::closed) return;
        self->alarm_ = Clock::time_point::max();
        Clock::now() < self->deadline_ ? self->watch() : self->on_deadline();
    });
}

void Connection::on_deadline() {
    if (is_ending() || phase_ == Phase::writing) {
        if (phase_ != Phase::idle && phase_ != Phase::draining) {
            log::warning("gave up on {} from {}: {}", reader_.exchange().summary, peer_,
                         is_ending() ? "the server is stopping" : "it did not read the reply in time");
        }
        return close();
    }
    const Settings& settings = site_->settings();
    const bool idle = phase_ == Phase::idle;
    const char* limit = idle ? "idle_timeout" : "read_timeout";
    const std::string message = fmt::format("no whole request came in {} s, which is the {}",
                                            idle ? settings.idle_timeout : settings.read_timeout, limit);
    ErrorCode ignored;
    socket_.cancel(ignored);
    refuse(error_response(408, limit, message, "connection"));
}

}  // namespace wits::http

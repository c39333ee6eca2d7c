#include "load/http.hpp"

#include <fmt/core.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <stdexcept>

namespace wits::load {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;

/// Beast reads 512 bytes at a time into a buffer that has no more room.
constexpr std::size_t buffer_bytes = 65536;

tcp::endpoint loopback(std::uint16_t port) {
    return {asio::ip::address_v4::loopback(), port};
}

/// Returns whether the client wants the connection kept.
bool answer_one(tcp::socket& socket, boost::beast::flat_buffer& buffer) {
    boost::system::error_code error;
    http::request<http::string_body> request;
    http::read(socket, buffer, request, error);
    if (error) return false;
    http::response<http::string_body> response(http::status::ok, request.version(), "true");
    response.keep_alive(request.keep_alive());
    response.prepare_payload();
    http::write(socket, response, error);
    return !error && request.keep_alive();
}

}  // namespace

struct Client::State {
    std::uint16_t port = 0;
    bool keeps_alive = false;
    asio::io_context context;
    tcp::socket socket{context};
    boost::beast::flat_buffer buffer;
};

Client::Client(std::uint16_t port, Connection connection) : state_(new State{port, connection == Connection::kept}) {
    state_->buffer.reserve(buffer_bytes);
}

Client::~Client() = default;

std::string Client::send(const Request& request) {
    tcp::socket& socket = state_->socket;
    if (!socket.is_open()) {
        socket.connect(loopback(state_->port));
        socket.set_option(tcp::no_delay(true));
    }
    http::request<http::string_body> sent(request.body.empty() ? http::verb::get : http::verb::post, request.target, 11,
                                          request.body);
    sent.set(http::field::host, "localhost");
    sent.keep_alive(state_->keeps_alive);
    sent.prepare_payload();
    http::write(socket, sent);
    http::response<http::string_body> reply;
    http::read(socket, state_->buffer, reply);
    if (!state_->keeps_alive) socket.close();
    if (reply.result() != http::status::ok) {
        throw std::runtime_error(fmt::format("{} gave {}: {}", request.target, reply.result_int(), reply.body()));
    }
    return std::move(reply.body());
}

std::uint16_t free_port() {
    asio::io_context context;
    return tcp::acceptor(context, loopback(0)).local_endpoint().port();
}

bool is_listening(std::uint16_t port) {
    asio::io_context context;
    boost::system::error_code error;
    tcp::socket(context).connect(loopback(port), error);
    return !error;
}

void serve_nothing(std::uint16_t port) {
    asio::io_context context(1);
    tcp::acceptor acceptor(context, loopback(port));
    boost::beast::flat_buffer buffer;
    buffer.reserve(buffer_bytes);
    while (true) {
        tcp::socket socket = acceptor.accept();
        buffer.clear();
        while (answer_one(socket, buffer)) {
        }
    }
}

}  // namespace wits::load

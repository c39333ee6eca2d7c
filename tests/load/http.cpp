#include "load/http.hpp"

#include <fmt/format.h>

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

/// One connection of the bare server, for one request.
struct Exchange : std::enable_shared_from_this<Exchange> {
    explicit Exchange(tcp::socket accepted) : socket(std::move(accepted)) { buffer.reserve(buffer_bytes); }

    void read() {
        http::async_read(socket, buffer, request,
                         [self = shared_from_this()](boost::system::error_code error, std::size_t) {
                             if (!error) self->answer();
                         });
    }

    void answer() {
        boost::system::error_code ignored;
        socket.write_some(asio::buffer(std::string_view("HTTP/1.1 200 OK\r\nContent-Length: 4\r\n\r\ntrue")), ignored);
    }

    tcp::socket socket;
    boost::beast::flat_buffer buffer;
    http::request<http::string_body> request;
};

void accept_next(tcp::acceptor& acceptor) {
    acceptor.async_accept([&acceptor](boost::system::error_code error, tcp::socket socket) {
        if (!error) std::make_shared<Exchange>(std::move(socket))->read();
        accept_next(acceptor);
    });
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
    http::response_parser<http::string_body> parser;
    parser.body_limit(UINT64_MAX);
    http::read(socket, state_->buffer, parser);
    http::response<http::string_body>& reply = parser.get();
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
    accept_next(acceptor);
    context.run();
}

}  // namespace wits::load

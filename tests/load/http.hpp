#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "load/link.hpp"

namespace wits::load {

/// Talks to a port on loopback.
class Client : public Link {
public:
    enum class Connection { kept, one_per_request };

    Client(std::uint16_t port, Connection connection);
    ~Client() override;

    std::string send(const Request& request) override;

private:
    struct State;

    std::unique_ptr<State> state_;
};

std::uint16_t free_port();
bool is_listening(std::uint16_t port);

/// The least that a server can do: on one thread, it reads each connection's request and answers `true`.
void serve_nothing(std::uint16_t port);

}  // namespace wits::load

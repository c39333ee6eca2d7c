#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "http/loop.hpp"
#include "http/message.hpp"
#include "http/traffic.hpp"
#include "settings/settings.hpp"

namespace wits::http {

/// Listens for HTTP/1.0 and 1.1, and hands on each whole request that is within the limits and passes the checks of
/// `http/access.hpp`. It serves while the loop runs.
class Server {
public:
    /// Binds at once. Throws Error if the port is taken, or if an address needs a token and there is none.
    Server(Loop& loop, const Settings& settings, Handler handler,
           std::shared_ptr<Traffic> traffic = std::make_shared<Traffic>());

    /// The port in use, which the system chose if the setting was 0.
    [[nodiscard]] std::uint16_t port() const { return port_; }

    /// One for each address, such as "http://127.0.0.1:8080".
    [[nodiscard]] const std::vector<std::string>& urls() const { return urls_; }

private:
    std::uint16_t port_ = 0;
    std::vector<std::string> urls_;
};

}  // namespace wits::http

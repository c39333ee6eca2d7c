#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace wits::load {

/// A server in a process of its own, with a folder that goes when it does. For Linux only.
class Server {
public:
    struct Options {
        /// For `wits serve`.
        std::vector<std::string> arguments;
        /// How many of the machine's cores it may use, or 0 for all.
        int cores = 0;
        /// The text of a pack to serve in place of the built-in ones.
        std::string pack;
    };

    struct Bare {};

    /// Both return once the port takes connections. The program is `$WITS`, or the one that was built with this.
    explicit Server(const Options& options);
    explicit Server(Bare /*tag*/);
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    [[nodiscard]] std::uint16_t port() const { return port_; }
    /// Of all its threads, in the kernel too.
    [[nodiscard]] double cpu_seconds() const;
    [[nodiscard]] double resident_bytes() const;
    [[nodiscard]] double stored_bytes() const;

private:
    void start(const std::function<void()>& become_the_server);

    std::filesystem::path folder_;
    std::uint16_t port_ = 0;
    pid_t process_ = 0;
};

/// `process` is an id, or `self`.
double resident_bytes_of(const std::string& process);

/// On a steady clock.
double seconds_now();
void sleep_until(double seconds);

}  // namespace wits::load

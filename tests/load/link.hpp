#pragma once

#include <string>

namespace wits::load {

/// With no body, it is a GET.
struct Request {
    std::string target;
    std::string body;
};

/// A game's way to wits, one request at a time.
class Link {
public:
    Link() = default;
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    virtual ~Link() = default;

    /// The body of the reply. Throws unless its status is 200.
    virtual std::string send(const Request& request) = 0;
};

}  // namespace wits::load

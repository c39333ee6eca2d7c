#pragma once

#include <wits.h>

#include <memory>
#include <stdexcept>
#include <string>

#include "load/link.hpp"
#include "load/server.hpp"

namespace wits::load {

/// libwits, in this process.
class Library : public Link {
public:
    std::string send(const Request& request) override {
        const double start = seconds_now();
        const std::unique_ptr<const wits_reply, decltype(&wits_free)> reply(
            wits_request(engine_.get(), "POST", request.target.c_str(), request.body.data(), request.body.size()),
            wits_free);
        seconds_ += seconds_now() - start;
        if (reply->status != 200) throw std::runtime_error(request.target + " gave " + reply->body);
        return {reply->body, reply->size};
    }

    /// The time that its calls have taken.
    [[nodiscard]] double cpu_seconds() const { return seconds_; }
    /// Of the whole process.
    [[nodiscard]] static double resident_bytes() { return resident_bytes_of("self"); }

private:
    std::unique_ptr<wits_engine, decltype(&wits_destroy)> engine_{wits_create(), wits_destroy};
    double seconds_ = 0;
};

}  // namespace wits::load

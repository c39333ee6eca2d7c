#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

#include "api/operation.hpp"
#include "library/shelf.hpp"
#include "library/warning_log.hpp"
#include "logic/limits.hpp"

namespace wits::library {

/// Hosts worlds in memory, on its callers' threads.
class Engine {
public:
    /// Each may throw a Refusal.
    api::Reply answer(std::string_view method, std::string_view target, const std::string& body);
    void set_limit(std::string_view name, std::int64_t value);

    Shelf& shelf() { return shelf_; }
    WarningLog& log() { return log_; }

private:
    class KeptWorld;

    api::Reply apply(const api::Operation& operation, const api::SentRequest& sent);
    std::shared_ptr<KeptWorld> find_or_add(const api::Operation& operation);
    void drop_if_vacant(const std::string& name);
    api::Reply list_worlds();

    WarningLog log_;
    Shelf shelf_{log_};

    std::mutex mutex_;
    Limits limits_;
    std::map<std::string, std::shared_ptr<KeptWorld>> worlds_;
};

}  // namespace wits::library

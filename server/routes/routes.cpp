#include "routes/routes.hpp"

#include <fmt/format.h>

#include "api/router.hpp"
#include "http/public_paths.hpp"
#include "model/interpreter.hpp"
#include "routes/page.hpp"
#include "routes/site.hpp"
#include "wire/target.hpp"

namespace wits::routes {
namespace {

http::Response refusal_response(const wire::Refusal& refusal, const std::string& path) {
    http::Response response = host::response_of(api::Reply(refusal));
    if (refusal.status() != 405) return response;
    std::string allowed = site_route_at(path) != nullptr || http::is_page_path(path) ? "GET" : "";
    for (const std::string& method : api::methods_at(path)) allowed += (allowed.empty() ? "" : ", ") + method;
    response.headers.emplace_back("Allow", allowed);
    return response;
}

/// `world` is empty for a route that is about the whole server.
void require_access(const http::Request& request, std::string_view world, const std::string& path) {
    if (!request.only_world || *request.only_world == world) return;
    throw wire::Refusal(403, "forbidden", fmt::format("this token opens only the world {}", *request.only_world), path);
}

}  // namespace

void answer(const Served& served, http::Request request, const http::Respond& respond) {
    const std::string path(wire::path_of(request.target));
    try {
        if (http::is_page_path(path)) {
            if (request.method != "GET") throw api::wrong_method(path, {"GET"});
            return respond(page_file(path));
        }
        if (const SiteRoute* route = site_route_at(path)) {
            if (request.method != "GET") throw api::wrong_method(path, {"GET"});
            require_access(request, "", path);
            return respond(route->answer(served));
        }
        if (const auto sandbox = api::inner_target(request.target, "sandboxes")) {
            const api::Operation operation = api::decode(request.method, sandbox->target, request.body);
            require_access(request, operation.world, path);
            const api::SentRequest sent{request.method, sandbox->target, request.body};
            return respond(host::response_of(served.host.sandboxes().apply(sandbox->name, operation, sent)));
        }
        api::Operation operation = api::decode(request.method, request.target, request.body);
        require_access(request, operation.world, path);
        host::Job job{std::move(operation), std::move(request), respond};
        if (served.interpreter == nullptr || !served.interpreter->take(job)) served.host.submit(std::move(job));
    } catch (const wire::Refusal& refusal) {
        respond(refusal_response(refusal, path));
    } catch (const store::StoreError& error) {
        respond(http::error_response(503, "storage", error.what(), path));
    }
}

}  // namespace wits::routes

#include "api/router.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "api/request.hpp"
#include "document/text.hpp"
#include "inspect/routes.hpp"
#include "legacy/routes.hpp"
#include "logic/names.hpp"
#include "v1/routes.hpp"
#include "wire/target.hpp"

namespace wits::api {
namespace {

bool is_version_1(std::string_view path) {
    return path.starts_with("/v1/");
}

const std::vector<Route>& routes_for(std::string_view path) {
    return is_version_1(path) ? v1::routes() : legacy::routes();
}

/// Takes `/segment` from the front of a path.
std::string_view take_segment(std::string_view& path) {
    const std::string_view segment = path.substr(1, path.find('/', 1) - 1);
    path.remove_prefix(segment.size() + 1);
    return segment;
}

/// Whether a path fits a pattern, with or without a last slash. Tells `bind` what stands for each `{...}`.
bool fits(std::string_view pattern, std::string_view path,
          FunctionRef<void(std::string_view name, std::string_view text)> bind) {
    while (!pattern.empty() && path.starts_with('/')) {
        const std::string_view wanted = take_segment(pattern);
        const std::string_view given = take_segment(path);
        if (wanted.starts_with('{') ? given.empty() : wanted != given) return false;
        if (wanted.starts_with('{')) bind(wanted, given);
    }
    return pattern.empty() && (path.empty() || path == "/");
}

bool fits(std::string_view pattern, std::string_view path) {
    return fits(pattern, path, [](std::string_view, std::string_view) {});
}

const Route* route_at(std::string_view method, std::string_view path) {
    for (const Route& route : routes_for(path)) {
        if (route.method == method && fits(route.pattern, path)) return &route;
    }
    return nullptr;
}

const Route& find_route(std::string_view method, std::string_view path) {
    if (const Route* route = route_at(method, path)) return *route;
    if (const auto allowed = methods_at(path); !allowed.empty()) throw wrong_method(path, allowed);
    throw wire::Refusal(404, "not_found", "there is no such route: /openapi.json lists them", std::string(path));
}

std::optional<std::int64_t> read_count(const wire::Json& json) {
    constexpr std::int64_t largest = std::int64_t{1} << 52;
    if (!json) return std::nullopt;
    if (json.integer() < 0 || json.integer() > largest) json.refuse(json.where() + " must be from 0 to 2^52");
    return json.integer();
}

Ticket read_ticket(const Route& route, RouteRequest& request) {
    std::vector<std::string_view> keys = route.keys;
    keys.insert(keys.end(), {"client", "epoch", "seq"});
    const wire::Json& body = request.body;
    request.expect_keys(body, keys);
    return {read_id_if_any(body["client"]), read_count(body["epoch"]), read_count(body["seq"])};
}

NamedPack read_named_pack(const Route& route, const RouteRequest& request) {
    const auto takes = [&](std::string_view key) { return std::ranges::count(route.keys, key) > 0; };
    if (!takes("pack")) return {};
    if (!takes("switch_pack")) return {request.body["pack"].text_or("")};
    return {request.body["pack"].text_or(request.parameter("pack").value_or("")),
            request.body["switch_pack"].boolean_or(request.parameter("switch_pack") == "true")};
}

wire::Body read_body(const Route& route, const std::string& text) {
    try {
        return wire::Body(text);
    } catch (const wire::Refusal& refusal) {
        if (route.if_not_json.empty()) throw;
        const std::string message = fmt::format("{} ({})", route.if_not_json, refusal.what());
        throw wire::Refusal(refusal.status(), refusal.code(), message, refusal.where());
    }
}

Operation decode_on(const Route& route, std::string_view target, const std::string& text) {
    const std::string_view path = wire::path_of(target);
    const bool has_body = route.method == "POST";
    const std::string nothing;
    const wire::Body body = read_body(route, has_body ? text : nothing);
    RouteRequest request{.target = target, .body = body.root()};
    std::string world(legacy::world_name);
    fits(route.pattern, path, [&](std::string_view name, std::string_view encoded) {
        std::string& value = name == "{world}" ? world : name == "{layer}" ? request.layer : request.id;
        value = wire::percent_decode(encoded);
        if (name == "{layer}" || is_valid_id(value)) return;
        throw wire::Refusal(400, "malformed", fmt::format("'{}' cannot stand for {}: {}", value, name, id_rule), "");
    });
    Ticket ticket = has_body && is_version_1(path) ? read_ticket(route, request) : Ticket();
    Operation operation = route.decode(request);
    operation.world = std::move(world);
    operation.path = path;
    operation.ticket = std::move(ticket);
    operation.pack = read_named_pack(route, request);
    operation.warnings = std::move(request.warnings);
    return operation;
}

}  // namespace

Operation decode(std::string_view method, std::string_view target, const std::string& body) {
    const std::string_view path = wire::path_of(target);
    try {
        const std::optional<InnerTarget> moment = inner_target(target, "moments");
        if (!moment) return decode_on(find_route(method, path), target, body);
        const Route& route = find_route(method, wire::path_of(moment->target));
        return inspect::at_moment(moment->name, method, decode_on(route, moment->target, body));
    } catch (const Error& error) {
        throw wire::Refusal::of(error, std::string(path));
    }
}

std::optional<InnerTarget> inner_target(std::string_view target, std::string_view collection) {
    constexpr std::string_view worlds = "/v1/worlds/";
    const std::string_view path = wire::path_of(target);
    const std::size_t after_world = path.find('/', worlds.size());
    if (!path.starts_with(worlds) || after_world == std::string_view::npos) return std::nullopt;
    std::string_view rest = path.substr(after_world);
    if (take_segment(rest) != collection || rest.empty()) return std::nullopt;
    const std::string_view name = take_segment(rest);
    return InnerTarget{wire::percent_decode(name),
                       fmt::format("{}{}{}", path.substr(0, after_world), rest, target.substr(path.size()))};
}

std::vector<std::string> methods_at(std::string_view path) {
    std::vector<std::string> methods;
    for (const Route& route : routes_for(path)) {
        if (fits(route.pattern, path)) methods.emplace_back(route.method);
    }
    return methods;
}

const std::vector<RouteName>& route_names() {
    static const std::vector<RouteName> names = [] {
        std::vector<RouteName> all;
        for (const auto* table : {&v1::routes(), &legacy::routes()}) {
            for (const Route& route : *table) all.push_back({route.method, route.pattern});
        }
        return all;
    }();
    return names;
}

std::optional<std::size_t> route_number(std::string_view method, std::string_view path) {
    const Route* route = route_at(method, path);
    if (route == nullptr) return std::nullopt;
    return static_cast<std::size_t>(route - routes_for(path).data()) + (is_version_1(path) ? 0 : v1::routes().size());
}

wire::Refusal wrong_method(std::string_view path, const std::vector<std::string>& allowed) {
    return {405, "wrong_method", "this route takes " + list_in_words(allowed), std::string(path)};
}

}  // namespace wits::api

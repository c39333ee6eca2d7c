#include "routes/metrics.hpp"

#include <fmt/format.h>

#include "api/router.hpp"
#include "http/public_paths.hpp"
#include "platform/platform.hpp"

namespace wits::routes {
namespace {

using http::Traffic;

// The routes are numbered in this order: the worlds', the server's, the inspector's page, its files, and no route.
// Labels come from these tables alone, so no request can add one.
std::vector<std::string> labels_of_routes() {
    std::vector<std::string> labels;
    const auto add = [&](std::string_view method, std::string_view pattern) {
        labels.push_back(fmt::format(R"(method="{}",route="{}")", method, pattern));
    };
    for (const api::RouteName& route : api::route_names()) add(route.method, route.pattern);
    for (const SiteRoute& route : site_routes()) add("GET", route.path);
    add("GET", "/");
    add("GET", std::string(http::page_folder) + "{file}");
    add("other", "other");
    return labels;
}

std::size_t number_of_route(std::string_view method, std::string_view path) {
    const std::size_t first_of_site = api::route_names().size();
    const std::size_t page = first_of_site + site_routes().size();
    const std::size_t none = page + 2;
    if (http::is_page_path(path)) return method != "GET" ? none : path == "/" ? page : page + 1;
    if (const auto number = api::route_number(method, path)) return *number;
    const SiteRoute* route = method == "GET" ? site_route_at(path) : nullptr;
    return route == nullptr ? none : first_of_site + static_cast<std::size_t>(route - site_routes().data());
}

class Exposition {
public:
    void family(std::string_view name, std::string_view type, std::string_view help) {
        name_ = name;
        text_ += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
    }

    /// Of the last family.
    void sample(std::string_view suffix, std::string_view labels, double value) {
        text_ += fmt::format("{}{}{{{}}} {}\n", name_, suffix, labels, value);
    }

    template <class Number>
    void single(std::string_view name, std::string_view help, Number value) {
        family(name, name.ends_with("_total") ? "counter" : "gauge", help);
        text_ += fmt::format("{} {}\n", name, value);
    }

    std::string take() { return std::move(text_); }

private:
    std::string_view name_;
    std::string text_;
};

void write_statuses(Exposition& out, const std::string& labels, const Traffic::RouteCounts& tally) {
    for (std::size_t i = 0; i < tally.by_status.size(); ++i) {
        const auto count = static_cast<double>(tally.by_status[i]);
        const std::string status = i < Traffic::statuses.size() ? std::to_string(Traffic::statuses[i]) : "other";
        if (count > 0) out.sample("", fmt::format(R"({},status="{}")", labels, status), count);
    }
}

void write_durations(Exposition& out, const std::string& labels, const Traffic::RouteCounts& tally) {
    if (tally.nanoseconds == 0) return;
    double count = 0;
    for (std::size_t i = 0; i < tally.by_duration.size(); ++i) {
        count += static_cast<double>(tally.by_duration[i]);
        const bool has_end = i < Traffic::bucket_ends.size();
        const std::string end =
            has_end ? fmt::format("{}", static_cast<double>(Traffic::bucket_ends[i]) / 1e6) : "+Inf";
        out.sample("_bucket", fmt::format(R"({},le="{}")", labels, end), count);
    }
    out.sample("_sum", labels, static_cast<double>(tally.nanoseconds) / 1e9);
    out.sample("_count", labels, count);
}

void write_traffic(Exposition& out, const Traffic& traffic) {
    const std::vector<std::string> labels = labels_of_routes();
    out.family("wits_requests_total", "counter", "Replies, by route and status.");
    for (std::size_t i = 0; i < labels.size(); ++i) write_statuses(out, labels[i], traffic.tallies().at(i));
    out.family("wits_request_duration_seconds", "histogram", "From a whole request to its reply.");
    for (std::size_t i = 0; i < labels.size(); ++i) write_durations(out, labels[i], traffic.tallies().at(i));
    out.single("wits_connections", "Open connections.", traffic.connections());
}

void write_census(Exposition& out, const host::Census& census) {
    const store::Backlog& backlog = census.backlog;
    const std::chrono::duration<double> lag =
        backlog.since == store::never ? store::Clock::duration::zero() : store::Clock::now() - backlog.since;
    out.single("wits_worlds_in_memory", "Worlds in memory.", census.worlds);
    out.single("wits_minds_in_memory", "Minds in memory.", census.minds);
    out.single("wits_worlds_bytes", "About how much memory the worlds take.", census.bytes);
    out.single("wits_worlds_max_bytes", "How much they may take.", census.most_bytes);
    out.single("wits_storage_lag_seconds", "The age of the oldest change that is not yet committed.", lag.count());
    out.single("wits_storage_pending_records", "Writes and erasures that wait for a commit.", backlog.records);
    out.single("wits_storage_pending_bytes", "The size of their keys and values.", backlog.bytes);
    out.single("wits_storage_commits_total", "Commits that succeeded.", backlog.commits);
    out.single("wits_storage_failures_total", "Commits that failed.", backlog.failures);
}

void write_usage(Exposition& out, const platform::ResourceUse& usage) {
    out.single("process_cpu_seconds_total", "User and system CPU time.", usage.cpu_seconds);
    if (usage.resident_bytes) out.single("process_resident_memory_bytes", "Resident memory.", *usage.resident_bytes);
}

}  // namespace

std::shared_ptr<http::Traffic> new_traffic() {
    return std::make_shared<Traffic>(labels_of_routes().size() - 1, number_of_route);
}

http::Response metrics(const Served& served) {
    Exposition out;
    write_traffic(out, served.traffic);
    write_census(out, served.host.census());
    write_usage(out, platform::usage());
    return {.body = out.take(), .content_type = "text/plain; version=0.0.4; charset=utf-8"};
}

}  // namespace wits::routes

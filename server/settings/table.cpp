#include "settings/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "logic/decimal.hpp"
#include "logic/error.hpp"
#include "logic/unicode.hpp"

namespace wits {
namespace {

constexpr std::string_view general = "Options";
constexpr std::string_view admission = "Access";
constexpr std::string_view http_limits = "Limits of HTTP";
constexpr std::string_view mind_limits = "Limits of the minds";
constexpr std::string_view language_model = "Language model";

constexpr auto settings_table = std::to_array<Setting>({
    {"port", &Settings::port, general, "N", "Port to listen on; 0 takes any free one", 0, 65'535},
    {"bind", &Settings::bind, general, "ADDR,...", "Addresses to listen on"},
    {"data", &Settings::data, general, "DIR", "Folder to save in, if not the platform's usual one"},
    {"store", &Settings::store, general, "URL", "postgresql://... to save there, and share it with other servers"},
    {"record", &Settings::record, general, "DIR", "Folder to record requests in, for wits replay"},
    {"threads", &Settings::threads, general, "N", "Threads to start with; 0 is one a core, up to four", 0, 256},
    {"log_level", &Settings::log_level, general, "LEVEL", "debug, info, warning, error or off"},
    {"save_interval", &Settings::save_interval, general, "SECONDS", "Time between saves of perceptions and decisions",
     0.01, 3600},
    {"unload_after", &Settings::unload_after, general, "SECONDS", "Time unused before a mind or world leaves memory",
     0.01, 31'536'000},

    {"token", &Settings::token, admission, "TEXT", "Secret that every request must bring"},
    {"world_tokens", &Settings::world_tokens, admission, "FILE", "Lines of `world: token`; each opens one world"},
    {"allowed_hosts", &Settings::allowed_hosts, admission, "NAME,...",
     "Host names to accept with no token, beside loopback"},
    {"allowed_origins", &Settings::allowed_origins, admission, "URL,...",
     "Sites whose pages may call this server, as https://game.example"},
    {"no_token", &Settings::no_token, admission, "", "Allow an address other than loopback with no token"},

    {"max_body_bytes", &Settings::max_body_bytes, http_limits, "N", "Size of a request's body"},
    {"max_import_bytes", &Settings::max_import_bytes, http_limits, "N", "Size of a world to import", 1, 4e9},
    {"max_header_bytes", &Settings::max_header_bytes, http_limits, "N", "Size of a request's headers", 256, 65'000},
    {"max_connections", &Settings::max_connections, http_limits, "N", "Connections open at once"},
    {"read_timeout", &Settings::read_timeout, http_limits, "SECONDS", "Time to send a request, or to read a reply",
     0.01, 86'400},
    {"idle_timeout", &Settings::idle_timeout, http_limits, "SECONDS", "Time a connection may stay unused", 0.01,
     86'400},

    {"max_worlds", &Settings::max_worlds, mind_limits, "N", "Worlds on this server"},
    {"max_minds", &Settings::max_minds, mind_limits, "N", "Minds in a world"},
    {"max_entities", &Settings::max_entities, mind_limits, "N", "Entities out of sight that a mind remembers"},
    {"max_episodes", &Settings::max_episodes, mind_limits, "N", "Episodes that a mind remembers"},
    {"max_emotions", &Settings::max_emotions, mind_limits, "N", "Emotions active in a mind"},
    {"max_beliefs", &Settings::max_beliefs, mind_limits, "N", "Beliefs in a mind"},
    {"max_steps", &Settings::max_steps, mind_limits, "N", "Steps of work in one decision"},
    {"max_memory_bytes", &Settings::max_memory_bytes, mind_limits, "N",
     "Memory for all worlds; 0 is half of the machine's", 0, 1e15},
    {"max_world_bytes", &Settings::max_world_bytes, mind_limits, "N", "Memory for one world; 0 is two thirds of that",
     0, 1e15},
    {"max_checkpoint_bytes", &Settings::max_checkpoint_bytes, mind_limits, "N", "Size of all checkpoints of a world", 1,
     1e15},
    {"max_pending_bytes", &Settings::max_pending_bytes, mind_limits, "N", "Changes held in memory while saving fails"},
    {"max_past_bytes", &Settings::max_past_bytes, mind_limits, "N", "Memory for the past of a watched world", 0, 1e12},

    {"model_url", &Settings::model_url, language_model, "URL", "OpenAI-compatible address to send players' lines to"},
    {"model_name", &Settings::model_name, language_model, "NAME", "Model to ask for there"},
    {"model_key", &Settings::model_key, language_model, "TEXT", "Its API key"},
    {"model_jobs", &Settings::model_jobs, language_model, "JOB,...",
     "read lines that wits cannot, word answers, or both"},
    {"model_timeout", &Settings::model_timeout, language_model, "SECONDS", "Time that a request may wait for it", 0.01,
     600},
    {"model_calls", &Settings::model_calls, language_model, "N", "Calls in a minute", 1, 1e6},
});

/// In the order of log::Level.
constexpr auto level_names = std::to_array<std::string_view>({"debug", "info", "warning", "error", "off"});

struct ValueReader {
    const Setting& setting;
    std::string_view text;

    void operator()(std::size_t& value) const { read_number(value, "a whole number"); }
    void operator()(double& value) const { read_number(value, "a number of seconds"); }
    void operator()(std::string& value) const { value = text; }

    void operator()(bool& value) const {
        const std::string word = fold_case(text);
        value = word == "true" || word == "yes" || word == "1";
        if (!value && word != "false" && word != "no" && word != "0") refuse("true or false");
    }

    void operator()(log::Level& value) const {
        const auto found = std::ranges::find(level_names, fold_case(text));
        if (found == level_names.end()) refuse(setting.help);
        value = static_cast<log::Level>(found - level_names.begin());
    }

    void operator()(std::vector<std::string>& value) const {
        value.clear();
        std::size_t end = 0;
        for (std::size_t start = 0; (start = text.find_first_not_of(", ", end)) != std::string_view::npos;) {
            end = text.find_first_of(", ", start);
            value.emplace_back(text.substr(start, end - start));
        }
    }

    template <typename Number>
    void read_number(Number& value, std::string_view kind) const {
        const auto [end, error] = read_decimal(text, value);
        const bool in_range = static_cast<double>(value) >= setting.least && static_cast<double>(value) <= setting.most;
        if (error != std::errc() || end != text.data() + text.size() || !in_range) {
            refuse(fmt::format("{} from {} to {}", kind, setting.least, setting.most));
        }
    }

    [[noreturn]] void refuse(std::string_view wanted) const {
        throw Error(fmt::format("{} must be {}, not '{}'", setting.name, wanted, log::safe(text)));
    }
};

struct ValueWriter {
    std::string operator()(const auto& value) const { return fmt::format("{}", value); }
    std::string operator()(log::Level value) const {
        return std::string(level_names.at(static_cast<std::size_t>(value)));
    }

    std::string operator()(const std::vector<std::string>& items) const {
        std::string text;
        for (const std::string& item : items) text += text.empty() ? item : "," + item;
        return text;
    }
};

}  // namespace

std::string Setting::flag() const {
    std::string text = fmt::format("--{}", name);
    std::ranges::replace(text, '_', '-');
    return text;
}

std::string Setting::variable() const {
    std::string text = "WITS_";
    for (const char letter : name) text += static_cast<char>(std::toupper(letter));
    return text;
}

void Setting::set(Settings& settings, std::string_view text) const {
    std::visit([&](auto member) { ValueReader{*this, text}(settings.*member); }, field);
}

std::string Setting::get(const Settings& settings) const {
    return std::visit([&](auto member) { return ValueWriter{}(settings.*member); }, field);
}

std::span<const Setting> all_settings() {
    return settings_table;
}

}  // namespace wits

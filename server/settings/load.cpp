#include "settings/load.hpp"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <set>

#include "logic/error.hpp"
#include "logic/unicode.hpp"
#include "settings/table.hpp"

namespace wits {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t best = std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter == to[i - 1] ? 0 : 1)});
            diagonal = std::exchange(row[i], best);
        }
    }
    return row.back();
}

std::string advice_for(std::string_view key) {
    const auto distance = [&](const Setting& setting) { return edit_distance(fold_case(key), setting.name); };
    const Setting& nearest = *std::ranges::min_element(all_settings(), {}, distance);
    if (distance(nearest) > std::max<std::size_t>(2, nearest.name.size() / 2)) return "'wits serve --help' lists them";
    return fmt::format("did you mean '{}'?", nearest.name);
}

/// The value as a flag would give it. Mistakes are thrown as yaml-cpp throws its own, since those carry a place.
std::string text_of(const Setting& setting, const YAML::Node& value) {
    if (value.IsScalar() || value.IsNull()) return value.Scalar();
    const bool is_list = setting.holds<std::vector<std::string>>();
    const auto is_plain = [](const YAML::Node& item) { return item.IsScalar(); };
    if (!is_list || !value.IsSequence() || !std::all_of(value.begin(), value.end(), is_plain)) {
        throw YAML::Exception(value.Mark(),
                              fmt::format("{} must be {}", setting.name, is_list ? "a list of names" : "one value"));
    }
    std::string text;
    for (const YAML::Node& item : value) text += item.Scalar() + ",";
    return text;
}

void apply_entry(Settings& settings, const YAML::Node& key, const YAML::Node& value) {
    const auto setting = std::ranges::find(all_settings(), key.Scalar(), &Setting::name);
    if (setting == all_settings().end()) {
        throw YAML::Exception(
            key.Mark(), fmt::format("there is no setting '{}': {}", log::safe(key.Scalar()), advice_for(key.Scalar())));
    }
    try {
        setting->set(settings, text_of(*setting, value));
    } catch (const Error& error) {
        throw YAML::Exception(value.IsNull() ? key.Mark() : value.Mark(), error.what());
    }
}

void apply_document(Settings& settings, const YAML::Node& document) {
    if (!document.IsMap() && !document.IsNull()) {
        throw YAML::Exception(document.Mark(), "settings are lines such as 'port: 8080'");
    }
    std::set<std::string> seen;
    for (const auto& entry : document) {
        if (!seen.insert(entry.first.Scalar()).second) {
            throw YAML::Exception(entry.first.Mark(), fmt::format("{} is set twice", entry.first.Scalar()));
        }
        apply_entry(settings, entry.first, entry.second);
    }
}

}  // namespace

void apply_settings_file(Settings& settings, const std::string& path) {
    std::ifstream file(std::filesystem::path(path), std::ios::binary);
    if (!file || std::filesystem::is_directory(path))
        throw Error(fmt::format("cannot read the settings file {}", path));
    try {
        apply_document(settings, YAML::Load(file));
    } catch (const YAML::Exception& error) {
        throw Error(fmt::format("{}:{}:{}: {}", path, error.mark.line + 1, error.mark.column + 1, error.msg));
    }
}

void apply_settings_variables(Settings& settings) {
    for (const Setting& setting : all_settings()) {
        const char* value = std::getenv(setting.variable().c_str());
        try {
            if (value != nullptr && *value != '\0') setting.set(settings, value);
        } catch (const Error& error) {
            throw Error(fmt::format("{}: {}", setting.variable(), error.what()));
        }
    }
}

}  // namespace wits

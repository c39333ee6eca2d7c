#include "snapshot/records.hpp"

#include <fmt/format.h>

#include "logic/names.hpp"
#include "snapshot/term_codec.hpp"

namespace wits::snapshot {
namespace {

constexpr std::string_view world_prefix = "world/";
constexpr std::string_view mind_prefix = "mind/";

Term& page_under(WorldState& state, std::string_view key) {
    if (key.starts_with(world_prefix)) return state.world[std::string(key.substr(world_prefix.size()))];
    const std::size_t slash = key.find('/', mind_prefix.size());
    if (key.starts_with(mind_prefix) && slash != std::string_view::npos) {
        const std::string id(key.substr(mind_prefix.size(), slash - mind_prefix.size()));
        if (is_valid_id(id)) return state.minds[id][std::string(key.substr(slash + 1))];
    }
    throw Error("its key is of no known kind");
}

void each_page(const WorldState& state, FunctionRef<void(std::string, const Term&)> visit) {
    const auto visit_pages = [&](const std::string& prefix, const Pages& pages) {
        for (const auto& [name, page] : pages) visit(prefix + name, page);
    };
    visit_pages(std::string(world_prefix), state.world);
    for (const auto& [id, pages] : state.minds) visit_pages(key_prefix_of_mind(id), pages);
}

}  // namespace

std::string key_prefix_of_mind(std::string_view id) {
    return std::string(mind_prefix).append(id) + '/';
}

void each_record(const WorldState& state, FunctionRef<void(const std::string&, std::string)> visit) {
    each_page(state,
              [&](const std::string& key, const Term& page) { visit(key, page.is_nil() ? "" : encode_term(page)); });
}

void each_key(const WorldState& state, FunctionRef<void(std::string)> visit) {
    each_page(state, [&](std::string key, const Term& /*page*/) { visit(std::move(key)); });
}

void add_record(WorldState& state, std::string_view key, std::string_view bytes) {
    try {
        page_under(state, key) = decode_term(bytes);
    } catch (const Error& error) {
        throw Error(fmt::format("the record {} cannot be read: {}", key, error.what()));
    }
}

}  // namespace wits::snapshot

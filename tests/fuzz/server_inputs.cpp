// The target for what the server reads beside requests and packs.

#include <optional>

#include "dialogue/intents/words.hpp"
#include "fuzz.hpp"
#include "http/world_tokens.hpp"
#include "logic/unicode.hpp"
#include "model/jobs.hpp"
#include "scratch.hpp"
#include "secrets.hpp"

namespace wits::fuzz {
namespace {

void check_tokens(const std::string& text) {
    static const test::ScratchFolder scratch;
    try {
        const http::WorldTokens tokens(scratch.write("tokens.yaml", text));
        for (const char* guess : {"", "null", "true", "too-short"})
            require(!tokens.world_of(guess), "no short token opens a world", guess);
    } catch (const Error& error) {
        require(std::string_view(error.what()).find("tokens.yaml") != std::string_view::npos,
                "a mistake among the tokens has a place", error.what());
    }
    const std::string secret = "5f0c9d1e7b3a48c2a6e1f09b7d4c3a21";
    secrets::add(secret);
    require(secrets::hide(text + ' ' + secret).find(secret) == std::string::npos, "a secret is hidden", text);
}

void check_paraphrase(const std::string& written) {
    static const std::vector<std::string> phrases{"follow me", "give {count} {item} to {person}"};
    const std::optional<std::string> line = model::read_paraphrase(written, phrases);
    if (!line) return;
    require(*line == phrases.front() || line->starts_with("give "), "a paraphrase is one of the phrases", *line);
    require(valid_utf8(*line) == *line && line->find('\n') == std::string::npos, "a paraphrase is plain text", *line);
}

void check_rewording(const std::string& written, const std::string& answer) {
    const std::optional<std::string> words = model::read_rewording(written, answer);
    if (!words) return;
    require(!words->empty() && valid_utf8(*words) == *words && words->find('\n') == std::string::npos,
            "other words are plain text", *words);
}

}  // namespace

void check_server_input(std::string_view input) {
    constexpr std::string_view reword = "reword ";
    for (const auto& [heading, body] : parts_of(input)) {
        if (heading == "tokens") check_tokens(body);
        if (heading == "paraphrase") check_paraphrase(body);
        if (heading.starts_with(reword)) check_rewording(body, plain_text(heading.substr(reword.size())));
    }
}

}  // namespace wits::fuzz

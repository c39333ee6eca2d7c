#include <gmock/gmock.h>

#include "logic/error.hpp"
#include "scratch.hpp"
#include "settings/load.hpp"
#include "settings/table.hpp"

namespace wits {
namespace {

Settings settings_from(std::string_view yaml) {
    const test::ScratchFolder folder;
    Settings settings;
    apply_settings_file(settings, folder.write("wits.yaml", yaml));
    return settings;
}

std::string mistakes_in(std::string_view yaml) {
    try {
        settings_from(yaml);
        return "none";
    } catch (const Error& error) {
        return error.what();
    }
}

TEST(Settings, TheShippedFileGivesEveryFieldItsDefault) {
    // Every field, each with a value other than its default.
    Settings settings{1,        {"::1"}, "d", "s", "r",   1,     log::Level::off,
                      1,        1,       "t", "w", {"h"}, {"o"}, true,
                      1,        1,       1,   1,   1,     1,     1,
                      1,        1,       1,   1,   1,     1,     1,
                      1,        1,       1,   1,   "u",   "n",   "k",
                      {"read"}, 1,       1};
    for (const Setting& setting : all_settings()) EXPECT_NE(setting.get(settings), setting.get({})) << setting.name;
    apply_settings_file(settings, WITS_SOURCE_DIR "/configs/wits.yaml");
    EXPECT_TRUE(settings == Settings{});
}

TEST(Settings, TheManualGivesEveryDefault) {
    const std::string manual = test::file_bytes(WITS_SOURCE_DIR "/docs/configuration.md");
    for (const Setting& setting : all_settings()) {
        const std::string usual = setting.get({});
        const std::string row = fmt::format("| `{}` |{} |", setting.name, usual.empty() ? "" : " " + usual);
        EXPECT_NE(manual.find(row), std::string::npos) << row;
    }
}

TEST(Settings, ReadsEachKindOfValueAsNotepadSavesIt) {
    const Settings wanted{.port = 9,
                          .bind = {"::1"},
                          .log_level = log::Level::debug,
                          .save_interval = 0.5,
                          .token = "007",
                          .allowed_hosts = {"a", "b"},
                          .no_token = true};
    EXPECT_TRUE(settings_from("\xEF\xBB\xBFport: 9\r\nbind: '::1'\r\nlog_level: DEBUG\r\nsave_interval: 0.5\r\n"
                              "token: 007\r\nallowed_hosts: [a, b]\r\nno_token: true\r\n") == wanted);
    EXPECT_TRUE(settings_from("# nothing\n") == Settings{});
}

TEST(Settings, ReportsEveryMistakeWithItsPlace) {
    using testing::HasSubstr;
    const std::string report = mistakes_in("prot: 1\nthreads:  many\ndata: [a]\n");
    EXPECT_THAT(report, testing::AllOf(HasSubstr("wits.yaml:1:1"), HasSubstr("did you mean 'port'")));
    EXPECT_THAT(report, HasSubstr("wits.yaml:2:11: error: threads must be a whole number from 0 to 256, not 'many'"));
    EXPECT_THAT(report, HasSubstr("wits.yaml:3:7"));
    for (const char* bad :
         {"port: 65536", "port: -1", "port: 1.5", "max_minds: 0", "read_timeout: nan", "no_token: maybe",
          "log_level: loud", "bind: {a: b}", "port: 1\nport: 2", "- port", "port: [", "port 8080"}) {
        EXPECT_THAT(mistakes_in(bad), HasSubstr("wits.yaml:")) << bad;
    }
}

}  // namespace
}  // namespace wits

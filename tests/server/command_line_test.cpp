#include <gmock/gmock.h>

#include "cli/command.hpp"
#include "cli/setting_flags.hpp"
#include "scratch.hpp"

namespace wits::cli {
namespace {

class CommandLine : public testing::Test {
protected:
    int run_words(std::vector<const char*> words) {
        Command command{.name = "try",
                        .arguments = {{.name = "PATH", .field = &paths, .required = true},
                                      {.name = "--seed", .field = &seed},
                                      {.name = "--speed", .field = &speed},
                                      {.name = "--quiet", .field = &quiet}},
                        .run = [this] {
                            settings = flags->resolve();
                            return 7;
                        }};
        flags.emplace().add_to(command.arguments);
        words.insert(words.begin(), {"wits", "try"});
        testing::internal::CaptureStderr();
        const int code = run({command}, {words.begin(), words.end()});
        complaint = testing::internal::GetCapturedStderr();
        return code;
    }

    std::vector<std::string> paths;
    std::optional<std::uint64_t> seed;
    double speed = 1.5;
    bool quiet = false;
    std::optional<SettingFlags> flags;
    Settings settings;
    std::string complaint;
};

TEST_F(CommandLine, FillsWhatIsGivenAndLeavesTheRest) {
    EXPECT_EQ(run_words({"a b", "--quiet", "try", "--seed=010", "--bind", "::1", "[x,y]", "--bind", "a,b"}), 7);
    EXPECT_THAT(paths, testing::ElementsAre("a b", "try", "[x,y]"));
    EXPECT_EQ(seed, 10);
    EXPECT_EQ(speed, 1.5);
    EXPECT_TRUE(quiet);
    EXPECT_THAT(settings.bind, testing::ElementsAre("::1", "a", "b"));
}

TEST_F(CommandLine, AUsageErrorExitsWith2AndPointsToHelp) {
    const std::vector<std::vector<const char*>> mistakes{{},
                                                         {"a", "--what"},
                                                         {"a", "--seed"},
                                                         {"a", "--seed", "-1"},
                                                         {"a", "--speed", "inf"},
                                                         {"a", "--port", "70000"},
                                                         {"a", "--no-token=false"}};
    for (const auto& words : mistakes) {
        EXPECT_EQ(run_words(words), 2);
        EXPECT_THAT(complaint, testing::HasSubstr("See 'wits try --help'"));
    }
}

TEST_F(CommandLine, FlagsWinOverVariablesAndVariablesOverTheFile) {
    const test::ScratchFolder folder;
    const std::string file = folder.write("wits.yaml", "port: 1\nthreads: 1\nmax_minds: 1\n");
    const test::ScratchVariable port("WITS_PORT", "2");
    const test::ScratchVariable threads("WITS_THREADS", "2");
    const test::ScratchVariable empty("WITS_MAX_MINDS", "");
    ASSERT_EQ(run_words({"a", "--port", "3", "--config", file.c_str()}), 7);
    EXPECT_EQ(settings.port, 3);
    EXPECT_EQ(settings.threads, 2);
    EXPECT_EQ(settings.max_minds, 1);
}

TEST_F(CommandLine, NamesAMissingFileOrABadVariable) {
    const test::ScratchVariable threads("WITS_THREADS", "many");
    EXPECT_EQ(run_words({"a"}), 1);
    EXPECT_THAT(complaint, testing::HasSubstr("WITS_THREADS: threads must be"));
    const test::ScratchVariable config("WITS_CONFIG", "absent.yaml");
    EXPECT_EQ(run_words({"a"}), 1);
    EXPECT_THAT(complaint, testing::HasSubstr("cannot read absent.yaml: No such file"));
}

}  // namespace
}  // namespace wits::cli

#include "document/change_watch.hpp"

#include <gmock/gmock.h>

#include <chrono>
#include <filesystem>
#include <string>

#include "scratch.hpp"

namespace wits {
namespace {

using testing::AllOf;
using testing::Gt;
using testing::Lt;

class WatchedFolder : public testing::Test {
protected:
    static std::string file(int number) { return "lines/" + std::to_string(number) + ".yaml"; }

    /// The files have been edited in the order of their numbers.
    void fill(int files) {
        const auto now = std::filesystem::file_time_type::clock::now();
        for (int number = 0; number < files; ++number) {
            disk::create(folder_ / file(number), "");
            std::filesystem::last_write_time(folder_ / file(number), now - std::chrono::minutes(files - number));
            fingerprint_.watch_file(folder_ / file(number));
        }
        fingerprint_.watch_folder(folder_.path());
    }

    /// 0 if it is not noticed.
    int looks_to_notice(const std::string& name, double share = 1) {
        disk::ChangeWatch watch(fingerprint_);
        EXPECT_FALSE(watch.look(share));
        folder_.write(name, std::string(++edits_, ' '));
        for (int looks = 1; looks <= 40; ++looks) {
            if (watch.look(share)) return looks;
        }
        return 0;
    }

private:
    test::ScratchFolder folder_;
    disk::Fingerprint fingerprint_;
    std::size_t edits_ = 0;
};

TEST_F(WatchedFolder, AnyChangeToAnOrdinaryPackIsSeenAtTheNextLook) {
    fill(120);
    for (const std::string& name : {file(0), file(60), file(119), file(120), std::string("de.po")})
        EXPECT_EQ(looks_to_notice(name), 1) << name;
    EXPECT_EQ(looks_to_notice("lines/voice.ogg"), 0);
    EXPECT_EQ(looks_to_notice("lines/.0.yaml"), 0);
}

TEST_F(WatchedFolder, ALargePackIsLookedAtInTurnButWhatWasEditedLastEachTime) {
    fill(1000);
    EXPECT_EQ(looks_to_notice(file(999)), 1);
    EXPECT_THAT(looks_to_notice(file(0)), AllOf(Gt(10), Lt(14)));
    EXPECT_EQ(looks_to_notice(file(0)), 1);
    EXPECT_THAT(looks_to_notice(file(1), 0.5), AllOf(Gt(25), Lt(35)));
    EXPECT_THAT(looks_to_notice(file(1000)), AllOf(Gt(0), Lt(14)));
}

}  // namespace
}  // namespace wits

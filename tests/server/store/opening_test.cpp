#include <gmock/gmock.h>
#include <unistd.h>

#include "scratch.hpp"
#include "store/data_folder.hpp"
#include "store/sqlite.hpp"
#include "store/sqlite_store.hpp"

namespace wits::store {
namespace {

class OpeningAStore : public testing::Test {
protected:
    void make_store() const { open_sqlite(folder.path())->write("w", {.puts = {{"k", std::string(50'000, 'v')}}}, {}); }

    void expect_refused_and_untouched(const std::string& reason) const {
        const std::string before = test::file_bytes(file);
        EXPECT_THAT([&] { return open_sqlite(folder.path()); },
                    testing::ThrowsMessage<StoreError>(
                        testing::AllOf(testing::HasSubstr(reason), testing::HasSubstr(folder.path()))));
        EXPECT_TRUE(test::file_bytes(file) == before);
    }

    test::ScratchFolder folder;
    std::string file = folder / "wits.db";
};

TEST_F(OpeningAStore, MakesItsFolderOrSaysWhyNot) {
    EXPECT_EQ(open_sqlite(folder / "a b/é")->location(), folder / "a b/é/wits.db");
    EXPECT_THAT([&] { return open_sqlite(folder.write("file", "")); },
                testing::ThrowsMessage<StoreError>(testing::HasSubstr("cannot make the data folder")));
}

TEST_F(OpeningAStore, RefusesANewerFormat) {
    make_store();
    sqlite::Database(file).execute("PRAGMA user_version = 99");
    expect_refused_and_untouched("is from a newer wits");
}

TEST_F(OpeningAStore, RefusesWhatIsNotOurs) {
    sqlite::Database(file).execute("CREATE TABLE theirs (x)");
    expect_refused_and_untouched("another program's database");
    for (const std::string& text : {std::string("x"), std::string("notes"), std::string(10'000, 'x')}) {
        folder.write("wits.db", text);
        expect_refused_and_untouched("is not a wits store");
    }
}

TEST_F(OpeningAStore, RefusesADamagedFile) {
    make_store();
    std::string bytes = test::file_bytes(file);
    folder.write("wits.db", bytes.substr(0, bytes.size() / 2));
    expect_refused_and_untouched("is damaged");
    folder.write("wits.db", bytes.replace(8192, 8192, 8192, 'x'));
    expect_refused_and_untouched("is damaged");
}

TEST_F(OpeningAStore, KeepsALogWhoseDatabaseIsGone) {
    const std::string wal = folder.write("wits.db-wal", "the last commits");
    expect_refused_and_untouched("is damaged");
    EXPECT_EQ(test::file_bytes(wal), "the last commits");
}

TEST_F(OpeningAStore, RefusesASecondServerUntilTheFirstCloses) {
    const auto first = open_sqlite(folder.path());
    expect_refused_and_untouched("most likely another wits");
    first->close();
    EXPECT_NO_THROW(make_store());
}

TEST_F(OpeningAStore, RefusesAReadOnlyFolder) {
    using std::filesystem::perms;
    make_store();
    const uid_t user = geteuid();
    constexpr uid_t nobody = 65'534;  // root may write anywhere
    std::filesystem::permissions(folder.path(), static_cast<perms>(0555));
    ASSERT_EQ(seteuid(user == 0 ? nobody : user), 0);
    expect_refused_and_untouched("cannot be written");
    ASSERT_EQ(seteuid(user), 0);
    std::filesystem::permissions(folder.path(), perms::owner_all);
}

TEST(DataFolder, FollowsXdg) {
    const test::ScratchVariable home("HOME", "/home/ann");
    const test::ScratchVariable absolute("XDG_DATA_HOME", "/data");
    EXPECT_EQ(usual_data_folder(), "/data/wits");
    const test::ScratchVariable relative("XDG_DATA_HOME", "data");
    EXPECT_EQ(usual_data_folder(), "/home/ann/.local/share/wits");
    const test::ScratchVariable homeless("HOME", nullptr);
    EXPECT_THROW(std::ignore = usual_data_folder(), StoreError);
}

}  // namespace
}  // namespace wits::store

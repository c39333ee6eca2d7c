#include "store/store.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "scratch.hpp"
#include "server/store/commit.hpp"
#include "store/sqlite.hpp"
#include "store/sqlite_store.hpp"

namespace wits::store {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Optional;
using Records = std::vector<Record>;

/// While this lives, no file of the process can grow past a size.
class FullDisk {
public:
    FullDisk() {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit small{room, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

    static constexpr std::size_t room = 1'000'000;

private:
    rlimit before_{};
};

class SqliteStore : public testing::Test {
protected:
    std::optional<std::string> commit(const std::string& world, Batch batch) {
        return test::commit(*store, world, std::move(batch));
    }

    /// As another program sees it.
    std::int64_t on_disk(const char* sql) const {
        const sqlite::Database database(folder / "wits.db");
        sqlite::Statement statement(database, sql);
        EXPECT_TRUE(statement.step());
        return statement.integer(0);
    }

    test::ScratchFolder folder;
    std::unique_ptr<Store> store = open_sqlite(folder.path());
    const std::string too_big = std::string(2 * FullDisk::room, 'x');
};

TEST_F(SqliteStore, ABatchIsOnDiskWhenItsCallbackRuns) {
    EXPECT_EQ(commit("w", {.puts = {{"a", "1"}, {"b", "2"}}}), std::nullopt);
    EXPECT_EQ(on_disk("SELECT count(*) FROM records"), 2);
    EXPECT_EQ(on_disk("SELECT journal_mode = 'wal' FROM pragma_journal_mode"), 1);
    EXPECT_EQ(on_disk("PRAGMA user_version"), 2);
}

TEST_F(SqliteStore, StoresTheChecksumThatEarlierVersionsDid) {
    ASSERT_EQ(commit("w", {.puts = {{"", ""}, {"key", std::string(100, 'v')}}}), std::nullopt);
    EXPECT_EQ(on_disk("SELECT checksum FROM records WHERE key = ''"), 3618391865);
    EXPECT_EQ(on_disk("SELECT checksum FROM records WHERE key = 'key'"), 1758811158);
}

TEST_F(SqliteStore, GivesBackAllTheSpaceOfALargeWorld) {
    Batch large;
    for (int n = 0; n < 100; ++n) large.puts.push_back({std::to_string(n), std::string(100'000, 'x')});
    ASSERT_EQ(commit("large", std::move(large)), std::nullopt);
    ASSERT_EQ(commit("small", {.puts = {{"k", "v"}}}), std::nullopt);
    ASSERT_EQ(commit("large", {.erase_prefixes = {""}}), std::nullopt);
    store->close();
    EXPECT_LT(std::filesystem::file_size(folder / "wits.db"), 200'000);
    EXPECT_EQ(on_disk("SELECT group_concat(world) = 'small' FROM records"), 1);
}

TEST_F(SqliteStore, OnAFullDiskSaysSoKeepsTheOrderAndRecoversByItself) {
    ASSERT_EQ(commit("gone", {.puts = {{"k", "v"}}}), std::nullopt);
    {
        const FullDisk full;
        EXPECT_THAT(commit("w", {.puts = {{"big", too_big}, {"x/1", "old"}}}), Optional(HasSubstr("wits.db")));
        EXPECT_NE(commit("w", {.erase_prefixes = {"x/"}, .puts = {{"x/2", "new"}}}), std::nullopt);
        EXPECT_NE(commit("gone", {.erase_prefixes = {""}}), std::nullopt);
        EXPECT_THROW(store->flush(), StoreError);
        EXPECT_EQ(on_disk("SELECT group_concat(key) = 'k' FROM records"), 1);
        EXPECT_EQ(store->load("w", "x/").records, (Records{{"x/2", "new"}}));
        EXPECT_THAT(store->worlds(), ElementsAre("w"));
    }
    const char* has_all = "SELECT group_concat(key) = 'big,x/2' FROM (SELECT key FROM records ORDER BY key)";
    for (int tries = 0; tries < 3000 && on_disk(has_all) == 0; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    EXPECT_EQ(on_disk(has_all), 1);
}

TEST_F(SqliteStore, CloseSaysWhatIsLostAndRefusesLaterUse) {
    {
        const FullDisk full;
        store->write("w", {.puts = {{"big", too_big}}}, {});
        EXPECT_THAT([&] { store->close(); }, testing::ThrowsMessage<StoreError>(HasSubstr("changes are lost")));
    }
    EXPECT_THAT(commit("w", {}), Optional(HasSubstr("closed")));
    EXPECT_THROW(std::ignore = store->load("w", ""), StoreError);
    EXPECT_THAT(open_sqlite(folder.path())->worlds(), IsEmpty());
}

}  // namespace
}  // namespace wits::store

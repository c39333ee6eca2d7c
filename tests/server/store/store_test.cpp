#include "store/store.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <future>
#include <map>
#include <random>

#include "scratch.hpp"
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
        const auto outcome = std::make_shared<std::promise<std::optional<std::string>>>();
        store->write(world, std::move(batch), [outcome](const auto& error) { outcome->set_value(error); });
        return outcome->get_future().get();
    }

    void reopen() {
        store->close();
        store = open_sqlite(folder.path());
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

TEST_F(SqliteStore, KeepsAnyBytesAcrossARestart) {
    const Records records{{"", ""}, {std::string("a\0b", 3), std::string("\0\xFF", 2)}, {"big", too_big}};
    store->write("w", {.puts = records}, {});
    store->write("another", {.puts = {{"big", "other"}}}, {});
    reopen();
    EXPECT_THAT(store->worlds(), ElementsAre("another", "w"));
    EXPECT_TRUE(store->load("w", "").records == records);
    EXPECT_THAT(store->load("nowhere", "").records, IsEmpty());
}

TEST_F(SqliteStore, ABatchIsOnDiskWhenItsCallbackRuns) {
    EXPECT_EQ(commit("w", {.puts = {{"a", "1"}, {"b", "2"}}}), std::nullopt);
    EXPECT_EQ(on_disk("SELECT count(*) FROM records"), 2);
    EXPECT_EQ(on_disk("SELECT journal_mode = 'wal' FROM pragma_journal_mode"), 1);
    EXPECT_EQ(on_disk("PRAGMA user_version"), 1);
}

TEST_F(SqliteStore, AgreesWithAPlainMapWhateverIsStillQueued) {
    std::mt19937 random(1);
    const auto word = [&](std::size_t least) {
        std::string text(least + random() % 3, ' ');
        for (char& letter : text) letter = std::string_view("ab\0\xFF", 4)[random() % 4];
        return text;
    };
    std::map<std::string, std::map<std::string, std::string>> model;
    for (int round = 0; round < 2000; ++round) {
        const std::string world = random() % 2 == 0 ? "v" : "w";
        Batch batch;
        if (random() % 3 == 0) batch.erase_prefixes = {word(0)};
        for (auto count = random() % 4; count > 0; --count) batch.puts.push_back({word(1), std::to_string(random())});
        if (random() % 2 == 0) batch.erasures = {word(1)};

        auto& records = model[world];
        for (const std::string& prefix : batch.erase_prefixes) {
            std::erase_if(records, [&](const auto& record) { return record.first.starts_with(prefix); });
        }
        for (const Record& record : batch.puts) records[record.key] = record.value;
        for (const std::string& key : batch.erasures) records.erase(key);
        store->write(world, batch, {});
        if (round % 100 == 0) reopen();
        if (random() % 4 != 0) continue;

        const std::string prefix = word(0);
        Records wanted;
        for (const auto& [key, value] : records) {
            if (key.starts_with(prefix)) wanted.push_back({key, value});
        }
        ASSERT_EQ(store->load(world, prefix).records, wanted) << round;
        ASSERT_EQ(std::ranges::count(store->worlds(), world), records.empty() ? 0 : 1) << round;
    }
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
    for (int tries = 0; tries < 3000 && on_disk("SELECT count(*) FROM records") == 1; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    EXPECT_EQ(on_disk("SELECT group_concat(key) = 'big,x/2' FROM (SELECT key FROM records ORDER BY key)"), 1);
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

TEST_F(SqliteStore, ACallbackMayWriteOrThrow) {
    store->write("w", {}, [&](const auto&) {
        store->write("w", {.puts = {{"k", "v"}}}, {});
        throw std::runtime_error("on purpose");
    });
    store->flush();
    EXPECT_EQ(store->load("w", "").records, (Records{{"k", "v"}}));
}

TEST_F(SqliteStore, ReportsADamagedRecordAndKeepsItWhateverIsWrittenLater) {
    ASSERT_EQ(commit("w", {.puts = {{"bad", "value"}, {"good", "value"}}}), std::nullopt);
    sqlite::Database(folder / "wits.db").execute("UPDATE records SET value = 'valve' WHERE key = 'bad'");
    for (int twice = 0; twice < 2; ++twice) {
        const Loaded loaded = store->load("w", "");
        EXPECT_EQ(loaded.records, (Records{{"good", "value"}}));
        EXPECT_THAT(loaded.damaged, ElementsAre("bad"));
    }
    ASSERT_EQ(commit("w", {.erase_prefixes = {""}}), std::nullopt);
    EXPECT_EQ(on_disk("SELECT count(*) FROM damaged WHERE key = 'bad' AND value = 'valve'"), 1);
}

}  // namespace
}  // namespace wits::store

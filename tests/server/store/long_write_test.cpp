// Heavy reads and writes, on a real SQLite file and with slices of a few records.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <atomic>
#include <functional>
#include <future>
#include <map>
#include <random>

#include "log.hpp"
#include "scratch.hpp"
#include "server/store/commit.hpp"
#include "store/queued_store.hpp"
#include "store/sqlite.hpp"
#include "store/sqlite_store.hpp"

namespace wits::store {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;
using testing::Pair;
using PlainWorld = std::map<std::string, std::string>;

constexpr std::size_t records_in_a_slice = 4;
constexpr std::size_t small_slice = records_in_a_slice * record_weight;

struct BackendHooks {
    std::function<void(const ChangesByWorld&)> before_commit = [](const ChangesByWorld&) {};
    std::function<void()> after_commit = [] {};
    /// Returns whether to read.
    std::function<bool(const std::string&, ReadChunk&)> before_load = [](const auto&, auto&) { return true; };
};

class HookedBackend final : public Backend {
public:
    HookedBackend(const std::string& folder, BackendHooks hooks)
        : real_(open_sqlite_backend(folder)), hooks_(std::move(hooks)) {}

    std::vector<std::string> worlds() override { return real_->worlds(); }
    std::vector<std::string> keys(const std::string& world, std::string_view prefix, ReadChunk& chunk) override {
        return real_->keys(world, prefix, chunk);
    }
    Loaded get(const std::string& world, const std::set<std::string>& wanted, ReadChunk& chunk) override {
        return real_->get(world, wanted, chunk);
    }
    Loaded load(const std::string& world, std::string_view prefix, ReadChunk& chunk) override {
        return hooks_.before_load(world, chunk) ? real_->load(world, prefix, chunk) : Loaded();
    }
    std::set<std::string> commit(const ChangesByWorld& changes) override {
        hooks_.before_commit(changes);
        real_->commit(changes);
        hooks_.after_commit();
        return {};
    }

private:
    std::unique_ptr<Backend> real_;
    BackendHooks hooks_;
};

Batch numbered_puts(const std::string& prefix, int count, const std::string& value) {
    Batch batch;
    for (int n = 0; n < count; ++n) batch.puts.push_back({fmt::format("{}{:02}", prefix, n), value});
    return batch;
}

PlainWorld with_batch(PlainWorld world, const Batch& batch) {
    for (const std::string& prefix : batch.erase_prefixes)
        std::erase_if(world, [&](const auto& record) { return record.first.starts_with(prefix); });
    for (const Record& record : batch.puts) world[record.key] = record.value;
    for (const std::string& key : batch.erasures) world.erase(key);
    return world;
}

/// The world "w", on which all the kinds of read must agree.
PlainWorld seen_in(Store& store) {
    const std::vector<Record> records = store.load("w", "").records;
    PlainWorld world;
    std::set<std::string> keys;
    for (const auto& [key, value] : records) {
        EXPECT_TRUE(keys.empty() || *keys.rbegin() < key);
        world[key] = value;
        keys.insert(key);
    }
    EXPECT_EQ(store.keys("w", ""), keys);
    keys.insert({"a/03", "b/03", "c/03", "never"});
    EXPECT_EQ(store.get("w", keys).records, records);
    EXPECT_EQ(store.worlds(), std::vector<std::string>(world.empty() ? 0 : 1, "w"));
    return world;
}

/// The table itself, with any redo log.
PlainWorld rows_in(const std::string& folder) {
    const sqlite::Database database(folder + "/wits.db");
    sqlite::Statement select(database, "SELECT iif(world = 'w', key, world || key), value FROM records");
    PlainWorld rows;
    while (select.step()) rows[select.bytes(0)] = select.bytes(1);
    return rows;
}

class SlicedStore : public testing::Test {
protected:
    void SetUp() override { log::set_level(log::Level::off); }
    void TearDown() override {
        store.reset();
        log::set_level(log::Level::info);
    }

    void open_with(BackendHooks hooks, std::size_t slice = small_slice) {
        store.reset();
        store = make_queued_store(std::make_unique<HookedBackend>(folder.path(), std::move(hooks)), "here",
                                  OpenAs::writer, slice);
    }

    void open_with_rationed_commits() {
        open_with({.before_commit = [this](const ChangesByWorld&) {
            if (commits_left <= 0) throw StoreError("on purpose");
            --commits_left;
        }});
    }

    /// Returns whether all has then landed.
    bool allow_commits(int count) {
        commits_left = count;
        return !test::commit(*store, "", {});
    }

    /// What a crash would leave just now. A backup and a reader must see what the next start does.
    PlainWorld after_a_crash() {
        const test::ScratchFolder copy;
        back_up_sqlite(folder.path(), copy / "wits.db");
        const auto reader = open_sqlite(folder.path(), OpenAs::reader);
        PlainWorld world = seen_in(*reader);
        EXPECT_NO_THROW(reader->close());
        const auto restarted = open_sqlite(copy.path());
        EXPECT_EQ(seen_in(*restarted), world);
        restarted->write("w", {.puts = {{"a/00", "after the start"}}}, {});
        restarted->close();
        EXPECT_EQ(rows_in(copy.path()), with_batch(world, {.puts = {{"a/00", "after the start"}}}));
        return world;
    }

    /// Fails each commit in turn, and looks at every stage. Returns how many there were.
    int expect_whole_and_in_order(const std::vector<Batch>& batches) {
        std::vector<PlainWorld> history{seen_in(*store)};
        commits_left = 0;
        for (const Batch& batch : batches) {
            history.push_back(with_batch(history.back(), batch));
            EXPECT_THAT(test::commit(*store, "w", batch), Optional(HasSubstr("on purpose")));
        }
        auto reached = history.begin();
        int stages = 0;
        for (bool has_landed = false; !has_landed; ++stages) {
            has_landed = allow_commits(1);
            EXPECT_EQ(seen_in(*store), history.back()) << stages;
            reached = std::find(reached, history.end(), after_a_crash());
            EXPECT_NE(reached, history.end()) << stages;
        }
        EXPECT_EQ(rows_in(folder.path()), history.back());
        return stages;
    }

    void start_with(const Batch& batch) {
        open_with_rationed_commits();
        commits_left = 1000;
        ASSERT_EQ(test::commit(*store, "w", batch), std::nullopt);
    }

    test::ScratchFolder folder;
    std::atomic<int> commits_left = 0;
    std::unique_ptr<Store> store;
};

TEST_F(SlicedStore, ANewWorldLandsWholeWhereverItFailsOrCrashes) {
    open_with_rationed_commits();
    EXPECT_EQ(expect_whole_and_in_order({numbered_puts("a/", 16, std::string("\0\xFF", 2))}), 8);
}

TEST_F(SlicedStore, SoDoesARollbackAndWhatFollowsIt) {
    start_with(numbered_puts("a/", 14, "old"));
    ASSERT_EQ(test::commit(*store, "w", numbered_puts("b/", 5, "old")), std::nullopt);
    Batch rollback = numbered_puts("a/", 10, "");
    rollback.erase_prefixes = {"a/", "a/0", "b/00", "b/01", "c/"};
    rollback.erasures = {"a/03", "b/03"};
    EXPECT_GT(expect_whole_and_in_order({rollback, {.puts = {{"a/09", "later"}}, .erasures = {"a/01"}}}), 12);
}

TEST_F(SlicedStore, SoDoesADeletion) {
    start_with(numbered_puts("a/", 18, "old"));
    EXPECT_EQ(expect_whole_and_in_order({{.erase_prefixes = {""}}}), 6);
}

TEST_F(SlicedStore, GoesOnAfterAStopAtEveryStage) {
    start_with(numbered_puts("a/", 14, "old"));
    Batch rollback = numbered_puts("a/", 8, "new");
    rollback.erase_prefixes = {""};
    commits_left = 0;
    store->write("w", rollback, {});
    ASSERT_FALSE(allow_commits(2));
    EXPECT_THAT([&] { store->close(); }, testing::ThrowsMessage<StoreError>(HasSubstr("changes are lost")));

    open_with_rationed_commits();
    EXPECT_EQ(seen_in(*store), with_batch({}, numbered_puts("a/", 14, "old")));
    store->write("w", rollback, {});
    ASSERT_FALSE(allow_commits(2 + 3));  // The old log goes, and the new one is complete.
    for (int stage = 0; stage < 6; ++stage) {
        EXPECT_NO_THROW(store->close());
        open_with_rationed_commits();
        EXPECT_EQ(seen_in(*store), with_batch({}, rollback));
        EXPECT_EQ(allow_commits(1), stage == 5);
    }
    EXPECT_EQ(rows_in(folder.path()), with_batch({}, rollback));
}

TEST_F(SlicedStore, RefusesToStartOnADamagedLog) {
    open_with_rationed_commits();
    store->write("w", numbered_puts("a/", 16, "v"), {});
    ASSERT_FALSE(allow_commits(5));
    store.reset();
    sqlite::Database(folder / "wits.db").execute("UPDATE records SET value = 'bad' WHERE key = 'last'");
    const PlainWorld before = rows_in(folder.path());
    EXPECT_THAT([&] { return open_sqlite(folder.path()); },
                testing::ThrowsMessage<StoreError>(HasSubstr("is damaged (an unfinished save of the world w")));
    EXPECT_EQ(rows_in(folder.path()), before);
}

TEST_F(SlicedStore, ASmallWorldIsToldAtTheNextCommitAndLargeOnesTakeTurns) {
    int commits = 0;
    std::size_t heaviest = 0;
    std::vector<std::pair<std::string, int>> told;
    const auto write = [&](const std::string& world, Batch batch) {
        store->write(world, std::move(batch), [&, world](const auto&) { told.emplace_back(world, commits); });
    };
    const std::string value(7 * record_weight, 'v');
    const auto before_commit = [&](const ChangesByWorld& changes) {
        std::size_t records = 0;
        for (const auto& [world, its_changes] : changes) records += its_changes->writes().size();
        heaviest = std::max(heaviest, records);
        if (++commits == 1) write("large", numbered_puts("a/", 16, value));
        if (commits == 2 || commits == 14) write("small", {.puts = {{"k", "v"}}});
    };
    open_with({.before_commit = before_commit}, 8 * small_slice);
    EXPECT_EQ(test::commit(*store, "larger", numbered_puts("a/", 40, value)), std::nullopt);
    store.reset();
    EXPECT_THAT(told, ElementsAre(Pair("small", 3), Pair("small", 15), Pair("large", 16)));
    EXPECT_EQ(commits, 2 * (4 + 10));
    EXPECT_LE(heaviest, records_in_a_slice + 2);
}

TEST_F(SlicedStore, ABusyWorldsBacklogIsNoLongWrite) {
    std::set<std::string> written;
    std::promise<void> queued;
    open_with({.before_commit = [&](const ChangesByWorld& changes) {
        const bool is_first = written.empty();
        for (const auto& [world, its_changes] : changes) written.insert(world);
        if (!is_first) return;
        for (int n = 0; n < 20; ++n) store->write("w", numbered_puts(std::to_string(n), 2, "v"), {});
        queued.set_value();
    }});
    store->write("w", {.puts = {{"k", "v"}}}, {});
    queued.get_future().get();
    store.reset();
    EXPECT_THAT(written, ElementsAre("w"));
    EXPECT_EQ(rows_in(folder.path()).size(), 41);
}

TEST_F(SlicedStore, WhileCommitsFailTheBacklogDoesNotGrow) {
    open_with_rationed_commits();
    for (int n = 0; n < 20; ++n) ASSERT_NE(test::commit(*store, "w", numbered_puts("a/", 16, "v")), std::nullopt);
    EXPECT_EQ(store->backlog().records, 2 * 16);
    EXPECT_EQ(store->stuck_bytes(), 2 * 16 * std::string("a/00v").size());
}

TEST_F(SlicedStore, ALongReadLetsCommitsPassAndSeesOneMoment) {
    start_with(numbered_puts("a/", 12, "old"));
    const Batch batch{.puts = {{"a/00", "new"}, {"a/11", "new"}}};
    std::atomic<bool> has_landed = false;
    int chunks = 0;
    open_with({.before_load = [&](const std::string&, ReadChunk& chunk) {
        if (++chunks == 2) store->write("w", batch, [&](const auto&) { has_landed = true; });
        if (chunks == 1 || has_landed) return true;
        chunk.count("a/03", small_slice);  // The read marks time until the writer has had its turn.
        return false;
    }});
    EXPECT_EQ(store->load("w", "").records.front(), batch.puts[0]);
    EXPECT_TRUE(has_landed);
    EXPECT_EQ(seen_in(*store), with_batch(with_batch({}, numbered_puts("a/", 12, "old")), batch));
    store.reset();
}

TEST_F(SlicedStore, AgreesWithAPlainMapThoughCommitsFailBeforeOrAfterTheyLand) {
    std::mt19937 luck(1);
    const auto may_fail = [&] {
        if (luck() % 8 == 0) throw StoreError("on purpose");
    };
    open_with({.before_commit = [&](const ChangesByWorld&) { may_fail(); }, .after_commit = may_fail});
    std::mt19937 random(2);
    const auto word = [&](std::size_t size) {
        std::string text;
        while (text.size() < size) text += std::string_view("ab\0\xFF", 4)[random() % 4];
        return text;
    };
    PlainWorld model;
    for (int round = 1; round <= 200; ++round) {
        Batch batch;
        while (random() % 3 == 0) batch.erase_prefixes.push_back(word(random() % 4));
        while (random() % 10 != 0) batch.puts.push_back({word(2 + random() % 2), std::to_string(round)});
        while (random() % 2 == 0) batch.erasures.push_back(word(3));
        model = with_batch(model, batch);
        store->write("w", batch, [](const auto&) {});
        EXPECT_EQ(seen_in(*store), model) << round;
        if (round % 5 != 0) continue;
        while (test::commit(*store, "w", {})) {
        }
        EXPECT_EQ(rows_in(folder.path()), model) << round;
    }
    store.reset();
}

}  // namespace
}  // namespace wits::store

// What every store must do. The end-to-end tests start a PostgreSQL, and run these on it by setting TEST_POSTGRESQL.

#include "store/store.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <random>

#include "scratch.hpp"
#include "server/store/commit.hpp"
#include "store/open.hpp"
#include "store/side_connections.hpp"
#include "store/sqlite.hpp"
#ifdef WITS_POSTGRESQL
#include <netinet/in.h>
#include <sys/socket.h>

#include "store/postgresql/client.hpp"
#endif

namespace wits::store {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Records = std::vector<Record>;

/// By default, enough for a large save or load.
Records many_records(const std::string& value, int count = 4000) {
    Records records;
    for (int number = 0; number < count; ++number) records.push_back({fmt::format("many/{:04}", number), value});
    return records;
}

/// The parameter is the setting `store`.
class AnyStore : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override { run_sql("DELETE FROM {}records RETURNING checksum"); }

    std::unique_ptr<Store> open_one() { return open({.data = folder.path(), .store = GetParam()}); }

    void reopen() {
        store->close();
        store = open_one();
        fences_.clear();
    }

    void write(const std::string& world, Batch batch, Done done) {
        store->write(world, fenced(world, std::move(batch)), std::move(done));
    }

    std::optional<std::string> commit(const std::string& world, Batch batch) {
        return test::commit(*store, world, fenced(world, std::move(batch)));
    }

    std::future<std::optional<std::string>> begin_commit(const std::string& world, Batch batch) {
        return test::begin_commit(*store, world, fenced(world, std::move(batch)));
    }

    /// As another program would, with `{}` before a table's name. Returns the first value, or else 0.
    std::int64_t run_sql(std::string_view sql) {
#ifdef WITS_POSTGRESQL
        if (store->is_shared()) {
            const auto rows = postgresql::Client(GetParam()).query(fmt::format(fmt::runtime(sql), "wits_").c_str());
            return rows.size() > 0 ? rows.integer(0, 0) : 0;
        }
#endif
        const sqlite::Database database(folder / "wits.db");
        sqlite::Statement statement(database, fmt::format(fmt::runtime(sql), "").c_str());
        return statement.step() ? statement.integer(0) : 0;
    }

    test::ScratchFolder folder;
    std::unique_ptr<Store> store = open_one();

private:
    Batch fenced(const std::string& world, Batch batch) {
        if (!fences_.contains(world)) fences_[world] = store->claim(world);
        batch.fence = fences_[world];
        return batch;
    }

    std::map<std::string, Fence> fences_;
};

TEST_P(AnyStore, KeepsAnyBytesAcrossARestart) {
    const Records records{
        {"", ""}, {std::string("a\0b", 3), std::string("\0\xFF", 2)}, {"big", std::string(2'000'000, 'x')}};
    write("w", {.puts = records}, {});
    write("another", {.puts = {{"big", "other"}}}, {});
    reopen();
    EXPECT_THAT(store->worlds(), ElementsAre("another", "w"));
    EXPECT_TRUE(store->load("w", "").records == records);
    EXPECT_THAT(store->load("nowhere", "").records, IsEmpty());
}

TEST_P(AnyStore, AgreesWithAPlainMapWhateverIsStillQueued) {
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
        write(world, batch, {});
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

TEST_P(AnyStore, LargeSavesLandInOrderWithSmallOnesAndLargeLoadsAreWhole) {
    Records wanted = many_records("second");
    write("w", {.puts = many_records("first", 5000)}, {});
    write("w", {.puts = {{"many/0000", "early"}}}, {});
    write("w", {.erase_prefixes = {"many/"}}, {});
    write("w", {.puts = wanted}, {});
    wanted.back().value = "late";
    write("w", {.puts = {wanted.back()}}, {});
    std::set<std::string> keys;
    for (const Record& record : wanted) keys.insert(record.key);
    for (int twice = 0; twice < 2; ++twice, reopen()) {
        EXPECT_TRUE(store->load("w", "").records == wanted);
        EXPECT_TRUE(store->get("w", keys).records == wanted);
        EXPECT_TRUE(store->keys("w", "") == keys);
    }
}

TEST_P(AnyStore, ACallbackMayWriteOrThrow) {
    write("w", {}, [&](const auto&) {
        write("w", {.puts = {{"k", "v"}}}, {});
        throw std::runtime_error("on purpose");
    });
    store->flush();
    EXPECT_EQ(store->load("w", "").records, (Records{{"k", "v"}}));
}

TEST_P(AnyStore, ReportsADamagedRecordAndKeepsItWhateverIsWrittenLater) {
    ASSERT_EQ(commit("w", {.puts = {{"bad", "value"}, {"good", "value"}}}), std::nullopt);
    run_sql("UPDATE {}records SET value = 'valve' WHERE key = 'bad' RETURNING checksum");
    for (int twice = 0; twice < 2; ++twice) {
        const Loaded loaded = store->load("w", "");
        EXPECT_EQ(loaded.records, (Records{{"good", "value"}}));
        EXPECT_THAT(loaded.damaged, ElementsAre("bad"));
    }
    ASSERT_EQ(commit("w", {.erase_prefixes = {""}}), std::nullopt);
    EXPECT_EQ(run_sql("SELECT count(*) FROM {}damaged WHERE key = 'bad' AND value = 'valve'"), 1);
}

class SharedStore : public AnyStore {};

TEST_P(SharedStore, OnlyTheLatestClaimWritesAndOtherWorldsGoOn) {
    ASSERT_EQ(commit("w", {.puts = {{"k", "first"}}}), std::nullopt);
    ASSERT_EQ(commit("other", {.puts = {{"k", "first"}}}), std::nullopt);
    const auto successor = open_one();
    const Fence fence = successor->claim("w");

    write("w", {.erase_prefixes = {""}, .puts = {{"late", "stale"}}}, {});
    EXPECT_EQ(commit("other", {.puts = {{"k", "second"}}}), std::nullopt);
    EXPECT_EQ(commit("w", {}), taken_over);
    EXPECT_EQ(test::commit(*successor, "w", {.puts = {{"new", "v"}}, .fence = fence}), std::nullopt);
    EXPECT_EQ(store->load("w", "").records, (Records{{"k", "first"}, {"new", "v"}}));
    EXPECT_EQ(successor->load("other", "").records, (Records{{"k", "second"}}));
}

TEST_P(SharedStore, WhatWasMadeUnderAnEarlierClaimOfTheSameServerIsDropped) {
    const Fence earlier = store->claim("w");
    ASSERT_EQ(commit("w", {.puts = {{"k", "new"}}}), std::nullopt);
    EXPECT_EQ(test::commit(*store, "w", {.puts = {{"k", "stale"}}, .fence = earlier}), taken_over);
    EXPECT_EQ(store->load("w", "").records, (Records{{"k", "new"}}));
}

TEST_P(SharedStore, WhileTwoServersRaceTheSuccessorLoadsAllThatWasAcknowledged) {
    const auto successor = open_one();
    for (int round = 0; round < 50; ++round) {
        const std::string world = fmt::format("race-{}", round);
        ASSERT_EQ(commit(world, {}), std::nullopt);
        auto writing = std::async(std::launch::async, [&] {
            std::size_t acknowledged = 0;
            while (!commit(world, {.puts = {{std::to_string(acknowledged), "v"}}})) ++acknowledged;
            return acknowledged;
        });
        std::this_thread::sleep_for(std::chrono::microseconds(round * 100));
        std::ignore = successor->claim(world);
        const std::size_t loaded = successor->load(world, "").records.size();
        ASSERT_EQ(loaded, writing.get());
    }
}

#ifdef WITS_POSTGRESQL
/// Makes work last for as long as a test likes, by holding a lock that it needs.
class SlowSharedStore : public AnyStore {
protected:
    void hold(const std::string& locking_sql) { holder_.execute(("BEGIN; " + locking_sql).c_str()); }
    void let_go() { holder_.execute("COMMIT"); }

    void wait_until_held_up(std::int64_t connections) {
        const Clock::time_point deadline = Clock::now() + std::chrono::minutes(1);
        while (run_sql(fmt::format("SELECT count(*) FROM {}", held_up)) < connections)
            ASSERT_LT(Clock::now(), deadline) << "too few connections wait for the lock";
    }

    /// As a network would, so that the database goes on with the statement.
    void cut_the_held_up_connection() {
        const std::int64_t port = run_sql(fmt::format("SELECT client_port::bigint FROM {}", held_up));
        for (int socket = 0; socket < 1024; ++socket) {
            sockaddr_in address{};
            socklen_t size = sizeof address;
            if (getsockname(socket, reinterpret_cast<sockaddr*>(&address), &size) != 0) continue;
            if (address.sin_family == AF_INET && ntohs(address.sin_port) == port) shutdown(socket, SHUT_RDWR);
        }
    }

    /// Should these wait for the lock, the database ends the session that holds it, and `let_go` throws.
    void expect_a_small_world_to_go_on() {
        EXPECT_EQ(commit("small", {.puts = {{"k", "v"}}}), std::nullopt);
        EXPECT_EQ(commit("small", {.puts = many_records("v", 1000)}), std::nullopt);
        EXPECT_EQ(commit("small", {.erase_prefixes = {"many/"}}), std::nullopt);
        EXPECT_EQ(store->load("small", "").records, (Records{{"k", "v"}}));
    }

    static constexpr const char* held_up =
        "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
    static constexpr std::size_t large_worlds = SideConnections::for_large_work + SideConnections::for_brief_work + 1;

private:
    postgresql::Client holder_{GetParam() + "?options=-cidle_in_transaction_session_timeout%3D60s"};
};

TEST_P(SlowSharedStore, LargeSavesHoldUpOnlyTheirOwnWorlds) {
    for (std::size_t world = 0; world < large_worlds; ++world)
        ASSERT_EQ(commit(fmt::format("large{}", world), {.puts = many_records("old")}), std::nullopt);
    hold("SELECT FROM wits_owners WHERE world LIKE 'large%' FOR UPDATE");
    for (std::size_t world = 0; world < large_worlds; ++world) {
        const std::string name = fmt::format("large{}", world);
        write(name, world % 2 == 0 ? Batch{.puts = many_records("new")} : Batch{.erase_prefixes = {""}}, {});
    }
    wait_until_held_up(SideConnections::for_large_work);
    auto later_save = begin_commit("large1", {.puts = {{"k", "later"}}});

    expect_a_small_world_to_go_on();
    EXPECT_EQ(later_save.wait_for(std::chrono::seconds(0)), std::future_status::timeout);
    let_go();
    EXPECT_EQ(later_save.get(), std::nullopt);
    reopen();
    EXPECT_TRUE(store->load("large0", "").records == many_records("new"));
    EXPECT_EQ(store->load("large1", "").records, (Records{{"k", "later"}}));
}

TEST_P(SlowSharedStore, LargeLoadsHoldUpNoSmallWorld) {
    ASSERT_EQ(commit("large", {.puts = many_records("v")}), std::nullopt);
    run_sql("UPDATE {}records SET value = 'w' WHERE key = 'many/0000' RETURNING checksum");
    hold("LOCK wits_damaged");
    std::vector<std::future<Loaded>> loads(large_worlds);
    for (auto& load : loads) load = std::async(std::launch::async, [&] { return store->load("large", ""); });
    wait_until_held_up(SideConnections::for_large_work);

    expect_a_small_world_to_go_on();
    let_go();
    for (auto& load : loads) EXPECT_EQ(load.get().records.size(), 3999);
}

TEST_P(SlowSharedStore, ClaimsThatWaitForTheLastOwnerHoldUpNoSmallWorld) {
    const auto name = [](std::size_t world) { return fmt::format("large{}", world); };
    for (std::size_t world = 0; world < large_worlds; ++world) ASSERT_EQ(commit(name(world), {}), std::nullopt);
    hold("SELECT FROM wits_owners WHERE world LIKE 'large%' FOR UPDATE");
    std::vector<std::future<Fence>> claims(large_worlds);
    for (std::size_t world = 0; world < large_worlds; ++world)
        claims[world] = std::async(std::launch::async, [&, world] { return store->claim(name(world)); });
    wait_until_held_up(SideConnections::for_large_work);

    expect_a_small_world_to_go_on();
    let_go();
    for (auto& claim : claims) EXPECT_GT(claim.get(), 1);
}

TEST_P(SlowSharedStore, ALargeSaveWhoseConnectionBreaksGetsAnother) {
    ASSERT_EQ(commit("w", {}), std::nullopt);
    hold("SELECT FROM wits_owners WHERE world = 'w' FOR UPDATE");
    auto save = begin_commit("w", {.puts = many_records("v")});
    wait_until_held_up(1);
    cut_the_held_up_connection();
    wait_until_held_up(2);

    expect_a_small_world_to_go_on();
    let_go();
    EXPECT_EQ(save.get(), std::nullopt);
    EXPECT_TRUE(open_one()->load("w", "").records == many_records("v"));
}

TEST_P(SlowSharedStore, ACommitThatGoesOnAfterItsConnectionBrokeUndoesNothingLater) {
    ASSERT_EQ(commit("w", {}), std::nullopt);
    hold("SELECT FROM wits_owners FOR UPDATE");
    auto save = begin_commit("w", {.puts = {{"gone", "v"}, {"kept", "v"}}});
    wait_until_held_up(1);
    cut_the_held_up_connection();
    EXPECT_NE(save.get(), std::nullopt);
    auto erasure = begin_commit("w", {.erasures = {"gone"}});
    wait_until_held_up(2);
    let_go();
    EXPECT_EQ(erasure.get(), std::nullopt);
    EXPECT_EQ(open_one()->load("w", "").records, (Records{{"kept", "v"}}));
}

TEST_P(SlowSharedStore, ALargeSaveThatLandsJustBeforeAClaimIsAcknowledged) {
    const auto successor = open_one();
    ASSERT_EQ(commit("w", {}), std::nullopt);
    ASSERT_EQ(commit("other", {}), std::nullopt);
    hold("SELECT FROM wits_owners FOR UPDATE");
    auto large = begin_commit("w", {.puts = many_records("v")});
    auto later = begin_commit("w", {.puts = {{"later", "v"}}});
    wait_until_held_up(1);
    // The writer tells its waiters between rounds, so this keeps the later save back until the claim is made.
    std::promise<void> is_stalled;
    std::promise<void> is_claimed;
    write("other", {}, [&, claimed = is_claimed.get_future().share()](const auto&) {
        is_stalled.set_value();
        claimed.wait();
    });
    is_stalled.get_future().wait();
    let_go();
    while (successor->keys("w", "many/0000").empty()) std::this_thread::yield();
    std::ignore = successor->claim("w");
    is_claimed.set_value();
    EXPECT_EQ(large.get(), std::nullopt);
    EXPECT_EQ(later.get(), taken_over);
    EXPECT_TRUE(successor->load("w", "").records == many_records("v"));
}

TEST_P(SlowSharedStore, ALargeSaveThatAClaimOvertakesIsDroppedWithAllBehindIt) {
    ASSERT_EQ(commit("w", {.puts = {{"k", "first"}}}), std::nullopt);
    hold("UPDATE wits_owners SET fence = fence + 1 WHERE world = 'w'");
    auto large = begin_commit("w", {.puts = many_records("stale")});
    auto small = begin_commit("w", {.puts = {{"k", "stale"}}});
    wait_until_held_up(1);
    let_go();
    EXPECT_EQ(large.get(), taken_over);
    EXPECT_EQ(small.get(), taken_over);
    EXPECT_EQ(store->load("w", "").records, (Records{{"k", "first"}}));
}
#endif

std::vector<std::string> postgresql_urls() {
    const char* url = std::getenv("TEST_POSTGRESQL");
    return url != nullptr ? std::vector<std::string>{url} : std::vector<std::string>();
}

INSTANTIATE_TEST_SUITE_P(Sqlite, AnyStore, testing::Values(""));
INSTANTIATE_TEST_SUITE_P(Postgresql, AnyStore, testing::ValuesIn(postgresql_urls()));
INSTANTIATE_TEST_SUITE_P(Postgresql, SharedStore, testing::ValuesIn(postgresql_urls()));
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(SharedStore);
#ifdef WITS_POSTGRESQL
INSTANTIATE_TEST_SUITE_P(Postgresql, SlowSharedStore, testing::ValuesIn(postgresql_urls()));
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(SlowSharedStore);
#endif

}  // namespace
}  // namespace wits::store

#include "store/postgresql/postgresql_store.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "log.hpp"
#include "store/keys.hpp"
#include "store/postgresql/client.hpp"
#include "store/queued_store.hpp"

namespace wits::store {
namespace {

using postgresql::Array;
using postgresql::bigint;
using postgresql::Client;
using postgresql::ResultSet;

// The lock is for servers that start at the same moment. Its number spells "wits".
constexpr const char* make_tables = R"(
    SELECT pg_advisory_xact_lock(2003399795);
    DO $$ BEGIN IF to_regclass('wits_format') IS NULL THEN
        CREATE TABLE wits_format AS SELECT {0}::bigint AS version;
        CREATE TABLE wits_owners (world text COLLATE "C" PRIMARY KEY, fence bigint NOT NULL);
        CREATE TABLE wits_records (world text COLLATE "C", key bytea, checksum bigint NOT NULL, value bytea NOT NULL,
                                   PRIMARY KEY (world, key));
        CREATE TABLE wits_damaged (LIKE wits_records, UNIQUE (world, key, checksum));
    END IF; END $$;
    UPDATE wits_format SET version = {0} WHERE version < {0}
)";

constexpr const char* check_fences = R"(
    SELECT world FROM wits_owners JOIN unnest($1::text[], $2::bigint[]) AS held (world, fence) USING (world, fence)
)";

// One statement, so that a server which is paused can hold no lock. `owned` locks each fence until the commit: a claim
// either waits and then loads these changes, or came first and shuts them out. A retry waits too, if the database is
// still at the attempt whose connection broke, but does not see what that wrote: see WriteQueue's `is_remote`.
//
// OFFSET 0 makes the planner look each span up, where it might join them with all the records of their worlds.
constexpr const char* write_fenced = R"(
    WITH owned AS (
        SELECT world FROM wits_owners JOIN unnest($1::text[], $2::bigint[]) AS held (world, fence) USING (world, fence)
        FOR NO KEY UPDATE OF wits_owners
    ), put AS (
        SELECT * FROM unnest($3::text[], $4::bytea[], $5::bigint[], $6::bytea[]) AS put (world, key, checksum, value)
        WHERE world IN (SELECT world FROM owned)
    ), doomed AS (
        SELECT old.world, old.key
        FROM unnest($7::text[], $8::bytea[], $9::bytea[]) AS span (world, first, after), LATERAL (
            SELECT world, key FROM wits_records WHERE world = span.world AND key >= first AND key < after OFFSET 0
        ) AS old
        WHERE span.world IN (SELECT world FROM owned)
        EXCEPT SELECT world, key FROM put
    ), erased AS (
        DELETE FROM wits_records WHERE (world, key) IN (SELECT * FROM doomed)
    ), written AS (
        INSERT INTO wits_records SELECT * FROM put
        ON CONFLICT (world, key) DO UPDATE SET checksum = excluded.checksum, value = excluded.value
    )
    SELECT world FROM owned
)";

std::string end_of_prefix(std::string_view prefix) {
    constexpr std::size_t longer_than_any_key = 3000;
    return key_after(prefix).value_or(std::string(longer_than_any_key, '\xFF'));
}

/// Changes as the parameters of `write_fenced`.
struct Columns {
    Array worlds{Array::Of::text}, fences{Array::Of::bigint};
    Array put_worlds{Array::Of::text}, keys{Array::Of::bytea}, checksums{Array::Of::bigint}, values{Array::Of::bytea};
    Array span_worlds{Array::Of::text}, firsts{Array::Of::bytea}, afters{Array::Of::bytea};

    void add(const std::string& world, const Changes& changes) {
        worlds.add(world);
        fences.add(changes.fence());
        for (const std::string& prefix : changes.erased_prefixes()) erase(world, prefix, end_of_prefix(prefix));
        for (const auto& [key, value] : changes.writes()) {
            if (value) {
                put(world, key, *value);
            } else {
                erase(world, key, key + '\0');
            }
        }
    }

    void put(std::string_view world, std::string_view key, std::string_view value) {
        put_worlds.add(world);
        keys.add(key);
        checksums.add(checksum_of(world, key, value));
        values.add(value);
    }

    void erase(std::string_view world, std::string_view first, std::string_view after) {
        span_worlds.add(world);
        firsts.add(first);
        afters.add(after);
    }
};

class PostgresqlBackend final : public Backend {
public:
    PostgresqlBackend(const std::string& url, OpenAs role) : client_(url), role_(role) {}

    /// For the first connection.
    void open_tables() {
        if (role_ == OpenAs::writer) {
            client_.execute(fmt::format(make_tables, format_version).c_str());
        } else {
            client_.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
        }
        const std::int64_t version = client_.query("SELECT max(version) FROM wits_format").integer(0, 0);
        if (version > format_version) {
            throw StoreError(fmt::format(
                "{} is from a newer wits: it has format {}, and this one reads format {}. It is left as it is: "
                "upgrade wits",
                location(), version, format_version));
        }
    }

    [[nodiscard]] const std::string& location() const { return client_.location(); }
    [[nodiscard]] bool is_shared() const override { return true; }

    std::vector<std::string> worlds() override {
        constexpr const char* sql = R"(
            SELECT world FROM wits_owners WHERE EXISTS (SELECT FROM wits_records WHERE world = wits_owners.world))";
        return client_.query(sql).first_column();
    }

    std::vector<std::string> keys(const std::string& world, std::string_view prefix, ReadChunk& chunk) override {
        constexpr const char* sql = R"(
            SELECT key FROM wits_records
            WHERE world = $1::text AND key >= $2::bytea AND key < $3::bytea ORDER BY key LIMIT $4::bigint)";
        std::vector<std::string> found =
            client_.query(sql, {world, prefix, end_of_prefix(prefix), bigint(chunk.most_records())}).first_column();
        for (const std::string& key : found) chunk.count(key, 0);
        return found;
    }

    std::optional<Fence> claim(const std::string& world, bool may_wait) override {
        constexpr const char* sql = R"(
            INSERT INTO wits_owners SELECT $1::text, 1
            WHERE $2::boolean OR NOT EXISTS (SELECT FROM wits_owners WHERE world = $1::text)
                OR EXISTS (SELECT FROM wits_owners WHERE world = $1::text FOR NO KEY UPDATE SKIP LOCKED)
            ON CONFLICT (world) DO UPDATE SET fence = wits_owners.fence + 1 RETURNING fence)";
        const ResultSet claimed = client_.query(sql, {world, std::string(1, static_cast<char>(may_wait))});
        return claimed.size() > 0 ? std::optional(claimed.integer(0, 0)) : std::nullopt;
    }

    Loaded load(const std::string& world, std::string_view prefix, ReadChunk& chunk) override {
        constexpr const char* sql = R"(
            SELECT key, value, checksum FROM wits_records
            WHERE world = $1::text AND key >= $2::bytea AND key < $3::bytea ORDER BY key LIMIT $4::bigint)";
        Loaded loaded =
            sorted_in(world, client_.query(sql, {world, prefix, end_of_prefix(prefix), bigint(chunk.most_records())}));
        for (const Record& record : loaded.records) chunk.count(record.key, record.value.size());
        for (const std::string& key : loaded.damaged) chunk.count(key, 0);
        return chunk.is_full() ? Loaded() : with_damaged_set_aside(world, std::move(loaded));
    }

    Loaded get(const std::string& world, const std::set<std::string>& keys, ReadChunk& chunk) override {
        constexpr const char* sql = R"(
            SELECT key, value, checksum FROM wits_records WHERE world = $1::text AND key = ANY ($2::bytea[])
            ORDER BY key)";
        if (keys.empty()) return {};
        Array wanted(Array::Of::bytea);
        for (const std::string& key : keys) {
            chunk.count(key, 0);
            if (chunk.is_full()) return {};
            wanted.add(key);
        }
        return with_damaged_set_aside(world, sorted_in(world, client_.query(sql, {world, wanted.bytes()})));
    }

    std::set<std::string> commit(const ChangesByWorld& changes) override {
        Columns columns;
        std::set<std::string> lost;
        for (const auto& [world, its_changes] : changes) {
            columns.add(world, *its_changes);
            lost.insert(world);
        }
        const bool only_asks = std::ranges::all_of(changes, [](const auto& entry) { return entry.second->empty(); });
        const ResultSet owned = only_asks ? check(columns) : write(columns);
        for (const std::string& world : owned.first_column()) lost.erase(world);
        return lost;
    }

private:
    ResultSet check(const Columns& all) {
        return client_.query(check_fences, {all.worlds.bytes(), all.fences.bytes()});
    }

    ResultSet write(const Columns& all) {
        return client_.query(write_fenced, {all.worlds.bytes(), all.fences.bytes(), all.put_worlds.bytes(),
                                            all.keys.bytes(), all.checksums.bytes(), all.values.bytes(),
                                            all.span_worlds.bytes(), all.firsts.bytes(), all.afters.bytes()});
    }

    static Loaded sorted_in(const std::string& world, const ResultSet& rows) {
        Loaded loaded;
        for (int row = 0; row < rows.size(); ++row) {
            sort_in(loaded, world, {rows.bytes(row, 0), rows.bytes(row, 1)}, rows.integer(row, 2));
        }
        return loaded;
    }

    Loaded with_damaged_set_aside(const std::string& world, Loaded loaded) {
        for (const std::string& key : loaded.damaged) set_aside(world, key);
        return loaded;
    }

    void set_aside(const std::string& world, const std::string& key) {
        if (role_ == OpenAs::reader) return;
        constexpr const char* sql = R"(
            INSERT INTO wits_damaged SELECT * FROM wits_records WHERE world = $1::text AND key = $2::bytea
            ON CONFLICT DO NOTHING)";
        client_.query(sql, {world, key});
        log::error("record '{}' of world '{}' is damaged. A copy is kept in the table 'wits_damaged' of {}",
                   log::safe(key), log::safe(world), location());
    }

    Client client_;
    OpenAs role_;
};

}  // namespace

std::unique_ptr<Store> open_postgresql(const std::string& url, OpenAs role) {
    auto backend = std::make_unique<PostgresqlBackend>(url, role);
    backend->open_tables();
    std::string location = backend->location();
    // A reader keeps to one connection, whose transaction sees one moment.
    Connect connect;
    if (role == OpenAs::writer) connect = [url] { return std::make_unique<PostgresqlBackend>(url, OpenAs::writer); };
    return make_queued_store(std::move(backend), std::move(location), role, usual_slice, std::move(connect));
}

}  // namespace wits::store

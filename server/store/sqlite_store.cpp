#include "store/sqlite_store.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "document/native_path.hpp"
#include "log.hpp"
#include "store/data_folder.hpp"
#include "store/keys.hpp"
#include "store/queued_store.hpp"
#include "store/sqlite.hpp"
#include "store/sqlite_wal.hpp"

namespace wits::store {
namespace {

using sqlite::Blob;
using sqlite::Database;
using sqlite::Statement;

constexpr std::int64_t application_id = 0x77697473;  // "wits"
constexpr const char* in_memory = ":memory:";

constexpr const char* tables = R"(
    CREATE TABLE records (world TEXT NOT NULL, key TEXT NOT NULL, checksum INTEGER NOT NULL, value BLOB NOT NULL,
                          PRIMARY KEY (world, key));
    CREATE TABLE damaged (world TEXT, key TEXT, checksum INTEGER, value BLOB, UNIQUE (world, key, checksum));
)";

/// Any blob sorts after all text.
sqlite::Value as_bound(const std::optional<std::string>& key) {
    return key ? std::string_view(*key) : sqlite::Value(Blob{});
}

std::int64_t ask_number(const Database& database, const char* sql) {
    Statement statement(database, sql);
    statement.step();
    return statement.integer(0);
}

std::vector<std::string> first_column(Statement& statement) {
    std::vector<std::string> values;
    while (statement.step()) values.push_back(statement.bytes(0));
    return values;
}

/// SQLite's own lock, held on a file apart: it works on every platform, ends with the process, and leaves the store
/// open to backups.
Database lock_folder(const std::filesystem::path& folder) {
    Database lock(disk::utf8(folder / "wits.lock"));
    lock.execute("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return lock;
}

std::uintmax_t size_of(const std::string& file) {
    std::error_code absent;
    const std::uintmax_t size = std::filesystem::file_size(disk::native(file), absent);
    return absent ? 0 : size;
}

/// SQLite takes such a file for a new one, and would write over it or delete its log.
void refuse_stump(const std::string& path) {
    if (size_of(path) == 1) sqlite::fail(SQLITE_NOTADB, path, "it has one byte");
    if (size_of(path) == 0 && size_of(path + "-wal") > 0) {
        sqlite::fail(SQLITE_CORRUPT, path, "it is empty or gone, but its -wal file is there");
    }
}

void check_wal(const std::string& path) {
    if (const auto damage = sqlite::damage_in_wal(path)) sqlite::fail(SQLITE_CORRUPT, path, *damage);
}

void check_pages(const Database& database) {
    Statement check(database, "PRAGMA quick_check(1)");
    const std::string verdict = first_column(check).at(0);
    if (verdict != "ok") sqlite::fail(SQLITE_CORRUPT, database.path(), log::safe(verdict));
}

void check_existing(const Database& database) {
    if (ask_number(database, "PRAGMA application_id") != application_id) {
        sqlite::fail(SQLITE_NOTADB, database.path(), "it is another program's database");
    }
    const std::int64_t version = ask_number(database, "PRAGMA user_version");
    if (version > format_version) {
        throw StoreError(
            fmt::format("{} is from a newer wits: it has format {}, and this one reads format {}. It is left as it is: "
                        "upgrade wits, or choose another folder with --data",
                        database.path(), version, format_version));
    }
    check_pages(database);
}

Database open_database(const std::string& path) {
    refuse_stump(path);
    if (path != in_memory) check_wal(path + "-wal");
    Database database(path);
    sqlite3_busy_timeout(database.handle(), 1000);
    // Until the file is known to be sound, not even closing it may write to it.
    sqlite3_db_config(database.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    database.execute("PRAGMA synchronous = FULL");
    if (ask_number(database, "PRAGMA page_count") == 0) {
        database.execute(fmt::format("BEGIN; PRAGMA application_id = {}; PRAGMA user_version = {}; {} COMMIT",
                                     application_id, format_version, tables)
                             .c_str());
    }
    check_existing(database);
    sqlite3_db_config(database.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
    database.execute("PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 16777216; BEGIN IMMEDIATE; COMMIT");
    return database;
}

class SqliteBackend final : public Backend {
public:
    explicit SqliteBackend(const std::filesystem::path& file)
        : lock_(lock_folder(file.parent_path())), database_(open_database(disk::utf8(file))) {}
    SqliteBackend() : database_(open_database(in_memory)) {}

    std::vector<std::string> worlds() override {
        return watched(
            [&] { return first_column(Statement(database_, "SELECT DISTINCT world FROM records").bind({})); });
    }

    std::vector<std::string> keys(const std::string& world) override {
        return watched([&] {
            return first_column(Statement(database_, "SELECT key FROM records WHERE world = ?").bind({world}));
        });
    }

    Loaded load(const std::string& world, std::string_view prefix) override {
        return watched([&] { return read(world, prefix); });
    }

    std::set<std::string> commit(const ChangesByWorld& changes) override {
        if (damage_) throw StoreError(*damage_);
        watched([&] {
            check_file();
            write(changes);
        });
        return {};
    }

private:
    /// A file that is found damaged will not open again. So from then on nothing is written to it, or acknowledged.
    template <class Work>
    std::invoke_result_t<Work> watched(Work work) {
        try {
            return work();
        } catch (const sqlite::Damage& damage) {
            if (!damage_) damage_ = damage.what();
            sqlite3_db_config(database_.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
            throw;
        }
    }

    /// While it has the pages that it needs in memory, SQLite notices neither of these, and commits into the void.
    void check_file() {
        if (!lock_) return;
        int has_moved = 0;
        sqlite3_file_control(database_.handle(), "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
        if (has_moved != 0) {
            throw StoreError(database_.path() + " was moved, replaced or deleted while wits was using it. Put it back");
        }
        const std::uintmax_t size = size_of(database_.path());
        if (size < file_size_) {
            sqlite3_db_release_memory(database_.handle());
            check_pages(database_);
        }
        file_size_ = size;
    }

    Loaded read(const std::string& world, std::string_view prefix) {
        const auto after = key_after(prefix);
        Statement select(
            database_,
            "SELECT key, value, checksum FROM records WHERE world = ? AND key >= ? AND key < ? ORDER BY key");
        select.bind({world, prefix, as_bound(after)});
        Loaded loaded;
        while (select.step()) sort_in(loaded, world, {select.bytes(0), select.bytes(1)}, select.integer(2));
        for (const std::string& key : loaded.damaged) set_aside(world, key);
        return loaded;
    }

    void write(const ChangesByWorld& changes) {
        try {
            database_.execute("BEGIN IMMEDIATE");
            for (const auto& [world, its_changes] : changes) apply(world, its_changes);
            database_.execute("COMMIT");
        } catch (const std::exception&) {
            // This fails only if SQLite has rolled back by itself.
            sqlite3_exec(database_.handle(), "ROLLBACK", nullptr, nullptr, nullptr);
            throw;
        }
    }

    void apply(const std::string& world, const Changes& changes) {
        for (const std::string& prefix : changes.erased_prefixes()) {
            const auto after = key_after(prefix);
            erase_range_.bind({world, prefix, as_bound(after)}).step();
        }
        for (const auto& [key, value] : changes.writes()) {
            if (value) {
                put_.bind({world, key, checksum_of(world, key, *value), Blob{*value}}).step();
            } else {
                erase_.bind({world, key}).step();
            }
        }
    }

    void set_aside(const std::string& world, const std::string& key) {
        if (damage_) return;
        Statement(database_, "INSERT OR IGNORE INTO damaged SELECT * FROM records WHERE world = ? AND key = ?")
            .bind({world, key})
            .step();
        log::error("record '{}' of world '{}' is damaged. A copy is kept in the table 'damaged' of {}", log::safe(key),
                   log::safe(world), database_.path());
    }

    std::optional<Database> lock_;
    Database database_;
    std::uintmax_t file_size_ = size_of(database_.path());
    std::optional<std::string> damage_;
    Statement put_{database_,
                   "INSERT INTO records VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET checksum = ?3, value = ?4"};
    Statement erase_{database_, "DELETE FROM records WHERE world = ? AND key = ?"};
    Statement erase_range_{database_, "DELETE FROM records WHERE world = ? AND key >= ? AND key < ?"};
};

}  // namespace

std::unique_ptr<Store> open_sqlite(const std::string& folder) {
    const std::filesystem::path path =
        std::filesystem::absolute(disk::native(folder.empty() ? usual_data_folder() : folder));
    std::error_code error;
    std::filesystem::create_directories(path, error);
    if (error) {
        throw StoreError(fmt::format("cannot make the data folder {} ({}). Choose another with --data",
                                     disk::utf8(path), error.message()));
    }
    const std::filesystem::path file = path / "wits.db";
    return make_queued_store(std::make_unique<SqliteBackend>(file), disk::utf8(file));
}

std::unique_ptr<Store> open_sqlite_in_memory() {
    return make_queued_store(std::make_unique<SqliteBackend>(), "memory");
}

}  // namespace wits::store

#include "store/sqlite_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>

#include "document/native_path.hpp"
#include "log.hpp"
#include "store/sqlite_wal.hpp"

namespace wits::store::sqlite {
namespace {

constexpr std::int64_t application_id = 0x77697473;  // "wits"
constexpr int patience_ms = 1000;

constexpr const char* tables = R"(
    CREATE TABLE records (world TEXT NOT NULL, key TEXT NOT NULL, checksum INTEGER NOT NULL, value BLOB NOT NULL,
                          PRIMARY KEY (world, key));
    CREATE TABLE damaged (world TEXT, key TEXT, checksum INTEGER, value BLOB, UNIQUE (world, key, checksum));
)";

std::int64_t ask_number(const Database& database, const char* sql) {
    Statement statement(database, sql);
    statement.step();
    return statement.integer(0);
}

std::int64_t pages_in(const Database& database, std::int64_t kibibytes) {
    return kibibytes * 1024 / ask_number(database, "PRAGMA page_size");
}

/// SQLite takes such a file for a new one, and would write over it or delete its log.
void refuse_stump(const std::string& path) {
    if (size_of(path) == 1) fail(SQLITE_NOTADB, path, "it has one byte");
    if (size_of(path) == 0 && size_of(path + "-wal") > 0) {
        fail(SQLITE_CORRUPT, path, "it is empty or gone, but its -wal file is there");
    }
}

void check_wal(const std::string& path) {
    if (const auto damage = damage_in_wal(path)) fail(SQLITE_CORRUPT, path, *damage);
}

void check_format(const Database& database) {
    if (ask_number(database, "PRAGMA application_id") != application_id) {
        fail(SQLITE_NOTADB, database.path(), "it is another program's database");
    }
    const std::int64_t version = ask_number(database, "PRAGMA user_version");
    if (version > format_version) {
        throw StoreError(
            fmt::format("{} is from a newer wits: it has format {}, and this one reads format {}. It is left as it is: "
                        "upgrade wits, or choose another folder with --data",
                        database.path(), version, format_version));
    }
}

/// Either step is one transaction. The tables are those of format 1, and each world's checkpoints are rewritten when
/// the world is first loaded.
void upgrade(const Database& database) {
    if (ask_number(database, "PRAGMA user_version") < format_version)
        database.execute(fmt::format("PRAGMA user_version = {}", format_version).c_str());
    if (ask_number(database, "PRAGMA auto_vacuum") != 0) return;
    try {
        database.execute("PRAGMA auto_vacuum = INCREMENTAL; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
    } catch (const StoreError& error) {
        log::warning("{}. Until a start finds room to rewrite it, the file reuses its space but does not shrink",
                     error.what());
    }
}

Database open_without_writing(const std::string& path) {
    if (size_of(path) == 0) throw StoreError(fmt::format("there is no store at {}: name its folder with --data", path));
    Database database(path, OpenAs::reader);
    sqlite3_busy_timeout(database.handle(), 10 * patience_ms);
    check_format(database);
    return database;
}

}  // namespace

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

void check_pages(const Database& database) {
    Statement check(database, "PRAGMA quick_check(1)");
    check.step();
    if (const std::string verdict = check.bytes(0); verdict != "ok")
        fail(SQLITE_CORRUPT, database.path(), log::safe(verdict));
}

Database open_to_write(const std::string& path) {
    refuse_stump(path);
    if (path != in_memory) check_wal(path + "-wal");
    Database database(path);
    sqlite3_busy_timeout(database.handle(), patience_ms);
    // Until the file is known to be sound, not even closing it may write to it.
    sqlite3_db_config(database.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    database.execute("PRAGMA synchronous = FULL");
    if (ask_number(database, "PRAGMA page_count") == 0) {
        // Each page costs five system calls, whatever its size. Larger ones make scattered writes too dear.
        database.execute("PRAGMA page_size = 8192");
        database.execute(fmt::format("BEGIN; PRAGMA application_id = {}; PRAGMA user_version = {}; {} COMMIT",
                                     application_id, format_version, tables)
                             .c_str());
    }
    check_format(database);
    check_pages(database);
    sqlite3_db_config(database.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
    database.execute("PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 16777216; BEGIN IMMEDIATE; COMMIT");
    sqlite3_wal_autocheckpoint(database.handle(), static_cast<int>(pages_in(database, 4096)));
    upgrade(database);
    return database;
}

Database open_to_read(const std::string& path) {
    Database database = open_without_writing(path);
    database.execute("BEGIN; SELECT 1 FROM records LIMIT 1");
    return database;
}

bool give_back_some_space(const Database& database) {
    const std::int64_t pages_worth_it = pages_in(database, 128);
    const std::int64_t unused = ask_number(database, "PRAGMA freelist_count");
    if (unused < pages_worth_it || ask_number(database, "PRAGMA auto_vacuum") == 0) return false;
    // For each page that it gives back, SQLite searches the list of all that are unused.
    const std::int64_t step = std::clamp<std::int64_t>(1'000'000 / unused, 8, pages_in(database, 2048));
    const bool has_more = unused - step >= pages_worth_it;
    database.execute(fmt::format("PRAGMA incremental_vacuum({})", has_more ? step : unused).c_str());
    sqlite3_busy_timeout(database.handle(), 0);  // A backup that is reading must not hold up the commits.
    // The file is cut by the checkpoint. If this one fails, a later one does it.
    sqlite3_wal_checkpoint_v2(database.handle(), nullptr,
                              has_more ? SQLITE_CHECKPOINT_PASSIVE : SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
    sqlite3_busy_timeout(database.handle(), patience_ms);
    return has_more;
}

// SQLite's backup API starts again whenever a server commits. VACUUM INTO reads one snapshot.
void back_up(const std::string& path, const std::string& copy) {
    const Database database = open_without_writing(path);
    if (std::filesystem::exists(disk::native(copy)))
        throw StoreError(copy + " exists already, and nothing is overwritten. Name a new file");
    const std::string unfinished = copy + ".unfinished";
    std::error_code ignored;
    std::filesystem::remove(disk::native(unfinished), ignored);
    database.execute("PRAGMA synchronous = FULL");
    try {
        Statement(database, "VACUUM INTO ?").bind({unfinished}).step();
    } catch (const StoreError&) {
        std::filesystem::remove(disk::native(unfinished), ignored);
        throw StoreError(fmt::format("cannot copy {} to {}: {}", path, copy, sqlite3_errmsg(database.handle())));
    }
    std::filesystem::rename(disk::native(unfinished), disk::native(copy));
}

}  // namespace wits::store::sqlite

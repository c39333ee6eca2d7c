#include "store/sqlite.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <utility>

namespace wits::store::sqlite {
namespace {

struct Binder {
    sqlite3_stmt* statement;
    int index;

    int operator()(std::int64_t number) const { return sqlite3_bind_int64(statement, index, number); }
    int operator()(std::string_view text) const {
        return sqlite3_bind_text64(statement, index, start_of(text), text.size(), SQLITE_STATIC, SQLITE_UTF8);
    }
    int operator()(Blob blob) const {
        return sqlite3_bind_blob64(statement, index, start_of(blob.bytes), blob.bytes.size(), SQLITE_STATIC);
    }

    /// A null pointer would bind NULL.
    static const char* start_of(std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }
};

}  // namespace

void fail(int code, const std::string& path, std::string_view detail) {
    const char* problem = "cannot be read or written";
    const char* advice = "Check the disk";
    switch (code) {
        case SQLITE_BUSY:
            problem = "is in use by another program, most likely another wits";
            advice = "Stop that one, or give this one a folder of its own with --data";
            break;
        case SQLITE_NOTADB:
            problem = "is not a wits store";
            advice = "It is left as it is: move it away, or choose another folder with --data";
            break;
        case SQLITE_CORRUPT:
            problem = "is damaged";
            advice = "It is left as it is: put a backup in its place, or move its folder away to start afresh";
            break;
        case SQLITE_READONLY:
        case SQLITE_CANTOPEN:
        case SQLITE_PERM:
            problem = "cannot be written";
            advice = "Let this user write to the folder and its files, or choose another with --data";
            break;
        case SQLITE_FULL: advice = "Free some space on the disk"; break;
        default: break;
    }
    const std::string message = fmt::format("{} {} ({}). {}", path, problem, detail, advice);
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) throw Damage(message);
    if (code == SQLITE_BUSY) throw StoreInUse(message);
    throw StoreError(message);
}

Database::Database(std::string path, OpenAs role) : path_(std::move(path)) {
    sqlite3* opened = nullptr;
    const int mode = role == OpenAs::reader ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    const int code = sqlite3_open_v2(path_.c_str(), &opened, mode | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(opened);
    check(code);
    if (role == OpenAs::writer && sqlite3_db_readonly(opened, "main") == 1)
        fail(SQLITE_READONLY, path_, "it is read-only");
}

void Database::execute(const char* sql) const {
    check(sqlite3_exec(handle(), sql, nullptr, nullptr, nullptr));
}

void Database::check(int code) const {
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return;
    // SQLite says that the disk is full only if that is found while it writes a page.
    const bool lacks_room =
        (code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && sqlite3_system_errno(handle()) == ENOSPC;
    if (lacks_room) fail(SQLITE_FULL, path_, "the disk is full");
    fail(code, path_, sqlite3_errmsg(handle()));
}

Statement::Statement(const Database& database, const char* sql) : database_(database) {
    sqlite3_stmt* prepared = nullptr;
    database.check(sqlite3_prepare_v2(database.handle(), sql, -1, &prepared, nullptr));
    handle_.reset(prepared);
}

Statement& Statement::bind(std::initializer_list<Value> values) {
    sqlite3_reset(handle_.get());
    int index = 0;
    for (const Value& value : values) database_.check(std::visit(Binder{handle_.get(), ++index}, value));
    return *this;
}

bool Statement::step() {
    const int code = sqlite3_step(handle_.get());
    database_.check(code);
    return code == SQLITE_ROW;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

std::string Statement::bytes(int column) const {
    const auto* start = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    return {start, start + sqlite3_column_bytes(handle_.get(), column)};
}

}  // namespace wits::store::sqlite

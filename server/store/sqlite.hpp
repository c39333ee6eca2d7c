#pragma once

#include <sqlite3.h>

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "store/store.hpp"

/// As much of SQLite as the store needs. Failures are thrown as StoreError, in words for the operator.
namespace wits::store::sqlite {

/// The file is not sound.
class Damage : public StoreError {
public:
    using StoreError::StoreError;
};

struct Blob {
    std::string_view bytes;
};

using Value = std::variant<std::int64_t, std::string_view, Blob>;

/// For one thread at a time.
class Database {
public:
    explicit Database(std::string path, OpenAs role = OpenAs::writer);

    /// Runs statements that have no parameters.
    void execute(const char* sql) const;

    /// Throws if the code is that of a failure.
    void check(int code) const;

    [[nodiscard]] sqlite3* handle() const { return handle_.get(); }
    [[nodiscard]] const std::string& path() const { return path_; }

private:
    std::string path_;
    std::unique_ptr<sqlite3, decltype(&sqlite3_close)> handle_{nullptr, sqlite3_close};
};

class Statement {
public:
    Statement(const Database& database, const char* sql);

    /// Starts again with these parameters, whose bytes must last until the final step.
    Statement& bind(std::initializer_list<Value> values);

    /// Returns whether there is a row.
    bool step();

    [[nodiscard]] std::int64_t integer(int column) const;
    [[nodiscard]] std::string bytes(int column) const;

private:
    const Database& database_;
    std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> handle_{nullptr, sqlite3_finalize};
};

/// Throws what a failure code means for the file.
[[noreturn]] void fail(int code, const std::string& path, std::string_view detail);

}  // namespace wits::store::sqlite

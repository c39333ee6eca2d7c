#pragma once

#include <libpq-fe.h>

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// As much of libpq as the store needs. Values go both ways in binary form, so any bytes will do and nothing is quoted.
namespace wits::store::postgresql {

/// A parameter of the type `bigint`.
[[nodiscard]] std::string bigint(std::uint64_t value);

/// A parameter of the type `text[]`, `bytea[]` or `bigint[]`.
class Array {
public:
    /// PostgreSQL's own numbers for these types.
    enum class Of : std::uint8_t { bytea = 17, bigint = 20, text = 25 };

    explicit Array(Of type) : type_(type) {}

    void add(std::string_view value);
    void add(std::int64_t value);
    [[nodiscard]] std::string bytes() const;

private:
    Of type_;
    std::size_t size_ = 0;
    std::string items_;
};

class ResultSet {
public:
    explicit ResultSet(PGresult* result) : result_(result, PQclear) {}

    [[nodiscard]] int size() const { return PQntuples(result_.get()); }
    [[nodiscard]] std::string bytes(int row, int column) const;
    /// Of a `bigint` column.
    [[nodiscard]] std::int64_t integer(int row, int column) const;
    [[nodiscard]] std::vector<std::string> first_column() const;

private:
    std::unique_ptr<PGresult, void (*)(PGresult*)> result_;
};

/// One connection, which is made again after it breaks. Each call may throw StoreError.
class Client {
public:
    explicit Client(std::string url);

    /// One statement, in a transaction of its own. Its text must give each parameter's type, as in `$1::text`.
    ResultSet query(const char* sql, std::initializer_list<std::string_view> parameters = {});
    /// Several statements, in one transaction.
    void execute(const char* sql);

    /// The database, without the password.
    [[nodiscard]] const std::string& location() const { return location_; }

private:
    PGconn* connected();
    ResultSet checked(PGresult* result);

    std::string url_;
    std::string location_;
    std::unique_ptr<PGconn, void (*)(PGconn*)> connection_{nullptr, PQfinish};
};

}  // namespace wits::store::postgresql

#include "store/postgresql/client.hpp"

#include <fmt/format.h>

#include <array>
#include <limits>

#include "log.hpp"
#include "store/store.hpp"

namespace wits::store::postgresql {
namespace {

constexpr int binary_form = 1;

void append_big_endian(std::string& bytes, std::uint64_t value, unsigned width) {
    for (unsigned byte = width; byte-- > 0;) bytes += static_cast<char>(value >> (8 * byte));
}

std::string first_line(const char* message) {
    const std::string_view text = message;
    return log::safe(text.substr(0, text.find('\n')), 500);
}

const char* or_empty(const char* text) {
    return text != nullptr ? text : "";
}

/// With a raw `@` or `/` in the password, libpq takes the rest of it for the host or the database, and shows those.
bool splits_its_password(std::string_view url) {
    url.remove_prefix(url.find("//") + 2);
    const std::size_t last_sign = url.rfind('@');
    if (last_sign == std::string_view::npos) return false;
    const std::size_t first_end = url.find_first_of("@/");
    const bool is_in_a_parameter = url.find('=', url.find('?', url.find('/'))) < last_sign;
    return first_end != last_sign && !is_in_a_parameter;
}

/// libpq's own complaint would repeat the URL, password and all.
void require_well_formed(const std::string& url) {
    PQconninfoOption* options = splits_its_password(url) ? nullptr : PQconninfoParse(url.c_str(), nullptr);
    if (options == nullptr) {
        throw StoreError(
            "the URL of --store is malformed. Its form is postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with % codes "
            "for any signs in the password");
    }
    PQconninfoFree(options);
}

PGconn* connect_to(const std::string& url) {
    // A database that falls silent is given up within seconds. The URL comes last, so it may say otherwise.
    const std::array keys{
        "connect_timeout",  "tcp_user_timeout",          "keepalives_idle", "keepalives_interval",
        "keepalives_count", "fallback_application_name", "dbname",          static_cast<const char*>(nullptr)};
    const std::array values{"3", "4000", "2", "1", "3", "wits", url.c_str(), static_cast<const char*>(nullptr)};
    return PQconnectdbParams(keys.data(), values.data(), 1);
}

}  // namespace

std::string bigint(std::uint64_t value) {
    std::string bytes;
    append_big_endian(bytes, value, 8);
    return bytes;
}

void Array::add(std::string_view value) {
    append_big_endian(items_, value.size(), 4);
    items_ += value;
    ++size_;
}

void Array::add(std::int64_t value) {
    add(bigint(static_cast<std::uint64_t>(value)));
}

std::string Array::bytes() const {
    std::string header;
    // One dimension, no nulls, the type, the size, and the first index.
    for (const std::size_t field : std::array<std::size_t, 5>{1, 0, static_cast<std::size_t>(type_), size_, 1}) {
        append_big_endian(header, field, 4);
    }
    return header + items_;
}

std::string ResultSet::bytes(int row, int column) const {
    return {PQgetvalue(result_.get(), row, column), static_cast<std::size_t>(PQgetlength(result_.get(), row, column))};
}

std::int64_t ResultSet::integer(int row, int column) const {
    std::uint64_t value = 0;
    for (const char byte : bytes(row, column)) value = value << 8U | static_cast<unsigned char>(byte);
    return static_cast<std::int64_t>(value);
}

std::vector<std::string> ResultSet::first_column() const {
    std::vector<std::string> values;
    values.reserve(static_cast<std::size_t>(size()));
    for (int row = 0; row < size(); ++row) values.push_back(bytes(row, 0));
    return values;
}

Client::Client(std::string url) : url_(std::move(url)) {
    require_well_formed(url_);
    connected();
}

PGconn* Client::connected() {
    if (PQstatus(connection_.get()) == CONNECTION_OK) return connection_.get();
    connection_.reset(connect_to(url_));
    PGconn* connection = connection_.get();
    location_ = fmt::format("PostgreSQL at {}:{}/{}", or_empty(PQhost(connection)), or_empty(PQport(connection)),
                            or_empty(PQdb(connection)));
    if (PQstatus(connection) != CONNECTION_OK) {
        throw StoreError(fmt::format("cannot reach {}: {}", location_, first_line(PQerrorMessage(connection))));
    }
    // Whatever the database's defaults: a commit is on disk, and a statement sees all that was committed before it.
    // Every statement goes by a key, and one large world must not make the planner scan or compile for all the others.
    checked(PQexec(connection, R"(
        SET client_min_messages = error;
        SET enable_seqscan = off;
        SET jit = off;
        SET default_transaction_isolation = 'read committed';
        SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off')"));
    return connection;
}

ResultSet Client::checked(PGresult* result) {
    ResultSet rows(result);
    if (PQresultStatus(result) == PGRES_COMMAND_OK || PQresultStatus(result) == PGRES_TUPLES_OK) return rows;
    const std::string message = fmt::format("{}: {}", location_, first_line(PQerrorMessage(connection_.get())));
    connection_.reset();  // It may be to a primary that has since become a standby.
    throw StoreError(message);
}

ResultSet Client::query(const char* sql, std::initializer_list<std::string_view> parameters) {
    std::vector<const char*> values;
    std::vector<int> lengths;
    for (const std::string_view parameter : parameters) {
        if (parameter.size() > std::numeric_limits<int>::max()) throw StoreError("there is too much to save at once");
        values.push_back(parameter.empty() ? "" : parameter.data());
        lengths.push_back(static_cast<int>(parameter.size()));
    }
    const std::vector<int> forms(values.size(), binary_form);
    return checked(PQexecParams(connected(), sql, static_cast<int>(values.size()), nullptr, values.data(),
                                lengths.data(), forms.data(), binary_form));
}

void Client::execute(const char* sql) {
    checked(PQexec(connected(), sql));
}

}  // namespace wits::store::postgresql

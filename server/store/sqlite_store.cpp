#include "store/sqlite_store.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "document/native_path.hpp"
#include "log.hpp"
#include "store/data_folder.hpp"
#include "store/keys.hpp"
#include "store/queued_store.hpp"
#include "store/sqlite.hpp"
#include "store/sqlite_file.hpp"

namespace wits::store {
namespace {

using sqlite::Blob;
using sqlite::check_pages;
using sqlite::Database;
using sqlite::size_of;
using sqlite::Statement;

/// Any blob sorts after all text.
sqlite::Value as_bound(const std::optional<std::string>& key) {
    return key ? std::string_view(*key) : sqlite::Value(Blob{});
}

std::vector<std::string> first_column(Statement& statement) {
    std::vector<std::string> values;
    while (statement.step()) values.push_back(statement.bytes(0));
    return values;
}

class SqliteBackend final : public Backend {
public:
    explicit SqliteBackend(const std::filesystem::path& file)
        : lock_(sqlite::lock_folder(file.parent_path())), database_(sqlite::open_to_write(disk::utf8(file))) {}
    explicit SqliteBackend(Database database) : database_(std::move(database)) {}

    std::vector<std::string> worlds() override {
        return watched(
            [&] { return first_column(Statement(database_, "SELECT DISTINCT world FROM records").bind({})); });
    }

    std::vector<std::string> keys(const std::string& world, std::string_view prefix, ReadChunk& chunk) override {
        return watched([&] { return read_keys(world, prefix, chunk); });
    }

    Loaded get(const std::string& world, const std::set<std::string>& keys, ReadChunk& chunk) override {
        return watched([&] { return with_damaged_set_aside(world, read_each(world, keys, chunk)); });
    }

    Loaded load(const std::string& world, std::string_view prefix, ReadChunk& chunk) override {
        return watched([&] { return with_damaged_set_aside(world, read(world, prefix, chunk)); });
    }

    std::set<std::string> commit(const ChangesByWorld& changes) override {
        change_file([&] { write(changes); });
        return {};
    }

    bool shrink() override {
        bool has_more = false;
        try {
            change_file([&] { has_more = sqlite::give_back_some_space(database_); });
        } catch (const std::exception& error) {
            log::debug("the store keeps its size for now: {}", error.what());
        }
        return has_more;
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

    template <class Work>
    void change_file(Work work) {
        if (damage_) throw StoreError(*damage_);
        watched([&] {
            check_file();
            work();
        });
        file_size_ = size_of(database_.path());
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

    std::vector<std::string> read_keys(const std::string& world, std::string_view prefix, ReadChunk& chunk) {
        const std::string first = chunk.first_key(prefix);
        const auto after = key_after(prefix);
        Statement select(database_, "SELECT key FROM records WHERE world = ? AND key >= ? AND key < ? ORDER BY key");
        select.bind({world, first, as_bound(after)});
        std::vector<std::string> found;
        while (!chunk.is_full() && select.step()) chunk.count(found.emplace_back(select.bytes(0)), 0);
        return found;
    }

    Loaded read(const std::string& world, std::string_view prefix, ReadChunk& chunk) {
        const std::string first = chunk.first_key(prefix);
        const auto after = key_after(prefix);
        Statement select(
            database_,
            "SELECT key, value, checksum FROM records WHERE world = ? AND key >= ? AND key < ? ORDER BY key");
        select.bind({world, first, as_bound(after)});
        Loaded loaded;
        while (!chunk.is_full() && select.step()) {
            Record record{select.bytes(0), select.bytes(1)};
            chunk.count(record.key, record.value.size());
            sort_in(loaded, world, std::move(record), select.integer(2));
        }
        return loaded;
    }

    Loaded read_each(const std::string& world, const std::set<std::string>& keys, ReadChunk& chunk) {
        // While this has a row, the lookups share its transaction. Else each would lock and unlock the file.
        Statement any_row(database_, "SELECT 1 FROM records");
        any_row.step();
        Statement select(database_, "SELECT value, checksum FROM records WHERE world = ? AND key = ?");
        Loaded loaded;
        for (auto key = keys.lower_bound(chunk.first_key("")); key != keys.end() && !chunk.is_full(); ++key) {
            const bool is_there = select.bind({world, *key}).step();
            std::string value = is_there ? select.bytes(0) : "";
            chunk.count(*key, value.size());
            if (is_there) sort_in(loaded, world, {*key, std::move(value)}, select.integer(1));
        }
        return loaded;
    }

    Loaded with_damaged_set_aside(const std::string& world, Loaded loaded) {
        for (const std::string& key : loaded.damaged) set_aside(world, key);
        return loaded;
    }

    void write(const ChangesByWorld& changes) {
        try {
            database_.execute("BEGIN IMMEDIATE");
            for (const auto& [world, its_changes] : changes) apply(world, *its_changes);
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
                put(world, key, *value);
            } else {
                erase_.bind({world, key}).step();
            }
        }
    }

    /// Most keys are there already, and an upsert would build a whole row before it found that out.
    void put(const std::string& world, const std::string& key, const std::string& value) {
        const std::int64_t checksum = checksum_of(world, key, value);
        update_.bind({world, key, checksum, Blob{value}}).step();
        if (sqlite3_changes(database_.handle()) == 0) insert_.bind({world, key, checksum, Blob{value}}).step();
    }

    void set_aside(const std::string& world, const std::string& key) {
        if (damage_ || sqlite3_db_readonly(database_.handle(), "main") == 1) return;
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
    // With OR FAIL, SQLite does not prepare to undo the one statement. After any failure the whole commit is undone.
    Statement update_{database_, "UPDATE OR FAIL records SET checksum = ?3, value = ?4 WHERE world = ?1 AND key = ?2"};
    Statement insert_{database_, "INSERT INTO records VALUES (?, ?, ?, ?)"};
    Statement erase_{database_, "DELETE FROM records WHERE world = ? AND key = ?"};
    Statement erase_range_{database_, "DELETE FROM records WHERE world = ? AND key >= ? AND key < ?"};
};

std::filesystem::path file_in(const std::string& folder) {
    return std::filesystem::absolute(disk::native(folder.empty() ? usual_data_folder() : folder)) / "wits.db";
}

}  // namespace

std::unique_ptr<Backend> open_sqlite_backend(const std::string& folder, OpenAs role) {
    const std::filesystem::path file = file_in(folder);
    if (role == OpenAs::reader) return std::make_unique<SqliteBackend>(sqlite::open_to_read(disk::utf8(file)));
    const std::filesystem::path path = file.parent_path();
    std::error_code error;
    std::filesystem::create_directories(path, error);
    if (error) {
        throw StoreError(fmt::format("cannot make the data folder {} ({}). Choose another with --data",
                                     disk::utf8(path), error.message()));
    }
    return std::make_unique<SqliteBackend>(file);
}

std::unique_ptr<Store> open_sqlite(const std::string& folder, OpenAs role) {
    return make_queued_store(open_sqlite_backend(folder, role), disk::utf8(file_in(folder)), role);
}

void back_up_sqlite(const std::string& folder, const std::string& copy) {
    sqlite::back_up(disk::utf8(file_in(folder)), disk::utf8(std::filesystem::absolute(disk::native(copy))));
}

std::unique_ptr<Store> open_sqlite_in_memory() {
    return make_queued_store(std::make_unique<SqliteBackend>(sqlite::open_to_write(sqlite::in_memory)), "memory");
}

}  // namespace wits::store

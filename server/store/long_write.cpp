#include "store/long_write.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <utility>

#include "log.hpp"

namespace wits::store {
namespace {

constexpr std::string_view log_mark = "#redo/";
/// The other pieces have numbers, which sort before this. So it is the last to come and the last to go.
constexpr std::string_view last_piece = "last";

// A piece is a row of entries. Each is one of these letters and a key, and for a put a value too. A key or a value
// begins with its size, in four bytes with the lowest first.
constexpr char prefix_entry = 'P';
constexpr char put_entry = 'W';
constexpr char erasure_entry = 'E';

std::string log_of(const std::string& world) {
    return std::string(log_mark) + world;
}

void append_sized(std::string& piece, std::string_view bytes) {
    for (unsigned shift = 0; shift < 32; shift += 8) piece += static_cast<char>(bytes.size() >> shift);
    piece += bytes;
}

std::string_view take_bytes(std::string_view& piece, std::size_t count) {
    if (count > piece.size()) throw StoreError("a piece of an unfinished save is cut short");
    return std::exchange(piece, piece.substr(count)).substr(0, count);
}

std::string take_sized(std::string_view& piece) {
    std::size_t size = 0;
    for (unsigned shift = 0; shift < 32; shift += 8)
        size |= std::size_t{static_cast<unsigned char>(take_bytes(piece, 1)[0])} << shift;
    return std::string(take_bytes(piece, size));
}

Changes changes_in(std::string_view piece) {
    Batch batch;
    while (!piece.empty()) {
        const char kind = take_bytes(piece, 1)[0];
        std::string key = take_sized(piece);
        if (kind == put_entry) {
            batch.puts.push_back({std::move(key), take_sized(piece)});
        } else {
            (kind == prefix_entry ? batch.erase_prefixes : batch.erasures).push_back(std::move(key));
        }
    }
    return Changes(std::move(batch));
}

std::vector<Record> read_pieces(Backend& backend, const std::string& world, std::size_t room,
                                const std::string& location) {
    ReadChunk chunk(room);
    Loaded pieces = backend.load(log_of(world), "", chunk);
    if (pieces.damaged.empty()) return std::move(pieces.records);
    throw StoreError(
        fmt::format("{} is damaged (an unfinished save of the world {} fails its checksum). Put a backup in its place, "
                    "or move its folder away to start afresh",
                    location, log::safe(world)));
}

std::shared_ptr<const Changes> erasure_of(std::vector<std::string> keys) {
    return std::make_shared<Changes>(Batch{.erasures = std::move(keys)});
}

}  // namespace

std::vector<std::string> keys_erased_by(const Changes& changes, Backend& backend, const std::string& world,
                                        ReadChunk& chunk) {
    std::vector<std::string> keys;
    for (const std::string& prefix : changes.erased_prefixes()) {
        if (chunk.is_full()) break;
        Loaded found = backend.load(world, prefix, chunk);  // With the values, since large ones take longer to erase.
        for (Record& record : found.records) keys.push_back(std::move(record.key));
        keys.insert(keys.end(), found.damaged.begin(), found.damaged.end());
    }
    return keys;
}

LongWrite::LongWrite(std::string world, std::shared_ptr<Changes> changes)
    : world_(std::move(world)),
      changes_(std::move(changes)),
      progress_{.prefix = changes_->erased_prefixes().begin(), .write = changes_->writes().begin()},
      next_(progress_) {}

bool LongWrite::is_log(std::string_view world) {
    return world.starts_with(log_mark);
}

std::vector<LongWrite> LongWrite::left_in(Backend& backend, const std::string& location) {
    std::vector<LongWrite> all;
    for (const std::string& name : backend.worlds()) {
        if (!is_log(name)) continue;
        const std::string world = name.substr(log_mark.size());
        std::vector<Record> pieces = read_pieces(backend, world, SIZE_MAX, location);
        const bool is_complete = !pieces.empty() && pieces.back().key == last_piece;
        if (!is_complete) pieces.clear();
        const auto rest = std::make_shared<Changes>();
        for (Record& piece : pieces) rest->add(changes_in(std::exchange(piece.value, {})));
        all.emplace_back(world, rest).progress_.stage = is_complete ? LogStage::applying : LogStage::dropping;
    }
    return all;
}

void LongWrite::add_slice(Backend& backend, std::size_t slice, ChangesByWorld& commit) {
    next_ = progress_;
    progress_.stage == LogStage::logging ? log_piece(slice, commit) : use_up_piece(backend, slice, commit);
}

// A piece has prefixes or writes, not both, since one with prefixes is read again until they cover little.
void LongWrite::log_piece(std::size_t slice, ChangesByWorld& commit) {
    const auto prefixes_end = changes_->erased_prefixes().end();
    const auto writes_end = changes_->writes().end();
    std::string piece;
    for (std::size_t weight = 0; weight < slice && next_.prefix != prefixes_end; ++next_.prefix) {
        append_sized(piece += prefix_entry, *next_.prefix);
        weight += prefix_weight;
    }
    const bool has_prefixes = !piece.empty();
    for (std::size_t weight = 0; !has_prefixes && weight < slice && next_.write != writes_end; ++next_.write) {
        const auto& [key, value] = *next_.write;
        append_sized(piece += value ? put_entry : erasure_entry, key);
        if (value) append_sized(piece, *value);
        weight += record_weight + bytes_of(*next_.write);
    }
    const bool is_last = next_.prefix == prefixes_end && next_.write == writes_end;
    if (is_last) next_.stage = LogStage::applying;
    Batch batch;
    batch.puts.push_back({is_last ? std::string(last_piece) : fmt::format("{:09}", next_.pieces++), std::move(piece)});
    commit[log_of(world_)] = std::make_shared<Changes>(std::move(batch));
}

void LongWrite::use_up_piece(Backend& backend, std::size_t slice, ChangesByWorld& commit) {
    const std::vector<Record> first = read_pieces(backend, world_, 1, "the store");
    if (first.empty()) {
        next_.stage = LogStage::done;
        return;
    }
    if (progress_.stage == LogStage::applying) {
        const auto piece = std::make_shared<const Changes>(changes_in(first[0].value));
        ReadChunk chunk(slice);
        std::vector<std::string> doomed = keys_erased_by(*piece, backend, world_, chunk);
        commit[world_] = chunk.is_full() ? erasure_of(std::move(doomed)) : piece;
        if (chunk.is_full()) return;
    }
    commit[log_of(world_)] = erasure_of({first[0].key});
    if (first[0].key == last_piece) next_.stage = LogStage::done;
}

}  // namespace wits::store

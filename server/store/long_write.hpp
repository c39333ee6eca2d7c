#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "store/backend.hpp"
#include "store/changes.hpp"

namespace wits::store {

/// Changes that are too heavy for one commit, and land whole all the same, through a redo log.
///
/// They are first copied to the log, a piece in each commit. Until its last piece is there, the world's records are
/// untouched, and a crash drops the log. Then each commit applies the first piece and erases it, so the log is always
/// what remains to be done. A log is the records of a world whose name is no valid id.
class LongWrite {
public:
    LongWrite(std::string world, std::shared_ptr<Changes> changes);

    /// Those that a crash or a failure cut short. Throws StoreError if a log is damaged.
    [[nodiscard]] static std::vector<LongWrite> left_in(Backend& backend, const std::string& location);
    [[nodiscard]] static bool is_log(std::string_view world);

    [[nodiscard]] const std::string& world() const { return world_; }
    /// Laid over the world's records at any stage, these give what it will have in the end.
    [[nodiscard]] const std::shared_ptr<Changes>& changes() const { return changes_; }
    /// Whether the next start would finish it.
    [[nodiscard]] bool is_durable() const { return progress_.stage != LogStage::logging; }
    [[nodiscard]] bool is_done() const { return progress_.stage == LogStage::done; }

    /// Adds work of about the weight `slice` to a commit. It is the same work each time, until `advance`.
    void add_slice(Backend& backend, std::size_t slice, ChangesByWorld& commit);
    /// To be called once that commit is on disk.
    void advance() noexcept { progress_ = next_; }

private:
    enum class LogStage { logging, applying, dropping, done };

    struct LogProgress {
        LogStage stage = LogStage::logging;
        std::size_t pieces = 0;
        Changes::Prefixes::const_iterator prefix;
        Changes::Writes::const_iterator write;
    };

    void log_piece(std::size_t slice, ChangesByWorld& commit);
    void use_up_piece(Backend& backend, std::size_t slice, ChangesByWorld& commit);

    std::string world_;
    std::shared_ptr<Changes> changes_;
    LogProgress progress_;
    LogProgress next_;
};

/// The keys of the stored records that the prefixes of `changes` erase, until the chunk is full.
[[nodiscard]] std::vector<std::string> keys_erased_by(const Changes& changes, Backend& backend,
                                                      const std::string& world, ReadChunk& chunk);

}  // namespace wits::store

#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "api/pack_standing.hpp"
#include "document/change_watch.hpp"
#include "document/diagnostics.hpp"
#include "document/disk.hpp"
#include "pack/locate.hpp"
#include "recording/pack_text.hpp"

namespace wits::host {

/// The packs that are served, kept up to date with their files.
class Catalog {
public:
    using Standing = api::PackStanding;

    /// With no paths, the built-in packs, `classic` first. `keeps_text` is for recordings. Logs every mistake, and then
    /// throws Error if a pack does not load. A FAtiMA scenario among others that do load only waits to be mended: a
    /// project's folder often holds abandoned ones.
    Catalog(const std::vector<std::string>& paths, bool keeps_text);
    Catalog(const std::vector<PackSource>& sources, bool keeps_text);
    /// Only this one, which has no files.
    explicit Catalog(const std::shared_ptr<const AuthoredPack>& pack);

    /// Safe from any thread. An edit gives another pointer.
    [[nodiscard]] std::shared_ptr<const recording::PacksWithText> current() const;
    /// Safe from any thread.
    [[nodiscard]] std::vector<Standing> standings() const;

    /// Loads each pack whose files have changed, and have then stayed as they are since the last call: an editor may
    /// take several writes to save. While nothing changes it reads no file, and looks at a bounded number. For one
    /// thread at a time.
    void poll();
    static constexpr std::chrono::duration<double> poll_period{0.25};

    [[nodiscard]] bool has_files_to_watch() const;

private:
    struct WatchedPack {
        PackSource source;
        disk::Fingerprint fingerprint;
        /// Absent while the files may differ from the fingerprint.
        std::optional<disk::ChangeWatch> watch;
        /// For a pack that the watch takes long to go through: the system's own notice of a change. Otherwise null.
        std::function<bool()> has_notice;
        /// What the files looked like at the last poll that found them changed.
        std::uint64_t unsettled = 0;
    };

    /// Null if it does not load. Its text goes in `packs`.
    std::shared_ptr<const AuthoredPack> load(std::size_t index, recording::PacksWithText& packs,
                                             Diagnostics& diagnostics);
    /// Returns whether the files are still as they were read. Otherwise it leaves them with no watch.
    static bool renew_watch(WatchedPack& entry);
    void reload(std::size_t index);
    /// Makes `packs` the current ones, with those of the standings.
    void publish(const std::shared_ptr<recording::PacksWithText>& packs);

    std::vector<WatchedPack> entries_;
    bool keeps_text_;
    mutable std::mutex mutex_;
    std::shared_ptr<const recording::PacksWithText> current_;
    std::vector<Standing> standings_;
};

}  // namespace wits::host

#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "api/pack_standing.hpp"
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
    /// take several writes to save. While nothing changes it reads no file. For one thread at a time.
    void poll();
    static constexpr std::chrono::duration<double> poll_period{0.25};

    [[nodiscard]] bool has_files_to_watch() const;

private:
    struct WatchedPack {
        PackSource source;
        disk::Fingerprint fingerprint;
        /// What the files looked like at the last poll that found them changed.
        std::uint64_t unsettled = 0;
    };

    /// Null if it does not load. Its text goes in `packs`.
    std::shared_ptr<const AuthoredPack> load(std::size_t index, recording::PacksWithText& packs,
                                             Diagnostics& diagnostics);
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

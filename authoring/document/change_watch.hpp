#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "document/disk.hpp"

namespace wits::disk {

/// Looks for a change in what a Fingerprint covers, at a cost for each look that does not grow with the number of
/// files. It sees all of an ordinary pack each time. Of a larger one it sees the files that were edited last, and some
/// others in turn. It asks only for sizes, times and names, which works on any file system.
class ChangeWatch {
public:
    /// It notices the changes that come after this call.
    explicit ChangeWatch(const Fingerprint& fingerprint);

    /// Whether the fingerprint may have changed. `share` is from 0 to 1, for several watches that divide the cost.
    bool look(double share = 1);

    /// Whether it takes several looks to see all, even with a full share.
    [[nodiscard]] bool is_large() const;
    /// Those that hold what it watches.
    [[nodiscard]] const std::set<std::string>& folders() const { return all_folders_; }

private:
    struct Sight {
        std::uint64_t stamp = 0;
        /// Of getting it.
        double cost = 1;
    };

    /// Paths that are looked at in turn.
    class Rota {
    public:
        explicit Rota(Sight (*see)(const std::string& path)) : see_(see) {}

        void add(const std::string& path);
        /// Of going round once.
        [[nodiscard]] double cost() const { return cost_; }
        /// Goes on until `allowance` is spent or it has been round once. Returns whether it found a change.
        bool advance(double allowance);

    private:
        struct StampedPath {
            std::string path;
            std::uint64_t stamp = 0;
        };

        Sight (*see_)(const std::string& path);
        std::vector<StampedPath> paths_;
        double cost_ = 0;
        std::size_t next_ = 0;
        /// What a large folder has cost beyond its allowance.
        double debt_ = 0;
    };

    static Sight see_file(const std::string& path);
    static Sight see_folder(const std::string& path);
    void add_folders(const std::string& top, std::set<std::string>& visited);

    Rota latest_{see_file};
    Rota files_{see_file};
    Rota folders_{see_folder};
    std::set<std::string> all_folders_;
};

/// Whether a file of this name would be read as part of a pack.
[[nodiscard]] bool may_be_read(const std::string& file_name);

}  // namespace wits::disk

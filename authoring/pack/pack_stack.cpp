#include "pack/pack_stack.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <set>
#include <utility>
#include <vector>

#include "document/input.hpp"
#include "document/text.hpp"
#include "logic/error.hpp"
#include "logic/unicode.hpp"
#include "pack/changes.hpp"
#include "pack/ordered_maps.hpp"

namespace wits {
namespace {

constexpr std::size_t most_packs_in_a_stack = 1000;
constexpr std::size_t deepest_stack = 64;

std::string identity_of(const PackSource& source) {
    return source.kind == PackSource::Kind::built_in ? "<built in>/" + source.path : disk::identity(source.path);
}

std::string folder_of(const PackSource& source) {
    if (source.kind == PackSource::Kind::built_in) return {};
    return source.kind == PackSource::Kind::folder ? source.path : disk::parent(source.path);
}

std::string hint_at_built_in_packs(const std::string& name, std::span<const BuiltInFile> built_in) {
    std::vector<std::string> names;
    for (const PackSource& source : built_in_packs(built_in)) names.push_back(source.name);
    const std::string slip = did_you_mean(name, names);
    return slip.empty() ? "give the path of its folder, or the name of a built-in pack" : slip;
}

class StackReader {
public:
    StackReader(std::span<const BuiltInFile> built_in, ReadOnePack read_one, Diagnostics& diagnostics)
        : built_in_(built_in), read_one_(read_one), diagnostics_(diagnostics) {}

    PackTree read(const PackSource& source) {
        const std::set<std::size_t> main = add(source, {});
        for (const PackSource& add_on : source.add_ons) add(add_on, main);
        if (packs_.size() == 1) return take_alone();
        EditLog log;
        PackEditor editor(log, diagnostics_);
        for (const StackedPack& pack : packs_) {
            // With a pack missing, every change to it would seem a mistake.
            if (!whole_ && pack.root.find("change") != nullptr) continue;
            log.begin_pack(pack.name, pack.bases);
            editor.lay_over(pack.root);
        }
        if (whole_) log.report(diagnostics_);
        Node root = editor.take_root();
        settle_ordered_maps(root, false, diagnostics_);
        return {std::move(root), whole_};
    }

private:
    struct StackedPack {
        std::string name;
        std::string identity;
        Node root;
        std::set<std::size_t> bases;
    };

    PackTree take_alone() {
        const Input change = Input(packs_.front().root, diagnostics_)["change"];
        if (change && whole_)
            change.key().error("there is no pack beneath this one to change", "name it in 'builds_on'");
        return {std::move(packs_.front().root), whole_};
    }

    [[nodiscard]] std::set<std::size_t> with_bases(const StackedPack& pack) const {
        std::set<std::size_t> all = pack.bases;
        const auto found = std::ranges::find(packs_, pack.identity, &StackedPack::identity);
        all.insert(static_cast<std::size_t>(found - packs_.begin()));
        return all;
    }

    /// Returns where the pack and all beneath it stand. A pack that is named twice stays in its first place.
    std::set<std::size_t> add(const PackSource& source, std::set<std::size_t> bases) {
        const std::string identity = identity_of(source);
        if (const auto known = std::ranges::find(packs_, identity, &StackedPack::identity); known != packs_.end())
            return with_bases(*known);
        reading_.push_back(identity);
        PackTree tree = read_one_(source, [&](const Input& builds_on) {
            for (const Input& base : builds_on.items()) bases.merge(add_base(base, source));
        });
        reading_.pop_back();
        whole_ = whole_ && tree.whole;
        packs_.push_back({source.name, identity, std::move(tree.root), std::move(bases)});
        return with_bases(packs_.back());
    }

    std::set<std::size_t> add_base(const Input& base, const PackSource& user) {
        if (!base.expect_scalar("the name or path of a pack")) return {};
        std::string name = base.text();
        std::ranges::replace(name, '\\', '/');
        const auto is_named = [&](const StackedPack& pack) { return fold_case(pack.name) == fold_case(name); };
        if (const auto known = std::ranges::find_if(packs_, is_named); known != packs_.end()) return with_bases(*known);
        try {
            const std::optional<PackSource> source = find_base(name, user);
            if (source) return add(*source, {});
            base.error(fmt::format("there is no pack '{}'", name), hint_at_built_in_packs(name, built_in_));
        } catch (const Error& error) {
            base.error(error.what());
        }
        whole_ = false;
        return {};
    }

    /// From the pack's folder, then beside it, then among the built-in ones.
    [[nodiscard]] std::optional<PackSource> find_base(const std::string& name, const PackSource& user) const {
        const std::string folder = folder_of(user);
        std::optional<PackSource> source = folder.empty() ? std::nullopt : find_pack(name, folder, {});
        if (!source && user.kind == PackSource::Kind::folder) source = find_pack(name, disk::join(folder, ".."), {});
        // A pack may be called the same as the built-in one that it builds on.
        if (!source || identity_of(*source) == identity_of(user)) {
            if (auto own = find_pack(name, "", built_in_)) source = std::move(own);
        }
        if (source && std::ranges::count(reading_, identity_of(*source)) > 0)
            throw Error(fmt::format("'{}' ends up building on itself", source->name));
        if (reading_.size() > deepest_stack || packs_.size() > most_packs_in_a_stack)
            throw LimitError(
                fmt::format("a pack can build on {} others, {} deep", most_packs_in_a_stack, deepest_stack));
        return source;
    }

    std::span<const BuiltInFile> built_in_;
    ReadOnePack read_one_;
    Diagnostics& diagnostics_;
    /// The lowest first.
    std::deque<StackedPack> packs_;
    std::vector<std::string> reading_;
    bool whole_ = true;
};

}  // namespace

std::optional<PackSource> find_pack(const std::string& name, const std::string& folder,
                                    std::span<const BuiltInFile> built_in) {
    const std::string path = folder.empty() || name.empty() ? "" : disk::shortened(disk::join(folder, name));
    if (disk::is_folder(path) && std::ranges::any_of(disk::list(path).files, disk::is_catalogue))
        return PackSource{PackSource::Kind::folder, disk::name(path), path};
    if (disk::is_folder(path) || disk::is_file(path)) {
        const std::vector<PackSource> found = locate_packs({path});
        if (found.size() > 1) throw Error(fmt::format("{} holds {} packs: name each of them", path, found.size()));
        return found.front();
    }
    const std::vector<PackSource> all = built_in_packs(built_in);
    const auto found = std::ranges::find(all, name, &PackSource::name);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

std::optional<PackSource> find_pack_with_add_ons(const std::string& joined, std::span<const BuiltInFile> built_in) {
    if (disk::is_file(joined) || disk::is_folder(joined)) return std::nullopt;
    std::optional<PackSource> main;
    std::size_t start = 0;
    // A plus may also be part of a path.
    for (std::size_t end = joined.find('+'); main || end != std::string::npos; end = joined.find('+', end + 1)) {
        const std::string name = joined.substr(start, end - start);
        std::optional<PackSource> part = find_pack(name, ".", built_in);
        if (part && !main && part->kind == PackSource::Kind::fatima) return std::nullopt;
        if (!part && end == std::string::npos)
            throw Error(fmt::format("there is no add-on '{}': {}", name, hint_at_built_in_packs(name, built_in)));
        if (!part) continue;
        start = end + 1;
        if (main) {
            main->add_ons.push_back(*std::move(part));
        } else {
            main = std::move(part);
        }
        if (end == std::string::npos) break;
    }
    return main;
}

PackTree read_stack(const PackSource& source, std::span<const BuiltInFile> built_in, ReadOnePack read_one,
                    Diagnostics& diagnostics) {
    return StackReader(built_in, read_one, diagnostics).read(source);
}

}  // namespace wits

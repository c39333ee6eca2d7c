#include "host/catalog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <future>

#include "built_in_packs.hpp"
#include "document/text.hpp"
#include "document/yaml_writer.hpp"
#include "log.hpp"
#include "pack/load.hpp"
#include "platform/file_notices.hpp"

namespace wits::host {
namespace {

/// Doubts are many in old files, and stop nothing, so the log only says where to read them.
void log_diagnostics(const PackSource& source, const Diagnostics& diagnostics) {
    if (diagnostics.has_errors()) {
        log::error("the pack {} has {}:\n{}", source.name, diagnostics.summary(),
                   trimmed(diagnostics.to_string(Severity::error)));
    } else if (diagnostics.warning_count() > 0) {
        log::warning("the pack {} has {}; `wits check` shows all. The first: {}", source.name, diagnostics.summary(),
                     diagnostics.all().front().headline());
    }
}

/// Loads it at the first call, from whichever thread.
std::function<std::shared_ptr<const AuthoredPack>()> loader_of(const PackSource& source) {
    const auto load = [source] {
        const LoadedPack loaded = load_pack(source, built_in_files());
        log_diagnostics(source, loaded.diagnostics);
        return loaded.pack;
    };
    return [pack = std::async(std::launch::deferred, load).share()] { return std::shared_future(pack).get(); };
}

/// Packs divide the cost of looking by their sizes, but a large one cannot starve the others.
double share_of_looks(const disk::Fingerprint& pack, double all_files, std::size_t packs) {
    return std::max(static_cast<double>(pack.files().size()) / all_files, 1 / static_cast<double>(packs));
}

}  // namespace

Catalog::Catalog(const std::vector<std::string>& paths, bool keeps_text)
    : Catalog(paths.empty() ? default_packs() : packs_named(paths), keeps_text) {}

Catalog::Catalog(const std::vector<PackSource>& sources, bool keeps_text) : keeps_text_(keeps_text) {
    refuse_shared_names(sources);
    const auto packs = std::make_shared<recording::PacksWithText>();
    std::vector<std::string> broken;
    bool may_wait = true;
    for (const PackSource& source : sources) {
        const std::size_t index = entries_.size();
        if (source.kind == PackSource::Kind::built_in) packs->built_in.insert(source.name);
        // A built-in pack is known to load, and most are never asked for: they would only slow the start.
        if (index > 0 && source.kind == PackSource::Kind::built_in && !keeps_text) {
            packs->on_demand[source.name] = loader_of(source);
            continue;
        }
        entries_.push_back({source});
        Standing& standing = standings_.emplace_back(Standing{source.name});
        standing.pack = load(index, *packs, standing.diagnostics);
        log_diagnostics(source, standing.diagnostics);
        standing.revision = standing.pack ? 1 : 0;
        if (standing.pack) continue;
        broken.push_back(source.name);
        may_wait = may_wait && source.kind == PackSource::Kind::fatima;
    }
    publish(packs);
    if (broken.empty()) return;
    const std::string names = list_in_words(broken, "and");
    if (!may_wait || packs->all.empty()) throw Error(fmt::format("cannot serve {}: see above", names));
    log::warning("not serving {} until the errors above are mended", names);
}

Catalog::Catalog(const std::shared_ptr<const AuthoredPack>& pack) : keeps_text_(false) {
    standings_.push_back({pack->name, pack, 1});
    publish(std::make_shared<recording::PacksWithText>());
}

std::shared_ptr<const AuthoredPack> Catalog::load(std::size_t index, recording::PacksWithText& packs,
                                                  Diagnostics& diagnostics) {
    WatchedPack& entry = entries_[index];
    entry.fingerprint = {};
    const PackTree tree = read_tree(entry.source, built_in_files(), entry.fingerprint, diagnostics);
    auto pack = build_pack(entry.source, tree, diagnostics);
    if (pack && keeps_text_) packs.texts[entry.source.name] = write_yaml(tree.root);
    return pack;
}

void Catalog::publish(const std::shared_ptr<recording::PacksWithText>& packs) {
    api::serve_as_they_stand(standings_, *packs);
    current_ = packs;
}

std::shared_ptr<const recording::PacksWithText> Catalog::current() const {
    const std::lock_guard lock(mutex_);
    return current_;
}

std::vector<Catalog::Standing> Catalog::standings() const {
    std::unique_lock lock(mutex_);
    std::vector<Standing> all = standings_;
    lock.unlock();
    const auto packs = current();
    for (const auto& [name, load] : packs->on_demand) all.push_back({name, load(), 1});
    return all;
}

bool Catalog::has_files_to_watch() const {
    return std::ranges::any_of(entries_,
                               [](const WatchedPack& one) { return one.source.kind != PackSource::Kind::built_in; });
}

bool Catalog::renew_watch(WatchedPack& entry) {
    // The watch comes first, so that no edit falls between it and the comparison.
    const disk::ChangeWatch& watch = entry.watch.emplace(entry.fingerprint);
    entry.has_notice = watch.is_large() ? platform::subscribe_to_changes(watch.folders(), disk::may_be_read) : nullptr;
    if (entry.fingerprint.changed()) entry.watch.reset();
    return entry.watch.has_value();
}

void Catalog::poll() {
    double all_files = 1;
    for (const WatchedPack& entry : entries_) all_files += static_cast<double>(entry.fingerprint.files().size());
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        WatchedPack& entry = entries_[index];
        const double share = share_of_looks(entry.fingerprint, all_files, entries_.size());
        const bool is_in_doubt = !entry.watch || (entry.has_notice && entry.has_notice()) || entry.watch->look(share);
        if (!is_in_doubt || renew_watch(entry)) continue;
        const std::uint64_t now = entry.fingerprint.current();
        if (std::exchange(entry.unsettled, now) == now) reload(index);
    }
}

void Catalog::reload(std::size_t index) {
    const PackSource& source = entries_[index].source;
    const auto packs = std::make_shared<recording::PacksWithText>(*current());
    Diagnostics diagnostics;
    const auto pack = load(index, *packs, diagnostics);
    // Saved again while it was being read: what was read may be half of each, and the next polls will load it whole.
    if (entries_[index].fingerprint.changed()) return;
    log_diagnostics(source, diagnostics);
    const std::lock_guard lock(mutex_);
    Standing& standing = standings_[index];
    standing.diagnostics = diagnostics;
    if (!pack) return log::warning("the pack {} stays as it was before this edit", source.name);
    standing.pack = pack;
    ++standing.revision;
    publish(packs);
    log::info("reloaded the pack {}", source.name);
}

}  // namespace wits::host

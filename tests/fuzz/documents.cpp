// The targets for what authors write: packs and FAtiMA's files.

#include <algorithm>
#include <filesystem>
#include <tuple>

#include "document/json_reader.hpp"
#include "document/yaml_reader.hpp"
#include "document/yaml_writer.hpp"
#include "fuzz.hpp"
#include "pack/import.hpp"
#include "packs.hpp"
#include "playtest/sim/simulation.hpp"
#include "playtest/test_runner.hpp"
#include "scratch.hpp"
#include "translation/catalogue.hpp"

namespace wits::fuzz {
namespace {

void check_written_yaml(const Node& document) {
    if (!document.is_map()) return;
    const std::string written = write_yaml(document);
    Diagnostics diagnostics;
    const auto file = SourceFile::decode("written", written, diagnostics);
    const auto read = file ? read_yaml(file, diagnostics) : std::nullopt;
    require(read && read->size() == 1 && read->front().same_as(document), "written YAML reads back",
            written + diagnostics.to_string());
}

/// As `wits translate` does.
void check_catalogue(const Part& file) {
    Diagnostics diagnostics;
    const auto source = SourceFile::decode(file.heading, file.body, diagnostics);
    std::optional<PoFile> catalogue = source ? read_po(source, diagnostics) : std::nullopt;
    check_diagnostics(diagnostics);
    if (!catalogue) return;
    const std::vector<SourceText> texts{{"hello", "Hello, [[Name($target)]]."}, {"bye", "Come back soon."}};
    catalogue->entries = updated_entries(texts, catalogue->entries);
    const std::string written = write_po(*catalogue);
    const auto again = read_po(std::make_shared<const SourceFile>("written.po", written), diagnostics);
    const auto words_of = [](const PoEntry& entry) { return std::tie(entry.id, entry.source, entry.text); };
    require(again && std::ranges::equal(again->entries, catalogue->entries, {}, words_of, words_of),
            "a catalogue that is written reads back", written + diagnostics.to_string());
}

void check_files(const std::vector<Part>& files) {
    for (const Part& file : files) {
        if (file.heading.ends_with(".po")) check_catalogue(file);
    }
    check_pack_in_library(files);
}

void run_a_little(const std::shared_ptr<const AuthoredPack>& pack) {
    if (!pack->tests.empty() && pack->tests.back().seeds <= 5) {
        Coverage coverage(*pack);
        run_test(pack, pack->tests.back(), coverage);
    }
    if (pack->scenes.empty() || pack->scenes.front().entities.size() > 50) return;
    api::WorldSession session = session_on(pack);
    sim::Observer nobody;
    try {
        sim::Simulation simulation(session.open(""), pack->scenes.front(), nobody);
        for (int step = 0; step < 4 && simulation.step();) ++step;
    } catch (const Error&) {
        // `wits sim` reports it.
    }
}

/// A FAtiMA file may name any file. Those that could name one outside the scratch folder are not tried.
bool may_lead_out(const Node& node) {
    std::string path = "/" + node.text() + "/";
    std::ranges::replace(path, '\\', '/');
    const std::size_t up = path.find("/../");
    if (!node.text().empty() && (path.starts_with("//") || path.find(":/") == 2 || up != path.rfind("/../")))
        return true;
    return std::ranges::any_of(node.items(), may_lead_out) ||
           std::ranges::any_of(node.entries(), may_lead_out, &Node::Entry::value);
}

bool is_safe_to_write(const Part& file) {
    const auto is_plain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '.' || c == '/';
    };
    const std::string& name = file.heading;
    if (name.empty() || name.size() > 40 || !std::ranges::all_of(name, is_plain)) return false;
    if (name.starts_with('/') || name.find("..") != std::string::npos) return false;
    Diagnostics ignored;
    const auto source = SourceFile::decode(name, file.body, ignored);
    const auto root = source ? read_json(source, JsonDialect::fatima, ignored) : std::nullopt;
    return !root || !may_lead_out(*root);
}

/// Writes the files, and finds the first as the command line would.
std::optional<PackSource> source_of(const std::vector<Part>& files) {
    static const test::ScratchFolder scratch;
    const std::string folder = scratch / "a/b/c/d/e/f/g/pack";  // each file that names another may go up by one
    std::filesystem::remove_all(folder);
    try {
        for (const auto& [name, bytes] : files) disk::create(folder + "/" + name, bytes);
        return locate_packs({folder + "/" + files.front().heading}).front();
    } catch (const Error&) {
        return std::nullopt;
    }
}

void check_import(const Node& tree) {
    const std::vector<ImportedFile> files = files_of_pack(tree);
    std::vector<std::string> paths;
    std::vector<BuiltInFile> views;
    paths.reserve(files.size());
    views.reserve(files.size());
    for (const auto& [name, yaml] : files) views.push_back({paths.emplace_back("imported/" + name), yaml});
    const LoadedPack loaded = load_pack({PackSource::Kind::built_in, "imported", "imported"}, views);
    require(loaded.pack != nullptr, "what is imported loads", loaded.diagnostics.to_string());
}

}  // namespace

void check_diagnostics(const Diagnostics& diagnostics) {
    for (const Diagnostic& found : diagnostics.all()) {
        const bool is_inside = !found.place.file || found.place.offset <= found.place.file->text().size();
        require(is_inside && !found.message.empty(), "a mistake has words and a place", found.to_string());
    }
}

void check_pack(std::string_view text) {
    if (text.find(part_separator) != std::string_view::npos) return check_files(parts_of(text));
    const bool is_json_file = text.starts_with("{\"");
    std::vector<BuiltInFile> files = test::shipped_files();
    files.push_back({is_json_file ? "test/pack.json" : "test/pack.yaml", text});
    const PackSource source{PackSource::Kind::built_in, "test", "test"};
    Diagnostics diagnostics;
    disk::Fingerprint unwatched;
    const PackTree tree = read_tree(source, files, unwatched, diagnostics);
    const auto pack = build_pack(source, tree, diagnostics);
    check_diagnostics(diagnostics);
    require((pack == nullptr) == diagnostics.has_errors(), "a pack loads unless it has an error");
    if (!pack) return;
    check_written_yaml(tree.root);  // as a recording holds it
    exercise(pack);
    run_a_little(pack);
}

void check_fatima(std::string_view input) {
    const std::vector<Part> files = parts_of(input);
    if (files.size() > 10 || !std::ranges::all_of(files, is_safe_to_write)) return;
    const std::optional<PackSource> source = source_of(files);
    if (!source || source->kind != PackSource::Kind::fatima) return;
    Diagnostics diagnostics;
    disk::Fingerprint unwatched;
    const PackTree tree = read_tree(*source, {}, unwatched, diagnostics);
    const auto pack = build_pack(*source, tree, diagnostics);
    check_diagnostics(diagnostics);
    if (!pack) return;
    check_written_yaml(tree.root);
    if (!pack->characters.empty()) check_import(tree.root);
    exercise(pack);
}

}  // namespace wits::fuzz

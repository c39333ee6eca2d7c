#include "pack/file_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <span>
#include <utility>

#include "document/input.hpp"
#include "document/json_reader.hpp"
#include "document/text.hpp"
#include "document/yaml_reader.hpp"
#include "fatima/translate.hpp"
#include "logic/error.hpp"
#include "pack/merge.hpp"
#include "pack/ordered_maps.hpp"
#include "pack/pack_stack.hpp"
#include "translation/catalogue.hpp"
#include "translation/po_file.hpp"

namespace wits {
namespace {

std::string without_extension(const std::string& path) {
    return path.substr(0, path.rfind('.'));
}

/// Whether `include: [wanted]` means the file at `path`: by its name, with or without the extension, or by its folder.
bool is_included_by(const std::string& path, const std::string& wanted) {
    return (disk::is_document(path) || disk::is_catalogue(path)) &&
           (path == wanted || without_extension(path) == wanted || path.starts_with(wanted + "/"));
}

/// Whether a document has to do with what players type.
bool listens(const Node& document) {
    return document.find("intents") != nullptr || document.find("conversations") != nullptr;
}

bool has_english(const Node& document) {
    const Node* words = document.find("words");
    return words != nullptr && words->find("english") != nullptr;
}

/// Whether a file has the key `builds_on` at its top. It need not parse, since it may be no part of this pack.
bool starts_an_add_on(const std::string& path) {
    if (!disk::is_document(path)) return false;
    Diagnostics ignored;
    disk::Fingerprint unwatched;
    const auto file = disk::open(path, {}, unwatched, ignored);
    const std::string_view text = file ? file->text() : "";
    return text.starts_with("builds_on:") || text.find("\nbuilds_on:") != std::string_view::npos ||
           text.find("\"builds_on\"") != std::string_view::npos;
}

/// What the packs of one stack have read so far. Each file is merged once, by the first that names it.
struct FilesRead {
    std::set<std::string> identities;
    /// The includes that a pack has a file of its own for, in place of the built-in one.
    std::set<std::string> own_includes;
    bool has_english = false;
};

class TreeReader {
public:
    TreeReader(std::span<const BuiltInFile> built_in, FilesRead& read, disk::Fingerprint& fingerprint,
               Diagnostics& diagnostics)
        : built_in_(built_in), read_(read), fingerprint_(fingerprint), diagnostics_(diagnostics) {}

    PackTree read(const PackSource& source, ReadBases read_bases) {
        name_ = source.name;
        std::vector<Node> own;
        std::vector<std::string> copies;
        if (source.kind == PackSource::Kind::built_in) {
            built_in_folder_ = source.path;
            add_built_in(source.path, own);
        } else if (source.kind == PackSource::Kind::file) {
            folder_ = disk::parent(source.path);
            add_file(source.path, own);
        } else {
            folder_ = source.path;
            add_folder(source.path, own, &copies);
        }
        if (own.empty() && copies.empty() && whole_)
            diagnostics_.error({}, source.path + " is empty: a pack needs at least a character");
        for (const Node& document : own) read_bases(Input(document, diagnostics_)["builds_on"]);
        for (const Node& document : own) follow_includes(document);
        const std::size_t followed = own.size();
        for (const std::string& path : copies) add_file(path, own);
        for (const Node& document : std::span(own).subspan(followed)) follow_includes(document);
        const auto any_document = [&](auto is_so) {
            return std::ranges::any_of(own, is_so) || std::ranges::any_of(included_, is_so);
        };
        read_.has_english = read_.has_english || any_document(has_english);
        if (any_document(listens) && !read_.has_english) add_english();
        return {merge_documents(std::move(own), std::move(included_), diagnostics_), whole_};
    }

private:
    void add_documents(const std::shared_ptr<const SourceFile>& file, std::vector<Node>& documents) {
        if (file && disk::is_catalogue(file->name())) return add_catalogue(file, documents);
        std::optional<std::vector<Node>> read;
        const bool is_json = file && disk::extension(file->name()) == ".json";
        if (file && !is_json) {
            read = read_yaml(file, diagnostics_);
        } else if (auto root = file ? read_json(file, JsonDialect::pack, diagnostics_) : std::nullopt) {
            read.emplace().push_back(std::move(*root));
        }
        whole_ = whole_ && read.has_value();
        if (!read) return;
        for (Node& document : *read) {
            settle_ordered_maps(document, is_json, diagnostics_);
            if (!document.is_null()) documents.push_back(std::move(document));
        }
    }

    void add_catalogue(const std::shared_ptr<const SourceFile>& file, std::vector<Node>& documents) {
        const std::string top = folder_.empty() ? fmt::format("<built in>/{}", built_in_folder_) : folder_;
        if (const std::optional<PoFile> catalogue = read_po(file, diagnostics_))
            documents.push_back(document_of(*catalogue, catalogue_key(name_, top, file->name()), diagnostics_));
    }

    void add_file(const std::string& path, std::vector<Node>& documents) {
        if (!read_.identities.insert(disk::identity(path)).second) return;
        add_documents(disk::open(path, {}, fingerprint_, diagnostics_), documents);
    }

    [[nodiscard]] bool is_copy_of_shared(const std::string& path) const {
        return std::ranges::any_of(built_in_, [&](const BuiltInFile& file) {
            return file.path.starts_with(shared_folder) && path.ends_with(file.path) &&
                   path == disk::join(folder_, std::string(file.path));
        });
    }

    /// The paths of edited copies of shared files go to `copies`, so that each can be merged where its original would
    /// be.
    void add_folder(const std::string& folder, std::vector<Node>& documents,
                    std::vector<std::string>* copies = nullptr) {
        fingerprint_.watch_folder(folder);
        for (const std::string& path : files_without_add_ons(folder)) {
            if (auto complaint = disk::hidden_extension_complaint(path); !complaint.empty()) {
                diagnostics_.warning({}, std::move(complaint));
            }
            if (!disk::is_document(path) && !disk::is_catalogue(path)) continue;
            // FAtiMA's files make packs of their own. An empty file may be one that an editor has yet to fill.
            if (disk::extension(path) == ".json" && fatima::kind_of_file(path)) {
                fingerprint_.watch_file(path);
            } else if (copies != nullptr && is_copy_of_shared(path)) {
                copies->push_back(path);
            } else {
                add_file(path, documents);
            }
        }
    }

    bool add_built_in(const std::string& wanted, std::vector<Node>& documents) {
        bool found = false;
        for (const BuiltInFile& file : built_in_) {
            if (!is_included_by(std::string(file.path), wanted)) continue;
            found = true;
            const std::string name = fmt::format("<built in>/{}", file.path);
            if (read_.identities.insert(name).second)
                add_documents(SourceFile::decode(name, file.bytes, diagnostics_), documents);
        }
        return found;
    }

    bool add_from_pack(const std::string& wanted, std::vector<Node>& documents) {
        if (folder_.empty()) return add_built_in(built_in_folder_ + "/" + wanted, documents);
        const std::string path = disk::join(folder_, wanted);
        for (const char* ending : {"", ".yaml", ".yml", ".json"}) {
            if (!disk::is_document(path + ending)) continue;
            fingerprint_.watch_file(path + ending);
            if (!disk::is_file(path + ending)) continue;
            add_file(path + ending, documents);
            return true;
        }
        if (disk::is_folder(path)) add_folder(path, documents);
        return disk::is_folder(path);
    }

    /// It comes first, so that a pack's own words add to it.
    void add_english() {
        std::vector<Node> documents;
        add_built_in(fmt::format("{}/english", shared_folder), documents);
        std::ranges::move(included_, std::back_inserter(documents));
        included_ = std::move(documents);
    }

    void follow_includes(const Node& document) {
        for (const Input& item : Input(document, diagnostics_)["include"].items()) {
            if (!item.expect_scalar("a path")) continue;
            std::string wanted = item.text();
            std::ranges::replace(wanted, '\\', '/');
            std::vector<Node> documents;
            if (wanted.empty() || wanted.starts_with('/') || wanted.find(':') != std::string::npos ||
                ("/" + wanted + "/").find("/../") != std::string::npos) {
                refuse_include(item, "an include must be built in, or a path inside the pack");
            } else if (add_from_pack(wanted, documents)) {
                read_.own_includes.insert(wanted);
            } else if (!read_.own_includes.contains(wanted) && !add_built_in(wanted, documents)) {
                refuse_include(item, fmt::format("'{}' is neither in this pack nor built in", wanted));
            }
            for (Node& included : documents) {
                follow_includes(included);
                included_.push_back(std::move(included));
            }
        }
    }

    void refuse_include(const Input& item, std::string message) {
        std::vector<std::string> names;
        for (const BuiltInFile& file : built_in_) {
            if (file.path.starts_with(shared_folder)) names.push_back(without_extension(std::string(file.path)));
        }
        std::string hint = did_you_mean(item.text(), names);
        if (hint.empty() && !names.empty()) hint = "built in: " + list_in_words(names, "and");
        item.error(std::move(message), std::move(hint));
        whole_ = false;
    }

    std::span<const BuiltInFile> built_in_;
    FilesRead& read_;
    disk::Fingerprint& fingerprint_;
    Diagnostics& diagnostics_;
    std::string name_;
    std::string folder_;
    std::string built_in_folder_;
    std::vector<Node> included_;
    bool whole_ = true;
};

PackTree read_fatima(const PackSource& source, disk::Fingerprint& fingerprint, Diagnostics& diagnostics) {
    const std::string choose = fmt::format("name both, joined by a plus: \"{}+STORAGE.json\"", source.path);
    if (!source.ambiguity.empty()) {
        diagnostics.error({}, source.ambiguity, choose);
    } else if (source.fatima.kind == fatima::FileKind::scenario && source.fatima.storage.empty()) {
        diagnostics.warning({}, source.path + " has no storage file beside it, so its characters have no rules",
                            "if it is elsewhere, " + choose);
    }
    auto [root, whole] = fatima::translate(source.fatima, fingerprint, diagnostics);
    return {std::move(root), whole && source.ambiguity.empty()};
}

}  // namespace

std::vector<std::string> files_without_add_ons(const std::string& folder) {
    std::vector<std::string> files = disk::files_under(folder);
    const std::string top = disk::parent(disk::join(folder, "x"));
    std::set<std::string, std::less<>> add_ons;
    for (const std::string& path : files) {
        if (disk::parent(path) != top && starts_an_add_on(path)) add_ons.insert(disk::parent(path));
    }
    std::erase_if(files, [&](std::string_view path) {
        for (std::size_t end = path.find('/'); end != std::string_view::npos; end = path.find('/', end + 1)) {
            if (add_ons.contains(path.substr(0, end))) return true;
        }
        return false;
    });
    return files;
}

PackTree read_tree(const PackSource& source, std::span<const BuiltInFile> built_in, disk::Fingerprint& fingerprint,
                   Diagnostics& diagnostics) {
    try {
        FilesRead read;
        const auto read_one = [&](const PackSource& one, ReadBases read_bases) {
            if (one.kind == PackSource::Kind::fatima) return read_fatima(one, fingerprint, diagnostics);
            return TreeReader(built_in, read, fingerprint, diagnostics).read(one, read_bases);
        };
        return read_stack(source, built_in, read_one, diagnostics);
    } catch (const Error& unreadable_folder) {
        diagnostics.error({}, unreadable_folder.what());
        return {Node::map(), false};
    }
}

}  // namespace wits

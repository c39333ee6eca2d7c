// Changes to the tree of a YAML or JSON document. A changed byte nearly always ends in a syntax error.

#include "document/json_reader.hpp"
#include "document/text.hpp"
#include "document/yaml_reader.hpp"
#include "document/yaml_writer.hpp"
#include "fuzz.hpp"

namespace wits::fuzz {
namespace {

constexpr std::array awkward_texts{"",
                                   "-",
                                   "*",
                                   "$x",
                                   "[x]",
                                   "SELF",
                                   "true",
                                   "false",
                                   "0",
                                   "1",
                                   "-1",
                                   "2",
                                   "0.5",
                                   "1e-9",
                                   "1e9",
                                   "1e308",
                                   "-1e308",
                                   "1e-320",
                                   "P($x)",
                                   "P(*)",
                                   "$h(a)",
                                   "#$x",
                                   "1 / 0",
                                   "a b",
                                   "2147483648",
                                   "4503599627370496",
                                   "9223372036854775807",
                                   "é\"\n",
                                   "[[$x]]",
                                   "{x}",
                                   "Tell(P(a), 1)",
                                   "ToM(a, ToM(b, ToM(c, P(a))))",
                                   "Event(*, *, *, *)",
                                   "-9223372036854775808"};

void collect(Node& node, std::vector<Node*>& all) {
    all.push_back(&node);
    for (Node& item : node.items()) collect(item, all);
    for (Node::Entry& entry : node.entries()) collect(entry.value, all);
}

Node without_one(const Node& node, Random& random) {
    Node rest = node.is_map() ? Node::map() : Node::list();
    const std::size_t dropped = random.below(std::max<std::size_t>(node.items().size() + node.entries().size(), 1));
    for (std::size_t i = 0; i < node.items().size(); ++i) {
        if (i != dropped) rest.append(node.items()[i]);
    }
    for (std::size_t i = 0; i < node.entries().size(); ++i) {
        if (i != dropped) rest.add(node.entries()[i].key, node.entries()[i].value);
    }
    return rest;
}

void change_tree(Node& root, Random& random) {
    std::vector<Node*> all;
    collect(root, all);
    Node& node = *all[random.below(all.size())];
    const Node other = *all[random.below(all.size())];
    const std::uint64_t way = random.below(8);
    if (way == 0) {
        node = other;
    } else if (node.is_map() && way < 5 && !other.entries().empty()) {
        const Node::Entry& entry = other.entries()[random.below(other.entries().size())];
        if (node.find(entry.key.text()) == nullptr) node.add(entry.key, entry.value);
    } else if (node.is_list() && way < 5) {
        node.append(node.items().empty() || way == 1 ? other : node.items().front());
    } else if (node.is_map() || node.is_list()) {
        node = without_one(node, random);
    } else if (way < 3 && other.is_scalar()) {
        node = other;
    } else {
        node = Node::plain(awkward_texts[random.below(awkward_texts.size())]);
    }
}

void write_json(const Node& node, wire::JsonWriter& out) {
    if (node.is_map()) {
        out.object([&] {
            for (const auto& [key, value] : node.entries()) write_json(value, out.key(key.text()));
        });
    } else if (!node.is_scalar()) {
        out.array([&] {
            for (const Node& item : node.items()) write_json(item, out);
        });
    } else if (const auto truth = to_boolean(node.text()); truth && !node.is_quoted()) {
        out.boolean(*truth);
    } else if (const auto number = to_number(node.text()); number && !node.is_quoted()) {
        out.number(*number);
    } else {
        out.text(node.text());
    }
}

}  // namespace

std::string mutate_pack(std::string_view text, Random& random) {
    if (std::vector<Part> files = parts_of(text); files.size() > 1) {
        std::string& body = files[random.below(files.size())].body;
        body = mutate_pack(body, random);
        return body.empty() ? "" : join_parts(files);
    }
    Diagnostics ignored;
    const auto file = SourceFile::decode("pack", text, ignored);
    auto documents = file ? read_yaml(file, ignored) : std::nullopt;
    if (!documents || documents->empty()) return {};
    for (auto count = 1 + random.below(2); count > 0; --count) {
        change_tree((*documents)[random.below(documents->size())], random);
    }
    std::string yaml;
    for (const Node& document : *documents) yaml += (yaml.empty() ? "" : "---\n") + write_yaml(document);
    return yaml;
}

std::string mutate_parts(std::string_view input, Random& random) {
    std::vector<Part> parts = parts_of(input);
    const Part other = parts[random.below(parts.size())];
    Part& part = parts[random.below(parts.size())];
    Diagnostics ignored;
    const auto file = SourceFile::decode("part", part.body, ignored);
    auto root = file ? read_json(file, JsonDialect::fatima, ignored) : std::nullopt;
    if (!root || root->is_null()) {
        parts.push_back(other);
    } else {
        for (auto count = 1 + random.below(2); count > 0; --count) change_tree(*root, random);
        wire::JsonWriter out;
        write_json(*root, out);
        part.body = out.take();
    }
    return join_parts(parts);
}

}  // namespace wits::fuzz

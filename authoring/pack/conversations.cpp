// Conversations are written as trees, and become lines of a state machine. A state is the path of names that leads to
// it, so a saved conversation outlasts any edit that keeps those names.

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "document/name_index.hpp"
#include "logic/special_names.hpp"
#include "mind/pack.hpp"
#include "pack/line_ids.hpp"
#include "pack/lines.hpp"
#include "pack/sections.hpp"

namespace wits {
namespace {

/// A place in a conversation at which the mind speaks, or the player chooses.
struct Juncture {
    std::string path;
    std::string id;
    /// Those of each `each` above it, whose values its state carries.
    std::vector<Term> variables;

    [[nodiscard]] Term state() const {
        return variables.empty() ? Term::symbol(path) : Term::compose(Term::symbol(path), variables);
    }
};

/// What a line leads to.
struct Onward {
    Term state;
    bool is_topic = false;
};

/// The topics of all conversations, and the ways between them.
class TopicMap {
public:
    explicit TopicMap(std::span<const Input> conversations) {
        for (const Input& conversation : conversations) {
            NameIndex& names = names_by_conversation_[conversation.name()];
            for (const char* way_out : {"end", "back"}) names.add(way_out);
            for (const Input& topic : PackReader::named(conversation["topics"])) {
                const bool is_first = topics_.empty() || topics_.back().conversation != conversation.name();
                topics_.push_back({conversation.name(), topic, is_first});
                paths_.add(path_of(topics_.size() - 1));
                names.add(topic.name());
            }
        }
    }

    /// Where a `goto` in the topic `from` leads.
    Onward follow(const Input& jump, std::size_t from, const Onward& otherwise) {
        if (!jump.expect_scalar("a topic, back or end")) return otherwise;
        const Term wanted = Term::symbol(jump.text());
        if (wanted == special::end_state) return {special::end_state};
        if (wanted == special::back_state) return {special::back_state};
        const std::string& conversation = topics_[from].conversation;
        const auto own = paths_.find(conversation + '/' + jump.text());
        if (const auto found = own ? own : paths_.find(jump.text())) {
            topics_[from].exits.push_back(*found);
            return {Term::symbol(path_of(*found)), true};
        }
        const std::string slip = names_by_conversation_.at(conversation).did_you_mean(jump.text());
        jump.error(fmt::format("the conversation '{}' has no topic '{}'", conversation, jump.text()),
                   slip.empty() ? paths_.did_you_mean(jump.text()) : slip);
        has_lost_way_ = true;
        return otherwise;
    }

    [[nodiscard]] std::size_t size() const { return topics_.size(); }
    [[nodiscard]] const Input& input_of(std::size_t topic) const { return topics_[topic].input; }
    [[nodiscard]] std::string path_of(std::size_t topic) const {
        return topics_[topic].conversation + '/' + topics_[topic].input.name();
    }

    void warn_of_topics_out_of_reach() const {
        std::vector<bool> is_reached(topics_.size(), has_lost_way_);
        std::vector<std::size_t> waiting;
        for (std::size_t i = 0; i < topics_.size(); ++i) {
            if (topics_[i].is_first) waiting.push_back(i);
        }
        while (!waiting.empty()) {
            const std::size_t topic = waiting.back();
            waiting.pop_back();
            if (is_reached[topic]) continue;
            is_reached[topic] = true;
            waiting.insert(waiting.end(), topics_[topic].exits.begin(), topics_[topic].exits.end());
        }
        for (std::size_t i = 0; i < topics_.size(); ++i) {
            if (is_reached[i]) continue;
            input_of(i).key().warning(fmt::format("no conversation reaches the topic '{}'", input_of(i).name()),
                                      "lead to it with 'goto'");
        }
    }

private:
    struct MappedTopic {
        std::string conversation;
        Input input;
        bool is_first = false;
        std::vector<std::size_t> exits;
    };

    std::vector<MappedTopic> topics_;
    NameIndex paths_;
    /// What a `goto` can say without naming a conversation.
    std::map<std::string, NameIndex> names_by_conversation_;
    bool has_lost_way_ = false;
};

bool has_any_of(const Input& map, std::initializer_list<const char*> keys) {
    return std::ranges::any_of(keys, [&](const char* key) { return map.node().find(key) != nullptr && map[key]; });
}

/// The price of a command, or the note that it is done, is lost if it waits for a line that the player does not stay
/// for.
void warn_if_escapable(const Input& earlier, const Input& line) {
    if (!has_any_of(earlier, {"do"}) || has_any_of(earlier, {"remember", "post"})) return;
    if (!has_any_of(line, {"remember", "post"}) || has_any_of(line, {"do"})) return;
    line[line["post"] ? "post" : "remember"].key().warning(
        "a player who leaves after the 'do' before this line escapes this", "put it beside the 'do', with at: success");
}

class TopicReader {
public:
    TopicReader(TopicMap& topics, std::size_t topic, PackReader& reader)
        : topics_(topics), topic_(topic), reader_(reader) {}

    void read() {
        const Input& topic = topics_.input_of(topic_);
        const Term name = Term::symbol(topic.name());
        if (name == special::end_state || name == special::back_state) {
            topic.key().error(fmt::format("a topic cannot be called '{}', which 'goto' has a use for", topic.name()));
        }
        const std::string path = topics_.path_of(topic_);
        const Juncture at{path, id_of(topic, id_from_path(path), path)};
        if (!topic.node().is_map()) {
            if (!topic) topic.key().error("this topic has nothing in it", "give it 'say', 'choices' or both");
            return add_words(topic, at, path + " (answer)", {special::end_state});
        }
        Keys keys(topic);
        keys["id"];
        if (!has_any_of(topic, {"choices", "lines", "goto", "do", "instead"})) keys.required("say");
        read_branch(keys, at, {special::end_state}, true);
    }

private:
    /// Which keys of a map belong to the line that is made of it.
    enum class LineKeys { words, effects, conditions };

    std::string id_of(const Input& entry, std::string usual, std::string_view name) {
        const Node none;
        return read_line_id(entry.node().is_map() ? entry["id"] : Input(none, reader_.diagnostics()), std::move(usual),
                            name, reader_);
    }

    /// What has no name is known by its first words, so that putting another before it changes no id.
    Juncture juncture_for(const Input& entry, const Juncture& parent) {
        const bool is_map = entry.node().is_map();
        const Input words = source_of_say(is_map ? entry[entry["say"] ? "say" : "do"] : entry, reader_);
        const std::string& first = (words.node().items().empty() ? words.node() : words.node().items().front()).text();
        const std::string id = id_of(entry, usual_line_id(parent.id, first), first);
        return {fmt::format("{} ({})", topics_.path_of(topic_), id), id, parent.variables};
    }

    /// Reads what the mind says at a topic or after a choice, and what follows. Returns where a choice of it leads.
    Onward read_branch(Keys& keys, const Juncture& at, const Onward& otherwise, bool has_effects,
                       bool must_pass = false) {
        const Input choices = keys["choices"];
        const Input jump = keys["goto"];
        if (choices && jump) jump.key().error("'goto' and 'choices' both say what comes next: keep one");
        const Onward next = choices ? Onward{at.state()} : topics_.follow(jump, topic_, otherwise);
        int count = 0;
        for (const Input& variant : keys["instead"].items()) {
            Keys own(variant);
            own.required("when");
            own["id"];
            if (!has_any_of(variant, {"lines", "goto", "do"})) own.required("say");
            const Juncture here{at.path, juncture_for(variant, at).id, at.variables};
            add_passage(own, here, fmt::format("{} (instead {})", at.path, ++count),
                        topics_.follow(own["goto"], topic_, next), LineKeys::conditions);
        }
        const bool speaks = keys["say"] || keys["lines"] || count > 0 || has_effects || must_pass;
        if (speaks)
            add_passage(keys, at, at.path + " (answer)", next, has_effects ? LineKeys::effects : LineKeys::words);
        for (const Input& choice : PackReader::named(choices)) read_choice(choice, at);
        return speaks ? Onward{at.state()} : next;
    }

    /// A line, and then its `lines`.
    void add_passage(Keys& keys, const Juncture& at, const std::string& name, const Onward& next, LineKeys wanted) {
        const std::vector<Input> items = keys["lines"].items();
        for (std::size_t i = 0; i < items.size(); ++i)
            warn_if_escapable(i == 0 ? keys.input() : items[i - 1], items[i]);
        std::vector<Juncture> stops;
        stops.reserve(items.size());
        for (const Input& item : items) stops.push_back(juncture_for(item, at));
        const auto onward_to = [&](std::size_t stop) {
            return stop < stops.size() ? Onward{stops[stop].state()} : next;
        };
        add_line(at, name, onward_to(0), [&](Line& line, Scope& scope) {
            if (wanted == LineKeys::conditions) {
                line.when = scope.when(keys);
                line.once = keys["once"].boolean();
                line.turns_away = !!keys["goto"];
            }
            line.wordings = read_say(keys["say"], caption_of_answer(at), line, scope, reader_);
            if (wanted == LineKeys::words) return;
            read_what_goes_with_line(keys, line, scope, reader_);
            if (keys["data"] && !keys["say"])
                keys["data"].key().error("'data' goes with words, and there are none here", "put it beside a 'say'");
        });
        for (std::size_t i = 0; i < items.size(); ++i) read_step(items[i], stops[i], onward_to(i + 1));
    }

    void read_step(const Input& step, const Juncture& at, const Onward& next) {
        if (!step.node().is_map()) return add_words(step, at, at.path, next);
        Keys keys(step);
        keys["id"];
        if (!has_any_of(step, {"lines", "goto", "do", "remember", "post"})) keys.required("say");
        add_passage(keys, at, at.path, topics_.follow(keys["goto"], topic_, next), LineKeys::conditions);
        if (keys["when"] || keys["once"]) add_line(at, at.path + " (passed over)", next, [](Line&, Scope&) {});
    }

    [[nodiscard]] Caption caption_of_answer(const Juncture& at) const {
        const bool is_step = at.path.ends_with(at.id + ')');
        return {at.id, fmt::format("The character, in {}", is_step ? topics_.path_of(topic_) : at.path)};
    }

    void add_words(const Input& words, const Juncture& at, const std::string& name, const Onward& next) {
        add_line(at, name, next, [&](Line& line, Scope& scope) {
            line.wordings = read_say(words, caption_of_answer(at), line, scope, reader_);
        });
    }

    /// Returns its place among the pack's lines.
    std::size_t add_line(const Juncture& at, const std::string& name, const Onward& next,
                         FunctionRef<void(Line&, Scope&)> fill) {
        Line line{.name = name, .key = {at.state(), next.state}, .starts_topic = next.is_topic, .is_in_tree = true};
        Scope scope(reader_, line.variables);
        scope.given("target");
        for (const Term& variable : at.variables) scope.given(variable.spelling());
        fill(line, scope);
        reader_.pack().lines.push_back(std::move(line));
        return reader_.pack().lines.size() - 1;
    }

    void read_choice(const Input& choice, const Juncture& parent) {
        const std::string path = parent.path + '/' + choice.name();
        Juncture at{path, id_of(choice, fmt::format("{}.{}", parent.id, id_from_path(choice.name())), path),
                    parent.variables};
        const Caption asking{reader_.pack().texts.claim_id(at.id + ".ask", path),
                             "A choice of the player's, in " + parent.path};
        if (!choice.node().is_map()) {
            if (!choice) choice.key().error("this choice leads nowhere", "give it an answer, or 'goto: end'");
            add_line(parent, path, {at.state()}, [&](Line& line, Scope& scope) {
                line.by_player = true;
                line.wordings = read_say(choice.key(), asking, line, scope, reader_);
            });
            return add_words(choice, at, path + " (answer)", {});
        }
        Keys keys(choice);
        keys["id"];
        const std::size_t place = add_line(parent, path, {}, [&](Line& line, Scope& scope) {
            read_offer(keys, at, line, scope);
            line.wordings = read_say(keys["ask"] ? keys["ask"] : choice.key(), asking, line, scope, reader_);
            if (!keys["say"]) read_what_goes_with_line(keys, line, scope, reader_);
        });
        const Onward next = read_branch(keys, at, {}, !!keys["say"], !!keys["each"]);
        reader_.pack().lines[place].key[1] = next.state;
    }

    /// When, and for what, a choice is on offer.
    void read_offer(Keys& keys, Juncture& at, Line& line, Scope& scope) {
        line.by_player = true;
        line.when = scope.when(keys);
        line.once = keys["once"].boolean();
        line.key[2] = PackReader::value(keys["meaning"]);
        if (!line.key[2].is_nil()) reader_.usage().intents_made.push_back(line.key[2]);
        for (const Input& item : keys["each"].items()) {
            const Expression variable = scope.name(item);
            if (variable.kind != Expression::Kind::variable) item.wrong_type("a variable of 'when', such as $item");
            at.variables.push_back(variable.term);
            ++line.own_values;
        }
        read_requirements(keys, at.id, line, scope, reader_);
    }

    TopicMap& topics_;
    std::size_t topic_;
    PackReader& reader_;
};

Opening read_opening(const Input& input, PackReader& reader) {
    Opening opening{.name = Term::symbol(input.name())};
    Keys keys(input);
    keys["description"].expect_scalar("text");
    for (const Input& character : keys["characters"].items()) {
        reader.refer(character, "characters", "character");
        opening.characters.push_back(Term::symbol(character.node().text()));
    }
    for (const Input& cue : keys["opens_on"].items()) {
        opening.cues.push_back(PackReader::value(cue));
        reader.usage().intents_awaited.push_back({opening.cues.back(), cue.place()});
    }
    Scope scope(reader, opening.variables);
    scope.given("target");
    opening.when = scope.when(keys);
    const Input topics = keys.required("topics");
    if (topics.node().is_map() && topics.node().entries().empty()) topics.error("a conversation needs a topic");
    if (!topics.node().entries().empty())
        opening.state = Term::symbol(input.name() + '/' + topics.node().entries().front().key.text());
    return opening;
}

}  // namespace

void read_conversations(const Input& section, PackReader& reader) {
    const std::vector<Input> conversations = PackReader::named(section);
    for (const Input& entry : conversations) reader.pack().openings.push_back(read_opening(entry, reader));
    // One that always fits would hide all after it, and between files the order is only that of their names.
    std::ranges::stable_sort(reader.pack().openings, {}, [](const Opening& opening) {
        return std::pair(opening.when.empty(), opening.when.empty() && opening.characters.empty());
    });
    TopicMap topics(conversations);
    for (std::size_t topic = 0; topic < topics.size(); ++topic) TopicReader(topics, topic, reader).read();
    topics.warn_of_topics_out_of_reach();
    add_last_resorts(reader);
}

}  // namespace wits

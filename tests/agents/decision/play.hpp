#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "agents/sketch.hpp"
#include "decision/gestures/gestures.hpp"
#include "packs.hpp"

namespace wits::test {

/// A pack whose one character decides with `main`. `deciders` is what stands under that key, from line 3 on.
inline std::string with_deciders(const std::string& deciders) {
    return "characters: {hero: {layers: {Behaviour: main}}}\ndeciders:" + deciders;
}

/// Each way from `trace` down to the end of what is chosen, written as the source of a candidate is. A node that is
/// chosen under one that is not gives a way that says so.
inline void add_active_paths(const Trace& trace, std::string path, sketch::Texts& paths) {
    const bool is_in_source = trace.kind != "goal" && trace.kind != "row" && trace.kind != "move";
    const std::string name = trace.kind == "step" ? trace.name.substr(0, trace.name.find(" ($")) : trace.name;
    if (!trace.chosen) path = "under a loser: " + path;
    if (is_in_source) path += (path.empty() ? "" : "/") + name;
    if (trace.chosen && std::ranges::none_of(trace.children, &Trace::chosen)) paths.push_back(path);
    for (const Trace& child : trace.children) add_active_paths(child, path, paths);
}

inline sketch::Texts active_paths(const Trace& root) {
    sketch::Texts paths;
    add_active_paths(root, "", paths);
    return paths;
}

/// A pose is the one action that several parts make together, one for each region of the body.
inline void expect_only_the_way_to(const std::optional<Decision>& decision, const Trace& root) {
    const sketch::Texts paths = active_paths(root);
    EXPECT_THAT(paths, testing::Each(testing::Not(testing::HasSubstr("under a loser"))));
    if (!decision) {
        EXPECT_LE(paths.size(), 1U) << "at most one part may hold the layer while it waits";
        return;
    }
    const Term& action = decision->candidate.action;
    const auto is_shown = [](const Term& region) { return !region.is_nil(); };
    EXPECT_EQ(std::ssize(paths), is_pose(action) ? std::ranges::count_if(action.arguments(), is_shown) : 1)
        << testing::PrintToString(paths);
    std::string source = decision->candidate.source;
    if (const std::size_t walk = source.find("/way to "); walk != std::string::npos) source.replace(walk, 8, "/");
    EXPECT_THAT(paths, testing::Contains(source));
}

/// One mind, played by hand. At every decision it checks three promises: a twin that is saved and loaded decides the
/// same, so does one that is asked why, and the active path of that answer is exactly the one that ends in the action.
class Play {
public:
    explicit Play(const std::string& deciders, const sketch::Texts& beliefs = {}, Mind::Birth birth = {"Ada", 1},
                  const Limits& limits = {})
        : pack_(pack_from(with_deciders(deciders))), mind_(std::move(birth), pack_, pack_->characters.front(), limits) {
        tell(beliefs);
    }

    Mind& mind() { return mind_; }
    [[nodiscard]] std::int64_t id() const { return decision_ ? decision_->id : 0; }

    Play& tell(const sketch::Texts& beliefs) {
        sketch::tell(mind_, beliefs);
        return *this;
    }
    Play& at(double seconds) {
        mind_.advance_to(seconds);
        return *this;
    }
    Play& succeed() { return finish(Result::succeeded); }
    Play& fail() { return finish(Result::failed); }
    Play& edit(const std::string& deciders) {
        pack_ = pack_from(with_deciders(deciders));
        mind_.reload(pack_);
        return *this;
    }

    /// `Action`, `Action target`, or `nothing`.
    std::string next() {
        Mind twin(mind_.id(), pack_, mind_.save(Extent::everything), mind_.limits());
        std::int64_t twin_id = next_id_;
        const std::optional<Decision> twins = twin.decide(layer(), twin_id).decision;
        const Explanation explained = explain();

        decision_ = mind_.decide(layer(), next_id_).decision;
        std::string text = decision_ ? describe(decision_->candidate) : "nothing";
        EXPECT_EQ(twins ? describe(twins->candidate) : "nothing", text) << "after a save and load";
        EXPECT_EQ(twins ? twins->id : 0, id());
        EXPECT_EQ(to_string(saved_section(twin.save(Extent::changes), "Activity")),
                  to_string(saved_section(mind_.save(Extent::changes), "Activity")));
        if (decision_) {
            EXPECT_EQ(explained.options.empty() ? "nothing" : describe(explained.options.front().candidate), text)
                << "when asked why";
        }
        expect_only_the_way_to(decision_, explained.traces.at(0).trace);
        return text;
    }

    [[nodiscard]] Explanation explain() const { return Mind(mind_).explain(layer()); }

    /// Why the part at `path` was rejected: the condition with what it saw, and the reason. Empty if it was not.
    [[nodiscard]] std::string why_not(const std::string& path) const {
        for (const Explanation::Rejection& rejection : explain().rejected) {
            if (rejection.source != path) continue;
            if (!rejection.failure) return rejection.reason;
            std::string text = rejection.failure->condition + ':';
            for (const auto& [name, value] : rejection.failure->saw)
                text += ' ' + name + '=' + (value ? to_text(*value) : "none");
            return rejection.reason.empty() ? text : text + ", " + rejection.reason;
        }
        return {};
    }

    /// Gives another value to the first belief that the explanation blames for the part at `path`.
    Play& change_what_is_blamed(const std::string& path, const std::string& value) {
        const Explanation explanation = explain();
        const auto found = std::ranges::find(explanation.rejected, path, &Explanation::Rejection::source);
        if (found == explanation.rejected.end() || !found->failure) throw std::runtime_error(path + " blames nothing");
        return tell({found->failure->saw.at(0).name + " = " + value});
    }

    /// A figure of the trace that `names` lead to from the layer's decider.
    [[nodiscard]] std::string figure(const sketch::Texts& names, std::string_view key) const {
        const Explanation explanation = explain();
        const Trace* trace = &explanation.traces.at(0).trace;
        for (const std::string& name : names) {
            const auto found = std::ranges::find(trace->children, name, &Trace::name);
            if (found == trace->children.end()) return "no trace of " + name;
            trace = &*found;
        }
        const auto found = std::ranges::find(trace->figures, Term::symbol(key), &Field::key);
        return found == trace->figures.end() ? "none" : to_text(found->value);
    }

private:
    static Term layer() { return Term::symbol("Behaviour"); }
    static std::string describe(const Candidate& candidate) {
        return to_string(candidate.action) + (candidate.target.is_nil() ? "" : ' ' + to_string(candidate.target));
    }

    Play& finish(Result result) {
        std::ignore = mind_.finish(id(), result);
        return *this;
    }

    std::shared_ptr<const Pack> pack_;
    Mind mind_;
    std::int64_t next_id_ = 1;
    std::optional<Decision> decision_;
};

/// Thirty things, so that a condition which pairs them four ways runs into any small limit on work.
inline sketch::Texts crowd() {
    sketch::Texts things;
    for (int i = 0; i < 30; ++i) things.push_back("Thing(t" + std::to_string(i) + ")");
    return things;
}

inline const std::string endless = "count($a where Thing($a) and Thing($b) and Thing($c) and Thing($d)) < 0";

}  // namespace wits::test

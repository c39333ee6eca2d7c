#include "recording/replay.hpp"

#include <fmt/format.h>

#include <map>
#include <optional>
#include <set>

#include "api/router.hpp"
#include "recording/answers.hpp"
#include "recording/lines.hpp"
#include "recording/pack_text.hpp"
#include "wire/repair.hpp"

namespace wits::recording {

class Replay::Player {
public:
    Player(Substitute substitute, bool keeps_past) : substitute_(std::move(substitute)), keeps_past_(keeps_past) {}

    std::vector<Difference> play(const Document& line) {
        if (!session_) {
            begin(line);
        } else if (line.contains("method")) {
            return request(line);
        } else if (line.contains("pack")) {
            use_pack(line["pack"], line.at("text"));
        } else if (line.contains("checkpoint")) {
            checkpoints_->learn_of(line["checkpoint"], state_from_json(line.at("state")));
        } else {
            const WorldState state = state_from_json(line.at("state"));
            session_->load(state);
            for (const std::string& name : api::WorldSession::checkpoints_named_in(state))
                checkpoints_->learn_of(name, {});
        }
        return {};
    }

    api::WorldSession take_session() {
        if (!session_ || !session_->exists()) throw Error("this recording ends with no world to look at");
        return *std::move(session_);
    }

    std::size_t requests = 0;
    std::size_t decisions = 0;

private:
    void begin(const Document& header) {
        if (!header.contains("recording")) throw Error("this is not a recording: `wits serve --record DIR` makes them");
        if (header["recording"] != format) throw Error(fmt::format("this wits reads recordings of format {}", format));
        api::WorldSession::SessionOptions options = limits_from_json(header.at("limits"));
        options.checkpoints = checkpoints_;
        options.past_bytes = SIZE_MAX;
        session_.emplace(header.at("world"), std::make_shared<api::Packs>(), std::move(options));
        if (keeps_past_) session_->keep_past();
    }

    void use_pack(const std::string& name, const std::string& text) {
        if (substitute_ && std::exchange(substituted_, name) == name) return;
        session_->use(
            std::make_shared<api::Packs>(api::Packs{{substitute_ ? substitute_(name) : pack_from_text(name, text)}}));
    }

    std::vector<Difference> request(const Document& line) {
        const RecordedRequest sent{line.at("method"), line.at("target"), with_replayed_ids(line.at("body"))};
        const api::Reply reply = reply_to(sent);
        const RecordedReply recorded = read_answer(line.at("status"), line.at("reply"));
        ++requests;
        decisions += recorded.decisions.size();
        return compare(sent, recorded, read_answer(reply.status(), reply.encode()));
    }

    api::Reply reply_to(const RecordedRequest& sent) {
        try {
            const api::Operation operation = api::decode(sent.method, sent.target, sent.body);
            api::Reply reply = session_->apply(operation, {sent.method, sent.target, sent.body}).reply;
            session_->take_notes();
            return reply;
        } catch (const wire::Refusal& refusal) {
            return api::Reply(refusal);
        }
    }

    std::vector<Difference> compare(const RecordedRequest& sent, const RecordedReply& recorded,
                                    const RecordedReply& replayed) {
        const std::string route = sent.method + ' ' + sent.target;
        const double time = session_->exists() ? session_->world().time() : 0;
        std::set<std::string> choosers;
        for (const RecordedReply* answer : {&recorded, &replayed}) {
            for (const auto& [whose, choice] : answer->decisions) choosers.insert(whose);
        }
        std::vector<Difference> differences;
        for (const std::string& whose : choosers) {
            const RecordedReply::RecordedDecision then = choice_in(recorded, whose);
            const RecordedReply::RecordedDecision now = choice_in(replayed, whose);
            note_id(then.id, then.what == now.what ? now.id : "0");
            if (then.what == now.what) continue;
            differences.push_back(
                {whose.empty() ? route : fmt::format("time {}, {}", time, whose), then.what, now.what});
        }
        if (recorded.rest != replayed.rest) differences.push_back({route, recorded.rest, replayed.rest});
        return differences;
    }

    static RecordedReply::RecordedDecision choice_in(const RecordedReply& answer, const std::string& whose) {
        const auto found = answer.decisions.find(whose);
        return found == answer.decisions.end() ? RecordedReply::RecordedDecision{"", "nothing"} : found->second;
    }

    void note_id(const std::string& recorded, const std::string& replayed) {
        if (recorded == replayed || recorded.empty()) {
            replayed_ids_.erase(recorded);
        } else {
            replayed_ids_[recorded] = replayed;
        }
    }

    /// The game's results are about the recorded decisions. Each goes to its like in the replay, or else to none.
    [[nodiscard]] std::string with_replayed_ids(const std::string& body) const {
        if (replayed_ids_.empty() || body.find("\"results\"") == std::string::npos) return body;
        Document json = Document::parse(wire::repair_json(body));
        translate_results(json);
        if (json.contains("minds")) {
            for (Document& mind : json["minds"]) translate_results(mind);
        }
        return json.dump();
    }

    void translate_results(Document& holder) const {
        if (!holder.contains("results")) return;
        for (Document& result : holder["results"]) {
            if (!result.contains("id")) continue;
            Document& id = result["id"];
            const auto found = replayed_ids_.find(id.is_string()   ? id.get<std::string>()
                                                  : id.is_number() ? fmt::format("{:.0f}", id.get<double>())
                                                                   : "");
            if (found != replayed_ids_.end()) id = found->second;
        }
    }

    Substitute substitute_;
    bool keeps_past_;
    std::string substituted_;
    std::optional<api::WorldSession> session_;
    std::shared_ptr<api::CheckpointsInMemory> checkpoints_ = std::make_shared<api::CheckpointsInMemory>();
    /// By recorded id, where the two differ.
    std::map<std::string, std::string> replayed_ids_;
};

Replay::Replay(Substitute substitute, bool keeps_past)
    : player_(std::make_unique<Player>(std::move(substitute), keeps_past)) {}

Replay::~Replay() = default;

std::vector<Difference> Replay::play(std::string_view line) {
    const Document json = Document::parse(line, nullptr, false);
    if (json.is_discarded()) throw SyntaxError("this line is not JSON", 0);
    try {
        return player_->play(json);
    } catch (const Document::exception& error) {
        throw Error(fmt::format("this line is damaged: {}", error.what()));
    }
}

std::size_t Replay::requests() const {
    return player_->requests;
}

std::size_t Replay::decisions() const {
    return player_->decisions;
}

api::WorldSession Replay::take_session() {
    return player_->take_session();
}

}  // namespace wits::recording

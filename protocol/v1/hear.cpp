// What players say to minds.

#include "v1/hear.hpp"

#include <cmath>

#include "dialogue/intents/words.hpp"
#include "logic/names.hpp"
#include "v1/decisions.hpp"
#include "v1/routes.hpp"

namespace wits::v1 {
namespace {

constexpr std::size_t longest_language_tag = 64;

void write_intent(JsonWriter& out, const Term& intent) {
    out.object([&] {
        out.key("action").text(to_string(intent));
        out.key("name").text(to_text(intent.head()));
        out.key("args").array([&] {
            for (const Term& argument : intent.arguments()) write_value(out, argument);
        });
    });
}

void write_part(JsonWriter& out, const HeardPart& part) {
    out.key("understood").boolean(!part.failure);
    if (part.failure) out.key("reason").text(to_string(*part.failure));
    if (!part.intent.is_nil()) write_intent(out.key("intent"), part.intent);
    if (!part.guess.is_nil()) write_intent(out.key("guess"), part.guess);
    if (!part.details.empty()) write_fields(out.key("details"), part.details);
    if (part.confidence > 0 && part.confidence < 1)
        out.key("confidence").number(std::round(part.confidence * 100) / 100);
}

void write_choice(JsonWriter& out, const Choice& choice) {
    out.key("id").text(choice.id);
    out.key("text").text(choice.text);
    out.key("action").text(to_string(choice.speech));
    if (!choice.target.is_nil()) out.key("target").text(to_text(choice.target));
    write_label(out, choice.label);
    if (choice.is_disabled) out.key("disabled").boolean(true);
    if (!choice.reason.empty()) out.key("reason").text(choice.reason);
    if (!choice.data.empty()) write_fields(out.key("data"), choice.data);
}

void write_prospect(JsonWriter& out, const ConversationView& view) {
    if (!view.state.is_nil()) out.key("state").text(to_text(view.state));
    std::int64_t number = 0;
    out.key("choices").objects(view.choices, [&](const Choice& choice) {
        out.key("number").integer(++number);
        write_choice(out, choice);
    });
    if (view.can_go_back) out.key("back").boolean(true);
    if (view.has_more) out.key("more").boolean(true);
}

}  // namespace

Remark read_remark(const Json& json) {
    using enum Remark::Kind;
    const std::string from = to_text(read_entity(json["from"]));
    std::vector<Remark> remarks;
    if (const Json typed = json["text"]) remarks.push_back({from, text, std::string(typed.text())});
    if (const Json chosen = json["choice"]) {
        const bool is_number = chosen.type() == Json::Type::number;
        remarks.push_back({from, choice, is_number ? std::to_string(chosen.integer()) : std::string(chosen.text())});
    }
    if (const Json opened = json["open"]; opened.type() == Json::Type::text) {
        remarks.push_back({from, open, std::string(opened.text())});
    } else if (opened.boolean_or(false)) {
        remarks.push_back({from, open});
    }
    if (json["back"].boolean_or(false)) remarks.push_back({from, back});
    if (json["leave"].boolean_or(false)) remarks.push_back({from, leave});
    if (json["next"].boolean_or(false)) remarks.push_back({from, next});
    if (remarks.size() != 1) json.refuse("give exactly one of text, choice, open, next, back and leave");
    if (json["paced"])
        remarks.front().pace = json["paced"].boolean_or(false) ? Remark::Pace::on_request : Remark::Pace::at_once;
    remarks.front().language = json["language"].text_or("");
    if (remarks.front().language.size() > longest_language_tag)
        json["language"].refuse("a language is a tag, such as pt-BR");
    remarks.front().is_overheard = json["overheard"].boolean_or(false);
    remarks.front().paraphrase = json["paraphrase"].text_or("");
    return remarks.front();
}

void write_hearing(JsonWriter& out, const Hearing& hearing, const std::string& mind) {
    write_part(out, hearing.parts.empty() ? HeardPart{hearing.intent, hearing.failure} : hearing.parts.front());
    if (hearing.parts.size() > 1)
        out.key("parts").objects(hearing.parts, [&](const HeardPart& part) { write_part(out, part); });
    if (hearing.choice) out.key("choice").object([&] { write_choice(out, *hearing.choice); });
    if (const Decision* answer = hearing.answer_of(mind)) write_decision(out.key("answer"), *answer);
    out.key("turns").objects(hearing.turns, [&](const Spoken& turn) {
        out.key("mind").text(turn.mind);
        write_decision(out.key("decision"), turn.decision);
    });
    write_prospect(out, hearing.view);
}

Operation post_hear(RouteRequest& request) {
    const auto apply = [id = request.id, remark = read_remark(request.body)](api::WorldSession& session) {
        const std::string mind = session.mind(id).id();
        return Reply([hearing = hear(session.world(), mind, remark), mind](JsonWriter& out) {
            write_hearing(out, hearing, mind);
        });
    };
    return {.effect = Operation::StoreEffect::commits, .apply = apply};
}

Operation post_words(RouteRequest& request) {
    const Json given = request.body["decision"];
    const Term decision = read_value(given);
    if (!decision.is_integer()) given.expected("the id of a decision");
    const Json words = request.body["utterance"];
    const auto apply = [id = request.id, decision, utterance = plain_text(words.text())](api::WorldSession& session) {
        return Reply([is_running = session.mind(id).reword(decision.as_integer(), utterance)](JsonWriter& out) {
            out.key("running").boolean(is_running);
        });
    };
    return {.effect = Operation::StoreEffect::changes, .apply = apply};
}

Operation get_choices(RouteRequest& request) {
    const std::string from = request.parameter("from").value_or("");
    if (!is_valid_id(from)) throw Refusal(400, "malformed", "give the player's id, as in ?from=ann", "from");
    return {.apply = [id = request.id, from](api::WorldSession& session) {
        return Reply([view = view_of(session.world(), session.copy_of(id), from)](JsonWriter& out) {
            write_prospect(out, view);
        });
    }};
}

}  // namespace wits::v1

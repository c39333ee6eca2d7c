#include "dialogue/understanding.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "dialogue/intents/matches.hpp"
#include "dialogue/intents/paraphrases.hpp"
#include "dialogue/intents/picking.hpp"

namespace wits {
namespace {

/// More words than this, in answer to "What shall I get?", are more likely a new line than the name of a thing.
constexpr std::size_t longest_unknown_reply = 2;

template <class Fits>
std::optional<std::size_t> only_choice(std::span<const Choice> choices, const Fits& fits) {
    if (std::ranges::count_if(choices, fits) != 1) return std::nullopt;
    return static_cast<std::size_t>(std::ranges::find_if(choices, fits) - choices.begin());
}

/// Where the words that lean on the last line end: "and", "then", "what about".
std::size_t after_cue(const Sentence& typed, Role role) {
    std::size_t at = 0;
    while (typed.starts(Role::address, at)) at = typed.after(Role::address, at);
    // "And what about Bo?"
    if (role == Role::likewise && !typed.starts(role, at)) {
        at = typed.after(Role::sequel, at);
        while (at < typed.size() && typed.is_spare(at) && !typed.starts(role, at)) ++at;
    }
    return typed.starts(role, at) ? typed.after(role, at) : 0;
}

/// "Get wood after that". A "then" at the end is only a filler.
bool ends_as_sequel(const Sentence& typed) {
    for (std::size_t at = 1; at < typed.size(); ++at) {
        const bool is_last = typed.starts(Role::sequel, at) && typed.after(Role::sequel, at) == typed.size();
        if (is_last && !typed.starts(Role::filler, at)) return true;
    }
    return false;
}

/// "The big ones, please" names a thing, where "keep the axe" says something about one.
bool is_bare_value(const Hearer& hearer, std::string_view text) {
    Sentence typed = hearer.sentence(text);
    if (!hearer.grammars.empty()) typed.find_references(hearer.grammars.front()->slots, hearer.situation);
    for (std::size_t at = 0; at < typed.size();) {
        if (typed.starts(Role::starter, at)) return false;
        std::size_t end = typed.is_spare(at) || typed.starts(Role::small, at) ? at + 1 : at;
        for (const Sentence::Span& span : typed.spans(at)) {
            const bool is_value = !span.value.is_nil() && !span.is_wild;
            if (is_value || span.role == Role::modifier) end = std::max(end, span.end);
        }
        if (end == at) return false;
        at = end;
    }
    return true;
}

/// "What about stone?" may be an order like the last, or only a question.
Reading as_proposal(Reading reading) {
    reading.guess = std::exchange(reading.intent, Term());
    reading.failure = ReadingFailure::unsure;
    reading.confidence = std::min(reading.confidence, 0.5);
    return reading;
}

Understanding read_in_context(const Hearer& hearer, std::string_view text, const TalkContext::Thread& thread) {
    using enum TalkContext::Thread::Kind;
    const Sentence typed = hearer.sentence(text);
    const std::size_t likewise = after_cue(typed, Role::likewise);
    const std::size_t sequel = after_cue(typed, Role::sequel);
    const std::string_view rest =
        text.substr(std::max(likewise, sequel) > 0 ? typed.offset(std::max(likewise, sequel)) : 0);

    Understanding direct{read_intents(hearer, text), sequel > 0 || ends_as_sequel(typed)};
    if (sequel > 0 && (direct.readings[0].confidence < 1 || direct.readings[0].is_order()))
        direct.readings = read_intents(hearer, text.substr(typed.offset(sequel)));
    const Reading& own = direct.readings[0];
    if (thread.kind == none || (own.confidence == 1 && (likewise == 0 || own.is_order()))) return direct;

    Reading leaning = read_in_frame(hearer, rest, thread.frame, thread.head);
    const bool is_short = typed.size() - typed.after_modifiers(0) <= longest_unknown_reply;
    const bool wants_any = likewise > 0 || (thread.kind == wants_value && own.meant().is_nil() &&
                                            own.form == SentenceForm::other && is_short);
    const bool fits = leaning.confidence == 1 && (likewise > 0 || is_bare_value(hearer, rest));
    if (!fits && !(wants_any && leaning.failure == ReadingFailure::unknown_value)) return direct;
    if (leaning.is_understood() && thread.kind == order && (likewise > 0 || sequel == 0))
        leaning = as_proposal(std::move(leaning));
    return {{std::move(leaning)}, direct.is_sequel || thread.is_sequel};
}

/// The confidence in a phrase that is only a part of the line. That in a cue is its priority.
namespace gist {
constexpr double order = 0.6;
constexpr double question = 0.58;
constexpr double courtesy = 0.25;
/// No weaker cue is taken from a question, since most of those are made for statements.
constexpr double least_in_question = 0.195;
constexpr double per_priority_of_cue = 0.01;
/// The share that is left to a cue in a remark that only comes with a question.
constexpr double beside_question = 0.4;
constexpr double least = 0.001;
constexpr double most = 0.99;
}  // namespace gist

/// "Not so pretty" is no praise.
bool follows_negation(const Sentence& typed, std::size_t at) {
    constexpr std::size_t reach = 3;
    for (std::size_t back = 0; back < reach && at > 0 && !typed.pauses_before(at); ++back) {
        if (typed.is_negation(--at)) return true;
    }
    return false;
}

double confidence_in_cue(const Match& match, const Sentence& typed) {
    const bool is_lone = match.steps == 1;
    // "What" and "is" ask something only at the start.
    if (is_lone && typed.starts(Role::question, match.begin) && !typed.begins_clause(match.begin)) return 0;
    if ((is_lone && (match.has_pronoun || match.paid > 0)) || follows_negation(typed, match.begin)) return 0;
    const bool must_open = match.intent->strictness == Intent::Strictness::clause;
    if (must_open && (match.has_ending || !typed.begins_clause(match.begin))) return 0;
    const auto question = typed.last_question();
    const bool is_aside = question && (match.end <= question->first || match.begin >= question->second);
    const double share = is_aside ? gist::beside_question : 1;
    return std::clamp(match.intent->priority * gist::per_priority_of_cue * share, gist::least, gist::most);
}

/// A negation in an earlier clause, or in a longer remark after an order, is most likely about something else.
bool may_be_taken_back(const Match& order, const Sentence& typed) {
    constexpr std::size_t longest_retraction = 4;
    const bool is_retracted =
        typed.size() - order.end <= longest_retraction && typed.has_negation(order.end, typed.size());
    std::size_t clause = order.begin;
    while (clause > 0 && !typed.pauses_before(clause)) --clause;
    for (std::size_t at = clause; at < order.begin; ++at) {
        if (typed.is_negation(at) || typed.starts(Role::doubt, at)) return true;
    }
    return is_retracted;
}

/// 0 if the phrase cannot be taken for the point of the line.
double confidence_as_gist(const Match& match, const Reading& reading, const Sentence& typed) {
    if (match.meaning.is_nil() || match.has_stray_word || match.has_doubtful_slip || match.is_forbidden) return 0;
    if (match.intent->effect != Intent::TalkEffect::none) return 0;
    if (match.intent->is_detail) return confidence_in_cue(match, typed);
    if (match.has_ending || match.intent->strictness == Intent::Strictness::exact) return 0;
    const bool is_first = typed.begins_clause(match.begin);
    const bool is_last = typed.after_fillers(match.end) == typed.size() || typed.pauses_before(match.end);
    // In "I will take that as a yes", "that" is no thing.
    if (match.has_pronoun && !(is_first && is_last)) return 0;
    if (reading.is_courtesy()) return is_first && is_last ? gist::courtesy : 0;
    if (match.intent->is_chat) return match.steps > (is_first || is_last ? 2 : 3) ? gist::question : 0;
    return is_first && match.steps > 1 && !may_be_taken_back(match, typed) ? gist::order : 0;
}

/// The likeliest of the phrases that stand anywhere in the line. An order is only asked about.
Reading read_gist(const Hearer& hearer, std::string_view text) {
    Reading best;
    int most_earned = 0;
    for (const Grammar* grammar : hearer.grammars) {
        Sentence typed(grammar->lexicon, text, hearer.situation.names);
        typed.find_references(grammar->slots, hearer.situation);
        for (const Match& match : find_matches(*grammar, typed, Gaps::refused).value_or(std::vector<Match>())) {
            Reading reading = grammar->reading_of(*match.intent, match.values);
            reading.intent = match.meaning;
            reading.confidence = confidence_as_gist(match, reading, typed);
            if (reading.confidence == 0 ||
                std::tie(reading.confidence, match.earned) < std::tie(best.confidence, most_earned))
                continue;
            most_earned = match.earned;
            best = std::move(reading);
        }
        // A lone word of another language is more likely chance.
        if (best.is_understood()) break;
    }
    if (!best.is_order()) return best;
    best.guess = std::exchange(best.intent, Term());
    best.failure = ReadingFailure::unsure;
    return best;
}

/// The gist takes the place of readings that are all less sure, unless one of them is an order to be obeyed.
Understanding or_gist(Understanding understood, const Hearer& hearer, std::string_view text) {
    double confidence = 0;
    for (const Reading& reading : understood.readings) {
        if (reading.is_understood() && reading.is_order()) return understood;
        const double least = reading.form == SentenceForm::question ? gist::least_in_question : 0;
        // A negation rules out an order, but tells nothing of what the line is.
        const bool is_negated = !reading.is_understood() && reading.failure == ReadingFailure::negated;
        confidence = std::max({confidence, is_negated ? 0 : reading.confidence, least});
    }
    if (understood.choice || !hearer.may_guess || confidence >= gist::most) return understood;
    if (Reading part = read_gist(hearer, text); part.confidence > confidence) understood.readings = {std::move(part)};
    return understood;
}

}  // namespace

bool Understanding::is_blank() const {
    if (choice || readings.size() != 1) return false;
    // A cue tells only what kind of line it is.
    const Reading& reading = readings.front();
    return is_unread(reading) || (reading.is_understood() && reading.source->is_detail);
}

Understanding understand(const Hearer& hearer, std::string_view text, const ConversationView& view,
                         const TalkContext::Thread& thread) {
    if (view.choices.empty()) return or_gist(read_in_context(hearer, text, thread), hearer, text);

    static const Lexicon no_words;
    const Lexicon& lexicon = hearer.grammars.empty() ? no_words : hearer.grammars.front()->lexicon;
    const Sentence typed = hearer.sentence(text);
    std::vector<std::string> texts;
    for (const Choice& choice : view.choices) texts.push_back(choice.text);

    if (const auto whole = pick_by_words(typed, texts, Share::whole, lexicon)) return {.choice = whole};
    if (const Sentence::Span* number = typed.nothing_but(Role::number)) {
        const std::int64_t place = number->value.as_integer();
        if (place >= 1 && place <= std::ssize(texts)) return {.choice = static_cast<std::size_t>(place - 1)};
    }
    if (view.can_go_back && typed.nothing_but(Role::back) != nullptr) return {.goes_back = true};

    Understanding understood = read_in_context(hearer, text, thread);
    const Reading& reading = understood.readings.front();
    const auto means_it = [&](const Choice& choice) { return choice.speech.argument(2) == reading.intent; };
    if (reading.is_understood()) understood.choice = only_choice(view.choices, means_it);
    // "Yes" is more likely the start of "Yes, a pizza" than small talk.
    if (!understood.choice && (reading.confidence < 1 || !reading.is_order()))
        understood.choice = pick_by_words(typed, texts, Share::part, lexicon);
    return or_gist(std::move(understood), hearer, text);
}

}  // namespace wits

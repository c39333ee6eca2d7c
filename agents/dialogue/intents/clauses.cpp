// A line with several intents in it: "get 10 logs and put them in the chest".

#include <algorithm>
#include <optional>
#include <utility>

#include "dialogue/intents/line_reading.hpp"
#include "logic/unify.hpp"

namespace wits {
namespace {

constexpr std::size_t max_clauses = 10;
constexpr double confidence_across_clauses = 0.8;

struct LineClause {
    std::string_view text;
    /// It follows "and" or "then", and not only a pause.
    bool is_sequel = false;
    bool has_negation = false;
    bool has_subject = false;
    /// It only named another value for the clause before it.
    bool is_listed = false;
    Reading reading;
};

/// Where the phrases that must not be cut end: "go ahead and", "a hundred and five".
std::size_t end_of_fixed_phrase(const Sentence& sentence, std::size_t at) {
    return std::max(
        {sentence.after(Role::opener, at), sentence.after(Role::number, at), sentence.after(Role::value, at), at + 1});
}

std::vector<LineClause> clauses_of(const Sentence& sentence) {
    std::vector<LineClause> clauses;
    std::size_t begin = 0;
    bool is_sequel = false;
    const auto close = [&](std::size_t end) {
        bool says_something = false;
        for (std::size_t at = begin; at < end; ++at) says_something = says_something || !sentence.is_spare(at);
        // "Wait" says something where more is to follow it.
        if (!says_something && !(sentence.starts(Role::sequel, end) && sentence.after_fillers(begin) < end)) return;
        const std::size_t from = sentence.offset(begin);
        clauses.push_back({sentence.text().substr(from, sentence[end - 1].end - from), std::exchange(is_sequel, false),
                           sentence.has_negation(begin, end), sentence.starts(Role::subject, begin)});
    };
    for (std::size_t at = 0; at < sentence.size();) {
        const std::size_t after_sequel = sentence.after(Role::sequel, at);
        if (after_sequel > at || sentence.pauses_before(at)) {
            close(at);
            is_sequel = is_sequel || (after_sequel > at && !clauses.empty());
            begin = after_sequel;
        }
        at = after_sequel > at ? after_sequel : end_of_fixed_phrase(sentence, at);
    }
    close(sentence.size());
    return clauses;
}

/// "Get 10 logs and drop them" drops ten.
void inherit_values(Reading& reading, const Reading& earlier, const Hearer& hearer) {
    if (!reading.has_pronoun || !reading.is_understood() || reading.intent.head() != reading.source->meaning.head())
        return;
    Fields values = reading.values;
    values.insert(values.end(), earlier.values.begin(), earlier.values.end());
    reading.intent = hearer.grammars.front()->filled(reading.source->meaning, values);
}

void read_clause(LineClause& clause, const LineClause* earlier, Hearer& hearer) {
    clause.reading = read_intent(hearer, clause.text);
    if (earlier != nullptr && clause.reading.confidence < 1) {
        const Reading& before = earlier->reading;
        Reading listed = read_in_frame(hearer, clause.text, {before.frame.before}, before.meant().head());
        // "Get wood and dance" does not ask for a dance to be fetched, but "get wood and a boat" asks for a boat.
        const bool names_a_thing = hearer.sentence(clause.text).after_modifiers(0) > 0 && clause.is_sequel;
        clause.is_listed =
            listed.is_understood() || (names_a_thing && !listed.guess.is_nil() && clause.reading.meant().is_nil());
        if (clause.is_listed) clause.reading = std::move(listed);
    }
    if (earlier != nullptr) inherit_values(clause.reading, earlier->reading, hearer);
    std::vector<Term>& mentioned = hearer.situation.mentioned;
    if (!clause.reading.is_understood() || clause.reading.is_chat()) {
        const std::vector<Term> named = things_named(hearer, clause.text);
        mentioned.insert(mentioned.begin(), named.begin(), named.end());
    }
    if (!clause.reading.is_understood()) return;
    for (const Field& value : clause.reading.values) mentioned.insert(mentioned.begin(), value.value);
}

/// In "get wood and stone for Bo", both are for Bo.
void share_details_of_lists(std::vector<LineClause>& clauses) {
    for (std::size_t i = clauses.size(); i-- > 1;) {
        Fields& earlier = clauses[i - 1].reading.details;
        if (clauses[i].is_listed && earlier.empty()) earlier = clauses[i].reading.details;
    }
}

/// Whether the line must be read as one, since a clause may change what another means.
bool hangs_together(std::span<const LineClause> clauses) {
    const bool has_order = std::ranges::any_of(clauses, &Reading::is_order, &LineClause::reading);
    for (std::size_t i = 0; has_order && i < clauses.size(); ++i) {
        const Reading& reading = clauses[i].reading;
        const bool has_sequel = i + 1 < clauses.size() && clauses[i + 1].is_sequel;
        if (clauses[i].has_negation && !reading.is_order() && (i > 0 || !reading.is_chat())) return true;
        if (has_sequel && (reading.meant().is_nil() || (reading.may_govern && !clauses[i + 1].is_listed))) {
            const auto is_order = [](const LineClause& earlier) { return earlier.reading.is_order(); };
            if (reading.may_govern || std::ranges::none_of(clauses.first(i), is_order)) return true;
        }
        // "Follow me, go home" may be a change of mind.
        const auto is_rival = [&](const LineClause& later) {
            return later.reading.is_order() && !later.is_sequel && later.reading.meant() != reading.meant();
        };
        const bool is_endless = reading.is_understood() && reading.source->is_standing && reading.details.empty() &&
                                reading.intent.head() == reading.source->meaning.head();
        if (is_endless && std::ranges::any_of(clauses.subspan(i + 1), is_rival)) return true;
    }
    return false;
}

bool is_forbidding(const Reading& reading) {
    return reading.is_understood() && reading.intent.head() != reading.source->meaning.head();
}

/// "Chop some trees, we need ten logs" is one order.
bool says_more_of(const Reading& later, const Reading& earlier) {
    const auto adds_a_number = [](const Term& now, const Term& before) {
        return now == before || (now.is_integer() && !before.is_integer());
    };
    return later.is_understood() && later.is_order() && later.intent.head() == earlier.intent.head() &&
           earlier.details.empty() &&
           std::ranges::equal(later.intent.arguments(), earlier.intent.arguments(), adds_a_number);
}

/// Less the courtesies, the remarks that mean nothing, and what is said twice.
std::vector<Reading> readings_that_matter(std::vector<LineClause> clauses) {
    const bool has_exact = std::ranges::any_of(clauses, [](const LineClause& clause) {
        return clause.reading.is_understood() && clause.reading.confidence == 1 && !clause.reading.is_courtesy();
    });
    const bool has_sequel = std::ranges::any_of(clauses, &LineClause::is_sequel);
    std::vector<Reading> readings;
    for (LineClause& clause : clauses) {
        const Reading& reading = clause.reading;
        if (has_exact && reading.is_chat() && reading.confidence < 1 && !clause.is_sequel) continue;
        // "Don't eat my berries, I need them" asks for none.
        if (clause.has_subject && !clause.is_sequel && !readings.empty() && is_forbidding(readings.back())) continue;
        // "Here" is an order only where it is all that is said.
        const bool must_stand_alone = reading.is_order() && reading.source->strictness == Intent::Strictness::exact;
        if (must_stand_alone && !has_sequel) continue;
        const bool follows_order = std::ranges::any_of(readings, &Reading::is_order);
        // A mere remark is often like an order or a question in part.
        const bool is_weak = reading.confidence < 1 && !clause.is_sequel && !readings.empty();
        const bool is_idle = reading.meant().is_nil() && !(clause.is_sequel && follows_order && reading.confidence < 1);
        const bool is_repeat =
            !readings.empty() && !reading.meant().is_nil() && readings.back().meant() == reading.meant();
        if (is_idle || is_repeat || reading.is_courtesy() || (is_weak && !reading.is_understood() && follows_order))
            continue;
        if (!readings.empty() && !clause.is_sequel && says_more_of(reading, readings.back())) readings.pop_back();
        readings.push_back(std::move(clause.reading));
    }
    return readings;
}

}  // namespace

std::vector<Reading> read_intents(Hearer hearer, std::string_view text) {
    const Reading whole = read_intent(hearer, text);
    const Sentence sentence = hearer.sentence(text);
    std::vector<LineClause> clauses = clauses_of(sentence);
    const bool has_sequel = std::ranges::any_of(clauses, &LineClause::is_sequel);
    // Small talk and free text keep their "and".
    const auto is_text = [&](const Field& value) { return value.value.spelling().find(' ') != std::string::npos; };
    const bool keeps_sequel = whole.is_chat() || std::ranges::any_of(whole.values, is_text);
    if (whole.is_understood() && !whole.has_remark && (!has_sequel || keeps_sequel)) return {whole};
    if (clauses.size() < 2 || sentence.has_doubt_outside(0, 0)) return {whole};
    if (clauses.size() > max_clauses) return {has_sequel ? Reading{.failure = ReadingFailure::too_long} : whole};

    for (std::size_t i = 0; i < clauses.size(); ++i) read_clause(clauses[i], i > 0 ? &clauses[i - 1] : nullptr, hearer);
    share_details_of_lists(clauses);
    if (hangs_together(clauses)) return {whole};
    const auto is_order = [](const Reading& reading) { return reading.is_understood() && reading.is_order(); };
    const bool has_one_order = std::ranges::count_if(clauses, is_order, &LineClause::reading) == 1;
    std::vector<Reading> readings = readings_that_matter(std::move(clauses));
    // One order among remarks is for the exact reading to judge, which has seen them all.
    if (readings.size() == 1 && !whole.is_courtesy()) {
        if (whole.is_understood() || (has_one_order && is_order(readings[0]) && !readings[0].has_pronoun))
            return {whole};
        // Its pronoun stands for something in an earlier clause, which the exact reading could not know.
        if (has_one_order && is_order(readings[0])) {
            readings[0].guess = std::exchange(readings[0].intent, Term());
            readings[0].failure = ReadingFailure::unsure;
            readings[0].confidence = confidence_across_clauses;
        }
    }
    return readings.empty() ? std::vector{whole} : readings;
}

}  // namespace wits

// Questions about what a mind believes and remembers.

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "check/question.hpp"
#include "logic/compiler.hpp"
#include "logic/unicode.hpp"
#include "v1/options.hpp"
#include "v1/paging.hpp"
#include "v1/routes.hpp"
#include "v1/values.hpp"

namespace wits::v1 {
namespace {

/// Minds share one copy of a long text, but an answer spells it out each time, so a short question can ask for
/// gigabytes.
class AnswerSize {
public:
    void add(std::size_t bytes) {
        constexpr std::size_t most = Reply::most_bytes;
        bytes_ += bytes;
        if (bytes_ > most)
            throw LimitError(fmt::format("the answer would be over {} MB: ask for less", most / 1'000'000));
    }

    void add(const Term& term) {
        constexpr std::size_t punctuation = 4;
        add(punctuation + term.spelling().size());
        for (const Term& part : term.parts()) add(part);
    }

private:
    std::size_t bytes_ = 0;
};

void require_tellable(const std::vector<Row>& rows, const Variables& variables) {
    AnswerSize size;
    for (const Row& row : rows) {
        for (int place = 0; place < variables.size(); ++place) {
            if (!row.has(place)) continue;
            size.add(variables.written(place).size());
            size.add(row[place]);
        }
    }
}

struct Question {
    /// Each condition's text, and its place in the request.
    std::vector<std::pair<std::string, std::string>> when;
    bool universal = false;
    Term perspective = Term::self();
    bool asks_why = false;
};

Question read_question(const Json& body) {
    Question question;
    const auto add = [&](const Json& condition) { question.when.emplace_back(condition.text(), condition.where()); };
    if (const Json when = body["when"]; when.type() == Json::Type::text) {
        add(when);
    } else {
        when.each_item(add);
    }
    const std::string quantifier = fold_case(body["quantifier"].text_or("existential"));
    question.universal = quantifier == "universal";
    if (!question.universal && quantifier != "existential") {
        body["quantifier"].refuse("a quantifier is existential or universal");
    }
    if (body["perspective"]) question.perspective = read_name(body["perspective"]);
    question.asks_why = body["why"].boolean_or(false);
    return question;
}

/// So that a question about `aZ` is not also one about `Az`.
Expression with_known_ids(Expression expression, const Mind& mind) {
    if (expression.kind == Expression::Kind::constant) expression.term = mind.as_known_id(expression.term);
    const std::size_t head = expression.kind == Expression::Kind::name ? 1 : 0;
    for (Expression& operand : std::span(expression.operands).subspan(head))
        operand = with_known_ids(std::move(operand), mind);
    return expression;
}

bool is_calculation(const Expression& part) {
    return !part.is_pattern() && !part.is_condition();
}

/// A calculation is no condition, but it has a value, so it may be asked for by itself.
Expression compile_part(const std::string& text, bool is_alone, Variables& variables, const Vocabulary& vocabulary) {
    if (is_alone) {
        Expression part = compile_expression(text, variables, vocabulary);
        if (is_calculation(part) && !part.tells()) return part;
    }
    return compile_condition(text, variables, vocabulary);
}

std::vector<Expression> compile_question(const Question& question, Variables& variables, const Mind& mind) {
    std::vector<Expression> parts;
    for (const auto& [text, where] : question.when) {
        try {
            parts.push_back(
                with_known_ids(compile_part(text, question.when.size() == 1, variables, mind.pack().vocabulary), mind));
        } catch (const Error& error) {
            throw Refusal::of(error, where);
        }
    }
    return parts;
}

struct QueryResult {
    Variables variables;
    std::vector<Row> rows;
    /// Of a lone name or calculation.
    std::optional<std::vector<Observation>> values;
    std::optional<Failure> failure;

    void write(JsonWriter& out) const {
        out.key("rows").objects(rows, [&](const Row& row) {
            for (int place = 0; place < variables.size(); ++place) {
                if (row.has(place)) out.key(variables.written(place)).text(to_string(row[place]));
            }
        });
        if (values) write_observations(out.key("values"), *values);
        write_why_not(out, failure);
    }
};

std::vector<Observation> values_of(const Expression& asked, Solver solver) {
    std::vector<Observation> values;
    AnswerSize size;
    Row row;
    solver.beliefs(asked, row, [&](const Belief& belief) {
        solver.spend(Solver::steps_per_kept_row);
        size.add(belief.name);
        size.add(belief.value);
        values.push_back({asked.is_pattern() ? to_string(belief.name) : asked.text, belief.value});
        return true;
    });
    return values;
}

/// A world that keeps an older version of its pack gets none.
void add_doubts(Reply& reply, std::span<const Expression> parts, const Mind& mind, const api::Packs& packs) {
    const std::shared_ptr<const AuthoredPack> pack = packs.find(mind.pack().name);
    if (pack.get() != &mind.pack() || pack->provisions == nullptr) return;
    for (std::string& doubt : doubts_about(parts, *pack->provisions, mind)) reply.warn(std::move(doubt));
}

/// It is put to a copy, so a query that fails halfway tells nothing, and one with no Tell changes nothing.
Reply answer(WorldSession& session, const std::string& id, const Question& question) {
    Mind mind = session.copy_of(id);
    const Term perspective = mind.identity().perspective(question.perspective);
    QueryResult result;
    const std::vector<Expression> parts = compile_question(question, result.variables, mind);
    Conditions conditions{.universal = question.universal};
    for (const Expression& part : parts) conditions.add(part);
    Failure failure;
    if (std::ranges::none_of(parts, is_calculation))
        result.rows = mind.solver(perspective).rows(conditions, {}, question.asks_why ? &failure : nullptr);
    require_tellable(result.rows, result.variables);
    if (!failure.condition.empty()) result.failure = std::move(failure);
    const bool tells = conditions.all.tells();
    if (parts.size() == 1 && !parts.front().is_condition() && !tells)
        result.values = values_of(parts.front(), mind.solver(perspective));

    Reply reply([result = std::move(result)](JsonWriter& out) { result.write(out); });
    add_doubts(reply, parts, mind, session.packs());
    if (tells) {
        session.mind(id) = std::move(mind);
        session.commit_before_replying();
    }
    return reply;
}

std::vector<Belief> matching_beliefs(Mind& mind, const Term& match, const Term& perspective) {
    Variables variables;
    const Expression name = with_known_ids(compile_pattern(match, variables, mind.pack().vocabulary), mind);
    std::vector<Belief> found;
    Row row;
    mind.solver(mind.identity().perspective(perspective)).beliefs(name, row, [&](const Belief& belief) {
        found.push_back(belief);
        return true;
    });
    return found;
}

std::vector<Belief> stored_beliefs(const Mind& mind, const std::optional<Term>& perspective) {
    std::vector<Belief> stored = mind.beliefs().list();
    if (!perspective) return stored;
    const Term wanted = mind.identity().perspective(*perspective);
    std::erase_if(stored, [&](const Belief& belief) { return belief.perspective != wanted; });
    return stored;
}

void write_belief(JsonWriter& out, const Belief& belief) {
    out.key("name").text(to_string(belief.name));
    out.key("value").text(to_string(belief.value));
    out.key("certainty").number(belief.certainty);
    if (!belief.perspective.is_self()) out.key("perspective").text(to_string(belief.perspective));
}

void write_episode(JsonWriter& out, const Episode& episode) {
    out.key("id").integer(episode.id);
    out.key("event").text(to_string(episode.event));
    out.key("tick").integer(episode.tick);
    out.key("emotions").objects(episode.emotions.arguments(), [&](const Term& emotion) {
        out.key("type").text(to_text(emotion.head()));
        out.key("intensity").number(emotion.arguments().front().as_number());
        out.key("target").text(to_text(emotion.arguments().back()));
    });
}

}  // namespace

Operation post_query(RouteRequest& request) {
    return {.effect = Operation::StoreEffect::changes,
            .replayed = Operation::Replayed::if_it_commits,
            .apply = [id = request.id, question = read_question(request.body)](WorldSession& session) {
                return answer(session, id, question);
            }};
}

Operation get_beliefs(RouteRequest& request) {
    const Term match = name_parameter(request, "match", Term::wildcard());
    std::optional<Term> perspective;
    if (request.parameter("perspective")) perspective = name_parameter(request, "perspective", {});
    return {.apply = [id = request.id, match, perspective, range = read_page_range(request)](WorldSession& session) {
        Mind mind = session.copy_of(id);
        std::vector<Belief> beliefs = match.is_wildcard()
                                          ? stored_beliefs(mind, perspective)
                                          : matching_beliefs(mind, match, perspective.value_or(Term::self()));
        return Reply([range, beliefs = std::move(beliefs)](JsonWriter& out) {
            write_page(out, "beliefs", range, beliefs, [&](const Belief& one) { write_belief(out, one); });
        });
    }};
}

Operation get_memories(RouteRequest& request) {
    return {.apply = [id = request.id, range = read_page_range(request)](WorldSession& session) {
        return Reply([range, mind = session.copy_of(id)](JsonWriter& out) {
            write_page(out, "memories", range, mind.episodes().all(),
                       [&](const Episode& one) { write_episode(out, one); });
        });
    }};
}

}  // namespace wits::v1

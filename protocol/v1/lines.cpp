// Looking up a pack's dialogue, as FAtiMA's hosts do.

#include <algorithm>
#include <array>

#include "v1/decisions.hpp"
#include "v1/paging.hpp"
#include "v1/routes.hpp"
#include "v1/values.hpp"

namespace wits::v1 {
namespace {

constexpr std::array line_key_names{"current", "next", "meaning", "style"};

struct FoundLine {
    std::string name;
    LineKey key;
    std::string utterance;
    Fields data;
    LineLabel label;
};

/// FAtiMA's lookup shows a dash for a blank with no value.
std::string filled_in(const Line::Wording& wording, const Locale& locale, Mind& mind) {
    Solver solver = mind.solver();
    Row row;
    const bool is_fatima = mind.character().quirks.speaks_without_a_line;
    return wording.utterance.fill(solver, row, wording.locale_for(locale), is_fatima ? "-" : "").text;
}

/// What the mind cannot work out, as when there is no mind, is as it was written.
Fields data_of(const Line& line, std::optional<Mind>& mind) {
    Row row;
    const Fields worked_out = mind ? mind->data_of(line, row) : Fields();
    Fields data;
    for (const DataField& field : line.data) {
        const auto found = std::ranges::find(worked_out, field.key, &Field::key);
        data.push_back(found != worked_out.end() ? *found : Field{field.key, field.written});
    }
    return data;
}

struct LinePage {
    std::vector<FoundLine> lines;
    bool has_more = false;
};

/// Only the lines on the page are filled in, and no more of them than a reply has room for.
LinePage find_lines(const Pack& pack, const LineKey& query, const Term& language, std::optional<Mind> mind,
                    PageRange range) {
    const Locale locale{pack.phrasebook, language, pack.language};
    LinePage page;
    std::size_t place = 0;
    std::size_t bytes = 0;
    for (const Line& line : pack.lines) {
        if (!line.is_found_by(query)) continue;
        for (const Line::Wording* wording : wordings_in(line.wordings, locale)) {
            page.has_more = range.ends_before(place) || bytes > Reply::most_bytes;
            if (page.has_more) return page;
            if (!range.has(place++)) continue;
            const std::string words = mind ? filled_in(*wording, locale, *mind) : wording->utterance.text();
            bytes += words.size();
            page.lines.push_back({line.name, line.key, words, data_of(line, mind), wording->label(locale)});
        }
    }
    return page;
}

void write_line(JsonWriter& out, const FoundLine& line) {
    out.key("name").text(line.name);
    for (std::size_t i = 0; i < line.key.size(); ++i) out.key(line_key_names.at(i)).text(to_string(line.key.at(i)));
    out.key("utterance").text(line.utterance);
    write_label(out, line.label);
    if (!line.data.empty()) write_fields(out.key("data"), line.data);
}

Reply reply_with(LinePage found, PageRange range) {
    return Reply([page = std::move(found), range](JsonWriter& out) {
        Pager pager(out, range, range.offset);
        pager.objects("lines", page.lines, [&](const FoundLine& line) { write_line(out, line); });
        pager.finish(page.has_more);
    });
}

}  // namespace

Operation get_lines(RouteRequest& request) {
    LineKey query;
    for (std::size_t i = 0; i < query.size(); ++i) {
        query.at(i) = name_parameter(request, line_key_names.at(i), Term::wildcard());
    }
    return {.apply = [query, id = request.parameter("mind"), asked = request.parameter("language"),
                      range = read_page_range(request)](WorldSession& session) {
        const std::shared_ptr<const Pack> pack = session.world().shared_pack();
        std::optional<Mind> mind;
        if (id) mind = session.copy_of(*id);
        const Term language = asked ? Term::symbol(*asked) : mind ? mind->language() : pack->language;
        return Reply::later([pack, query, language, mind = std::move(mind), range] {
            return reply_with(find_lines(*pack, query, language, mind, range), range);
        });
    }};
}

}  // namespace wits::v1

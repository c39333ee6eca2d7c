#include "dialogue/line_picker.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "logic/saved.hpp"

namespace wits {
namespace {

constexpr std::size_t remembered_wordings = 32;

struct Phrasing {
    FittingLine* source = nullptr;
    const Line::Wording* wording = nullptr;
    std::uint64_t hash = 0;
};

/// Takes one of the phrasings out, and the one that was said last only if no other is left.
Phrasing draw_phrasing(std::vector<Phrasing>& left, std::span<const std::uint64_t> said, Random& random) {
    const auto last = std::find_if(said.rbegin(), said.rend(), [&](std::uint64_t hash) {
        return std::ranges::count(left, hash, &Phrasing::hash) > 0;
    });
    const auto is_fresh = [&](const Phrasing& each) { return last == said.rend() || each.hash != *last; };
    const auto fresh =
        static_cast<std::size_t>(std::stable_partition(left.begin(), left.end(), is_fresh) - left.begin());
    const auto drawn = left.begin() + static_cast<std::ptrdiff_t>(random.below(fresh == 0 ? left.size() : fresh));
    const Phrasing chosen = *drawn;
    left.erase(drawn);
    return chosen;
}

}  // namespace

std::optional<Speech> LinePicker::say(std::vector<FittingLine> lines, const Locale& locale, Solver& solver,
                                      FunctionRef<void(FittingLine&)> commit) {
    std::vector<Phrasing> left;
    for (FittingLine& fitting : lines) {
        for (const Line::Wording* wording : wordings_in(fitting.line->wordings, locale)) {
            left.push_back({&fitting, wording, hash_text(wording->utterance.text())});
        }
    }
    bool is_committed = false;
    while (!left.empty()) {
        const Phrasing chosen = draw_phrasing(left, said_, solver.context().random);
        FittingLine& fitting = *chosen.source;
        if (!fitting.line->remember.empty() && !std::exchange(is_committed, true)) {
            commit(fitting);
            std::erase_if(left, [&](const Phrasing& other) { return other.source != &fitting; });
        }
        Utterance::Filled words =
            chosen.wording->utterance.fill(solver, fitting.row, chosen.wording->locale_for(locale));
        if (!words.gap.empty() && !left.empty()) continue;
        if (!is_committed) commit(fitting);
        note_said(chosen.hash);
        return Speech{fitting.line, std::move(words.text), fitting.speech,
                      fitting.row,  std::move(words.gap),  chosen.wording->label(locale)};
    }
    return std::nullopt;
}

void LinePicker::note_said(std::uint64_t hash) {
    std::erase(said_, hash);
    if (said_.size() == remembered_wordings) said_.erase(said_.begin());
    said_.push_back(hash);
}

void LinePicker::save(Pages& pages, Extent /*extent*/) const {
    std::vector<Term> hashes(said_.size());
    std::ranges::transform(said_, hashes.begin(), bits_term);
    save_section(pages, "Said", hashes);
}

void LinePicker::load(const Pages& pages) {
    const Term saved = saved_section(pages, "Said");
    for (const Term& hash : saved.arguments()) said_.push_back(term_bits(hash));
}

}  // namespace wits

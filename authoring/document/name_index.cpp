#include "document/name_index.hpp"

#include <algorithm>
#include <utility>

#include "logic/unicode.hpp"

namespace wits {
namespace {

std::u32string comparable_characters(std::string_view text, bool reversed) {
    constexpr std::size_t longest = 200;
    std::u32string result;
    for (std::size_t at = 0; at < text.size() && result.size() < longest;)
        result += fold_case(next_character(text, at));
    if (reversed) std::ranges::reverse(result);
    return result;
}

}  // namespace

/// Walks the trie with a row of edit distances for each letter on the way, and turns back where all are too great.
class NameIndex::SlipSearch {
public:
    SlipSearch(const NameIndex& index, std::string_view word, Filter may_be_meant)
        : index_(index), word_(word), may_be_meant_(may_be_meant) {}

    std::optional<std::size_t> run() {
        const std::size_t length = comparable_characters(word_, false).size();
        const std::size_t most_slips = std::clamp<std::size_t>(length / 3, 1, 3);
        walk(index_.forward_, 1, 0);
        if (!best_ && most_slips > 1) {
            // Of three slips, one half of the word has at most one. Starting from that half leaves few ways to try.
            // Each half is a letter short, since a swap may lie across the middle.
            prefixes_left_ = most_far_prefixes;
            walk(index_.forward_, most_slips, length / 2);
            prefixes_left_ = most_far_prefixes;
            walk(index_.backward_, most_slips, length - length / 2 - 1);
        }
        return best_ ? std::optional(best_->second) : std::nullopt;
    }

private:
    /// Few prefixes are within one slip of a word, however many names there are. Those within more are rationed.
    static constexpr std::size_t most_far_prefixes = 2000;

    /// Finds the names within `reach` slips, of which at most one comes before the letter `strict_until`.
    void walk(Trie& trie, std::size_t reach, std::size_t strict_until) {
        wanted_ = comparable_characters(word_, trie.is_reversed);
        reach_ = reach;
        strict_until_ = strict_until;
        rows_.resize((wanted_.size() + reach + 2) * (wanted_.size() + 1));
        for (std::size_t j = 0; j <= wanted_.size(); ++j) rows_[j] = if_allowed(j, j);
        visit_children(index_.completed(trie).prefixes, 0);
    }

    [[nodiscard]] std::size_t if_allowed(std::size_t slips, std::size_t letters) const {
        return slips > 1 && letters < strict_until_ ? reach_ + 1 : slips;
    }

    std::size_t* row(std::size_t length) { return rows_.data() + length * (wanted_.size() + 1); }

    void visit_children(const std::vector<Prefix>& prefixes, std::uint32_t parent) {
        for (std::uint32_t at = prefixes[parent].first_child; at != 0; at = prefixes[at].next_sibling) {
            if (prefixes_left_ == 0) return;
            --prefixes_left_;
            path_.push_back(prefixes[at].last_letter);
            if (fill_row() <= reach_) {
                consider(prefixes[at].names);
                visit_children(prefixes, at);
            }
            path_.pop_back();
        }
    }

    /// Only the cells near the diagonal can be within reach. Returns the least of them.
    std::size_t fill_row() {
        const std::size_t i = path_.size();
        const std::size_t first = i > reach_ ? i - reach_ : 1;
        const std::size_t last = std::min(wanted_.size(), i + reach_);
        std::size_t* cells = row(i);
        const std::size_t* above = row(i - 1);
        cells[first - 1] = reach_ + 1;
        std::size_t least = cells[0] = if_allowed(i, 0);
        for (std::size_t j = first; j <= last; ++j) {
            const std::size_t changed = above[j - 1] + (path_[i - 1] == wanted_[j - 1] ? 0 : 1);
            cells[j] = std::min(std::min(above[j], cells[j - 1]) + 1, changed);
            const bool swapped = i > 1 && j > 1 && path_[i - 1] == wanted_[j - 2] && path_[i - 2] == wanted_[j - 1];
            if (swapped) cells[j] = std::min(cells[j], row(i - 2)[j - 2] + 1);
            cells[j] = if_allowed(cells[j], j);
            least = std::min(least, cells[j]);
        }
        if (last < wanted_.size()) cells[last + 1] = reach_ + 1;
        return least;
    }

    void consider(const std::vector<std::size_t>& names) {
        if (names.empty() || path_.size() + reach_ < wanted_.size()) return;
        const std::size_t slips = row(path_.size())[wanted_.size()];
        if (slips > reach_ || slips >= std::max(path_.size(), wanted_.size())) return;
        for (const std::size_t name : names) {
            const std::string& text = index_.names_[name];
            const bool is_better = !best_ || std::pair(slips, name) < *best_;
            if (is_better && text != word_ && may_be_meant_(text)) best_ = {slips, name};
        }
    }

    const NameIndex& index_;
    std::string_view word_;
    Filter may_be_meant_;

    std::u32string wanted_;
    std::size_t reach_ = 1;
    std::size_t strict_until_ = 0;
    std::size_t prefixes_left_ = SIZE_MAX;
    std::u32string path_;
    std::vector<std::size_t> rows_;
    /// Its slips, and where it stands.
    std::optional<std::pair<std::size_t, std::size_t>> best_;
};

std::optional<std::size_t> NameIndex::find(std::string_view name) const {
    for (; placed_ < names_.size(); ++placed_) places_.try_emplace(Term::symbol(names_[placed_]), placed_);
    const auto found = places_.find(Term::symbol(name));
    return found == places_.end() ? std::nullopt : std::optional(found->second);
}

const NameIndex::Trie& NameIndex::completed(Trie& trie) const {
    if (trie.prefixes.empty()) trie.prefixes.emplace_back();
    for (; trie.names < names_.size(); ++trie.names) add_to(trie, trie.names);
    return trie;
}

void NameIndex::add_to(Trie& trie, std::size_t name) const {
    std::vector<Prefix>& prefixes = trie.prefixes;
    std::uint32_t at = 0;
    for (const char32_t letter : comparable_characters(names_[name], trie.is_reversed)) {
        std::uint32_t child = prefixes[at].first_child;
        while (child != 0 && prefixes[child].last_letter != letter) child = prefixes[child].next_sibling;
        if (child == 0) {
            child = static_cast<std::uint32_t>(prefixes.size());
            const std::uint32_t sibling = std::exchange(prefixes[at].first_child, child);
            prefixes.push_back({.last_letter = letter, .next_sibling = sibling});
        }
        at = child;
    }
    const auto is_same = [&](std::size_t other) { return names_[other] == names_[name]; };
    if (std::ranges::none_of(prefixes[at].names, is_same)) prefixes[at].names.push_back(name);
}

std::optional<std::string> NameIndex::closest(std::string_view word, Filter may_be_meant) const {
    const std::optional<std::size_t> found = SlipSearch(*this, word, may_be_meant).run();
    return found ? std::optional(names_[*found]) : std::nullopt;
}

std::string NameIndex::did_you_mean(std::string_view word, Filter may_be_meant) const {
    const auto best = closest(word, may_be_meant);
    return best ? "did you mean '" + *best + "'?" : "";
}

}  // namespace wits

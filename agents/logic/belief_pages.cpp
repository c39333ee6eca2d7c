// The saved form of Beliefs. Relations and subjects keep their ids, so that a loaded mind scans in the same order.
//
//   relations   a list of (head, arity, perspective)
//   revised     a list of (name, perspective)
//   beliefs/N   a list of subjects: (id, name, then each fact's code and content). The code is
//               relation * 4 + origin, or for a fact that is not certain, a list of that and the certainty.

#include "logic/beliefs.hpp"
#include "logic/error.hpp"

namespace wits {
namespace {

constexpr std::string_view subject_page_prefix = "beliefs/";
constexpr std::int64_t origin_count = 4;
constexpr std::int64_t largest_saved_subject = 1 << 24;

void require_sound(bool sound) {
    if (!sound) throw Error("the saved beliefs are damaged");
}

}  // namespace

void Beliefs::save(Pages& pages, Extent extent) const {
    const bool everything = extent == Extent::everything;
    if (everything || relations_changed_) {
        std::vector<Term> saved;
        for (const Relation& relation : relations_) {
            const Term arity = Term::integer(static_cast<std::int64_t>(relation.arity));
            saved.push_back(list_of({relation.head, arity, relation.perspective}));
        }
        pages["relations"] = list_of(saved);
    }
    if (everything || revised_changed_) pages["revised"] = list_of(revised_);
    for (SubjectId page = 0; std::size_t{page} * subjects_per_page < subjects_.size(); ++page) {
        if (!everything && !changed_pages_.contains(page)) continue;
        pages[std::string(subject_page_prefix) + std::to_string(page)] = save_page(page);
    }
}

Term Beliefs::save_page(SubjectId page) const {
    std::vector<Term> saved;
    std::vector<Term> fields;
    Facts joined;
    saved.reserve(subjects_per_page);
    for (SubjectId id = page * subjects_per_page; id < subjects_.size() && id / subjects_per_page == page; ++id) {
        const Subject& subject = subjects_[id];
        if (subject.facts.empty()) continue;
        const Facts& all = subject.flags ? joined = with_flags(subject) : subject.facts;
        fields.reserve(2 + 2 * all.size());
        fields = {Term::integer(id), subject.name};
        for (const Fact& fact : all) {
            Term code = Term::integer(fact.relation * origin_count + static_cast<int>(fact.origin));
            fields.push_back(fact.certainty() == 1 ? std::move(code) : list_of({code, Term::number(fact.certainty())}));
            fields.push_back(fact.content);
        }
        saved.push_back(list_of(fields));
    }
    return saved.empty() ? Term() : list_of(saved);
}

void Beliefs::mark_saved() {
    changed_pages_.clear();
    relations_changed_ = false;
    revised_changed_ = false;
}

void Beliefs::load(const Pages& pages) {
    const Term relations = page_or_nil(pages, "relations");
    for (const Term& saved : relations.arguments()) {
        const std::size_t next = relations_.size();
        const std::int64_t arity = saved.argument(1).as_integer();
        require_sound(arity > 0 && ensure_relation(saved.argument(0), arity, saved.argument(2)) == next);
    }
    const Term revised = page_or_nil(pages, "revised");
    revised_.assign(revised.arguments().begin(), revised.arguments().end());
    for (const auto& [name, page] : pages) {
        if (!name.starts_with(subject_page_prefix)) continue;
        for (const Term& saved : page.arguments()) load_subject(saved);
    }
    for (SubjectId id = 0; id < subjects_.size(); ++id) {
        if (subjects_[id].facts.empty()) free_subjects_.insert(id);
    }
    mark_saved();
}

void Beliefs::load_subject(const Term& saved) {
    const std::int64_t number = saved.argument(0).as_integer();
    require_sound(number >= 0 && number < largest_saved_subject && saved.arity() > 2);
    const auto id = static_cast<SubjectId>(number);
    if (id >= subjects_.size()) subjects_.resize(id + 1);
    require_sound(subjects_[id].facts.empty());
    subjects_[id].name = saved.argument(1);
    subject_index_.insert(subjects_[id].name.hash(), id);
    for (std::size_t at = 2; at < saved.arity(); at += 2) {
        const Term& tag = saved.argument(at);
        const std::int64_t code = (tag.is_composed() ? tag.argument(0) : tag).as_integer();
        require_sound(code >= 0 && code / origin_count < std::ssize(relations_));
        const Term& content = saved.argument(at + 1);
        const std::size_t arity = relations_[code / origin_count].arity;
        require_sound(arity == 1 ? facts(id, code / origin_count).empty() : content.arity() == arity);
        insert(id, {.content = content,
                    .rough_certainty = tag.is_composed() ? static_cast<float>(tag.argument(1).as_number()) : 1,
                    .relation = static_cast<RelationId>(code / origin_count),
                    .origin = static_cast<Origin>(code % origin_count),
                    .has_later_arguments = arity > 1});
    }
}

}  // namespace wits

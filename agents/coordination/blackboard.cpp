#include "coordination/blackboard.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "logic/error.hpp"
#include "logic/override.hpp"

namespace wits {
namespace {

/// A note may be made from the one before it, so without a limit it could grow for ever.
constexpr std::size_t max_atoms_in_note = 256;

}  // namespace

void Blackboard::advance_to(double now) {
    if (now <= now_) return;
    now_ = now;
    snapshot_.reset();
    const Override routine(is_routine_, true);
    while (!claims_due_.empty() && claims_due_.begin()->first <= now) {
        const Term holder = claims_due_.extract(claims_due_.begin()).value().second;
        Held& held = claims_[holder];
        held.due = for_ever;
        set_claims(holder, held.claims);
    }
    while (!notes_due_.empty() && notes_due_.begin()->first <= now) put_note(Term(notes_due_.begin()->second), {});
}

void Blackboard::as_routine(FunctionRef<void()> work) {
    const Override routine(is_routine_, true);
    work();
}

void Blackboard::touch(ChangedPages& changed, const Term& name) const {
    changed.all.set(page_of(name));
    if (!is_routine_) changed.urgent.set(page_of(name));
    snapshot_.reset();
}

const Blackboard::Names& Blackboard::holders_of(const Term& thing) const {
    static const Names nobody;
    const auto found = holders_.find(thing);
    return found == holders_.end() ? nobody : found->second;
}

std::span<const Claim> Blackboard::claims_of(const Term& holder) const {
    const auto found = claims_.find(holder);
    return found == claims_.end() ? std::span<const Claim>() : found->second.claims;
}

void Blackboard::set_claims(const Term& holder, std::vector<Claim> claims) {
    std::erase_if(claims, [&](const Claim& claim) { return claim.until <= now_; });
    if (claims.size() > max_claims_per_mind)
        throw LimitError(fmt::format("a mind can hold {} claims", max_claims_per_mind));
    if (claims.empty() && !claims_.contains(holder)) return;
    Held& held = claims_[holder];
    if (claims != held.claims) {
        change_holders(holder, held.claims, claims);
        held.claims = std::move(claims);
        touch(changed_claims_, holder);
    }
    if (!held.claims.empty()) return look_again_in_time(holder, held);
    claims_due_.erase({held.due, holder});
    claims_.erase(claims_.find(holder));
}

void Blackboard::change_holders(const Term& holder, std::span<const Claim> before, std::span<const Claim> after) {
    if (std::ranges::equal(before, after, [](const Claim& a, const Claim& b) { return a.thing.is_identical(b.thing); }))
        return;
    for (const Claim& claim : before) {
        const auto held = holders_.find(claim.thing);
        if (held != holders_.end() && holders_.edit(held).erase(holder) > 0 && held->second.empty())
            holders_.erase(held);
    }
    for (const Claim& claim : after) holders_[claim.thing].insert(holder);
}

void Blackboard::look_again_in_time(const Term& holder, Held& held) {
    const double soonest = std::ranges::min_element(held.claims, {}, &Claim::until)->until;
    if (soonest >= held.due) return;
    claims_due_.erase({held.due, holder});
    claims_due_.emplace(held.due = soonest, holder);
}

Term Blackboard::read(const Term& name) const {
    const auto found = notes_.find(name);
    return found == notes_.end() ? Term() : found->second.value;
}

void Blackboard::post(const Term& name, const Term& value, const Term& author, double seconds) {
    if (name.weight() + value.weight() > max_atoms_in_note)
        throw LimitError(fmt::format("a note can have {} terms", max_atoms_in_note));
    if (!name.is_constant() || !value.is_constant())
        throw Error(fmt::format("the note {} = {} has a part with no value", to_string(name), to_string(value)));
    if (notes_.size() >= max_notes && !value.is_nil() && !notes_.contains(name))
        throw LimitError(fmt::format("the blackboard can have {} notes; let some expire", max_notes));
    const auto grows = [&] { return !notes_.contains(name) || value.heap_bytes() > read(name).heap_bytes(); };
    if (footprint() > most_bytes_ && !value.is_nil() && grows())
        throw LimitError("the blackboard's notes take a quarter of max_world_bytes; let some expire");
    put_note(name, {value, author, now_, now_ + seconds});
}

void Blackboard::post_all(const Fields& notes) {
    std::vector<std::pair<Term, Note>> replaced;
    try {
        for (const auto& [name, value] : notes) {
            const auto old = notes_.find(name);
            replaced.emplace_back(old != notes_.end() ? *old : std::pair<const Term, Note>(name, {}));
            post(name, value, Term());
        }
    } catch (const Error&) {
        for (; !replaced.empty(); replaced.pop_back()) put_note(replaced.back().first, replaced.back().second);
        throw;
    }
}

void Blackboard::put_note(const Term& name, Note note) {
    if (const auto old = notes_.find(name); old != notes_.end()) {
        notes_due_.erase({old->second.until, name});
        note_bytes_ -= old->first.heap_bytes() + old->second.value.heap_bytes();
        notes_.erase(old);
    }
    touch(changed_notes_, name);
    if (note.value.is_nil() || note.until <= now_) return;
    if (note.until != for_ever) notes_due_.emplace(note.until, name);
    note_bytes_ += name.heap_bytes() + note.value.heap_bytes();
    notes_[name] = std::move(note);
}

std::shared_ptr<const Blackboard> Blackboard::snapshot() const {
    if (!snapshot_) snapshot_ = std::make_shared<const Blackboard>(*this);
    return snapshot_;
}

}  // namespace wits

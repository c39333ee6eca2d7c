// A mind's birth, and its saved form.

#include "mind/mind.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "logic/names.hpp"
#include "logic/saved_numbers.hpp"

namespace wits {
namespace {

std::uint64_t digest_of(std::span<const Belief> beliefs) {
    std::uint64_t digest = 0;
    for (const Belief& belief : beliefs) {
        digest = scramble(digest ^ belief.name.hash()) + belief.perspective.hash();
        digest = scramble(digest ^ hash_text(to_string(belief.value))) + std::bit_cast<std::uint64_t>(belief.certainty);
    }
    return digest;
}

}  // namespace

Mind::Mind(std::string id, std::shared_ptr<const Pack> pack, const Limits& limits)
    : id_(std::move(id)), pack_(std::move(pack)), parts_{limits} {}

Mind::Mind(Birth birth, std::shared_ptr<const Pack> pack, const Character& character, const Limits& limits)
    : Mind(std::move(birth.id), std::move(pack), limits) {
    character_name_ = character.name;
    drive_mode_ = birth.drive_mode;
    seed_ = birth.seed;
    world_seed_ = birth.world_seed;
    random_ = Random(birth.seed);
    first_tick_ = character.tick;
    become(character);
    for (const auto& [id, event, tick] : character.memories) {
        parts_.episodes.restore(id, identity_.without_alias(event), tick);
        parts_.episodes.mark_authored(id);
    }
    parts_.feelings.begin(character.emotion_config, solver(), faults_, parts_.episodes, tick());
}

Mind::Mind(std::string id, std::shared_ptr<const Pack> pack, const Pages& pages, const Limits& limits)
    : Mind(std::move(id), std::move(pack), limits) {
    load_own_sections(pages);
    parts_.load(pages);
    find_character();
}

void Mind::reload(std::shared_ptr<const Pack> pack) {
    pack_ = std::move(pack);
    find_character();
}

void Mind::change_character(const Character& character) {
    character_name_ = character.name;
    become(character);
}

void Mind::become(const Character& character) {
    character_ = &character;
    identity_ = character.identity(name_from_id(id_));
    const std::vector<Belief> authored = character.starting_beliefs(identity_, seed_, pack_->vocabulary);
    const std::uint64_t digest = digest_of(authored);
    if (std::exchange(authored_digest_, digest) != digest) parts_.beliefs.reauthor(authored);
    for (const Term& written : character.known_agents) {
        if (const Term agent = identity_.without_alias(written); agent != name() && !knows(agent))
            parts_.acquaintances.meet(agent);
    }
    parts_.reload({*pack_, character, seed_, tick(), now(), faults_});
}

void Mind::advance_to(double seconds) {
    if (seconds <= age_) return;
    parts_.needs.pass(seconds - age_, solver(), faults_);
    age_ = seconds;
}

void Mind::find_character() {
    static const Character nobody{.name = "-"};
    const Character* character = pack_->character(character_name_);
    if (character == nullptr) {
        character = pack_->characters.empty() ? &nobody : &pack_->characters.front();
        faults_.report(
            fmt::format("the pack no longer has the character {}, so this mind goes on as {} until it returns",
                        character_name_, character->name));
    }
    become(*character);
}

Pages Mind::save(Extent extent) const {
    Pages pages;
    save_section(pages, "Birth",
                 {Term::symbol(character_name_), bits_term(seed_), Term::boolean(drive_mode_ == DriveMode::polled),
                  Term::integer(first_tick_), bits_term(authored_digest_), bits_term(world_seed_)});
    save_section(pages, "Now", {Term::number(age_), bits_term(random_.state()), busy_with_}, restless_page);
    parts_.save(pages, extent);
    return pages;
}

void Mind::mark_saved() {
    parts_.mark_saved();
}

void Mind::load_own_sections(const Pages& pages) {
    const Term birth = saved_section(pages, "Birth");
    if (birth.is_nil()) throw Error("the saved mind has no record of its birth");
    character_name_ = birth.argument(0).spelling();
    seed_ = term_bits(birth.argument(1));
    drive_mode_ = birth.argument(2).is_true() ? DriveMode::polled : DriveMode::stepped;
    first_tick_ = saved_count(birth.argument(3));
    authored_digest_ = term_bits(birth.argument(4));
    world_seed_ = term_bits(birth.argument(5));
    const Term now = saved_section(pages, "Now");
    age_ = saved_seconds(now.argument(0));
    random_ = Random(term_bits(now.argument(1)));
    busy_with_ = now.argument(2);
}

Solver Mind::solver(const Term& perspective) {
    return {{parts_.beliefs, pack_->vocabulary, identity_, random_, this}, parts_.limits.work, perspective};
}

const Blackboard& Mind::blackboard() const {
    static const Blackboard empty;
    return blackboard_ ? *blackboard_ : empty;
}

}  // namespace wits

// A mind's birth, and its saved form.

#include "mind.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "logic/call.hpp"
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
    : id_(std::move(id)),
      pack_(std::move(pack)),
      limits_(limits),
      beliefs_(limits.beliefs),
      entities_(limits.entities),
      episodes_(limits.episodes),
      feelings_(limits.emotions) {}

Mind::Mind(Birth birth, std::shared_ptr<const Pack> pack, const Character& character, const Limits& limits)
    : Mind(std::move(birth.id), std::move(pack), limits) {
    character_name_ = character.name;
    pace_ = birth.pace;
    seed_ = birth.seed;
    world_seed_ = birth.world_seed;
    random_ = Random(birth.seed);
    first_tick_ = character.tick;
    become(character);
    for (const Term& agent : character.known_agents) meet(identity_.without_alias(agent));
    for (const auto& [id, event, tick] : character.memories)
        episodes_.restore(id, identity_.without_alias(event), tick);
    feelings_.begin(character.temper, solver(), faults_, episodes_, tick());
}

Mind::Mind(std::string id, std::shared_ptr<const Pack> pack, const Pages& pages, const Limits& limits)
    : Mind(std::move(id), std::move(pack), limits) {
    load_small_parts(page_or_nil(pages, "mind"));
    beliefs_.load(pages);
    entities_.load(pages, beliefs_);
    episodes_.load(pages);
    feelings_.load(pages);
    impressions_.load(pages);
    rumours_.load(pages);
    reset_what_is_gone();
}

void Mind::reload(std::shared_ptr<const Pack> pack) {
    pack_ = std::move(pack);
    reset_what_is_gone();
}

void Mind::become(const Character& character) {
    character_ = &character;
    identity_ = character.identity(name_from_id(id_));
    const std::vector<Belief> authored = character.starting_beliefs(identity_, seed_, pack_->vocabulary);
    const std::uint64_t digest = digest_of(authored);
    if (std::exchange(authored_digest_, digest) != digest) beliefs_.reauthor(authored);
    needs_.adopt(character.needs, seed_, faults_);
}

void Mind::advance_to(double seconds) {
    if (seconds <= age_) return;
    needs_.pass(seconds - age_, solver(), faults_);
    age_ = seconds;
}

void Mind::reset_what_is_gone() {
    static const Character nobody{.name = "-"};
    const Character* character = pack_->character(character_name_);
    if (character == nullptr) {
        character = pack_->characters.empty() ? &nobody : &pack_->characters.front();
        faults_.report(fmt::format("the pack no longer has the character {}, so this mind goes on as {}",
                                   character_name_, character->name));
    }
    become(*character);
    feelings_.adopt(character->temper, tick(), faults_);
    exchanges_.adopt(character->social, faults_);
    talks_.adopt(pack_->lines, faults_);
    const auto has_layer = [&](const Term& layer) {
        return std::ranges::count(character->layers, layer, &Character::Layer::name) > 0;
    };
    for (const Term& layer : activity_.drop_layers_unless(has_layer)) {
        faults_.report(fmt::format("the layer {} no longer exists, so its action is dropped", to_text(layer)));
    }
    std::erase_if(activity_.lasting(), [&](const auto& notes) {
        if (pack_->decider(Term::symbol(notes.first)) != nullptr) return false;
        faults_.report(fmt::format("the decider {} no longer exists, so its state is dropped", notes.first));
        return true;
    });
}

Pages Mind::save(Extent extent) const {
    Pages pages;
    pages["mind"] = list_of({
        section("Birth", {Term::symbol(character_name_), bits_term(seed_), Term::boolean(pace_ == Pace::polled),
                          Term::integer(first_tick_), bits_term(authored_digest_), bits_term(world_seed_)}),
        section("Now", {Term::number(age_), bits_term(random_.state()), busy_with_}),
        section("Agents", known_agents_),
        activity_.save(),
        exchanges_.save(),
        needs_.save(),
        voice_.save(),
        talks_.save(),
    });
    beliefs_.save(pages, extent);
    entities_.save(pages, extent);
    episodes_.save(pages, extent);
    feelings_.save(pages, extent);
    impressions_.save(pages, extent);
    rumours_.save(pages, extent);
    return pages;
}

void Mind::mark_saved() {
    beliefs_.mark_saved();
    entities_.mark_saved();
    episodes_.mark_saved();
    feelings_.mark_saved();
    impressions_.mark_saved();
    rumours_.mark_saved();
}

void Mind::load_small_parts(const Term& page) {
    const Term birth = section_or_nil(page, "Birth");
    if (birth.is_nil()) throw Error("the saved mind has no record of its birth");
    character_name_ = birth.argument(0).spelling();
    seed_ = term_bits(birth.argument(1));
    pace_ = birth.argument(2).is_true() ? Pace::polled : Pace::stepped;
    first_tick_ = saved_count(birth.argument(3));
    authored_digest_ = term_bits(birth.argument(4));
    if (birth.arity() > 5) world_seed_ = term_bits(birth.argument(5));
    const Term now = section_or_nil(page, "Now");
    age_ = saved_seconds(now.argument(0));
    random_ = Random(term_bits(now.argument(1)));
    busy_with_ = now.argument(2);
    const Term agents = section_or_nil(page, "Agents");
    known_agents_.assign(agents.arguments().begin(), agents.arguments().end());
    activity_.load(section_or_nil(page, "Activity"));
    exchanges_.load(section_or_nil(page, "Exchanges"));
    needs_.load(section_or_nil(page, "Needs"));
    voice_.load(section_or_nil(page, "Said"));
    talks_.load(section_or_nil(page, "Talks"));
}

Solver Mind::solver(const Term& perspective) {
    return {{beliefs_, pack_->vocabulary, identity_, random_, this}, limits_.work, perspective};
}

const Mind& mind_of(const Call& call) {
    return static_cast<const Mind&>(*call.solver().context().host);
}

void yield_of_self(Call& call, const Term& value) {
    if (call.is_own_perspective()) call.yield_if({mind_of(call).name()}, value);
}

}  // namespace wits

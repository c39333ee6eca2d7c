#include "mind/parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "decision/resuming.hpp"

namespace wits {
namespace {

void follow(auto& /*part*/, const Reload& /*to*/) {}

void follow(Feelings& feelings, const Reload& to) {
    feelings.adopt(to.character.emotion_config, to.tick);
}

void follow(Episodes& episodes, const Reload& to) {
    for (const Character::Memory& memory : to.character.memories) episodes.mark_authored(memory.id);
}

void follow(Needs& needs, const Reload& to) {
    needs.adopt(to.character.needs, to.seed, to.faults);
}

void follow(DialogueState& dialogue, const Reload& to) {
    dialogue.adopt(to.pack.lines, to.faults);
}

void follow(Activity& activity, const Reload& to) {
    const auto& layers = to.character.layers;
    const auto find = [&](const Term& name) { return std::ranges::find(layers, name, &Character::Layer::name); };
    const auto exists = [&](const Term& name) { return find(name) != layers.end(); };
    const auto can_go_on = [&](const LayerActivity& layer) {
        return can_resume(layer.progress, find(layer.layer)->decider, to.pack.deciders);
    };
    for (const Term& layer : activity.adopt(exists, can_go_on, to.now)) {
        to.faults.report(fmt::format(
            "what it was doing on the layer {} is missing from the pack, so its place is kept until that returns",
            to_text(layer)));
    }
}

template <class Part>
concept TracksChanges = requires(Part& part) {
    part.mark_saved();
};

template <class Part>
concept GrowsLarge = requires(const Part& part) {
    part.footprint();
};

}  // namespace

std::size_t MindParts::footprint() const {
    constexpr std::size_t of_the_small_parts = 8192;
    std::size_t bytes = of_the_small_parts;
    each(*this, [&]<class Part>(const Part& part) {
        if constexpr (GrowsLarge<Part>) bytes += part.footprint();
    });
    return bytes;
}

void MindParts::save(Pages& pages, Extent extent) const {
    each(*this, [&](const auto& part) { part.save(pages, extent); });
}

void MindParts::mark_saved() {
    each(*this, []<class Part>(Part& part) {
        if constexpr (TracksChanges<Part>) part.mark_saved();
    });
}

void MindParts::load(const Pages& pages) {
    each(*this, [&](auto& part) { part.load(pages); });
    entities.recall_positions(beliefs);
}

void MindParts::reload(const Reload& to) {
    each(*this, [&](auto& part) { follow(part, to); });
}

}  // namespace wits

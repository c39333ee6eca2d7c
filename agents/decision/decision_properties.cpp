#include "decision/decision_properties.hpp"

#include "logic/call.hpp"
#include "mind.hpp"

namespace wits {
namespace {

template <Term Option::*Part>
void running_part(Call& call) {
    if (!call.is_own_perspective()) return;
    for (const LayerActivity& layer : mind_of(call).activity().layers()) {
        if (layer.running) call.yield_if({layer.layer}, layer.running->option.*Part);
    }
}

}  // namespace

void add_decision_properties(Vocabulary& vocabulary) {
    vocabulary.add({"Doing", 1, running_part<&Option::action>});
    vocabulary.add({"DoingTo", 1, running_part<&Option::target>});
}

}  // namespace wits

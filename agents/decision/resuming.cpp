#include "decision/resuming.hpp"

#include <algorithm>
#include <string>

namespace wits {

bool can_resume(const ProgressNotes& progress, const Term& root, const Deciders& deciders) {
    return std::ranges::all_of(progress.notes(), [&](const Field& note) {
        const std::string path = '/' + note.key.spelling();
        const Term& noted = note.value;
        if (path != "/" && !(path + '/').starts_with('/' + to_text(root) + '/')) return false;
        // Only what has a head tells of a decider's parts. The rest is a plain value, or what a `use` handed down.
        return !noted.is_composed() || noted.head().is_nil() || std::ranges::any_of(deciders, [&](const auto& each) {
            return path.ends_with('/' + to_text(each.first)) && each.second->can_resume(noted);
        });
    });
}

}  // namespace wits

// One mind, to take to a sandbox.

#include "inspect/routes.hpp"
#include "inspect/writing.hpp"
#include "snapshot/export.hpp"
#include "world/lone_mind.hpp"

namespace wits::inspect {

Operation get_copy(RouteRequest& request) {
    return {.apply = [id = request.id](WorldSession& session) {
        return Reply([state = state_with_only(session.world(), session.copy_of(id).id())](JsonWriter& out) {
            snapshot::write_export(out, state);
        });
    }};
}

}  // namespace wits::inspect

#pragma once

#include "pipeline/streets/contacts.hpp"

namespace bitumen {

/// Orders ways from the deepest up; 0 is the surface.
int rank_of(const Way& way);

/// Reads from the map which contacts are meant to be level and which pass over each other. A layer tag decides only
/// where ways cross: a ramp is level with the viaduct that it leaves for as long as they overlap, whatever its layer.
void read_intents(const Features& features, const Network& network, Contacts& contacts);

}  // namespace bitumen

#pragma once

#include "pipeline/streets/omissions.hpp"

namespace bitumen {

/// Replaces each contact's intended relation with the one that the heights give. Neighbours that are neither level
/// nor clear of each other are narrowed until a wall fits between them; where none can, the lesser way is left out.
void resolve_conflicts(const Features& features, Network& network, Contacts& contacts, Omissions& omissions);

}  // namespace bitumen

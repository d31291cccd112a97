#pragma once

#include "pipeline/streets/contacts.hpp"

namespace bitumen {

/// Rounds crests and sags so that a fast car stays on the road, without taking headroom that is needed.
void round_crests(const Contacts& contacts, Network& network);

}  // namespace bitumen

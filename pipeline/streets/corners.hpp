#pragma once

#include "pipeline/streets/contacts.hpp"

namespace bitumen {

/// A rounded kerb between each two neighbouring arms of a junction, wherever one fits.
std::vector<Corner> round_corners(const Features& features, const Network& network, const Contacts& contacts);

}  // namespace bitumen

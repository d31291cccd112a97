#pragma once

#include "pipeline/streets/contacts.hpp"
#include "pipeline/streets/profile.hpp"

namespace bitumen {

/// Gives the stations the heights nearest to their profiles that keep grades, joins and clearances. Where the data
/// leaves no room, these give way in order: 8% grades, full headroom, 12% grades, then the contact itself.
void solve_heights(const Features& features, std::span<const Profile> profiles, const Contacts& contacts,
                   Network& network);

}  // namespace bitumen

#pragma once

#include "formats/mesh.hpp"
#include "pipeline/layout/layout.hpp"
#include "pipeline/streets/site.hpp"

namespace bitumen {

/// What a layout has that no extract does: bay lines, trolley bays, signs and the derby ring. Solid pieces that would
/// stand in an aisle are left out.
std::vector<Chunk> build_fixtures(const Layout& layout, const Site& site);

}  // namespace bitumen

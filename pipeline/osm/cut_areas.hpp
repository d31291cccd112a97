#pragma once

#include "pipeline/osm/gather.hpp"

namespace bitumen {

/// The areas whose outlines the extract cut, each on the side of its outline where it is likelier to be.
std::vector<Area> complete_cut_areas(const Findings& found, const Survey& survey);

/// The sea, which lies on the right of the coastline.
std::optional<Area> sea_of(const std::vector<WaterLine>& coasts, const Survey& survey);

}  // namespace bitumen

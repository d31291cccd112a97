#pragma once

#include "pipeline/osm/features.hpp"
#include "pipeline/osm/tags.hpp"

namespace bitumen {

/// Whether the tags describe a building or a part of one that shows above the ground.
bool is_building(const Tags& tags);

/// A building without its footprint.
Building describe_building(OsmId id, const Tags& tags, Faults& faults);

/// What covers the ground inside an outline. A highway is an area only with `area=yes` or as a multipolygon.
std::optional<Cover> cover_of(const Tags& tags, OsmType type);

bool is_flowing(const Tags& tags);

/// Water in a built basin: a fountain or a swimming pool.
bool is_pool(const Tags& tags);

/// The width in metres of the open river or canal whose centre line this is.
std::optional<double> channel_width_of(const Tags& tags);

std::optional<PointKind> point_kind_of(const Tags& tags);

}  // namespace bitumen

#include "pipeline/osm/load.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"
#include "pipeline/osm/bounds.hpp"
#include "pipeline/osm/crop.hpp"
#include "pipeline/osm/cut_areas.hpp"
#include "pipeline/osm/traffic_side.hpp"
#include "pipeline/osm/waters.hpp"

namespace bitumen {
namespace {

/// Bounds taken from the streets pass through the outermost ones, so the barrier stands this many metres further out.
constexpr double kRoomBesideStreets = 20;

GeoBounds covered_part(const GeoBounds& wanted, const std::optional<GeoBounds>& header) {
  if (!header || header->west >= header->east || header->south >= header->north) return wanted;
  const std::optional<GeoBounds> part = overlap(wanted, *header);
  if (!part || objection_to(*part)) {
    throw DataError(fmt::format("covers {}, which is outside the box {}", to_text(*header), to_text(wanted)));
  }
  // A file's header is rounded.
  const GeoBounds roughly = grown(*header, 1);
  const bool whole = holds(roughly, {wanted.west, wanted.south}) && holds(roughly, {wanted.east, wanted.north});
  return whole ? wanted : *part;
}

/// A level with its place set, and nothing in it yet.
Features place_level(const Extract& extract, const std::optional<GeoBounds>& wanted) {
  const std::optional<GeoBounds>& header = extract.header_bounds();
  // Some tools write the whole globe, or the box of the file that they cut from, as the header.
  const bool from_streets = !wanted && (!header || objection_to(*header));
  const std::optional<GeoBounds> bounds = wanted         ? covered_part(*wanted, header)
                                          : from_streets ? extent_of_streets(extract)
                                                         : header;
  if (!bounds) throw DataError("has no streets");
  check_bounds(*bounds);
  const Projection projection(*bounds);
  return {.origin = projection.origin(),
          .bounds = *bounds,
          .box = projection.box_around(*bounds).grown(from_streets ? kRoomBesideStreets : 0)};
}

/// A box of degrees that holds the level's world with room to spare, since the two are not quite the same shape.
Box vicinity_of(const GeoBounds& bounds) {
  constexpr double kMarginMetres = 1500;
  const Box near = in_degrees(grown(bounds, kMarginMetres));
  const bool wraps = near.min.x < -180 || near.max.x > 180;
  return wraps ? Box{{-180, near.min.y}, {180, near.max.y}} : near;
}

std::vector<Area> areas_of(Findings& found, const Survey& survey) {
  std::vector<Area> areas = std::move(found.areas);
  for (Area& area : complete_cut_areas(found, survey)) areas.push_back(std::move(area));
  if (std::optional<Area> sea = sea_of(found.coasts, survey)) areas.push_back(std::move(*sea));
  for (Area& pool : pools_clear_of_streets(std::move(found.pools), found.ways)) areas.push_back(std::move(pool));
  for (Area& channel : channels_without_banks(found.channels, areas, survey.world)) areas.push_back(std::move(channel));
  std::stable_sort(areas.begin(), areas.end(), [](const Area& a, const Area& b) { return a.id < b.id; });
  return areas;
}

}  // namespace

Features features_of(const Extract& extract, const LoadOptions& options, Faults& faults) {
  Features features = place_level(extract, options.bounds);
  const Survey survey{extract,        Projection(features.bounds), features.box, features.world(),
                      options.sought, vicinity_of(features.bounds)};
  Findings found = gather(survey);
  merge_repeated_points(found.ways);
  if (std::none_of(found.ways.begin(), found.ways.end(), [](const Way& way) { return is_street(way.kind); })) {
    throw DataError(fmt::format("has no streets in the box {}", to_text(features.bounds)));
  }
  features.areas = areas_of(found, survey);
  features.ways = std::move(found.ways);
  features.buildings = std::move(found.buildings);
  features.points = std::move(found.points);
  features.scenery = std::move(found.scenery);
  features.traffic_side =
      options.traffic_side ? *options.traffic_side : traffic_side_of(extract, features.ways, features.origin);
  faults.insert(faults.end(), found.faults.begin(), found.faults.end());
  return features;
}

Features load_features(const std::filesystem::path& extract, const LoadOptions& options, Faults& faults) {
  try {
    if (options.bounds) check_bounds(*options.bounds);
    return features_of(*read_extract(extract, options.bounds), options, faults);
  } catch (const DataError& error) {
    throw DataError(fmt::format("{}: {}", extract.string(), error.what()));
  }
}

}  // namespace bitumen

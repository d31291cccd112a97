#include "pipeline/osm/area_tags.hpp"

#include <array>

#include "pipeline/osm/values.hpp"

namespace bitumen {
namespace {

constexpr double kStoreyHeight = 3.2;
constexpr double kRoofStoreyHeight = 2;
constexpr double kRiverWidth = 10;
constexpr double kCanalWidth = 6;
constexpr double kNarrowestChannel = 3;
constexpr double kWidestChannel = 500;

constexpr Measure kHeight{parse_metres, 0.1, 1100, FaultKind::BadHeight};
constexpr Measure kMinHeight{parse_metres, 0, 1100, FaultKind::BadHeight};
constexpr Measure kLevels{parse_number, 0, 200, FaultKind::BadLevels};
constexpr Measure kMinLevel{parse_number, -20, 200, FaultKind::BadLevels};
constexpr Measure kRoofLevels{parse_number, 0, 10, FaultKind::BadLevels};

using enum BuildingUse;
constexpr auto kUses = std::to_array<TagRow<BuildingUse>>({{"yes", Unknown},
                                                           {"house", House},
                                                           {"detached", House},
                                                           {"semidetached_house", House},
                                                           {"terrace", House},
                                                           {"bungalow", House},
                                                           {"villa", House},
                                                           {"farm", House},
                                                           {"cabin", House},
                                                           {"apartments", Apartments},
                                                           {"residential", Apartments},
                                                           {"dormitory", Apartments},
                                                           {"hotel", Apartments},
                                                           {"commercial", Commercial},
                                                           {"office", Commercial},
                                                           {"retail", Commercial},
                                                           {"supermarket", Commercial},
                                                           {"industrial", Industrial},
                                                           {"warehouse", Industrial},
                                                           {"factory", Industrial},
                                                           {"manufacture", Industrial},
                                                           {"hangar", Industrial},
                                                           {"barn", Industrial},
                                                           {"parking", Industrial},
                                                           {"civic", Civic},
                                                           {"public", Civic},
                                                           {"government", Civic},
                                                           {"school", Civic},
                                                           {"university", Civic},
                                                           {"college", Civic},
                                                           {"kindergarten", Civic},
                                                           {"hospital", Civic},
                                                           {"church", Civic},
                                                           {"cathedral", Civic},
                                                           {"chapel", Civic},
                                                           {"mosque", Civic},
                                                           {"synagogue", Civic},
                                                           {"temple", Civic},
                                                           {"museum", Civic},
                                                           {"train_station", Civic},
                                                           {"stadium", Civic},
                                                           {"sports_hall", Civic},
                                                           {"garage", Shed},
                                                           {"garages", Shed},
                                                           {"shed", Shed},
                                                           {"hut", Shed},
                                                           {"kiosk", Shed},
                                                           {"service", Shed},
                                                           {"toilets", Shed},
                                                           {"greenhouse", Shed},
                                                           {"farm_auxiliary", Shed},
                                                           {"container", Shed},
                                                           {"ruins", Shed},
                                                           {"roof", Roof},
                                                           {"carport", Roof},
                                                           {"canopy", Roof}});

using enum Cover;
constexpr auto kNatural = std::to_array<TagRow<Cover>>({{"water", Water},
                                                        {"wood", Wood},
                                                        {"scrub", Wood},
                                                        {"beach", Sand},
                                                        {"sand", Sand},
                                                        {"shingle", Ballast},
                                                        {"scree", Ballast},
                                                        {"grassland", Park},
                                                        {"heath", Park}});
constexpr auto kLandUse = std::to_array<TagRow<Cover>>({{"reservoir", Water},
                                                        {"forest", Wood},
                                                        {"grass", Park},
                                                        {"meadow", Park},
                                                        {"village_green", Park},
                                                        {"recreation_ground", Park},
                                                        {"cemetery", Park},
                                                        {"allotments", Park},
                                                        {"orchard", Park},
                                                        {"vineyard", Park},
                                                        {"flowerbed", Park},
                                                        {"railway", Ballast},
                                                        {"commercial", Yard},
                                                        {"retail", Yard},
                                                        {"industrial", Yard},
                                                        {"port", Yard},
                                                        {"garages", Yard},
                                                        {"construction", Yard}});
constexpr auto kLeisure = std::to_array<TagRow<Cover>>({{"park", Park},
                                                        {"garden", Park},
                                                        {"pitch", Park},
                                                        {"golf_course", Park},
                                                        {"common", Park},
                                                        {"dog_park", Park},
                                                        {"playground", Park}});
constexpr auto kPaving = std::to_array<TagRow<Cover>>({{"pedestrian", Mall},
                                                       {"living_street", Mall},
                                                       {"service", CarPark},
                                                       {"residential", CarPark},
                                                       {"unclassified", CarPark},
                                                       {"raceway", CarPark},
                                                       {"footway", Footpath},
                                                       {"path", Footpath},
                                                       {"cycleway", Footpath},
                                                       {"platform", Footpath}});

bool stands(const Tags& tags, std::string_view key) {
  return tags.says(key) && !tags.is(key, {"demolished", "razed", "destroyed", "proposed", "entrance"});
}

/// A negative layer alone does not bury a building: mappers use it for one under a bridge.
bool is_buried(const Tags& tags) {
  if (tags["location"] == "underground" || tags["building"] == "underground") return true;
  if (!tags["layer"].starts_with('-') || tags.says("height") || tags.says("building:levels")) return false;
  return tags.says("building:levels:underground") || tags["level"].starts_with('-') ||
         tags["parking"] == "underground" || tags.says("tunnel") || tags.says("underground");
}

std::optional<double> height_of(const Building& building, const Tags& tags, Faults& faults) {
  const std::string_view key = tags.has("height") ? "height" : "building:height";
  if (const std::optional<double> height = tags.measure(key, kHeight, building.id, faults)) return height;
  const std::optional<double> levels = tags.measure("building:levels", kLevels, building.id, faults);
  if (!levels) return std::nullopt;
  const double in_roof = tags.measure("roof:levels", kRoofLevels, building.id, faults).value_or(0);
  const double height = *levels * kStoreyHeight + in_roof * kRoofStoreyHeight;
  if (height >= kHeight.least) return height;
  if (building.use != Roof) faults.push_back({FaultKind::BadLevels, building.id, tags.quote("building:levels")});
  return std::nullopt;
}

double min_height_of(const Building& building, const Tags& tags, Faults& faults) {
  std::optional<double> foot = tags.measure("min_height", kMinHeight, building.id, faults);
  const std::string_view key = foot ? "min_height" : "building:min_level";
  if (!foot) foot = std::max(0.0, tags.measure(key, kMinLevel, building.id, faults).value_or(0)) * kStoreyHeight;
  if (!building.height || *foot < *building.height) return *foot;
  // A canopy is often given one level for both its underside and its top.
  if (building.use != Roof) faults.push_back({FaultKind::BadHeight, building.id, tags.quote(key)});
  return std::max(0.0, *building.height - kStoreyHeight);
}

std::optional<Cover> made_cover_of(const Tags& tags, OsmType type) {
  if (tags["amenity"] == "parking") {
    const bool open = !tags.is("parking", {"underground", "multi-storey", "rooftop"});
    return open ? std::optional(CarPark) : std::nullopt;
  }
  if (type == OsmType::Relation || tags["area"] == "yes") {
    if (const std::optional<Cover> paving = tags.look_up("highway", kPaving)) return paving;
  }
  if (tags["place"] == "square" && !tags.has("highway")) return Yard;
  return std::nullopt;
}

std::optional<Cover> natural_cover_of(const Tags& tags) {
  if (tags.is("waterway", {"riverbank", "dock"}) || is_pool(tags)) return Water;
  if (const std::optional<Cover> cover = tags.look_up("natural", kNatural)) return cover;
  if (const std::optional<Cover> cover = tags.look_up("landuse", kLandUse)) return cover;
  return tags.look_up("leisure", kLeisure);
}

bool is_hidden(const Tags& tags) { return tags.out_of_the_open() || tags.says("tunnel"); }

}  // namespace

bool is_building(const Tags& tags) {
  return (stands(tags, "building") || stands(tags, "building:part")) && !is_buried(tags);
}

Building describe_building(OsmId id, const Tags& tags, Faults& faults) {
  Building building{.id = id, .part = !stands(tags, "building"), .name = tags.name()};
  building.use = tags.look_up(building.part ? "building:part" : "building", kUses).value_or(Unknown);
  if (building.use == Unknown && (tags.has("shop") || tags.has("office"))) building.use = Commercial;
  if (building.use == Unknown && tags["amenity"] == "shelter") building.use = Shed;
  building.height = height_of(building, tags, faults);
  building.min_height = min_height_of(building, tags, faults);
  building.appearance = describe_appearance(id, tags, faults);
  return building;
}

std::optional<Cover> cover_of(const Tags& tags, OsmType type) {
  const std::optional<Cover> made = made_cover_of(tags, type);
  const std::optional<Cover> cover = made ? made : natural_cover_of(tags);
  if (!cover || tags["area"] == "no" || is_hidden(tags) || tags.says("bridge")) return std::nullopt;
  if (cover == Water && tags.says("covered")) return std::nullopt;
  // Rivers and land use are often put on a low layer only to draw under other things; paving is really there.
  if (made && parse_number(tags["layer"]).value_or(0) != 0) return std::nullopt;
  return cover;
}

bool is_flowing(const Tags& tags) {
  return tags["waterway"] == "riverbank" || tags.is("water", {"river", "canal", "stream", "ditch", "drain", "rapids"});
}

bool is_pool(const Tags& tags) {
  return tags.is("amenity", {"fountain", "swimming_pool"}) || tags["leisure"] == "swimming_pool" ||
         tags.is("water", {"fountain", "reflecting_pool", "pool", "swimming_pool"});
}

std::optional<double> channel_width_of(const Tags& tags) {
  if (!tags.is("waterway", {"river", "canal"})) return std::nullopt;
  if (is_hidden(tags) || tags.says("covered") || tags.says("bridge")) return std::nullopt;
  const double usual = tags["waterway"] == "river" ? kRiverWidth : kCanalWidth;
  const double width = parse_metres(tags["width"]).value_or(usual);
  return width <= kWidestChannel ? std::max(width, kNarrowestChannel) : usual;
}

std::optional<PointKind> point_kind_of(const Tags& tags) {
  std::optional<PointKind> kind;
  if (tags["amenity"] == "waste_basket") kind = PointKind::Bin;
  if (tags["barrier"] == "bollard") kind = PointKind::Bollard;
  if (tags["highway"] == "street_lamp") kind = PointKind::Lamp;
  if (tags["highway"] == "traffic_signals") return PointKind::TrafficSignals;
  return kind && !tags.out_of_the_open() && !tags["level"].starts_with('-') ? kind : std::nullopt;
}

}  // namespace bitumen

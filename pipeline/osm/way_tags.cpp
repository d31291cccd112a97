#include "pipeline/osm/way_tags.hpp"

#include <array>
#include <cmath>

#include "pipeline/osm/values.hpp"

namespace bitumen {
namespace {

constexpr double kNarrowestStreet = 3.2;
constexpr double kNarrowestLane = 2.4;
constexpr double kNarrowestPath = 1;
constexpr double kWidestPath = 12;
constexpr double kUsualFootpath = 1.8;
constexpr double kWalkingPace = 7 * kKilometrePerHour;
constexpr double kLinkSpeed = 60 * kKilometrePerHour;

constexpr Measure kLayer{parse_number, -10, 10, FaultKind::BadLayer};
constexpr Measure kLanes{parse_number, 1, 16, FaultKind::BadLanes};
constexpr Measure kLanesOneWay{parse_number, 0, 12, FaultKind::BadLanes};
constexpr Measure kStreetWidth{parse_metres, 1, 60, FaultKind::BadWidth};
constexpr Measure kPathWidth{parse_metres, 0.2, 60, FaultKind::BadWidth};
constexpr Measure kSpeed{parse_speed, 3 * kKilometrePerHour, 400 * kKilometrePerHour, FaultKind::BadSpeed};

constexpr auto kHighways = std::to_array<TagRow<WayClass>>({
    {"footway", WayClass::Footway},
    {"service", WayClass::Service},
    {"residential", WayClass::Residential},
    {"motorway", WayClass::Motorway},
    {"motorway_link", WayClass::Motorway},
    {"trunk", WayClass::Trunk},
    {"trunk_link", WayClass::Trunk},
    {"primary", WayClass::Primary},
    {"primary_link", WayClass::Primary},
    {"secondary", WayClass::Secondary},
    {"secondary_link", WayClass::Secondary},
    {"tertiary", WayClass::Tertiary},
    {"tertiary_link", WayClass::Tertiary},
    {"unclassified", WayClass::Unclassified},
    {"road", WayClass::Unclassified},
    {"living_street", WayClass::LivingStreet},
    {"busway", WayClass::Busway},
    {"bus_guideway", WayClass::Busway},
    {"raceway", WayClass::Raceway},
    {"pedestrian", WayClass::Pedestrian},
    {"path", WayClass::Footway},
    {"cycleway", WayClass::Footway},
    {"bridleway", WayClass::Footway},
    {"track", WayClass::Footway},
    {"steps", WayClass::Steps},
});

/// What a class of way is like where its tags do not say. Lengths are metres.
struct Usual {
  double lane_width;
  double single_lane_width;  ///< of the whole way, where it has one lane
  int one_way_lanes;
  int two_way_lanes;
  double footpath;
  double speed_kmh;
};

constexpr std::array<Usual, static_cast<size_t>(WayClass::Steps) + 1> kUsual{{
    {3.6, 4.6, 2, 2, 0, 100},   // Motorway
    {3.5, 4.5, 2, 2, 0, 80},    // Trunk
    {3.4, 4.4, 2, 2, 2.8, 60},  // Primary
    {3.3, 4.4, 2, 2, 2.6, 50},  // Secondary
    {3.2, 4.4, 1, 2, 2.2, 50},  // Tertiary
    {3.0, 4.2, 1, 2, 1.8, 40},  // Unclassified
    {3.0, 4.2, 1, 2, 1.8, 40},  // Residential
    {2.6, 3.8, 1, 2, 0, 15},    // LivingStreet
    {3.4, 4.0, 1, 2, 0, 50},    // Busway
    {4.5, 6.0, 2, 2, 0, 150},   // Raceway
    {2.6, 3.6, 1, 1, 0, 20},    // Service
    {2.8, 3.8, 1, 2, 0, 10},    // ParkingAisle
    {3.0, 5.0, 1, 1, 0, 10},    // Pedestrian
    {0, 3.6, 1, 1, 0, 0},       // Rail
    {0, 2.0, 1, 1, 0, 0},       // Footway
    {0, 2.0, 1, 1, 0, 0},       // Steps
}};

const Usual& usual(WayClass kind) { return kUsual[static_cast<size_t>(kind)]; }

Structure structure_of(const Tags& tags) {
  if (tags.says("bridge")) return Structure::Bridge;
  if (tags.is("tunnel", {"yes", "true", "1"}) || tags["location"] == "underground") return Structure::Tunnel;
  return tags.says("tunnel") || tags.says("covered") ? Structure::Passage : Structure::Surface;
}

/// Ways in the open, and tunnels that lead somewhere, but not the insides of car parks and stations.
bool is_built(WayClass kind, const Tags& tags) {
  if (is_public(kind)) return true;
  const bool may_tunnel = kind == WayClass::Service || kind == WayClass::Raceway;
  const Structure structure = structure_of(tags);
  const bool sunken = structure == Structure::Passage && tags["layer"].starts_with('-') && !is_street(kind);
  return !tags.out_of_the_open() && !sunken && (may_tunnel || structure != Structure::Tunnel);
}

int layer_of(const Way& way, const Tags& tags, Faults& faults) {
  const OsmId id{OsmType::Way, way.id};
  if (const std::optional<double> layer = tags.measure("layer", kLayer, id, faults)) {
    return static_cast<int>(std::lround(*layer));
  }
  return way.structure == Structure::Bridge ? 1 : way.structure == Structure::Tunnel ? -1 : 0;
}

bool is_one_way(const Way& way, const Tags& tags) {
  if (tags.is("oneway", {"yes", "true", "1", "reversible"}) || runs_backward(tags)) return true;
  return !tags.has("oneway") && (way.roundabout || way.kind == WayClass::Motorway);
}

/// Sets the lanes each way and returns how many lie side by side.
int set_lanes(Way& way, const Tags& tags, Faults& faults) {
  const auto count = [&](std::string_view key, const Measure& measure) -> std::optional<int> {
    const std::optional<double> lanes = tags.measure(key, measure, {OsmType::Way, way.id}, faults);
    return lanes ? std::optional(static_cast<int>(std::lround(*lanes))) : std::nullopt;
  };
  const std::optional<int> total = count("lanes", kLanes);
  if (is_one_way(way, tags)) {
    way.lanes_forward = total.value_or(way.link || way.roundabout ? 1 : usual(way.kind).one_way_lanes);
    way.lanes_backward = 0;
    return way.lanes_forward;
  }
  const std::optional<int> forward = count("lanes:forward", kLanesOneWay);
  const std::optional<int> backward = count("lanes:backward", kLanesOneWay);
  const int abreast =
      total.value_or(forward || backward ? forward.value_or(1) + backward.value_or(1) : usual(way.kind).two_way_lanes);
  way.lanes_backward = std::max(1, backward.value_or(forward ? abreast - *forward : abreast / 2));
  way.lanes_forward = std::max(1, forward.value_or(abreast - way.lanes_backward));
  return abreast <= 1 ? 1 : way.lanes_forward + way.lanes_backward;
}

void drop_lanes_that_do_not_fit(Way& way) {
  while ((way.lanes_forward + way.lanes_backward) * kNarrowestLane > way.width) {
    int& more = way.lanes_forward > way.lanes_backward ? way.lanes_forward : way.lanes_backward;
    if (more <= 1) return;
    --more;
  }
}

void set_carriageway(Way& way, const Tags& tags, Faults& faults) {
  const int abreast = set_lanes(way, tags, faults);
  const Usual& plain = usual(way.kind);
  const std::string_view key = tags.has("width:carriageway") ? "width:carriageway" : "width";
  const std::optional<double> tagged = tags.measure(key, kStreetWidth, {OsmType::Way, way.id}, faults);
  const double from_lanes = abreast == 1 ? plain.single_lane_width : abreast * plain.lane_width;
  way.width = std::max(kNarrowestStreet, tagged.value_or(from_lanes));
  drop_lanes_that_do_not_fit(way);
}

double footpath_on(std::string_view side, const Way& way, const Tags& tags) {
  const bool bare = way.structure == Structure::Tunnel || way.link || tags.says("motorroad");
  const double implied = bare ? 0 : usual(way.kind).footpath;
  const double present = std::max(kUsualFootpath, usual(way.kind).footpath);
  const std::string key = "sidewalk:" + std::string(side);
  for (const std::string_view value : {tags[key], tags["sidewalk:both"], tags["sidewalk"]}) {
    if (value == "yes" || value == "both" || value == side) return present;
    if (value == "separate") return implied;
    if (!value.empty()) return 0;
  }
  return implied;
}

double speed_limit_of(const Way& way, const Tags& tags, Faults& faults) {
  const double by_class = usual(way.kind).speed_kmh * kKilometrePerHour;
  const double implied = way.link ? std::min(by_class, kLinkSpeed) : by_class;
  if (tags["maxspeed"] == "walk") return kWalkingPace;
  // Values such as "DE:urban" name a country's default.
  const bool by_law = tags["maxspeed"].find(':') != std::string_view::npos;
  if (by_law || tags.is("maxspeed", {"none", "signals", "variable", "national"})) return implied;
  return tags.measure("maxspeed", kSpeed, {OsmType::Way, way.id}, faults).value_or(implied);
}

void describe_street(Way& way, const Tags& tags, Faults& faults) {
  way.link = tags["highway"].ends_with("_link");
  way.roundabout = tags.is("junction", {"roundabout", "circular"});
  set_carriageway(way, tags, faults);
  way.footpath_left = footpath_on("left", way, tags);
  way.footpath_right = footpath_on("right", way, tags);
  if (runs_backward(tags)) std::swap(way.footpath_left, way.footpath_right);
  way.speed_limit = speed_limit_of(way, tags, faults);
}

void describe_path(Way& way, const Tags& tags, Faults& faults) {
  const std::optional<double> width = tags.measure("width", kPathWidth, {OsmType::Way, way.id}, faults);
  way.width = std::clamp(width.value_or(usual(way.kind).single_lane_width), kNarrowestPath, kWidestPath);
  const bool unmarked = tags.is("crossing", {"unmarked", "no", "informal"}) || tags["crossing:markings"] == "no";
  way.crossing = tags["footway"] == "crossing" && !unmarked;
}

}  // namespace

std::optional<WayClass> way_class_of(const Tags& tags) {
  std::optional<WayClass> kind = tags.look_up("highway", kHighways);
  if (kind == WayClass::Service && tags["service"] == "parking_aisle") kind = WayClass::ParkingAisle;
  if (!kind && tags.is("railway", {"rail", "light_rail", "subway", "narrow_gauge"})) kind = WayClass::Rail;
  if (!kind || tags["area"] == "yes" || !is_built(*kind, tags)) return std::nullopt;
  return kind;
}

bool runs_backward(const Tags& tags) { return tags.is("oneway", {"-1", "reverse"}); }

Way describe_way(std::int64_t id, WayClass kind, const Tags& tags, Faults& faults) {
  Way way{.id = id, .kind = kind, .name = tags.name(), .structure = structure_of(tags)};
  way.layer = layer_of(way, tags, faults);
  if (is_street(kind)) {
    describe_street(way, tags, faults);
  } else if (kind == WayClass::Rail) {
    way.width = usual(kind).single_lane_width;
  } else {
    describe_path(way, tags, faults);
  }
  return way;
}

}  // namespace bitumen

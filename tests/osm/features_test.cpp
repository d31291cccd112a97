#include <GeographicLib/TransverseMercator.hpp>
#include <catch2/catch.hpp>

#include "pipeline/geometry/shape_index.hpp"
#include "pipeline/geometry/turns.hpp"
#include "pipeline/osm/outlines.hpp"
#include "pipeline/osm/traffic_side.hpp"
#include "pipeline/osm/values.hpp"
#include "tests/osm/map_sketch.hpp"

namespace bitumen {
namespace {

/// What becomes of a line that runs east, and the faults in it.
std::pair<std::optional<Way>, Faults> line_tagged(std::string_view tags) {
  MapSketch sketch;
  sketch.way({{-50, 0}, {50, 0}}, tags);
  const Features features = sketch.load();
  return {features.ways.size() > 1 ? std::optional(features.ways[1]) : std::nullopt, sketch.faults};
}
Way way_tagged(std::string_view tags) { return line_tagged(tags).first.value(); }

Features square_tagged(std::string_view tags) {
  MapSketch sketch;
  sketch.way(MapSketch::square({0, 0}, 10), tags);
  return sketch.load();
}

bool wet(const Features& features, Vec2 p) {
  return std::ranges::any_of(features.areas,
                             [&](const Area& a) { return a.cover == Cover::Water && contains(a.shape, p); });
}

TEST_CASE("Colours are read as mappers type them") {
  CHECK(parse_colour("#C08040") == Rgb(0xc0, 0x80, 0x40));
  CHECK(parse_colour("c84") == Rgb(0xcc, 0x88, 0x44));
  CHECK(parse_colour("White;red") == Rgb(255));
  CHECK(parse_colour("Light_Grey") == Rgb(207));
  for (const std::string_view nonsense : {"", "#12345", "tired", "#gggggg"}) CHECK_FALSE(parse_colour(nonsense));
}

TEST_CASE("Lengths are read as mappers type them") {
  const auto [text, metres] = GENERATE(table<std::string, double>({{"24,5", 24.5},
                                                                   {" 18 m ", 18},
                                                                   {"18M", 18},
                                                                   {"100'", 30.48},
                                                                   {"7'6\"", 2.286},
                                                                   {"7 ft 6 in", 2.286},
                                                                   {"7′6″", 2.286},
                                                                   {"3;6", 6},
                                                                   {"3, 6", 6},
                                                                   {"3,4,5", 5},
                                                                   {"10-12 m", 12},
                                                                   {"~9", 9},
                                                                   {"350 cm", 3.5},
                                                                   {"12\u00a0m", 12},
                                                                   {".5", 0.5},
                                                                   {"-1", -1}}));
  CAPTURE(text);
  CHECK(parse_metres(text).value() == Approx(metres));
}

TEST_CASE("What is not a length gives nothing") {
  CHECK_FALSE(
      parse_metres(GENERATE("", "tall", "12 storeys", "nan", "inf", "1e9", "3 4", ";", "1.2.3", "inf1", "nan(1)")));
}

TEST_CASE("Names become one line of valid UTF-8") {
  CHECK(clean_text("  Улица\n\t Тверская ") == "Улица Тверская");
  CHECK(clean_text("Caf\xe9") == "Caf\ufffd");
  CHECK(clean_text("a\x1b[31m") == "a [31m");
  CHECK(clean_text(std::string(1000, 'x')).size() == 255);
}

TEST_CASE("The projection is transverse Mercator to the millimetre, over the largest level") {
  const double latitude = GENERATE(-27.47, 0.0, 52.5, 69.6, 78.2);
  const double half_width = 0.17 / std::cos(latitude * std::numbers::pi / 180);
  const Projection projection({18 - half_width, latitude - 0.1, 18 + half_width, latitude + 0.1});
  const GeographicLib::TransverseMercator exact(6378137, 1 / 298.257223563, 1);
  Vec2 zero;
  exact.Forward(18, latitude, 18, zero.x, zero.y);
  for (const Vec2 part : {Vec2(0), Vec2(0.73, -0.8), Vec2(-1, 1), Vec2(0.2, 0.5), Vec2(4, 4)}) {
    const LonLat place{18 + half_width * part.x, latitude + 0.1 * part.y};
    Vec2 p;
    exact.Forward(18, place.lat, place.lon, p.x, p.y);
    CHECK(glm::distance(projection.to_level(place), p - zero) < 0.002);
    CHECK(glm::distance(projection.to_level(projection.to_globe(p - zero)), p - zero) < 0.003);
  }
}

TEST_CASE("Lanes and widths come from the tags, else the class") {
  const auto [tags, forward, backward, width] = GENERATE(table<std::string, int, int, double>({
      {"highway=residential", 1, 1, 6},
      {"highway=motorway", 2, 0, 7.2},
      {"highway=motorway&oneway=no", 1, 1, 7.2},
      {"highway=primary_link&oneway=yes", 1, 0, 4.4},
      {"highway=primary&lanes=5&lanes:backward=3", 2, 3, 17},
      {"highway=tertiary&junction=roundabout", 1, 0, 4.4},
      {"highway=residential&lanes=1", 1, 1, 4.2},
      {"highway=residential&width=1,5", 1, 1, 3.2},
      {"highway=primary&lanes=6&width=8", 2, 1, 8},
      {"highway= residential &lanes=80&width=9999", 1, 1, 6},
  }));
  CAPTURE(tags);
  const Way way = way_tagged(tags);
  CHECK(way.lanes_forward == forward);
  CHECK(way.lanes_backward == backward);
  CHECK(way.width == Approx(width));
}

TEST_CASE("A street that is one-way backward is turned round, with its footpaths") {
  const Way way = way_tagged("highway=residential&oneway=-1&sidewalk=left&maxspeed=30 mph");
  CHECK(way.points.front().x > way.points.back().x);
  CHECK(way.nodes.front() > way.nodes.back());
  CHECK(way.footpath_left == 0);
  CHECK(way.footpath_right > 1);
  CHECK(way.speed_limit == Approx(13.4112));
}

TEST_CASE("Structure and layer") {
  const auto [tags, structure, layer] = GENERATE(table<std::string, Structure, int>({
      {"bridge=viaduct", Structure::Bridge, 1},
      {"tunnel=yes", Structure::Tunnel, -1},
      {"tunnel=yes&covered=yes&layer=-3", Structure::Tunnel, -3},
      {"tunnel=building_passage", Structure::Passage, 0},
      {"covered=yes", Structure::Passage, 0},
      {"bridge=no&layer=+2", Structure::Surface, 2},
      {"bridge=yes&layer=50", Structure::Bridge, 1},
      {"level=-1&indoor=yes&access=no", Structure::Surface, 0},
  }));
  CAPTURE(tags);
  const Way way = way_tagged("highway=residential&" + tags);
  CHECK(way.structure == structure);
  CHECK(way.layer == layer);
}

TEST_CASE("A value that makes no sense is counted") {
  const Faults faults = line_tagged("highway=primary&lanes=80&layer=50&width=wide&maxspeed=fast").second;
  std::vector<std::string> details;
  for (const DataFault& fault : faults) details.push_back(fault.detail);
  CHECK(details == std::vector<std::string>{"layer=50", "lanes=80", "width=wide", "maxspeed=fast"});
  CHECK(line_tagged("highway=primary&maxspeed=DE:urban").second.empty());
}

TEST_CASE("Some lines are not built") {
  const std::string tags =
      GENERATE("highway=proposed", "highway=construction", "highway=footway&tunnel=yes", "highway=footway&indoor=yes",
               "railway=subway&tunnel=yes", "railway=tram", "highway=service&service=parking_aisle&level=-2&layer=-2");
  CAPTURE(tags);
  CHECK_FALSE(line_tagged(tags).first);
}

TEST_CASE("A way is split at missing nodes and cut at the box") {
  MapSketch sketch;
  sketch.way({{-900, 0}, {-50, 0}, MapSketch::kMissing, {50, 0}, {100, 0}, MapSketch::kMissing, {150, 0}},
             "highway=primary");
  const Features features = sketch.load();
  REQUIRE(features.ways.size() == 3);
  CHECK(features.ways[1].points.front().x == features.box.min.x);
  CHECK(features.ways[1].nodes.front() == 0);
  CHECK(features.ways[2].points.size() == 2);
  CHECK(features.ways[2].points.front().x == Approx(50).margin(0.01));
  REQUIRE(sketch.faults.size() == 1);
  CHECK(sketch.faults[0].kind == FaultKind::MissingNodes);
}

TEST_CASE("Streets joined by a step of no length still meet") {
  MapSketch sketch;
  sketch.way({{-50, 0}, {0, 0}, {1e-6, 0}}, "highway=primary");
  sketch.way({{1e-6, 0}, {0, 50}}, "highway=primary");
  const Features features = sketch.load();
  CHECK(features.ways[1].points.size() == 2);
  CHECK(features.ways[1].nodes.back() == features.ways[2].nodes.front());
}

TEST_CASE("Building heights") {
  CHECK(square_tagged("building=yes&building:levels=3;6").buildings.at(0).height.value() == Approx(19.2));
  CHECK(square_tagged("building=yes&height=9999&building:levels=2").buildings.at(0).height.value() == Approx(6.4));
  CHECK_FALSE(square_tagged("building=yes&height=0").buildings.at(0).height);
  const Building part = square_tagged("building:part=yes&height=40&building:min_level=5").buildings.at(0);
  CHECK(part.part);
  CHECK(part.min_height == Approx(16));
  CHECK(square_tagged("building=yes&location=underground").buildings.empty());
  CHECK(square_tagged("building=yes&layer=-1").buildings.size() == 1);
  const Appearance looks =
      square_tagged("building=yes&building:material=brick&roof:shape=skillion&roof:direction=SW&roof:height=2 m")
          .buildings.at(0)
          .appearance;
  CHECK(looks.walls == Fabric::Brick);
  CHECK(looks.roof == RoofShape::Skillion);
  CHECK(looks.roof_bearing == 225);
  CHECK(looks.roof_height == 2);
}

TEST_CASE("An outline that crosses itself becomes a valid shape") {
  MapSketch sketch;
  sketch.way({{0, 0}, {20, 20}, {20, 0}, {0, 20}, {0, 0}}, "building=yes");
  CHECK(area(sketch.load().buildings.at(0).footprint) == Approx(200).margin(1));
  CHECK(sketch.faults.at(0).kind == FaultKind::BadOutline);
}

TEST_CASE("A long outline is simple until two of its edges cross") {
  Ring ring;
  for (int i = 0; i < 500; ++i) ring.push_back(turned(i / 500.0) * (i % 2 == 0 ? 100.0 : 103.0));
  CHECK(is_plainly_simple(ring));
  std::swap(ring[GENERATE(0, 100, 499)], ring[250]);
  CHECK_FALSE(is_plainly_simple(ring));
}

TEST_CASE("A courtyard stays open wherever the tags are put") {
  const auto [on_way, on_relation] = GENERATE(
      table<std::string, std::string>({{"", "building=yes"}, {"building=yes", ""}, {"building=yes", "building=yes"}}));
  MapSketch sketch;
  sketch.multipolygon({sketch.way(MapSketch::square({0, 0}, 20), on_way)}, {sketch.way(MapSketch::square({0, 0}, 10))},
                      on_relation);
  const Features features = sketch.load();
  REQUIRE(features.buildings.size() == 1);
  CHECK(area(features.buildings[0].footprint) == Approx(1200).margin(2));
}

TEST_CASE("Only what lies in the open is an area") {
  CHECK(square_tagged("amenity=parking").areas.at(0).cover == Cover::CarPark);
  CHECK(square_tagged("highway=pedestrian&area=yes").areas.at(0).cover == Cover::Mall);
  const std::string tags = GENERATE("highway=pedestrian", "amenity=parking&parking=underground",
                                    "amenity=parking&parking=rooftop", "natural=water&tunnel=culvert",
                                    "highway=pedestrian&area=yes&layer=-1", "leisure=swimming_pool&location=roof");
  CAPTURE(tags);
  CHECK(square_tagged(tags).areas.empty());
}

TEST_CASE("A pool is water only if it is large and no street crosses it") {
  MapSketch sketch;
  sketch.way(MapSketch::square({0, 0}, 15), "leisure=swimming_pool");
  sketch.way(MapSketch::square({100, 0}, 3), "amenity=fountain&natural=water");
  sketch.way(MapSketch::square({0, -170}, 15), "amenity=fountain&natural=water");
  const Features features = sketch.load();
  CHECK(features.areas.size() == 1);
  CHECK(wet(features, {0, 0}));
}

TEST_CASE("A lake in unclosed pieces keeps its island") {
  MapSketch sketch;
  const int north = sketch.way({{-80, 0}, {0, 80}, {80, 0}});
  const int south = sketch.way({{-80, 0}, {0, -80}, {80, 0}});
  sketch.multipolygon({north, south}, {sketch.way(MapSketch::square({0, 0}, 10))}, "natural=water");
  const Features features = sketch.load();
  CHECK(wet(features, {30, 0}));
  CHECK_FALSE(wet(features, {0, 0}));
  CHECK(sketch.faults.empty());
}

TEST_CASE("A river that the extract cut lies between its banks, however they run") {
  const double run = GENERATE(-250, 250, 190);
  MapSketch sketch;
  constexpr int kAbsentWay = 999;
  sketch.multipolygon({sketch.way({{-run, 40}, {run, 40}}), kAbsentWay, sketch.way({{-250, -40}, {250, -40}})}, {},
                      "natural=water&water=river");
  sketch.way({{-100, 150}, {100, 150}}, "highway=residential");
  const Features features = sketch.load();
  CHECK(wet(features, {-300, 0}));
  CHECK(wet(features, {300, 0}));
  CHECK_FALSE(wet(features, {0, 100}));
  CHECK_FALSE(wet(features, {0, -100}));
  CHECK(sketch.faults.at(0).kind == FaultKind::IncompleteRelation);
}

TEST_CASE("With one bank, the water is on the side without streets, even if that is most of the level") {
  MapSketch sketch;
  sketch.multipolygon({sketch.way({{-250, -120}, {250, -120}})}, {}, "natural=water");
  const Features features = sketch.load();
  CHECK(wet(features, {0, 100}));
  CHECK_FALSE(wet(features, {0, -180}));
}

TEST_CASE("A river that is only a line has water, but not inside a culvert") {
  MapSketch sketch;
  sketch.way({{-250, 0}, {0, 0}}, "waterway=river&width=20");
  sketch.way({{0, 0}, {250, 0}}, "waterway=river&tunnel=culvert");
  const Features features = sketch.load();
  CHECK(wet(features, {-100, 9}));
  CHECK_FALSE(wet(features, {-100, 11}));
  CHECK_FALSE(wet(features, {100, 0}));
}

TEST_CASE("The sea is on the right of the coastline, across a gap and around an island") {
  MapSketch sketch;
  sketch.way({{250, 0}, {10, 0}, MapSketch::kMissing, {-10, 0}, {-250, 0}}, "natural=coastline");
  sketch.way(MapSketch::square({0, 100}, 20), "natural=coastline");
  const Features features = sketch.load();
  REQUIRE(features.areas.at(0).sea);
  const ShapeIndex index(std::array{&features.areas[0].shape});
  for (const auto& [p, sea] :
       {std::pair{Vec2(0, 50), true}, {Vec2(-300, 300), true}, {Vec2(0, 100), false}, {Vec2(0, -50), false}}) {
    CHECK(wet(features, p) == sea);
    CHECK(index.first_at(p).has_value() == sea);
  }
}

TEST_CASE("Street furniture") {
  MapSketch sketch;
  sketch.node({5, 5}, "highway=street_lamp");
  sketch.node({6, 5}, "amenity=waste_basket&indoor=yes");
  sketch.node({900, 5}, "barrier=bollard");
  const Features features = sketch.load();
  REQUIRE(features.points.size() == 1);
  CHECK(features.points[0].kind == PointKind::Lamp);
}

TEST_CASE("The side of the road comes from the option, else tags, else the region") {
  MapSketch sketch;
  CHECK(sketch.load().traffic_side == TrafficSide::Left);
  sketch.way({{0, 0}, {50, 0}}, "highway=primary&driving_side=right");
  CHECK(sketch.load().traffic_side == TrafficSide::Right);
  CHECK(sketch.load({.traffic_side = TrafficSide::Left}).traffic_side == TrafficSide::Left);

  // London, Dover, Tokyo, Mumbai, Bangkok, Singapore, Hong Kong, Nairobi, Cape Town, Auckland, Perth, Kingston
  for (const LonLat left : {LonLat{-0.1, 51.5},
                            {1.31, 51.13},
                            {139.7, 35.7},
                            {72.85, 19.1},
                            {100.5, 13.75},
                            {103.8, 1.3},
                            {114.17, 22.3},
                            {36.8, -1.3},
                            {18.4, -33.9},
                            {174.8, -36.85},
                            {115.9, -31.95},
                            {-76.8, 18}}) {
    CHECK(traffic_side_in_region(left) == TrafficSide::Left);
  }
  // Calais, Cherbourg, Busan, Shenzhen, Yangon, Phnom Penh, Kigali, Kabul, Taipei, Manila, Miami, Nouméa
  for (const LonLat right : {LonLat{1.85, 50.95},
                             {-1.6, 49.64},
                             {129.07, 35.18},
                             {114.06, 22.55},
                             {96.15, 16.8},
                             {104.9, 11.55},
                             {30.06, -1.95},
                             {69.2, 34.5},
                             {121.5, 25},
                             {121, 14.6},
                             {-80.2, 25.8},
                             {166.4, -22.3}}) {
    CHECK(traffic_side_in_region(right) == TrafficSide::Right);
  }
}

}  // namespace
}  // namespace bitumen

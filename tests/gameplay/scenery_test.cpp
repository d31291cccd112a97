#include <catch2/catch.hpp>
#include <set>

#include "formats/file.hpp"
#include "pipeline/gameplay/settling.hpp"
#include "pipeline/layout/fixtures.hpp"
#include "pipeline/layout/layout_features.hpp"
#include "pipeline/layout/layout_gameplay.hpp"
#include "pipeline/spec/materials.hpp"
#include "pipeline/spec/spec.hpp"
#include "tests/gameplay/playground.hpp"
#include "tests/support/scratch.hpp"

namespace bitumen {
namespace {

using Catch::Contains;
using testing::metres_of;
using testing::Playground;

const Lane& lane_through(const LaneGraph& graph, Vec2 p) {
  return *std::ranges::min_element(graph.lanes, {},
                                   [&](const Lane& lane) { return nearest_on(from_path(lane.path), p).distance; });
}

std::multiset<TurnKind> turns_of(const Lane& lane) {
  std::multiset<TurnKind> kinds;
  for (const Turn& turn : lane.turns) kinds.insert(turn.kind);
  return kinds;
}

std::vector<Vec3> places_of(const Gameplay& gameplay, std::string_view prefix) {
  std::vector<Vec3> places;
  for (const Marker& prop : gameplay.props) {
    if (prop.name.starts_with(prefix)) places.push_back(from_glb(prop.position));
  }
  return places;
}

struct Crossroads : Playground {
  Crossroads() {
    Way& main = street("Main \"Street\"", {{-400, 0}, {0, 0}, {200, 0}});
    std::tie(main.lanes_forward, main.lanes_backward, main.width) = std::tuple{2, 2, 14};
    street("Side Street", {{0, -200}, {0, 0}, {0, 200}}, WayClass::Residential);
    features().points.push_back({1, PointKind::TrafficSignals, {-12, 0}});
  }
};

TEST_CASE_METHOD(Crossroads,
                 "lanes turn from their own side, stop short of the junction, and take turns at the light") {
  using enum TurnKind;
  const LaneGraph graph = play().lanes;
  REQUIRE(graph.lanes.size() == 12);
  REQUIRE(graph.signals.size() == 1);
  const Lane& kerbside = lane_through(graph, {-50, 5});
  CHECK(kerbside.way == 1);
  CHECK(kerbside.speed_limit == 14);
  CHECK(glm::distance(kerbside.path.front(), Vec3(-395, 0, -5.25)) < 0.01);
  CHECK(glm::distance(kerbside.path.back(), Vec3(0, 0, -5.25)) < 0.01);
  CHECK(kerbside.exit == Approx(5.5));
  CHECK(turns_of(kerbside) == std::multiset{Straight, Left});
  CHECK(turns_of(lane_through(graph, {-50, 2})) == std::multiset{Straight, Right});
  CHECK(turns_of(lane_through(graph, {-2, 150})) == std::multiset{Back});
  CHECK(&graph.lanes[kerbside.turns.at(0).lane] == &lane_through(graph, {50, 5}));
  const auto phase_at = [&](Vec2 p) { return lane_through(graph, p).light.value_or(Light{0, -1}).phase; };
  CHECK(phase_at({-50, 5}) == 0);
  CHECK(phase_at({50, -5}) == 0);
  CHECK(phase_at({-2, -50}) == 1);
  CHECK(phase_at({50, 5}) == -1);
}

TEST_CASE_METHOD(Crossroads, "lanes.json and junctions.json read back as they were written") {
  const Scratch scratch;
  const std::filesystem::path file = scratch.folder() / "routes.json";
  Gameplay gameplay = play();
  write_file(file, to_json(gameplay.lanes));
  CHECK(to_json(read_lanes(file)) == to_json(gameplay.lanes));
  CHECK(read_lanes(file).lanes.size() == gameplay.lanes.lanes.size());

  gameplay.events.at(0).medals = Medals{1, 2, 3};
  write_file(file, to_json(gameplay.events));
  CHECK(to_json(read_junctions(file)) == to_json(gameplay.events));
  CHECK_THAT(read_junctions(file).at(0).name, Contains("Main \"Street\""));

  write_file(file, R"({"format":1,"signals":[],"lanes":[{"way":1,"left":[7],"path":[[0,0,0],[-0.05,0,1]]}]})");
  CHECK_THROWS_WITH(read_lanes(file), Contains("routes.json") && Contains("leads to no lane"));
}

TEST_CASE_METHOD(Playground, "furniture steps out of the road, and is dropped from buildings, water and centre lines") {
  street("High Street", {{-50, 0}, {50, 0}}).footpath_left = 2;
  features().buildings.push_back({.footprint = {ring_of({{0, 20}, {10, 30}})}});
  features().areas.push_back({.cover = Cover::Water, .shape = {ring_of({{0, 40}, {10, 50}})}});
  features().points = {{1, PointKind::Lamp, {20, 2}}, {2, PointKind::Bollard, {30, 0}},
                       {3, PointKind::Bin, {5, 25}},  {4, PointKind::Bin, {5, 45}},
                       {5, PointKind::Bin, {30, 45}}, {6, PointKind::Bin, {30, 45.1}}};
  const Gameplay gameplay = play();
  REQUIRE(gameplay.props.size() == 2);
  CHECK(gameplay.props[0].name == "SL_1");
  CHECK(glm::distance(from_glb(gameplay.props[0].position), Vec3(20, 4.25, kKerbHeight)) < 0.01);
  CHECK(gameplay.props[1].name == "WB_5");
}

TEST_CASE_METHOD(Playground, "cars park along kerbs and in car parks, clear of every lane and of each other") {
  add_grid();
  for (Way& way : features().ways)
    std::tie(way.kind, way.width) = std::pair{WayClass::Residential, way.id % 2 == 0 ? 7 : 11};
  const Box lot{{20, 20}, {80, 70}};
  features().areas.push_back({.cover = Cover::CarPark, .shape = {ring_of(lot)}});
  const Gameplay gameplay = play();
  const std::vector<Vec3> cars = places_of(gameplay, "PP_");
  CHECK(std::ranges::count_if(cars, [&](Vec3 car) { return lot.contains(car) && car.z == 0; }) > 40);
  CHECK(std::ranges::count_if(cars, [&](Vec3 car) { return !lot.contains(car) && car.z == 0; }) > 100);
  CHECK(std::ranges::count(cars, kKerbHeight, [](Vec3 car) { return car.z; }) > 40);
  std::vector<Polyline> lines{from_path(closed(gameplay.race))};
  for (const Lane& lane : gameplay.lanes.lanes) lines.push_back(from_path(lane.path));
  double nearest = kInfinity;
  for (size_t i = 0; i < cars.size(); ++i) {
    for (const Polyline& line : lines) nearest = std::min(nearest, nearest_on(line, cars[i]).distance);
    for (size_t j = 0; j < i; ++j) nearest = std::min(nearest, glm::distance(cars[i], cars[j]));
  }
  CHECK(nearest > 2);
}

TEST_CASE_METHOD(Playground,
                 "markers settle on the meshed ground and pitch with it, and a prop with none near is dropped") {
  street("High Street", {{-50, 0}, {50, 0}});
  build(Terrain({-600, -600}, 1200, 2, {-60, -60, 60, 60}));
  const double ground = faces_over({7, 100}).at(0).first;
  Gameplay gameplay{.race = {to_glb({7, 100, ground - 0.2})},
                    .props = {{"SL_1", to_glb({7, 100, ground + 0.3})}, {"SL_2", to_glb({7, 100, ground + 5})}}};
  settle_markers(Surfaces({.materials = material_looks(), .chunks = chunks()}), gameplay);
  REQUIRE(gameplay.props.size() == 1);
  CHECK(gameplay.props[0].position.y == Approx(ground));
  CHECK(gameplay.race[0].y == Approx(ground));
  const double slope = (faces_over({7, 100.1}).at(0).first - ground) / 0.1;
  CHECK(slope > 0.05);
  CHECK(gameplay.props[0].forward.y == Approx(slope).margin(0.001));
}

TEST_CASE_METHOD(Playground, "the car park is compiled from its spec, with its convoys' aisles clear") {
  const Spec spec = read_spec(BITUMEN_SPECS_DIR "/woolies_carpark.toml");
  const Layout layout = spec.layout.value_or(Layout());
  features() = features_of(layout, TrafficSide::Left);
  const Site& site = lay_out();
  const Gameplay gameplay = find_gameplay(site, spec.wishes, drawn_gameplay(layout, site));
  CHECK(gameplay.warnings.empty());
  CHECK(metres_of(closed(gameplay.race)) == Approx(850).margin(20));
  CHECK(gameplay.derby.size() == 12);
  CHECK(places_of(gameplay, "PP_").size() > 350);
  CHECK(gameplay.props.size() - places_of(gameplay, "PP_").size() == layout.props.size());

  REQUIRE(gameplay.events.size() == 1);
  CHECK(gameplay.events[0].id == "trolley_run");
  std::set<double> aisles;
  for (const Stream& stream : gameplay.events[0].streams) {
    aisles.insert(stream.path.front().z);
    CHECK(on_road(stream.path));
    CHECK(std::ranges::none_of(places_of(gameplay, ""),
                               [&](Vec3 prop) { return nearest_on(from_path(stream.path), prop).distance < 3; }));
  }
  CHECK(aisles == std::set<double>{-24, -21, 12, 15});

  mesh([&](const Tile& tile, Faults& /*faults*/) {
    return tile.owns({0, 0}) ? build_fixtures(layout, site) : std::vector<Chunk>();
  });
  CHECK(faces_over(layout.trolley_bays.at(0) + 0.1).size() == 2);
}

TEST_CASE("a mistake in a layout is told with its line") {
  const auto [keys, message] = GENERATE(table<std::string, std::string>({
      {"aisles = []", "needs at least one aisle"},
      {"aisles = [{name = 'A', points = [[0, 0], [0, 0]]}]", "within 1 m"},
      {"aisles = [{name = 'A', points = [[0, 0], [0, 500]]}]", "points"},
      {"aisles = [{name = 'A', points = [[0, 0]]}]", "2 to 32"},
  }));
  const Scratch scratch;
  write_file(scratch.folder() / "yard.toml",
             "[layout]\norigin = [0, 0]\nsize = [100, 100]\npaving = [[0, 0], [9, 9]]\n" + keys);
  CHECK_THROWS_WITH(read_spec(scratch.folder() / "yard.toml"), Contains("yard.toml:5") && Contains(message));
}

}  // namespace
}  // namespace bitumen

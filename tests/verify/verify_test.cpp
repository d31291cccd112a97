#include "pipeline/verify/verify.hpp"

#include <catch2/catch.hpp>
#include <glm/geometric.hpp>

#include "formats/glb_writer.hpp"
#include "tests/support/workspace.hpp"

namespace bitumen::verify {
namespace {

using Catch::Contains;

enum TestMaterial : std::uint8_t { kAsphalt, kGrass, kBrick };

/// Distance east, and height.
using Profile = std::vector<glm::vec2>;

void add_quad(Chunk& chunk, TestMaterial material, std::array<glm::vec3, 4> corners) {
  Primitive& primitive = chunk.primitives.emplace_back(Primitive{material, {}, {0, 1, 2, 0, 2, 3}});
  for (const glm::vec3 corner : corners) primitive.vertices.push_back({corner, {0, 1, 0}, {0, 0}});
}

/// A floor that runs east, between two values of z.
Chunk strip(const std::string& name, TestMaterial material, const Profile& profile, float north, float south) {
  Chunk chunk{name, Collision::Solid};
  for (size_t i = 1; i < profile.size(); ++i) {
    const glm::vec2 a = profile[i - 1];
    const glm::vec2 b = profile[i];
    add_quad(chunk, material, {{{a, south}, {b, south}, {b, north}, {a, north}}});
  }
  return chunk;
}

/// A sound level to break: a road 8 m wide runs east through a field, with way 77's one lane down its middle.
struct Field {
  Field() { shape_road({{-70, 0}, {70, 0}}); }

  void shape_road(const Profile& profile) {
    scene.chunks = {strip("road", kAsphalt, profile, -4, 4), strip("north", kGrass, {{-70, 0}, {70, 0}}, -70, -4),
                    strip("south", kGrass, {{-70, 0}, {70, 0}}, 4, 70)};
    lane().path.clear();
    for (const glm::vec2 point : profile) lane().path.emplace_back(point, 0);
  }
  Lane& lane() { return lanes.lanes[0]; }

  void add_wall(float x, float north, float south, float foot) {
    Chunk& wall = scene.chunks.emplace_back(Chunk{"wall", Collision::Solid});
    add_quad(wall, kBrick, {{{x, foot, north}, {x, foot, south}, {x, 9, south}, {x, 9, north}}});
  }

  void write() const {
    write_glb(scene, here.path("level.glb"));
    if (hand_made) return;
    here.write("lanes.json", to_json(lanes));
    here.write("junctions.json", to_json(events));
    here.write("level.json", to_json(LevelInfo{.origin = {0, 0}, .bounds = {-0.0005, -0.0005, 0.0005, 0.0005}}));
  }

  [[nodiscard]] Findings findings() const {
    write();
    return judge(read_level(here.path())).findings;
  }

  /// Requires just one finding, at about that x.
  void require_only(Flaw flaw, double x, const std::string& cause) const {
    const Findings found = findings();
    INFO(to_text({found}));
    REQUIRE(found.size() == 1);
    CHECK(found[0].flaw == flaw);
    CHECK(found[0].at.value().x == Approx(x).margin(2));
    CHECK_THAT(found[0].cause, Contains(cause));
    CHECK(found[0].way == (hand_made ? std::nullopt : std::optional<std::int64_t>(77)));
  }

  testing::Workspace here;
  Scene scene{.materials = {{"asphalt", Surface::Road}, {"grass", Surface::Grass}, {"brick", Surface::Structure}},
              .markers = {{"Spawn", {-60, 0, 0}, {1, 0, 0}}}};
  LaneGraph lanes{{{.way = 77, .speed_limit = 50 / 3.6}}};
  std::vector<CrashEvent> events;
  bool hand_made = false;
};

}  // namespace

TEST_CASE_METHOD(Field, "a sound level has no fault") {
  SECTION("flat") {}
  SECTION("with a wall beside the car") { add_wall(10, 0.95F, 4, 0); }
  SECTION("with just enough headroom") { add_wall(10, -4, 4, 3.45F); }
  SECTION("with a wall at the dead end") { add_wall(69, -4, 4, 0); }
  SECTION("with a steep climb that eases off") {
    shape_road({{-70, 0}, {0, 0}, {10, 2.4}, {20, 4.2}, {30, 5.4}, {40, 6}, {70, 6}});
  }
  CHECK_THAT(to_text({findings()}), Contains("no faults"));
}

TEST_CASE_METHOD(Field, "a gap is caught, with its cause") {
  scene.chunks[0] = strip("west", kAsphalt, {{-70, 0}, {10, 0}}, -4, 4);
  scene.chunks.push_back(strip("east", kAsphalt, {{11, 0}, {70, 0}}, -4, 4));
  const Profile patch = {{10, 0}, {11, 0}};
  SECTION("grass") {
    scene.chunks.push_back(strip("patch", kGrass, patch, -4, 4));
    require_only(Flaw::Gap, 10, "grass of patch-col in place of road");
  }
  SECTION("too narrow") {
    scene.chunks.push_back(strip("patch", kAsphalt, patch, -4, 0.5));
    scene.chunks.push_back(strip("verge", kGrass, patch, 0.5, 4));
    require_only(Flaw::Gap, 10, "under a wheel");
  }
  SECTION("a road that faces down or is not solid, which is also a hole") {
    const bool solid = GENERATE(true, false);
    scene.chunks.push_back(solid ? strip("patch", kAsphalt, patch, 4, -4) : strip("patch", kAsphalt, patch, -4, 4));
    scene.chunks.back().collision = solid ? Collision::Solid : Collision::None;
    const Findings found = findings();
    REQUIRE(found.size() == 2);
    CHECK_THAT(found[0].cause, Contains(solid ? "faces down" : "not solid"));
    CHECK(found[1].flaw == Flaw::Hole);
  }
}

TEST_CASE_METHOD(Field, "a step is caught") {
  shape_road({{-70, 0}, {10, 0}, {10, 0.14}, {70, 0.14}});
  SECTION("in a lane") {}
  SECTION("between two lanes") {
    lanes.lanes.push_back({.way = 78, .path = {{10, 0.14, 0}, {70, 0.14, 0}}});
    lane().path.resize(2);
    lane().turns = {{1, TurnKind::Straight}};
  }
  require_only(Flaw::Step, 10, "0.14 m up");
}

TEST_CASE_METHOD(Field, "an obstruction is caught, however thin") {
  add_wall(10, 0.8F, 0.82F, 0);
  require_only(Flaw::Obstruction, 10, "a building's brick of wall-col");
}

TEST_CASE_METHOD(Field, "low headroom is caught") {
  add_wall(10, -4, 4, 3.3F);
  require_only(Flaw::LowHeadroom, 10, "leaves 3.30 m");
}

TEST_CASE_METHOD(Field, "a grade over 25% is caught") {
  shape_road({{-70, 0}, {10, 0}, {14, 1.08}, {70, 14}});
  require_only(Flaw::Steep, 12, "27%");
}

TEST_CASE_METHOD(Field, "a crest is judged at the speed limit") {
  shape_road({{-70, 0}, {-20, 0}, {10, 2.4}, {70, 2.4}});
  CHECK(findings().empty());
  lane().speed_limit = 100 / 3.6;
  require_only(Flaw::Crest, 10, "100 km/h");
}

TEST_CASE_METHOD(Field, "a hole away from any street is caught") {
  scene.chunks[2] = strip("west", kGrass, {{-70, 0}, {20, 0}}, 4, 70);
  scene.chunks.push_back(strip("east", kGrass, {{20.1, 0}, {70, 0}}, 4, 70));
  require_only(Flaw::Hole, 20, "0.10 m");
}

TEST_CASE_METHOD(Field, "a marker off the surface is caught") {
  scene.markers.push_back({"SL_1", {10, 0, 20}});
  SECTION("floating") {
    scene.markers.back().position.y = 0.14;
    require_only(Flaw::FloatingMarker, 10, "0.14 m over grass");
  }
  SECTION("buried") {
    scene.markers.back().position.y = -0.14;
    require_only(Flaw::BuriedMarker, 10, "0.14 m under grass");
  }
  SECTION("indoors") {
    scene.chunks.push_back(strip("roof", kBrick, {{5, 9}, {15, 9}}, 15, 25));
    require_only(Flaw::BuriedMarker, 10, "inside a building");
  }
}

TEST_CASE_METHOD(Field, "routes are swept as well as lanes") {
  SECTION("the drag strip is two cars wide") {
    scene.markers.push_back({"DragStart", {-50, 0, 0}});
    scene.markers.push_back({"DragEnd", {50, 0, 0}});
    add_wall(10, 2, 4, 0);
    require_only(Flaw::Obstruction, 10, "brick");
  }
  SECTION("a launch keeps off parked cars") {
    events.push_back({.id = "a", .launch = {{{-50, 0, 2}, {50, 0, 2}}}});
    scene.markers.push_back({"PP_1", {10, 0, 3}});
    require_only(Flaw::Obstruction, 10, "PP_1");
  }
  SECTION("a convoy keeps to the road") {
    events.push_back({.id = "a", .launch = {{{-50, 0, 0}, {0, 0, 0}}}, .streams = {{{{10, 0, 0}, {10, 0, 30}}}}});
    require_only(Flaw::Gap, 10, "grass");
  }
}

TEST_CASE_METHOD(Field, "a hand-made level is checked from its GLB alone") {
  hand_made = true;
  scene.markers.push_back(
      {.name = "RacePath",
       .children = {{"a", {-40, 0, -2}}, {"b", {40, 0, -2}}, {"c", {40, 0, 2}}, {"d", {-40, 0, 2}}}});
  CHECK(findings().empty());
  CHECK_THAT(here.gltf_problems("level.glb"), Catch::Equals(""));

  SECTION("the spawn faces a wall") {
    add_wall(-55, -1, 1, 0);
    require_only(Flaw::Obstruction, -55, "brick");
  }
  SECTION("the race meets a wall, unless that leg is a jump") {
    add_wall(10, -4, -1, 0);
    require_only(Flaw::Obstruction, 10, "brick");
    scene.markers.back().children[0].jump = true;
    CHECK(findings().empty());
  }
  SECTION("it breaks the conventions") {
    scene.markers = {{"DragStart"}, {"RacePath"}, {"twin"}, {"twin"}};
    scene.materials[kAsphalt].surface = Surface::Paint;
    CHECK_THAT(to_text({findings()}), Contains("no empty node named Spawn") && Contains("more than one node") &&
                                          Contains("no solid road") && Contains("paint must not be solid") &&
                                          Contains("at least three children") &&
                                          Contains("both DragStart and DragEnd"));
  }
}

TEST_CASE_METHOD(Field, "the command fails on a fault, and gives its way, link, position and picture") {
  add_wall(10, -4, 4, 0);
  write();
  const testing::Ran ran = here.bitumen({"verify", ".", "--json"});
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out, Contains(R"("kind":"obstruction")") && Contains(R"("way":77,"position":[10,0,)") &&
                          Contains("https://www.openstreetmap.org/way/77?") && Contains("mlon=0.000090"));
  CHECK(here.read("bitumen-faults.png").substr(1, 3) == "PNG");

  scene.chunks.pop_back();
  write();
  CHECK(here.bitumen({"verify", "."}).status == 0);
  CHECK_FALSE(here.has("bitumen-faults.png"));
}

TEST_CASE_METHOD(Field, "a GLB that is cut short is refused by name") {
  write();
  const std::string glb = here.read("level.glb");
  here.write("level.glb", glb.substr(0, GENERATE_COPY(as<size_t>(), 0, 16, 200, glb.size() - 4)));
  const testing::Ran ran = here.bitumen({"verify", "."});
  CHECK(ran.status == 1);
  CHECK_THAT(ran.err, Contains("level.glb: not a whole"));
}

TEST_CASE_METHOD(Field, "a GLB gives back a marker's pose, and a mesh with too many vertices for short indices") {
  scene.markers = {{.name = "DragStart", .position = {1, 2, 3}, .forward = {0.48, 0.6, -0.64}, .heights = {2, 2.5}}};
  Primitive& road = scene.chunks[0].primitives[0];
  road.vertices.resize(70'000, {{5, 6, 7}, {0, 1, 0}, {0, 0}});
  road.indices[2] = 69'999;
  write();
  CHECK_THAT(here.gltf_problems("level.glb"), Catch::Equals(""));
  const WrittenLevel level = read_level(here.path());
  CHECK(level.model.faces[0].corners[2] == glm::vec3(5, 6, 7));
  const Marker& marker = level.find_node("DragStart")->marker;
  CHECK(marker.position == glm::dvec3(1, 2, 3));
  CHECK(glm::distance(marker.forward, {0.48, 0.6, -0.64}) < 1e-5);
  CHECK(marker.heights == std::vector{2.0, 2.5});
}

}  // namespace bitumen::verify

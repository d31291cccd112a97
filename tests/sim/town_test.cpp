#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>
#include <thread>

#include "runtime/sim/replay.hpp"
#include "runtime/sim/traffic.hpp"
#include "tests/sim/ground.hpp"
#include "tests/support/workspace.hpp"

namespace bitumen::sim {
namespace {

using Catch::Contains;
using nlohmann::json;

const Path kLoop = {{0, 0, 0}, {0, 0, -120}, {90, 0, -120}, {90, 0, 60}, {0, 0, 60}};

/// A GLB as another tool might write it: a floor that two nodes share, with colours, an image and no normals, and a
/// race path that is a line.
std::string foreign_glb() {
  std::vector<glm::vec3> points = {{-500, 0, 500}, {500, 0, 500}, {0, 0, -900}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
  std::ranges::copy(kLoop, std::back_inserter(points));
  const std::string buffer(reinterpret_cast<const char*>(points.data()), points.size() * sizeof(glm::vec3));
  std::string text = R"({"asset":{"version":"2.0"},"scenes":[{"nodes":[0,1,2,3]}],
    "nodes":[{"name":"floor-col","mesh":0},{"name":"cellar-colonly","mesh":0,"translation":[0,-9,0]},
             {"name":"Spawn","translation":[0,1,0]},{"name":"RacePath","mesh":1}],
    "meshes":[{"primitives":[{"attributes":{"POSITION":0,"COLOR_0":1},"material":0}]},
              {"primitives":[{"attributes":{"POSITION":2},"mode":3}]}],
    "materials":[{"emissiveFactor":[1,0,0],"pbrMetallicRoughness":{"baseColorTexture":{"index":0}}}],
    "textures":[{"source":0}],"images":[{"bufferView":0,"mimeType":"image/png"}],
    "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"},
                 {"bufferView":0,"byteOffset":36,"componentType":5126,"count":3,"type":"VEC3"},
                 {"bufferView":0,"byteOffset":72,"componentType":5126,"count":5,"type":"VEC3"}],
    "bufferViews":[{"buffer":0,"byteLength":132}],"buffers":[{"byteLength":132}]})";
  text.resize((text.size() + 3) / 4 * 4, ' ');
  const auto word = [](size_t value) { return std::string(reinterpret_cast<const char*>(&value), 4); };
  return "glTF" + word(2) + word(28 + text.size() + buffer.size()) + word(text.size()) + "JSON" + text +
         word(buffer.size()) + std::string("BIN\0", 4) + buffer;
}

/// A street each way, with lights at z = -100 on the way north. The player watches from beside it.
struct Street : Ground {
  Street() {
    add_lane({{-2, 0, 190}, {-2, 0, -100}}, "", {{1, TurnKind::Straight}, {3, TurnKind::Left}});
    add_lane({{-2, 0, -100}, {-2, 0, -900}});
    add_lane({{2, 0, -900}, {2, 0, 900}});
    add_lane({{-2, 0, -100}, {-90, 0, -100}});
    lanes.lanes[0].exit = 8;
    lanes.lanes[0].light = kLight;
    lanes.lanes[3].use = LaneUse::Service;
    lanes.signals = {{0, 0, -100}};
    scene.markers[0].position.x = 20;
  }

  static constexpr Light kLight{0, 0};
};

}  // namespace

TEST_CASE_METHOD(Street, "traffic keeps to its side and its limit, stops at red lights and stays near the player") {
  start(0, {.traffic = 12});
  int crossings = 0;
  bool waited = false;
  bool lawful = true;
  run(120, {}, [&] {
    for (const Car& car : world->cars().subspan(1)) {
      const glm::vec3 at = car.body.pose.position;
      lawful = lawful && car.body.held && car.body.speed() < 14.01 && distance(at, position()) <= kTrafficReach &&
               std::abs(at.x - 2 * car.body.pose.forward().z) < 0.01;
      const bool red = world->aspect(kLight) == Aspect::Red;
      waited = waited || (red && at.x < 0 && car.body.speed() == 0 && at.z < -85);
      if (at.x > 0 || at.z >= -90 || car.body.last_pose.position.z < -90) continue;
      ++crossings;
      REQUIRE(!red);
    }
    lawful = lawful && (world->aspect(kLight) == Aspect::Red || world->aspect({0, 1}) == Aspect::Red);
  });
  CHECK(lawful);
  CHECK(waited);
  CHECK(crossings > 5);
  CHECK(world->cars().size() <= 13);
}

TEST_CASE_METHOD(Street, "traffic queues behind what is in its way") {
  scene.markers[0].position.x = -2;
  start(0, {.traffic = 12});
  run(60);
  CHECK(count(EventKind::Impact) == 0);
  std::vector<float> queue{0};
  for (const Car& car : world->cars().subspan(1)) {
    if (car.body.pose.position.x < 0 && car.body.pose.position.z > 0) queue.push_back(car.body.pose.position.z);
  }
  std::ranges::sort(queue);
  REQUIRE(queue.size() > 2);
  CHECK(queue[1] < 10);
  for (size_t i = 1; i < queue.size(); ++i) CHECK(queue[i] - queue[i - 1] > 4.5);
}

TEST_CASE_METHOD(Street, "traffic that is hit leaves its lane for the physics") {
  scene.markers[0].position.x = 2;
  start(40, {.traffic = 24});
  run(4, kFlatOut);
  REQUIRE(count(EventKind::Wreck) > 0);
  CHECK(std::ranges::any_of(world->cars().subspan(1), [](const Car& car) { return car.damage > 0; }));
}

TEST_CASE_METHOD(Ground, "two rivals lap a race path of empties") {
  scene.markers.push_back({"RacePath"});
  for (const glm::dvec3& point : kLoop) scene.markers.back().children.push_back({"corner", point});
  scene.markers[0].position.x = -30;
  start();
  Game game(level, fleet, {});
  while (game.world().seconds() < 60) game.step({});
  REQUIRE(game.world().cars().size() == 3);
  for (const Car& rival : game.world().cars().subspan(1)) {
    CHECK(rival.race_metres > 90 + 540);
    CHECK(rival.resets == 0);
  }
}

TEST_CASE("a level from another tool keeps its look, and its race path may be a line") {
  const Scratch scratch;
  scratch.write(kLevelGlbFile, foreign_glb());
  const Level level = load_level(scratch.folder());
  const Asset& asset = level.asset;
  CHECK(asset.nodes[0].mesh == asset.nodes[1].mesh);
  CHECK(asset.nodes[1].collision == Collision::SolidUnseen);
  CHECK(asset.meshes[0].parts[0].vertices[0].normal == kUp);
  CHECK(asset.meshes[0].parts[0].colours[1] == glm::vec4(0, 1, 0, 1));
  CHECK(asset.materials[0].emissive == glm::vec3(1, 0, 0));
  CHECK(asset.materials[0].colour_image == 0);
  CHECK(asset.images[0].size() == 132);
  CHECK(level.spawn.position.y == Approx(0).margin(1e-4));
  const json result = json::parse(play_to_json(level, make_fleet({}), {}, 60));
  CHECK(result["lap_m"] == 540);
  CHECK(result["laps"] >= 1);
}

TEST_CASE("a car may be stats alone, or have panels and wheels of its own") {
  const Scratch scratch;
  scratch.write("plain/stats.json", R"({"length": 5})");
  scratch.write("bus/stats.json", R"({"role": "bus"})");
  const Primitive part = box_car({}).pieces[0].parts[0];
  write_glb(
      {.materials = {{"paint"}}, .chunks = {{"shell", {}, {part}}, {"det_door", {}, {part}}, {"wheel_rl", {}, {part}}}},
      scratch.folder() / "bus/car.glb");
  const Fleet fleet = load_fleet(scratch.folder());
  CHECK(fleet.pick(1).id == "plain");
  CHECK(fleet.pick(0).pieces[0].high.z == 2.5);
  const std::vector<Piece>& pieces = fleet.find("bus").pieces;
  REQUIRE(pieces.size() == 3);
  CHECK(pieces[1].kind == PieceKind::Panel);
  CHECK(pieces[1].first_vertex == part.vertices.size());
  CHECK(pieces[2].kind == PieceKind::Wheel);
  CHECK(pieces[2].corner == 2);
  CHECK_THROWS_WITH(fleet.find("limo"), Contains("no car 'limo'"));
}

TEST_CASE_METHOD(Ground, "a level that cannot be played says why") {
  scene.markers.clear();
  CHECK_THROWS_WITH(start(), Contains("level.glb: has no node named Spawn"));
  scene.chunks[0].collision = Collision::None;
  CHECK_THROWS_WITH(start(), Contains("level.glb: nothing is solid"));
}

TEST_CASE("lanes and junctions that no level could have are refused by name") {
  const Scratch scratch;
  const auto [from, to, cause] =
      GENERATE(table<std::string, std::string, std::string>({{"-90", "-1e300", "a point is too far from the origin"},
                                                             {"12", "-1e9", "must be a number from"},
                                                             {"30", "1e300", "must be a number from 0 to"}}));
  const auto spoilt = [&, &from = from, &to = to](std::string text) {
    return text.replace(text.find(from), from.size(), to);
  };
  const Path path{{0, 0, 0}, {0, 0, -90}};
  scratch.write(kLanesFile, spoilt(to_json(LaneGraph{{{.path = path, .entry = 30, .exit = 12}}})));
  CHECK_THROWS_WITH(read_lanes(scratch.folder() / kLanesFile), Contains("lanes.json: ") && Contains(cause));
  scratch.write(kJunctionsFile, spoilt(to_json(std::vector{CrashEvent{.launch = {path, 30}, .delay = 12}})));
  CHECK_THROWS_WITH(read_junctions(scratch.folder() / kJunctionsFile), Contains("junctions.json: ") && Contains(cause));
}

TEST_CASE_METHOD(Ground, "a course measures its room only where it is asked, and finds what a survey does") {
  add_wall(-4);
  start();
  const Route route({{-100, 0, 0}, {100, 0, 0}}, false);
  const Course course(route);
  CHECK(course.room(level, 50).left == Approx(4));
  CHECK(course.room(level, 50).right == survey(level, route).room(level, 50).right);
  CHECK(std::ranges::count(course.rooms, true, &std::optional<Course::Room>::has_value) == 1);
}

TEST_CASE("the autopilot laps the bundled levels, the same way on any thread") {
  const std::string id = GENERATE("ibis_reach", "woolies_carpark");
  const testing::Workspace here;
  here.succeed({"build", id, "-o", "level"});
  const std::string printed = here.succeed({"sim", "level", "--mode", "cruise", "--seconds", "200", "--seed", "7"});
  const json result = json::parse(printed);
  CHECK(result["mode"] == "cruise");
  CHECK(result["outcome"] == "timeout");
  CHECK(result["seconds"] == 200);
  CHECK(result["laps"] >= 1);
  CHECK(result["resets"] == 0);
  CHECK(result["distance_m"] > result["lap_m"]);

  const Level level = load_level(here.path("level"));
  const Fleet fleet = make_fleet({});
  std::array<std::string, 3> results;
  {
    std::vector<std::jthread> threads;
    threads.reserve(results.size());
    for (size_t i = 0; i < results.size(); ++i) {
      threads.emplace_back([&, i] { results[i] = play_to_json(level, fleet, {.world = {.seed = 7 + i / 2}}, 200); });
    }
  }
  CHECK(results[0] + '\n' == printed);
  CHECK(results[1] == results[0]);
  if (id == "ibis_reach") CHECK(json::parse(results[2])["distance_m"] != result["distance_m"]);

  Game game(level, fleet, {});
  game.step({});
  if (id == "ibis_reach") CHECK(!game.world().street_name().empty());
}

TEST_CASE("sim refuses what it cannot play") {
  const testing::Workspace here;
  CHECK(here.bitumen({"sim", "nowhere"}).status == 1);
  CHECK_THAT(here.bitumen({"sim", "."}).err, Contains("level.glb"));
  CHECK_THAT(here.bitumen({"sim", ".", "--cars", "garage"}).err, Contains("garage: is not a folder of cars"));
  CHECK(here.bitumen({"sim", ".", "--mode", "golf"}).status == 2);
  CHECK(here.bitumen({"sim", ".", "--seconds", "-1"}).status == 2);
}

}  // namespace bitumen::sim

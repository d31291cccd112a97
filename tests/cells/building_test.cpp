#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "formats/error.hpp"
#include "pipeline/cells/support.hpp"
#include "pipeline/medals/medals.hpp"
#include "pipeline/spec/cell_keys.hpp"
#include "runtime/sim/demolition.hpp"
#include "runtime/sim/game.hpp"
#include "tests/support/sketch.hpp"
#include "tests/support/workspace.hpp"

namespace bitumen {
namespace {

using Catch::Contains;
using testing::Sketch;

CellGraph linked(const Cell& one, const Cell& other) {
  CellGraph graph{.cells = {one, other}};
  link_cells(graph);
  return graph;
}

/// Two streets that cross at the origin, and whatever a test adds.
struct Town {
  Town() {
    map.way({{-140, 0}, {0, 0}, {140, 0}}, "highway=secondary name=High~Street");
    map.way({{0, -140}, {0, 0}, {0, 140}}, "highway=secondary name=Mill~Lane");
  }

  testing::Ran try_build(const std::string& spec, const std::string& threads = "2") const {
    work.write("town.osm", map.xml());
    work.write("town.toml", "extract = \"town.osm\"\n" + spec);
    return work.bitumen({"build", "town.toml", "-o", "level", "--json", "--threads", threads});
  }
  nlohmann::json build(const std::string& spec = "") {
    const testing::Ran ran = try_build(spec);
    INFO(ran.err);
    REQUIRE(ran.status == 0);
    level = sim::load_level(work.path("level"), AssetDetail::Outline);
    return nlohmann::json::parse(ran.out);
  }
  [[nodiscard]] const sim::Structure& only() const {
    REQUIRE(level.structures.all().size() == 1);
    return level.structures.all().front();
  }

  Sketch map{150};
  testing::Workspace work;
  sim::Level level;
};

std::string structure(const std::string& keys, const std::string& at = "[30, -30]") {
  return "[[structure]]\nname = \"Keep\"\nat = " + at + "\n" + keys + "\n";
}

TEST_CASE("the table has four materials, each stronger and heavier than the last") {
  const std::vector<CellMaterial> table = usual_destructibles().materials;
  const std::vector<std::tuple<std::string, float, float>> expected{
      {"timber", 500, 25e3}, {"concrete", 2300, 100e3}, {"reinforced", 2500, 200e3}, {"armour", 7800, 750e3}};
  REQUIRE(table.size() == expected.size());
  for (std::uint8_t i = 0; i < 4; ++i) {
    const auto& [name, density, toughness] = expected[i];
    const sim::Structure two_cubic_metres("", {table, {{.size = {2, 2, 0.5}, .material = i}}});
    CHECK(table[i].name == name);
    CHECK(two_cubic_metres.mass(0) == 2 * density);
    CHECK(two_cubic_metres.strength(0) == 2 * toughness);
  }
}

TEST_CASE("boxes that are a tenth larger find their neighbours, and the overlap says which holds which") {
  const std::vector<CellPair> upper_on_lower{{1, 0}};
  CHECK(linked({}, {{0, 1.09, 0}}).rests == upper_on_lower);
  CHECK(linked({}, {{0, 1.11, 0}}).rests.empty());
  CHECK(linked({{0.5, 1, 0}}, {}).rests == std::vector<CellPair>{{0, 1}});
  CHECK(linked({}, {{0, 1, 0}}).beside.empty());
  CHECK(linked({}, {{1.09, 0.3, 0}}).beside.size() == 1);
  CHECK(linked({}, {{1.09, 0.3, 0}}).rests.empty());
  CHECK(linked({}, {{1.11, 0, 0}}).beside.empty());
  for (const glm::vec3 diagonal : {glm::vec3(1, 1, 0), glm::vec3(1, 0, 1)}) {
    const CellGraph graph = linked({}, {diagonal});
    CHECK(graph.rests.size() + graph.beside.size() == 0);
  }
  const Cell slanted{{1.2, 0, 0}, glm::vec3(1), normalize(glm::vec3(1, 0, 1))};
  CHECK(linked({}, slanted).beside.size() == 1);
}

TEST_CASE("support goes up and sideways, and never down") {
  CHECK_FALSE(first_unsupported(linked({.grounded = true}, {{0, 1, 0}})));
  CHECK_FALSE(first_unsupported(linked({.grounded = true}, {{1, 0, 0}})));
  CHECK(first_unsupported(linked({.grounded = true}, {{0, -1, 0}})) == 1);
}

TEST_CASE("cells are read as they were written, and nonsense is refused") {
  CellGraph graph = linked({{1, 2, 3}, {4, 1, 0.25}, {0.6, 0, 0.8}, 2, true}, {{1, 3, 3}});
  graph.materials = usual_destructibles().materials;
  const std::string text = to_json(graph);
  const CellGraph read = parse_cells(text);
  CHECK(to_json(read) == text);
  CHECK(distance(read.cells[0].along, graph.cells[0].along) < 0.001);
  CHECK(read.rests == graph.rests);
  CHECK_THROWS_AS(parse_cells(text.substr(0, text.size() / 2)), DataError);
  graph.rests.push_back({0, 2});
  CHECK_THROWS_AS(parse_cells(to_json(graph)), DataError);
}

TEST_CASE_METHOD(Town, "a few lines give an 18-storey tower, which is a solid building in the file") {
  map.way(Sketch::box({25, 25}, {45, 45}), "building=yes");
  const std::string spec = structure(R"(stack = [{ room = "flat", repeat = [3, 3], storeys = 18 }]
items = [{ item = "aerial", at = [2, 3] }, { item = "armour_plate", on = "left", at = [1, 0] }])");
  const nlohmann::json report = build(spec);
  const std::vector<Cell>& cells = only().graph.cells;
  CHECK(report["buildings"] == 1);
  CHECK(report["destructible_buildings"] == 1);
  CHECK(report["cells"] == cells.size());
  CHECK(cells.size() > 2000);
  CHECK_FALSE(first_unsupported(only().graph));
  CHECK(distance(cells[cells.size() - 2].centre, {32, 18 * 3.2 + 4.5, -27}) < 0.01);
  CHECK(distance(cells.back().centre, {20.875, 1.1, -29}) < 0.01);

  const Asset::Node& node = *level.find_node(only().node);
  CHECK(node.collision == Collision::Solid);
  for (const Asset::Part& part : level.asset.meshes[node.mesh.value_or(0)].parts) {
    CHECK(level.asset.materials[part.material].surface == Surface::Structure);
  }
  CHECK(work.bitumen({"verify", "level"}).status == 0);
  CHECK(work.gltf_problems("level/level.glb").empty());
  const auto files = work.files_in("level");
  REQUIRE(try_build(spec, "1").status == 0);
  CHECK(work.files_in("level") == files);
}

TEST_CASE_METHOD(Town, "a spec stacks unlike rooms, and has rooms and materials of its own") {
  build(R"([[cell_material]]
name = "timber"
toughness = 1
[[room]]
name = "Cabin"
size = [4, 4, 2.5]
walls = ["timber", 0.1]
ceiling = ["armour", 0.1]
)" + structure(R"(facing = 30
stack = [{ room = "bunker", repeat = [4, 3] }, { room = "cabin", storeys = 2 }])"));
  CHECK(only().graph.materials[0].toughness == 1000);
  CHECK(only().graph.materials[0].density == 500);
  const auto roof = level.structures.cast({30.3, 50, -30.3}, {30.3, 0, -30.3});
  CHECK(roof.value_or(sim::RayHit()).point.y == Approx(8).margin(0.01));
}

TEST_CASE_METHOD(Town, "a structure that cannot stand is an error that names it") {
  const std::string shed = "stack = [{ room = \"shed\" }]\n";
  const auto error = [&](const std::string& spec) {
    const testing::Ran ran = try_build(spec);
    CHECK(ran.status == 1);
    return ran.err;
  };
  CHECK_THAT(error(structure(shed + R"(items = [{ item = "aerial" }, { item = "aerial", at = [9, 0] }])")),
             Contains(R"(town.toml: structure "Keep": item 2 (aerial) at 39.0, 7.3, -30.0 has no path to the ground)"));
  CHECK_THAT(error(structure(shed, "[40, 4]")), Contains("stands on a street"));
  CHECK_THAT(error(structure(shed, "[900, 0]")), Contains("is outside the level"));
  CHECK_THAT(error(structure(shed) + structure(shed)), Contains("overlaps another structure"));
  CHECK_THAT(error(structure(R"(stack = [{ room = "flat", repeat = [6, 6], storeys = 99 }])")),
             Contains("has more than 12000 cells"));
  CHECK_THAT(error(structure(R"(stack = [{ room = "palace" }])")), Contains("town.toml:5:") && Contains("bunker"));
}

TEST_CASE_METHOD(Town, "small sheds are destructible unless the spec says not, and other buildings if it marks them") {
  map.way(Sketch::box({20, 20}, {24, 23}), "building=kiosk");
  map.way(Sketch::box({30, 20}, {33, 23}), "building=yes");
  map.way(Sketch::box({40, 20}, {60, 30}), "building=shed");
  map.way({{20, 50}, {45, 52}, {47, 66}, {33, 64}, {31, 80}, {18, 74}, {20, 50}},
          "building=office height=20 name=Mint");
  map.way(Sketch::box({70, 50}, {80, 60}), "building=house");
  map.node({75, 55}, "amenity=cafe name=Beans");
  CHECK(build()["destructible_buildings"] == 2);
  CHECK(only().graph.cells.size() < 30);
  const size_t triangles = build()["triangles"];
  const nlohmann::json without = build("destructible_sheds = false");
  CHECK(without["destructible_buildings"] == 0);
  CHECK(without["triangles"] == triangles);
  CHECK(level.structures.all().empty());

  const nlohmann::json marked = build(R"(destructible = [{ name = "mint" }, { name = "Beans" }, { name = "Zoo" }])");
  CHECK(marked["destructible_buildings"] == 4);
  CHECK_THAT(marked["warnings"].dump(), Contains("no building in the level has the name \\\"Zoo"));
  for (const sim::Structure& each : level.structures.all()) {
    const std::vector<bool> whole(each.graph.cells.size(), true);
    CHECK(sim::Statics(each).stranded(whole).empty());
    CHECK(sim::Statics(each).overloaded(whole).empty());
  }
}

TEST_CASE_METHOD(Town, "a mapped building that cannot be split soundly stays solid, and is counted") {
  map.way(Sketch::box({20, 20}, {30, 30}), "building=yes height=12 min_height=6 ref=x");
  map.way(Sketch::box({40, 20}, {50, 30}), "building=roof ref=x");
  map.way(Sketch::box({20, 40}, {130, 140}), "building=yes height=90 ref=x");
  const nlohmann::json report = build(R"(destructible = [{ tag = "ref=x" }])");
  std::vector<std::string> reasons;
  for (const nlohmann::json& fault : report["faults"]) {
    if (fault["kind"] == "stays_solid") reasons.push_back(fault["detail"]);
  }
  CHECK(reasons == std::vector<std::string>{"a cell has no path to the ground", "an open roof", "too many cells"});
  CHECK(report["destructible_buildings"] == 0);
  CHECK(level.solids.cast({25, 50, -25}, {25, 10, -25}));
}

TEST_CASE_METHOD(Town, "a junction's blast breaks cells for dollars, the same each time, and they are in its key") {
  const auto spec = [](const std::string& dollars, const std::string& at) {
    return "cell_material = [{ name = \"timber\", dollars = " + dollars + " }]\n" +
           structure("stack = [{ room = \"kiosk\" }]", at);
  };
  const auto key = [&] { return medal_keys(level.events, level.asset, level.folder, {}, "").at(0); };
  const sim::Fleet fleet = sim::make_fleet({});
  const auto play = [&] {
    sim::Game game(level, fleet, {.mode = "junction"});
    game.world().break_cells({{8, 1, -8}, 16, 2});
    while (game.outcome() == sim::Outcome::Playing) game.step(game.autopilot());
    return game.result().score.value_or(sim::Figure()).value;
  };
  build(spec("0", "[11, -11]"));
  const std::string worthless = key();
  const double cars_alone = play();
  build(spec("150", "[11, -11]"));
  CHECK(key() != worthless);
  CHECK(play() == play());
  double worth = 0;
  for (size_t cell = 0; cell < only().graph.cells.size(); ++cell) worth += only().dollars(cell);
  CHECK(play() - cars_alone == Approx(worth).margin(2));
}

}  // namespace
}  // namespace bitumen

#include <algorithm>
#include <catch2/catch.hpp>

#include "formats/asset.hpp"
#include "formats/glb_writer.hpp"
#include "tests/support/sketch.hpp"
#include "tests/support/workspace.hpp"

namespace bitumen::testing {
namespace {

using Catch::Contains;
using Points = std::vector<glm::dvec3>;

/// A level that the real program built and proved. Points are east, north and up.
class Dressed {
 public:
  Dressed(const Workspace& here, const Sketch& map, const std::string& spec) {
    here.write("town.osm", map.xml());
    here.write("town.toml", "extract = 'town.osm'\ntraffic_side = 'left'\n" + spec);
    const Ran ran = here.bitumen({"build", "town.toml", "-o", "level"});
    INFO(ran.err);
    REQUIRE(ran.status == 0);
    warnings = ran.err;
    CHECK_THAT(here.succeed({"verify", "level"}), Contains("no faults"));
    asset_ = read_asset(here.path("level/level.glb"));
  }

  [[nodiscard]] Points places(const std::string& name) const {
    Points found;
    for (const Asset::Node& node : asset_.nodes) {
      if (node.mesh && node.marker.name.starts_with(name)) found.push_back(in_plan(node.world[3]));
    }
    return found;
  }

  [[nodiscard]] Points corners(const std::string& name) const {
    Points found;
    for (const Asset::Node& node : asset_.nodes) {
      if (!node.mesh || !node.marker.name.starts_with(name)) continue;
      for (const Asset::Part& part : asset_.meshes[*node.mesh].parts) {
        for (const Vertex& v : part.vertices) found.push_back(in_plan(node.world * glm::dvec4(v.position, 1)));
      }
    }
    return found;
  }

  std::string warnings;

 private:
  static glm::dvec3 in_plan(glm::dvec3 p) { return {p.x, -p.z, p.y}; }

  Asset asset_;
};

std::pair<double, double> range_of(const Points& points, int axis) {
  REQUIRE(!points.empty());
  const auto [low, high] = std::ranges::minmax(points, {}, [&](glm::dvec3 p) { return p[axis]; });
  return {low[axis], high[axis]};
}

/// One street 8 m wide, along the x axis.
Sketch high_street(const std::string& kind = "secondary") {
  Sketch map;
  map.way({{-180, 0}, {0, 0}, {180, 0}}, "highway=" + kind + " width=8 sidewalk=both");
  return map;
}

/// A wall that is `length` long and 10 high.
void write_wall(const std::filesystem::path& path, float length, const std::string& picture) {
  Primitive wall{.indices = {0, 1, 2}};
  for (const glm::vec3 p : {glm::vec3(0), {length, 0, 0}, {0, 10, 0}}) wall.vertices.push_back({p, {0, 0, 1}, {0, 0}});
  write_glb({.materials = {{.name = "mural", .texture = 0}},
             .chunks = {{"wall", Collision::None, {wall}}},
             .textures = {{.name = "mural", .file = picture}}},
            path);
}

}  // namespace

TEST_CASE("a mapped tree stands on the ground, and gives way to lanes, walls and water") {
  Sketch map = high_street();
  map.way(Sketch::box({20, 20}, {40, 40}), "building=yes height=12");
  map.way(Sketch::box({-60, 20}, {-20, 60}), "natural=water");
  for (const Sketch::Point at : {Sketch::Point(100, 3), {30, 30}, {-40, 40}, {43, 30}})
    map.node(at, "natural=tree genus=Ficus");
  const Dressed level(Workspace(), map, "detail = 'low'");
  const Points figs = level.places("fig");
  REQUIRE(figs.size() == 2);
  CHECK(range_of(figs, 1).first == Approx(5.15).margin(0.05));
  CHECK(range_of(figs, 2).first == Approx(0.14).margin(0.005));
  CHECK(range_of(level.corners("fig"), 0).first >= 40);
  CHECK(std::ranges::none_of(level.corners("fig"), [](glm::dvec3 p) { return p.y < 4 && p.z < 4.5; }));
  CHECK(level.corners("posts").size() == 16);
}

TEST_CASE("a style fills in trees and power lines, which low detail leaves out") {
  const Workspace here;
  Sketch map = high_street("residential");
  map.way(Sketch::box({-150, 30}, {0, 150}), "leisure=park");
  map.way(Sketch::box({-150, 90}, {0, 150}), "leisure=pitch");
  here.write("styles/palms.toml",
             "base = 'brisbane'\n[streets]\nstreet_trees = { palm = 1 }\npark_trees = { conifer = 1 }");
  const Dressed own(here, map, "style = 'palms'");
  CHECK(own.places("palm").size() > 4);
  CHECK(range_of(own.places("palm"), 1).second < -4);
  CHECK(own.places("conifer").size() > 10);
  CHECK(range_of(own.places("conifer"), 1).second < 90);
  CHECK(own.places("power_pole").size() == 10);
  CHECK(range_of(own.places("power_pole"), 1).first > 4);
  CHECK(range_of(own.corners("wires"), 2).first == Approx(7.85).margin(0.2));

  CHECK(Dressed(here, map, "").places("power_pole").empty());
  const Dressed lean(here, map, "style = 'palms'\ndetail = 'low'");
  for (const char* name : {"palm", "conifer", "power_pole", "wires"}) CHECK(lean.places(name).empty());
}

TEST_CASE("signals reach over their lanes, seats step off the road, and fences open for a street") {
  Sketch map = high_street();
  map.way({{0, -150}, {0, 0}, {0, 150}}, "highway=secondary width=8 sidewalk=both");
  map.node({0, 0}, "highway=traffic_signals");
  map.node({60, 1}, "highway=bus_stop shelter=yes");
  map.node({90, -3}, "amenity=bench");
  map.way({{-80, -40}, {-80, 40}}, "barrier=fence");
  map.way({{-120, -40}, {-120, 40}}, "barrier=wall height=2");
  const Dressed level(Workspace(), map, "");
  CHECK(level.places("signal").size() == 4);
  CHECK(std::ranges::any_of(level.corners("signal"), [](glm::dvec3 p) { return p.x < -5 && p.y > 0 && p.y < 3; }));
  CHECK(range_of(level.corners("bus_shelter"), 1).first > 4);
  CHECK(range_of(level.corners("bench"), 1).second < -4);
  CHECK(level.places("fence").size() > 18);
  CHECK(range_of(level.corners("walls"), 2).second == Approx(2.14).margin(0.01));
  for (const char* name : {"fence", "walls"})
    CHECK(std::ranges::none_of(level.corners(name), [](glm::dvec3 p) { return std::abs(p.y) < 5; }));
}

TEST_CASE("landmarks are found by tag, name and start of name") {
  const Workspace here;
  Sketch map;
  map.way(Sketch::box({-50, -190}, {50, 190}), "natural=water");
  for (const double y : {-6.0, 6.0}) {
    map.way({{-180, y}, {-90, y}}, "highway=primary width=7");
    map.way({{-90, y}, {90, y}}, "highway=primary width=7 bridge=yes layer=1 name=Long~Bridge");
    map.way({{90, y}, {180, y}}, "highway=primary width=7");
  }
  map.way({{-160, 60}, {-80, 60}}, "highway=footway name=Vine~Walk");
  map.way({{80, 60}, {158, 60}}, "highway=pedestrian name=King~Street~Mall");
  map.node({140, -8}, "attraction=big_wheel");
  const Dressed level(here, map, R"(landmark = [{ kind = "truss", name = "long bridge" },
    { kind = "arbour", name = "Vine Walk" }, { kind = "canopies", name_starts = "King Street" },
    { kind = "wheel", tag = "attraction=big_wheel", height = 40 }, { kind = "arbour", name = "Vine" }])");
  CHECK_THAT(level.warnings, Contains(R"(arbour: nothing in the level has the name "Vine")"));
  CHECK(level.places("truss").size() == 1);
  CHECK(range_of(level.corners("truss"), 1).first < -9.5);
  CHECK(range_of(level.corners("truss"), 1).second > 9.5);
  CHECK(level.places("arbour").size() == 40);
  CHECK(level.places("canopy").size() == 6);
  CHECK(range_of(level.corners("ferris_wheel"), 2).second == Approx(40).margin(1));
  CHECK(range_of(level.places("ferris_wheel"), 1).second < -12);
  CHECK_THAT(here.gltf_problems("level/level.glb"), Catch::Equals(""));
}

TEST_CASE("a user's model takes a building's place, and shrinks out of a street") {
  const Workspace here;
  Sketch map = high_street();
  const std::string spec = "[[landmark]]\nkind = 'model'\nfile = 'hall.glb'\nreplace = true\nfacing = 90\nosm = 'way/" +
                           std::to_string(map.way(Sketch::box({20, 10}, {40, 30}), "building=yes")) + "'\n";
  CHECK(Dressed(here, map, "").places("buildings").size() == 1);
  const std::string picture = here.read("level/map.png");
  write_wall(here.path("hall.glb"), 10, picture);
  const Dressed level(here, map, spec + "height = 20");
  CHECK(level.places("buildings").empty());
  CHECK(here.read("level/level.glb").find(picture) != std::string::npos);
  CHECK(range_of(level.corners("model"), 1).first == Approx(10).margin(0.1));
  CHECK(range_of(level.corners("model"), 2).second == Approx(20).margin(0.1));
  CHECK_THAT(here.gltf_problems("level/level.glb"), Catch::Equals(""));

  write_wall(here.path("hall.glb"), 42, picture);
  CHECK_THAT(Dressed(here, map, spec).warnings, Contains("shrunk to 70%"));
}

TEST_CASE("a bad style or landmark is refused with its file and cause") {
  const auto [spec, message] = GENERATE(table<std::string, std::string>(
      {{"style = 'paris'", "no such style"},
       {"style = 'bad.toml'", "bad.toml:2: `streets.kerb_share` must be a number from 0 to 1"},
       {"[[landmark]]\nkind = 'wheel'", "needs one of the keys"},
       {"[[landmark]]\nkind = 'wheel'\nosm = '12'", "town.toml:4: `landmark.osm` must be as in"},
       {"[[landmark]]\nkind = 'arbour'\nname = 'A'\nheight = 20", "does not go with this kind"},
       {"[[landmark]]\nkind = 'model'\ntag = 'building=yes'\nfile = 'lost.glb'", "lost.glb"}}));
  const Workspace here;
  here.write("town.osm", grid_town().xml());
  here.write("bad.toml", "[streets]\nkerb_share = 2");
  here.write("town.toml", "extract = 'town.osm'\n" + spec);
  const Ran ran = here.bitumen({"build", "town.toml"});
  CHECK(ran.status == 1);
  CHECK_THAT(ran.err, Contains(message));
}

}  // namespace bitumen::testing

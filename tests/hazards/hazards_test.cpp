// Small extracts, each with one thing that trips tools which turn maps into 3D. Every one must also verify clean.

#include <catch2/catch.hpp>

#include "pipeline/verify/sweep.hpp"
#include "pipeline/verify/verify.hpp"
#include "tests/support/sketch.hpp"
#include "tests/support/workspace.hpp"

namespace bitumen::testing {
namespace {

/// A level as the real program builds it, to probe in metres east and north.
class Built {
 public:
  explicit Built(const std::string& xml) : level_(build(xml)), grid_(level_.model) {
    CHECK_THAT(to_text(verify::judge(level_)), Catch::EndsWith("no faults\n"));
  }
  explicit Built(const Sketch& sketch) : Built(sketch.xml()) {}

  [[nodiscard]] std::string surface(Sketch::Point at) const {
    return std::string(name_of(floors(at).back().part->surface.value()));
  }
  [[nodiscard]] double height(Sketch::Point at) const { return floors(at).back().height; }
  /// From the lowest up.
  [[nodiscard]] std::vector<double> roads(Sketch::Point at) const {
    std::vector<double> heights;
    for (const auto& floor : floors(at)) {
      const bool repeat = !heights.empty() && floor.height - heights.back() < 0.01;
      if (floor.part->surface == Surface::Road && !repeat) heights.push_back(floor.height);
    }
    return heights;
  }
  [[nodiscard]] bool drives(Sketch::Point from, Sketch::Point to) const {
    return sweep({.path = {{from.x, 0, -from.y}, {to.x, 0, -to.y}}}, grid_).empty();
  }
  [[nodiscard]] std::map<std::string, size_t> files() const { return here_.files_in("level"); }

 private:
  verify::WrittenLevel build(const std::string& xml) {
    here_.write("case.osm", xml);
    here_.succeed({"build", "case.osm", "-o", "level", "--strict"});
    return verify::read_level(here_.path("level"));
  }
  [[nodiscard]] std::vector<verify::FaceGrid::Crossing> floors(Sketch::Point at) const {
    auto crossings = grid_.plumb({at.x, 0, -at.y});
    std::erase_if(crossings, [](const auto& c) {
      return c.lie != verify::Lie::Floor || !(c.part->solid || c.part->surface == Surface::Water);
    });
    REQUIRE_FALSE(crossings.empty());
    return crossings;
  }

  Workspace here_;
  verify::WrittenLevel level_;
  verify::FaceGrid grid_;
};

/// One street runs east through the origin.
struct Street {
  Street() { map.way({{-180, 0}, {0, 0}, {180, 0}}, "highway=residential"); }

  /// A street that runs north across it at x = 50, with other tags on its middle.
  void cross(const std::string& tags) {
    map.way({{50, -180}, {50, -30}}, "highway=secondary");
    map.way({{50, -30}, {50, 30}}, "highway=secondary " + tags);
    map.way({{50, 30}, {50, 180}}, "highway=secondary");
  }

  Sketch map;
};

auto about(double metres) { return Approx(metres).margin(0.3); }

}  // namespace

TEST_CASE_METHOD(Street, "parts replace their outline, and what they leave is no taller than the lowest") {
  map.way(Sketch::box({20, 20}, {80, 50}), "building=yes height=90");
  map.way(Sketch::box({20, 20}, {40, 50}), "building:part=yes height=12");
  map.way(Sketch::box({40, 20}, {60, 50}), "building:part=yes height=45");
  const Built level(map);
  CHECK(level.height({30, 35}) == about(12));
  CHECK(level.height({50, 35}) == about(45));
  CHECK(level.surface({70, 35}) == "structure");
  CHECK(level.height({70, 35}) < 12.3);
}

TEST_CASE_METHOD(Street, "a passage goes through its building at grade") {
  map.way({{0, 0}, {0, 40}}, "highway=residential");
  map.way({{0, 40}, {0, 70}}, "highway=residential tunnel=building_passage");
  map.way({{0, 70}, {0, 120}}, "highway=residential");
  map.way(Sketch::box({-30, 40}, {30, 70}), "building=office height=18");
  const Built level(map);
  CHECK(level.drives({0, 20}, {0, 100}));
  CHECK(level.height({0, 55}) == about(18));
}

TEST_CASE_METHOD(Street, "a car drives under an open roof") {
  map.way(Sketch::box({40, -12}, {70, 12}), "building=roof");
  const Built level(map);
  CHECK(level.drives({20, 0}, {90, 0}));
  CHECK(level.surface({55, 0}) == "structure");
}

TEST_CASE_METHOD(Street, "a courtyard is open to the sky") {
  map.relation({map.way(Sketch::box({20, 20}, {80, 80}))}, {map.way(Sketch::box({40, 40}, {60, 60}))},
               "building=yes height=15");
  const Built level(map);
  CHECK(level.height({30, 50}) == about(15));
  CHECK(level.height({50, 50}) == about(0));
}

TEST_CASE_METHOD(Street, "heights are read as mappers type them") {
  const auto [tag, metres] = GENERATE(table<std::string, double>(
      {{"height=17,5", 17.5}, {"height=21~m", 21}, {"height=100~ft", 30.48}, {"height=40'", 12.19}}));
  map.way(Sketch::box({20, 20}, {60, 60}), "building=commercial " + tag);
  CHECK(Built(map).height({40, 40}) == about(metres));
}

TEST_CASE_METHOD(Street, "an underground building is hidden, but not one that only has a negative layer") {
  map.way(Sketch::box({20, 20}, {60, 60}), "building=yes location=underground");
  map.way(Sketch::box({80, 20}, {120, 60}), "building=yes layer=-1");
  const Built level(map);
  CHECK(level.surface({40, 40}) != "structure");
  CHECK(level.surface({100, 40}) == "structure");
}

TEST_CASE_METHOD(Street, "things that are mapped on the road give way to it") {
  map.way(Sketch::box({20, -1}, {50, 30}), "building=yes height=10");
  map.way({{-40, -20}, {-40, 20}}, "barrier=fence");
  map.node({-20, 0.5}, "natural=tree");
  map.node({-60, 0.5}, "highway=street_lamp");
  const Built level(map);
  CHECK(level.drives({-100, 0}, {100, 0}));
  CHECK(level.height({35, 20}) == about(10));
}

TEST_CASE_METHOD(Street, "degenerate shapes still build") {
  map.way({{0, 0}, {0, 40}, {0.001, 40}, {0, 90}, {3, 20}}, "highway=residential");
  map.way({{-90, 60}, {-90, 60}}, "highway=residential");
  map.way({{40, 20}, {80, 60}, {80, 20}, {40, 60}, {40, 20}}, "building=yes");
  map.way({{100, 20}, {120, 20}, {140, 20}, {100, 20}}, "building=yes");
  CHECK(Built(map).drives({0, 0}, {0, 80}));
}

TEST_CASE_METHOD(Street, "missing nodes split a way, and no road is invented across the hole") {
  map.way({{-150, 80}, {-50, 80}, {0, 150}, {50, 80}, {150, 80}}, "highway=residential");
  map.lose_node({0, 150});
  const Built level(map);
  CHECK(level.surface({-100, 80}) == "road");
  CHECK(level.surface({100, 80}) == "road");
  CHECK(level.surface({0, 80}) == "grass");
}

TEST_CASE_METHOD(Street, "only roads that exist are built") {
  const auto [tags, surface] = GENERATE(table<std::string, std::string>({{"highway=proposed", "grass"},
                                                                         {"highway=construction", "grass"},
                                                                         {"highway=raceway", "road"},
                                                                         {"highway=busway", "road"},
                                                                         {"highway=residential level=-1", "road"}}));
  map.way({{-100, 80}, {100, 80}}, tags);
  CHECK(Built(map).surface({0, 80}) == surface);
}

TEST_CASE_METHOD(Street, "a roundabout has an island") {
  map.way({{0, 0}, {0, 60}}, "highway=residential");
  map.way({{0, 60}, {14, 66}, {20, 80}, {14, 94}, {0, 100}, {-14, 94}, {-20, 80}, {-14, 66}, {0, 60}},
          "highway=residential junction=roundabout");
  const Built level(map);
  CHECK(level.surface({20, 80}) == "road");
  CHECK(level.surface({0, 80}) == "grass");
}

TEST_CASE_METHOD(Street, "an overpass clears the street below") {
  cross("bridge=yes layer=1");
  const Built level(map);
  const std::vector<double> roads = level.roads({50, 0});
  REQUIRE(roads.size() == 2);
  CHECK(roads[0] == about(0));
  CHECK(roads[1] > 4.5);
  CHECK(level.height({50, 170}) == about(0));
}

TEST_CASE_METHOD(Street, "a tunnel dives under the street above, with ground over its roof") {
  cross("tunnel=yes layer=-1");
  const Built level(map);
  const std::vector<double> roads = level.roads({50, 0});
  REQUIRE(roads.size() == 2);
  CHECK(roads[0] < -4.5);
  CHECK(roads[1] == about(0));
  CHECK(level.surface({50, 18}) == "grass");
}

TEST_CASE_METHOD(Street, "a link shares the deck of its viaduct until they part") {
  map.way({{50, -190}, {50, -60}}, "highway=trunk oneway=yes");
  map.way({{50, -60}, {50, -20}, {50, 60}}, "highway=trunk oneway=yes bridge=yes layer=1");
  map.way({{50, 60}, {50, 190}}, "highway=trunk oneway=yes");
  map.way({{50, -20}, {58, 30}, {72, 70}}, "highway=trunk_link oneway=yes bridge=yes layer=1");
  map.way({{72, 70}, {130, 180}}, "highway=trunk_link oneway=yes");
  const Built level(map);
  CHECK(level.surface({53, 8}) == "road");
  CHECK(level.height({54.5, 8}) == Approx(level.height({50, 8})).margin(0.1));
  CHECK(level.height({50, 8}) > 4.5);
}

TEST_CASE_METHOD(Street, "the sea is on the right of the coastline, below its bank") {
  map.way({{-400, -60}, {0, -50}, {400, -60}}, "natural=coastline");
  const Built level(map);
  CHECK(level.surface({0, -120}) == "water");
  CHECK(level.height({0, -120}) < -0.5);
  CHECK(level.surface({0, 120}) == "grass");
}

TEST_CASE_METHOD(Street, "a lake comes in two ways, and has an island") {
  map.relation({map.way({{20, 30}, {140, 30}, {140, 150}}), map.way({{20, 30}, {20, 150}, {140, 150}})},
               {map.way(Sketch::box({60, 70}, {100, 110}))}, "natural=water");
  const Built level(map);
  CHECK(level.surface({40, 90}) == "water");
  CHECK(level.surface({80, 90}) == "grass");
}

TEST_CASE_METHOD(Street, "a river of which the extract holds only two banks is water, with a bridge over it") {
  constexpr std::int64_t kLeftOut = 9999;
  map.relation({map.way({{-400, 60}, {400, 60}}), kLeftOut, map.way({{400, 110}, {-400, 110}})}, {},
               "natural=water water=river");
  map.way({{0, 0}, {0, 55}}, "highway=residential");
  map.way({{0, 55}, {0, 115}}, "highway=residential bridge=yes layer=1");
  map.way({{0, 115}, {0, 180}}, "highway=residential");
  const Built level(map);
  CHECK(level.surface({80, 85}) == "water");
  CHECK(level.surface({80, 150}) == "grass");
  CHECK(level.surface({0, 85}) == "road");
}

TEST_CASE("a metre is a metre in the far north, and ids may be past 32 bits") {
  Sketch map(200, {18.9, 69.6}, 9'000'000'000);
  map.way({{-180, 0}, {180, 0}}, "highway=residential");
  map.way(Sketch::box({120, 120}, {160, 160}), "building=commercial");
  const Built level(map);
  CHECK(level.surface({120.5, 159.5}) == "structure");
  CHECK(level.surface({119.5, 140}) != "structure");
  CHECK(level.surface({140, 160.5}) != "structure");
}

TEST_CASE("ways may come before their nodes") {
  CHECK(Built(grid_town().xml(true)).files() == Built(grid_town()).files());
}

TEST_CASE("what an editor deleted is gone, and what it added is built") {
  Sketch map(200, {20, 10}, -1000);
  map.way({{-180, 0}, {180, 0}}, "highway=residential");
  const std::string deleted = "<way id=\"" + std::to_string(map.way({{-90, 80}, {90, 80}}, "highway=primary")) + '"';
  std::string xml = map.xml();
  const Built level(xml.replace(xml.find(deleted), deleted.size(), deleted + " action=\"delete\""));
  CHECK(level.surface({0, 0}) == "road");
  CHECK(level.surface({0, 80}) == "grass");
}

}  // namespace bitumen::testing

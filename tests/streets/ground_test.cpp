#include <catch2/catch.hpp>

#include "tests/support/town.hpp"

namespace bitumen {
namespace {

using testing::Town;

/// Rises northward by `grade`.
Terrain hillside(double grade) {
  const auto top = static_cast<float>(1200 * grade);
  return {{-600, -600}, 1200, 2, {0, 0, top, top}};
}

bool painted(const Town& town, Vec2 p) {
  for (const Chunk& chunk : town.chunks()) {
    for (const Primitive& part : chunk.primitives) {
      const auto corner = [&](size_t i) { return Vec2(from_glb(part.vertices[part.indices[i]].position)); };
      for (size_t i = 0; i < part.indices.size() && static_cast<Material>(part.material) == Material::Paint; i += 3) {
        if (contains({{corner(i), corner(i + 1), corner(i + 2)}}, p)) return true;
      }
    }
  }
  return false;
}

TEST_CASE("a deck keeps its height where a tile's border runs along it") {
  Town town;
  const double border = tiles_of(town.features().world()).at(2).box.min.x;
  town.add({{-300, 0}, {300, 0}});
  town.add({{border - 2, -200}, {border + 2, 200}}, WayClass::Primary, Structure::Bridge);
  town.add({{border - 2, -200}, {border - 2, -300}});
  town.add({{border + 2, 200}, {border + 2, 300}});
  const Site& site = town.build();
  site.network().for_each_segment([&](std::uint32_t segment) {
    const Vec3 middle = site.network().point(segment, 0.4);
    if (site.network().stations[segment].carrier != Carrier::Bridge) return;
    CHECK(town.faces_over(middle).back().first == Approx(middle.z).margin(0.05));
  });
}

TEST_CASE("no facet of a hairpin on a steep hill is too steep to drive") {
  Town town;
  town.add({{-120, -22}, {0, -4}, {3, 0}, {0, 4}, {-120, 22}});
  town.build(hillside(0.6));
  double steepest = 0;
  for (const Chunk& chunk : town.chunks()) {
    for (const Primitive& part : chunk.primitives) {
      const auto corner = [&](size_t i) { return from_glb(part.vertices[part.indices[i]].position); };
      for (size_t i = 0; i < part.indices.size() && static_cast<Material>(part.material) == Material::Asphalt; i += 3) {
        const Vec3 normal = glm::cross(corner(i + 1) - corner(i), corner(i + 2) - corner(i));
        steepest = std::max(steepest, glm::length(Vec2(normal)) / normal.z);
      }
    }
  }
  CHECK(steepest > 0.1);
  CHECK(steepest < 0.25);
}

TEST_CASE("a driveway that cannot pass under the street which it leaves is cut short, and the street is unharmed") {
  Town town;
  town.add({{-200, 0}, {0, 0}, {200, 0}});
  town.add({{0, 0}, {3, 6}, {6, -30}, {6, -90}}, WayClass::Service, Structure::Tunnel).layer = -1;
  town.add({{-100, -8}, {100, -8}});
  town.build();
  REQUIRE(town.faults().size() == 1);
  CHECK(town.faults()[0].kind == FaultKind::WayGaveWay);
  CHECK(town.faults()[0].id.number == 2);
  CHECK(town.faces_over({4.3, -8.1}).back().second == Material::Asphalt);
}

TEST_CASE("a side street has a stop line across its arriving lane only, and the main street has none") {
  Town town;
  const TrafficSide side = town.features().traffic_side = GENERATE(TrafficSide::Left, TrafficSide::Right);
  town.add({{-100, 0}, {0, 0}, {100, 0}});
  town.add({{0, 0}, {0, -100}}, WayClass::Residential);
  town.build();
  CHECK(painted(town, {-2, -6}) == (side == TrafficSide::Left));
  CHECK(painted(town, {2, -6}) == (side == TrafficSide::Right));
  for (const Vec2 p : {Vec2(-6, 2), Vec2(-6, -2), Vec2(6, 2), Vec2(6, -2)}) CHECK_FALSE(painted(town, p));
}

TEST_CASE("the main street has a stop line where lights are mapped some way before the junction") {
  Town town;
  town.features().traffic_side = TrafficSide::Left;
  town.add({{-100, 0}, {0, 0}, {100, 0}});
  town.add({{0, 0}, {0, -100}}, WayClass::Residential);
  const double before = GENERATE(0, 25, 40);
  town.features().points = {{.kind = PointKind::TrafficSignals, .at = {-before, 0}}};
  town.build();
  CHECK(painted(town, {-10.5, 2}) == (before < 30));
}

TEST_CASE("a busway is red, and the land is paved round a tower but not round a house") {
  Town town;
  town.add({{-100, 0}, {100, 0}}, WayClass::Busway);
  town.features().buildings = {{.footprint = {ring_of({{0, 20}, {10, 30}})}, .height = 60},
                               {.use = BuildingUse::House, .footprint = {ring_of({{60, 20}, {70, 30}})}}};
  town.build();
  CHECK(town.faces_over({1, 1}).at(0).second == Material::Busway);
  CHECK(town.faces_over({5.3, 15}).at(0).second == Material::Yard);
  CHECK(town.faces_over({65.3, 15}).at(0).second == Material::Grass);
}

}  // namespace
}  // namespace bitumen

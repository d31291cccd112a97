#include "pipeline/buildings/buildings.hpp"

#include <catch2/catch.hpp>
#include <random>

#include "pipeline/textures/layout.hpp"
#include "tests/buildings/estate.hpp"

namespace bitumen {
namespace {

using testing::Estate;
using testing::Heights;
using testing::kFoundation;

TEST_CASE_METHOD(Estate, "a building with a courtyard is one closed solid with its faces outward") {
  Ring yard = ring_of({{10, 10}, {20, 20}});
  std::ranges::reverse(yard);
  put({ring_of({{0, 0}, {30, 30}}), yard}, 12);
  raise();
  CHECK(heights_over({5, 5}) == Heights{kFoundation, 12});
  CHECK(heights_over({15, 15}).empty());
  CHECK(closed());
  CHECK(volume() == Approx(800 * (12 - kFoundation) + 160 * 0.6 * 0.45 / 2));
  CHECK(faults().empty());
}

TEST_CASE_METHOD(Estate, "parts replace their outline, whose rest is no taller than the lowest of them") {
  put({0, 0}, {60, 20}, 80);
  put_part({0, 0}, {20, 20}, 0, 80);
  put_part({20, 0}, {40, 20}, 6, 15);
  raise();
  CHECK(heights_over({10, 10}) == Heights{kFoundation, 80});
  CHECK(heights_over({30, 10}) == Heights{6, 15});
  CHECK(heights_over({50, 10}) == Heights{kFoundation, 15});
}

TEST_CASE_METHOD(Estate, "an outline holds up a dome that is its only part") {
  put({0, 0}, {30, 30}, 40);
  put_part({10, 10}, {20, 20}, 25, 40);
  raise();
  CHECK(heights_over({15, 15}) == Heights{kFoundation, 25, 25, 40});
}

TEST_CASE_METHOD(Estate, "a tower's facade does not depend on its parts") {
  Estate plain;
  plain.put({0, 0}, {30, 30}, 150);
  plain.raise();
  put({0, 0}, {30, 30}, 150);
  put_part({0, 0}, {30, 30}, 0, 12);
  raise();
  CHECK(facades() == plain.facades());
}

TEST_CASE_METHOD(Estate, "overlapping buildings whose walls coincide have one facade") {
  for (int i = 0; i < 12; ++i) put({i * 10, 0}, {i * 10 + 15, 20 + i}, 10 + i);
  raise();
  REQUIRE(facades().size() == 1);
  // One picture runs along the shared wall.
  std::set<std::pair<long, long>> shifts;
  for (const Vertex& vertex : vertices_of(*facades().begin())) {
    if (vertex.normal.z < 0.99) continue;
    shifts.emplace(std::lround(100 * (vertex.uv.x - vertex.position.x)),
                   std::lround(100 * (vertex.uv.y + vertex.position.y)));
  }
  CHECK(shifts.size() == 1);
}

TEST_CASE_METHOD(Estate, "with no height mapped, use and footprint decide it") {
  put({0, 0}, {4, 5}, std::nullopt, BuildingUse::Unknown);
  put({20, 0}, {30, 14}, std::nullopt, BuildingUse::Unknown);
  put({50, 0}, {90, 14}, std::nullopt, BuildingUse::Apartments);
  raise();
  CHECK(heights_over({2, 2}).back() < 3.5);
  CHECK(heights_over({25, 7}).back() == Approx(7).margin(2));
  CHECK(heights_over({70, 7}).back() > 12);
}

TEST_CASE_METHOD(Estate, "a house has a pitched roof within its height") {
  const Ring plan = GENERATE(Ring{{0, 0}, {5, 0}, {10, 0}, {10, 16}, {0, 16}},
                             Ring{{0, 0}, {18, 0}, {18, 9}, {10, 9}, {10, 16}, {0, 16}});
  put({plan}, 8, BuildingUse::House);
  raise();
  CHECK(heights_over({5, 8}).back() == Approx(8).margin(0.02));
  CHECK(heights_over({0.2, 8}).back() < 6.5);
  CHECK(closed());
  CHECK(volume() > 0);
}

TEST_CASE_METHOD(Estate, "a street that clips a building cuts it back to the sky, and is reported") {
  const std::int64_t street = add({{-100, 0}, {100, 0}}).id;
  const OsmId id = put({0, 1}, {20, 30}, 20).id;
  raise();
  CHECK(heights_over({10, 3.7}).empty());
  CHECK(heights_over({10, 4}).size() == 2);
  CHECK(heights_over({10, 4.4}) == Heights{kFoundation, 20});
  REQUIRE(faults().size() == 1);
  CHECK(faults()[0].kind == FaultKind::BuildingOnStreet);
  CHECK(faults()[0].id == id);
  CHECK(faults()[0].detail == "way " + std::to_string(street));
}

TEST_CASE_METHOD(Estate, "a building stands over a street that runs through it") {
  const Structure structure = GENERATE(Structure::Passage, Structure::Surface);
  const double height = GENERATE(3, 20);
  add({{-100, 0}, {100, 0}}, WayClass::Residential, structure);
  put({0, -15}, {20, 15}, height);
  raise();
  const Heights over = heights_over({10, 0});
  REQUIRE(over.size() == 2);
  CHECK(over[0] == Approx(kHeadroom).margin(0.6));
  CHECK(over[0] >= kHeadroom);
  CHECK(over[1] >= height);
  CHECK(heights_over({10, 10}).front() == kFoundation);
  CHECK(closed());
  CHECK(faults().size() == (structure == Structure::Passage ? 0 : 1));
}

TEST_CASE_METHOD(Estate, "a building wholly in a street is left out") {
  add({{-100, 0}, {100, 0}});
  put({0, -2}, {5, 2}, 10);
  raise();
  CHECK(chunks().empty());
  CHECK(faults().size() == 1);
}

TEST_CASE_METHOD(Estate, "what is under a deck stays, and a tunnel takes only a foundation") {
  const Structure structure = GENERATE(Structure::Bridge, Structure::Tunnel);
  add({{0, -100}, {0, 100}});
  add_crossing(WayClass::Primary, structure);
  put({8, 1}, {20, 30}, 20);
  const Site& site = raise();
  const Heights over = heights_over({14, 2});
  REQUIRE(over.size() >= 2);
  CHECK_FALSE(site.keep_clear().blocks({14, 2}, 0.1, over.front(), over.back()));
  CHECK(over.front() <= kKerbHeight);
  CHECK(over.back() >= (structure == Structure::Tunnel ? 20 : 2));
}

TEST_CASE_METHOD(Estate, "an open roof clears the street under it, on posts that keep out of it") {
  add({{-100, 0}, {100, 0}});
  put({0, -2}, {20, 10}, 3, BuildingUse::Roof);
  raise();
  CHECK(heights_over({10, 0}).at(0) >= kHeadroom);
  CHECK(heights_over({0.4, 9.6}).at(0) < 0);
  CHECK(heights_over({0.4, -1.6}).at(0) >= kHeadroom);
}

TEST_CASE_METHOD(Estate, "on a hillside a building neither floats nor loses its ground floor") {
  put({0, 100}, {20, 160}, 4);
  const Site& site = raise(Terrain({-600, -600}, 1200, 2, {-120, -120, 120, 120}));
  const Heights over = heights_over({10, 130});
  CHECK(over.front() < site.land_height({10, 100}));
  CHECK(over.back() > site.land_height({10, 160}) + 3);
}

TEST_CASE_METHOD(Estate, "a street that climbs past a building cuts it back in one piece") {
  add({{0, -100}, {0, 300}});
  put({2, 100}, {30, 200}, 30);
  raise(Terrain({-600, -600}, 1200, 2, {-60, -60, 60, 60}));
  CHECK(heights_over({15, 150}).size() == 2);
  CHECK(heights_over({3, 195}).empty());
}

TEST_CASE_METHOD(Estate, "a facade shows whole bays and storeys, in its mapped material") {
  detail = Detail::Low;
  put({0, 0}, {13.7, 22.1}, 17.3).appearance.walls = Fabric::Brick;
  raise();
  REQUIRE(facades() == std::set{Material::FacadeBrick});
  for (const Vertex& vertex : vertices_of(Material::FacadeBrick)) {
    CHECK(std::remainder(vertex.uv.x, kBay) == Approx(0).margin(1e-3));
    if (vertex.position.y > 0) CHECK(std::remainder(vertex.uv.y, kStorey) == Approx(0).margin(1e-3));
  }
}

TEST_CASE_METHOD(Estate, "a mapped colour tints the walls") {
  put({0, 0}, {20, 20}, 10).appearance = {.walls = Fabric::Glass, .wall_colour = Rgb(255, 128, 0)};
  raise();
  const Primitive& walls = chunks().at(0).primitives.at(0);
  REQUIRE(static_cast<Material>(walls.material) == Material::FacadeGlass);
  CHECK(walls.tints == std::vector(walls.vertices.size(), Tint(255, 55, 0, 255)));
}

TEST_CASE_METHOD(Estate, "each mapped roof has its own shape") {
  using enum RoofShape;
  // The heights over the middle, near the south wall and near the west wall.
  const auto [shape, expected] = GENERATE(table<RoofShape, Heights>({{Flat, {14, 14, 14}},
                                                                     {Hipped, {14, 10.8, 10.8}},
                                                                     {Gabled, {14, 14, 10.8}},
                                                                     {Pyramidal, {14, 10.4, 10.8}},
                                                                     {Dome, {14, 11.64, 12.27}},
                                                                     {Skillion, {12, 12, 13.6}},
                                                                     {Mansard, {14, 12.67, 12.67}}}));
  put({0, 0}, {10, 20}, 14).appearance = {.roof = shape, .roof_height = 4, .roof_bearing = 90};
  raise();
  const Heights found{heights_over({5, 10}).back(), heights_over({5, 1}).back(), heights_over({1, 10}).back()};
  CHECK_THAT(found, Catch::Approx(expected).margin(0.05));
  CHECK(closed());
}

TEST_CASE_METHOD(Estate, "the ridges of an L-shaped roof follow its wings") {
  const RoofShape shape = GENERATE(RoofShape::Hipped, RoofShape::Gabled);
  put({{{0, 0}, {24, 0}, {24, 8}, {8, 8}, {8, 20}, {0, 20}}}, 10).appearance = {.roof = shape, .roof_height = 4};
  raise();
  CHECK(heights_over({14, 4}).back() == Approx(10).margin(0.03));
  CHECK(heights_over({4, 12}).back() == Approx(10).margin(0.03));
  CHECK(heights_over({23, 4}).back() == Approx(shape == RoofShape::Gabled ? 10 : 7).margin(0.03));
  CHECK(closed());
}

TEST_CASE_METHOD(Estate, "a Queenslander has a verandah toward the street, inside its footprint") {
  rules.queenslanders = 1;
  add({{-100, 0}, {100, 0}}, WayClass::Residential);
  put({0, -24}, {10, -10}, std::nullopt, BuildingUse::House);
  raise();
  const Heights front = heights_over({5, -11});
  REQUIRE(front.size() == 4);
  CHECK(front[1] > 0.5);
  CHECK(front[2] - front[1] == Approx(2.9).margin(0.02));
  CHECK(heights_over({5, -23}).size() == 2);
  CHECK(faces_over({4.1, -16.3}).back().second == Material::RoofIron);
  CHECK(facades().contains(Material::FacadeWeatherboard));
  for (const Vertex& vertex : vertices_of(Material::FacadeWeatherboard)) {
    const bool shows_door = vertex.uv.y > -1;
    if (shows_door) CHECK(vertex.normal.z == Approx(-1));
  }
  for (const Vertex& vertex : vertices_of(Material::Battens)) CHECK(vertex.position.z >= 10);
  CHECK(closed());
}

TEST_CASE_METHOD(Estate, "shops face the street, and their awnings stop short of it") {
  const double setback = GENERATE(4.0, 6.0, 9.0);
  rules.awnings = rules.billboards = 1;
  add({{-100, 0}, {100, 0}});
  put({0, setback}, {40, 30}, 12);
  raise();
  CHECK_FALSE(vertices_of(Material::Shopfront).empty());
  for (const Vertex& vertex : vertices_of(Material::Shopfront))
    CHECK(-vertex.position.z == Approx(setback - 0.08).margin(0.041));
  CHECK(vertices_of(Material::Awning).empty() == (setback == 4));
  for (const Vertex& vertex : vertices_of(Material::Awning)) {
    CHECK(-vertex.position.z > 4.5);
    CHECK(vertex.position.y > 2.3);
  }
  CHECK_FALSE(vertices_of(Material::Billboard).empty());
}

TEST_CASE_METHOD(Estate, "no shop or awning reaches into a building that stands in front") {
  const double gap = GENERATE(0.0, 1.5);
  rules.awnings = 1;
  add({{-100, 0}, {100, 0}});
  put({0, 8 + gap}, {40, 30}, 12);
  put({-5, 6}, {45, 8}, 10, BuildingUse::Civic);
  raise();
  CHECK(vertices_of(Material::Shopfront).empty() == (gap == 0));
  CHECK(vertices_of(Material::Awning).empty());
}

TEST_CASE_METHOD(Estate, "low detail leaves only the solid") {
  detail = Detail::Low;
  add({{-100, 0}, {100, 0}});
  put({0, 8}, {40, 30}, 30);
  raise();
  CHECK(chunks().size() == 1);
  CHECK(volume() == Approx(40 * 22 * (30 - kFoundation)));
}

TEST_CASE("no building of a random town reaches into a lane") {
  std::mt19937 random(GENERATE(1, 2, 3, 4));
  const auto metres = [&](unsigned range) { return static_cast<double>(random() % (range * 10)) / 10; };
  Estate estate;
  estate.rules = find_style("brisbane", "").buildings;
  estate.add({{0, -100}, {0, 100}});
  estate.add_crossing(WayClass::Primary, random() % 2 == 0 ? Structure::Bridge : Structure::Tunnel);
  for (int i = 0; i < 40; ++i) {
    const Vec2 corner{metres(200) - 110, metres(60) - 40};
    estate
        .put(corner, corner + Vec2{3 + metres(25), 3 + metres(25)}, 3 + metres(20),
             static_cast<BuildingUse>(random() % 8))
        .appearance.roof = static_cast<RoofShape>(random() % 7);
  }
  const Site& site = estate.raise();
  int intrusions = 0;
  const auto count = [&](Material, Vec3 a, Vec3 b, Vec3 c) {
    for (const Vec3 p : {a, (a + b) / 2.0, (b + c) / 2.0, (a + b + c) / 3.0})
      intrusions += site.keep_clear().blocks(p, 0, p.z + kHeadroom - kLeastHeadroom, p.z);
  };
  estate.for_each_triangle(count);
  estate.for_each_triangle(count, Collision::None);
  CHECK(intrusions == 0);
  CHECK(estate.closed());
}

}  // namespace
}  // namespace bitumen

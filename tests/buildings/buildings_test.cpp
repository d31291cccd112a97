#include "pipeline/buildings/buildings.hpp"

#include <catch2/catch.hpp>
#include <random>
#include <set>

#include "tests/support/town.hpp"

namespace bitumen {
namespace {

using Heights = std::vector<double>;

constexpr double kFoundation = -2.5;

/// A town whose only meshes are its buildings.
class Estate : public testing::Town {
 public:
  Estate() { add({{-350, -300}, {350, -300}}); }

  Building& put(Shape footprint, std::optional<double> height, BuildingUse use = BuildingUse::Commercial) {
    const OsmId id{OsmType::Way, 100 + std::ssize(features().buildings)};
    return features().buildings.emplace_back(
        Building{.id = id, .use = use, .footprint = std::move(footprint), .height = height});
  }
  Building& put(Vec2 low, Vec2 high, std::optional<double> height, BuildingUse use = BuildingUse::Commercial) {
    return put({ring_of({low, high})}, height, use);
  }
  void put_part(Vec2 low, Vec2 high, double min_height, double height) {
    Building& part = put(low, high, height, BuildingUse::Unknown);
    part.part = true;
    part.min_height = min_height;
  }

  const Site& raise(Terrain terrain = {}) {
    const Site& site = lay_out(std::move(terrain));
    const Buildings buildings(site);
    mesh([&](const Tile& tile, Faults& found) { return buildings.build(tile, found); });
    return site;
  }

  /// Of the floors, ceilings and roofs over a point, to the centimetre.
  [[nodiscard]] Heights heights_over(Vec2 p) const {
    Heights heights;
    for (const auto& face : faces_over(p + Vec2(0.013, 0.007))) heights.push_back(std::round(face.first * 100) / 100);
    return heights;
  }

  /// Calls `visit(material, a, b, c)` for each triangle.
  template <class Visit>
  void for_each_triangle(Visit&& visit) const {
    for (const Chunk& chunk : chunks()) {
      for (const Primitive& part : chunk.primitives) {
        const auto corner = [&](size_t i) { return from_glb(part.vertices[part.indices[i]].position); };
        for (size_t i = 0; i < part.indices.size(); i += 3) {
          visit(static_cast<Material>(part.material), corner(i), corner(i + 1), corner(i + 2));
        }
      }
    }
  }

  /// Negative if faces look inward.
  [[nodiscard]] double volume() const {
    double sum = 0;
    for_each_triangle([&](Material, Vec3 a, Vec3 b, Vec3 c) { sum += glm::dot(a, glm::cross(b, c)) / 6; });
    return sum;
  }

  /// The faces of closed solids have areas that cancel in every direction.
  [[nodiscard]] bool closed() const {
    Vec3 sum(0);
    for_each_triangle([&](Material, Vec3 a, Vec3 b, Vec3 c) { sum += glm::cross(b - a, c - a); });
    return glm::length(sum) < 0.1;
  }
};

TEST_CASE_METHOD(Estate, "a building with a courtyard is one closed solid with its faces outward") {
  Ring yard = ring_of({{10, 10}, {20, 20}});
  std::ranges::reverse(yard);
  put({ring_of({{0, 0}, {30, 30}}), yard}, 12);
  raise();
  CHECK(heights_over({5, 5}) == Heights{kFoundation, 12});
  CHECK(heights_over({15, 15}).empty());
  CHECK(closed());
  CHECK(volume() == Approx(800 * (12 - kFoundation)));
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
  CHECK(faces_over({5, 6}).at(0).second == plain.faces_over({5, 6}).at(0).second);
}

TEST_CASE_METHOD(Estate, "overlapping buildings whose walls coincide have one facade") {
  for (int i = 0; i < 12; ++i) put({i * 10, 0}, {i * 10 + 15, 20 + i}, 10 + i);
  raise();
  std::set<Material> materials;
  for_each_triangle([&](Material material, Vec3, Vec3, Vec3) { materials.insert(material); });
  CHECK(materials.erase(Material::RoofFlat) == 1);
  CHECK(materials.size() == 1);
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
  CHECK(heights_over({10, 4}) == Heights{kFoundation, 20});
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

TEST_CASE("no building of a random town reaches into a lane") {
  std::mt19937 random(GENERATE(1, 2, 3, 4));
  const auto metres = [&](unsigned range) { return static_cast<double>(random() % (range * 10)) / 10; };
  Estate estate;
  estate.add({{0, -100}, {0, 100}});
  estate.add_crossing(WayClass::Primary, random() % 2 == 0 ? Structure::Bridge : Structure::Tunnel);
  for (int i = 0; i < 40; ++i) {
    const Vec2 corner{metres(200) - 110, metres(60) - 40};
    estate.put(corner, corner + Vec2{3 + metres(25), 3 + metres(25)}, 3 + metres(20),
               static_cast<BuildingUse>(random() % 8));
  }
  const Site& site = estate.raise();
  int intrusions = 0;
  estate.for_each_triangle([&](Material, Vec3 a, Vec3 b, Vec3 c) {
    for (const Vec3 p : {a, (a + b) / 2.0, (b + c) / 2.0, (a + b + c) / 3.0})
      intrusions += site.keep_clear().blocks(p, 0, p.z + kHeadroom - kLeastHeadroom, p.z);
  });
  CHECK(intrusions == 0);
  CHECK(estate.closed());
}

}  // namespace
}  // namespace bitumen

#include <catch2/catch.hpp>

#include "tests/support/town.hpp"

namespace bitumen {
namespace {

using testing::Town;

TEST_CASE("a street has a chamfered kerb and a raised footpath, and its junction has round corners") {
  Town town;
  town.add({{-100, 0}, {0, 0}, {100, 0}}).footpath_left = 2;
  town.add({{0, 0}, {0, -100}});
  town.build();
  using Faces = std::vector<std::pair<double, Material>>;
  CHECK(town.faces_over({50, 3.4}) == Faces{{0, Material::Asphalt}});
  CHECK(town.faces_over({50, 3.65}).at(0).first == Approx(kKerbHeight / 2).margin(0.002));
  CHECK(town.faces_over({50, 5}).at(0).first == Approx(kKerbHeight));
  CHECK(town.faces_over({50, 5}).at(0).second == Material::Footpath);
  CHECK(town.faces_over({4.5, -4.5}) == Faces{{0, Material::Asphalt}});
  CHECK(town.faces_over({6, -6}).at(0).second == Material::Grass);
}

TEST_CASE("a bridge of any kind clears the street below with full headroom, and that street stays put") {
  Town town;
  town.add({{0, -200}, {0, 200}});
  town.add_crossing(GENERATE(WayClass::Primary, WayClass::Service, WayClass::Rail, WayClass::Footway),
                    Structure::Bridge);
  town.build();
  const auto faces = town.faces_over({0.3, 0.2});
  REQUIRE(faces.size() == 3);
  CHECK(faces[0] == std::pair{0.0, Material::Asphalt});
  CHECK(faces[1].first >= kHeadroom);
  CHECK(town.faults().empty());
}

TEST_CASE("a tunnel has full headroom, ground over it and easy ramps with round crests") {
  Town town;
  town.add({{0, -200}, {0, 200}});
  town.add_crossing(WayClass::Primary, Structure::Tunnel);
  town.build();
  const auto faces = town.faces_over({20.1, 0.2});
  REQUIRE(faces.size() == 3);
  CHECK(faces[1].first - faces[0].first == Approx(kHeadroom).margin(0.01));
  CHECK(faces[2].second == Material::Grass);
  CHECK(town.steepest_grade() < 0.0805);
  const Network& network = town.network();
  network.for_each_segment([&](std::uint32_t s) {
    if (!network.starts_segment(s + 1)) return;
    const auto grade = [&](std::uint32_t i) {
      return (network.point(i, 1).z - network.point(i, 0).z) / network.length(i);
    };
    constexpr double kLeastRadius = 150;
    CHECK(std::abs(grade(s + 1) - grade(s)) < network.length(s) / kLeastRadius);
  });
}

TEST_CASE("a railway at street level crosses it flush") {
  Town town;
  town.add({{0, -200}, {0, 0}, {0, 200}});
  town.add({{-200, 0}, {0, 0}, {200, 0}}, WayClass::Rail);
  town.build();
  CHECK(town.faces_over({0.3, 0.2}) == std::vector{std::pair{0.0, Material::Asphalt}});
}

TEST_CASE("a ramp that runs close beside a street leaves it a full lane") {
  Town town;
  town.add({{0, -200}, {0, 200}});
  town.add_crossing(WayClass::Primary, Structure::Bridge);
  town.add({{-350, 4}, {-20, 4}, {-20, 100}}, WayClass::Residential).layer = -1;
  town.build();
  for (const double y : {3.1, 4.9}) CHECK(town.faces_over({-45, y}).at(0).second == Material::Asphalt);
  CHECK(town.faces_over({-45, 3.1}).at(0).first == Approx(town.faces_over({-45, 4.9}).at(0).first).margin(0.2));
}

TEST_CASE("on a hillside a street is level across, and a bridge spans the valley") {
  std::vector<float> heights;
  constexpr int kColumns = 61;
  for (int row = 0; row < kColumns; ++row) {
    for (int column = 0; column < kColumns; ++column)
      heights.push_back(static_cast<float>(3 * row - (column == 30 ? 15 : 0)));
  }
  Town town;
  town.add_crossing(WayClass::Primary, Structure::Bridge);
  town.build({{-600, -600}, 20, kColumns, heights});
  CHECK(town.faces_over({200, -3}).at(0).first == Approx(90).margin(0.01));
  CHECK(town.faces_over({200, 3}).at(0).first == Approx(90).margin(0.01));
  CHECK(town.faces_over({0.1, 0.2}).back().first == Approx(90).margin(0.01));
  CHECK(town.faces_over({0.1, 0.2}).front().first < 85);
}

}  // namespace
}  // namespace bitumen

#include <bit>
#include <catch2/catch.hpp>
#include <random>

#include "pipeline/geometry/box_index.hpp"
#include "pipeline/geometry/clip.hpp"
#include "pipeline/geometry/mesh_builder.hpp"
#include "pipeline/geometry/thinning.hpp"
#include "pipeline/geometry/turns.hpp"

namespace bitumen {
namespace {

Shape rectangle(Vec2 min, Vec2 max) { return {ring_of({min, max})}; }

double area_of(const Triangulation& mesh, size_t triangle) {
  const Triangle& t = mesh.triangles[triangle];
  return signed_area(std::array{mesh.points[t[0]], mesh.points[t[1]], mesh.points[t[2]]});
}

/// On a decimetre grid, so that many points and edges coincide.
Vec2 random_point(std::mt19937& random) {
  const auto x = static_cast<double>(random() % 1200);
  return Vec2(x, static_cast<double>(random() % 1200)) / 10.0 - 10.0;
}

TEST_CASE("a long outline is thinned to a few points that cover the same places near a box") {
  constexpr int kCorners = 20'000;
  std::mt19937 random(7);
  Shape lake(1);
  for (int i = 0; i < kCorners; ++i) lake[0].push_back(turned(1.0 * i / kCorners) * (3000.0 + random() % 40));
  const ThinningTree tree(lake, 130);
  for (int i = 0; i < 50; ++i) {
    const Vec2 corner = turned(i / 50.0) * 3000.0 - 50.0;
    const Shape& near = tree.within(Box{corner, corner + 100.0}.grown(10));
    REQUIRE(near.at(0).size() < kCorners / 10);
    for (int k = 0; k < 20; ++k) {
      const Vec2 p = corner + random_point(random);
      CHECK(contains(near, p) == contains(lake, p));
    }
  }
}

TEST_CASE("a courtyard is left out of a triangulation") {
  const Triangulation mesh = triangulate(subtract(rectangle({0, 0}, {10, 10}), rectangle({2, 2}, {6, 6})));
  double sum = 0;
  for (size_t i = 0; i < mesh.triangles.size(); ++i) sum += area_of(mesh, i);
  CHECK(sum == Approx(84));
}

TEST_CASE("each of many holes is left out of a triangulation") {
  Shape shape = rectangle({0, 0}, {100, 100});
  for (int x = 1; x < 100; x += 2) {
    for (int y = 1; y < 100; y += 2) {
      shape.push_back(ring_of({Vec2(x, y), Vec2(x, y) + 0.5}));
      std::ranges::reverse(shape.back());
    }
  }
  const Triangulation mesh = triangulate(shape);
  double sum = 0;
  for (size_t i = 0; i < mesh.triangles.size(); ++i) sum += area_of(mesh, i);
  CHECK(sum == Approx(10000 - 2500 * 0.25));
}

TEST_CASE("a partition covers its box once, and each region has the area that the clipper finds") {
  std::mt19937 random(GENERATE(range(1U, 30U)));
  std::array<Shape, 2> layers;
  for (Shape& layer : layers) {
    Ring scribble;
    for (int i = 0; i < 9; ++i) scribble.push_back(random_point(random));
    layer = even_odd({scribble});
  }
  const Box box{{0, 0}, {100, 100}};
  const Partition plan = partition(box, layers,
                                   {.region_of = [](std::uint32_t covering) { return covering == 3 ? 1 : covering; },
                                    .longest_edge = [](std::uint8_t, std::uint8_t, const Box&) { return 7.0; },
                                    .extra_points = {{50, 50}}});
  std::array<double, 3> areas{};
  for (size_t i = 0; i < plan.triangles.size(); ++i) areas.at(plan.regions[i]) += area_of(plan, i);
  const Shape whole{ring_of(box)};
  CHECK(areas[0] + areas[1] + areas[2] == Approx(10000));
  CHECK(areas[1] == Approx(area(intersect(layers[0], whole))).margin(0.5));
  CHECK(areas[2] == Approx(area(intersect(subtract(layers[1], layers[0]), whole))).margin(0.5));
}

/// The layers whose rings wind anticlockwise round a point on balance, found the slow way.
std::uint32_t layers_over(std::span<const Shape> layers, Vec2 p) {
  std::uint32_t bits = 0;
  for (size_t layer = 0; layer < layers.size(); ++layer) {
    int winding = 0;
    for_each_edge(layers[layer], [&](Vec2 a, Vec2 b) { winding += winding_step(a, b, p); });
    bits |= static_cast<std::uint32_t>(winding > 0) << layer;
  }
  return bits;
}

TEST_CASE("rings that cross, touch, coincide and double back leave each triangle in one region") {
  const unsigned seed = GENERATE(range(1U, 400U));
  CAPTURE(seed);
  std::mt19937 random(seed);
  // On so coarse a grid, most edges meet another at a corner, run along it, or lie on the box.
  const unsigned grid = 3 + seed % 6;
  const auto coordinate = [&] { return 10.0 * static_cast<double>(random() % (grid + 3)) - 10; };
  std::array<Shape, 3> layers;
  for (Shape& layer : layers) {
    layer.resize(1 + random() % 4);
    for (Ring& ring : layer) {
      ring.resize(random() % 8);
      for (Vec2& p : ring) p = {coordinate(), coordinate()};
    }
  }
  const auto uppermost = [](std::uint32_t bits) { return static_cast<std::uint8_t>(std::bit_width(bits)); };
  const Box box{Vec2(0), Vec2(10.0 * grid)};
  const Partition plan =
      partition(box, layers,
                {.region_of = uppermost, .longest_edge = [](std::uint8_t, std::uint8_t, const Box&) { return 7.0; }});

  double covered = 0;
  size_t wrong = 0;
  for (size_t i = 0; i < plan.triangles.size(); ++i) {
    const auto [a, b, c] = plan.triangles[i];
    const std::array corners{plan.points[a], plan.points[b], plan.points[c]};
    covered += area_of(plan, i);
    // Crossings are rounded to a millimetre, so a sliver may lie on either side of an outline.
    if (area_of(plan, i) < 0.02 * glm::length(bounds_of(corners).size())) continue;
    for (const Vec2 corner : corners) {
      const Vec2 p = 0.53 * corner + 0.47 * (corners[0] * 0.31 + corners[1] * 0.33 + corners[2] * 0.36);
      wrong += static_cast<size_t>(plan.regions[i] != uppermost(layers_over(layers, p)));
    }
  }
  CHECK(covered == Approx(100.0 * grid * grid));
  CHECK(wrong == 0);
}

TEST_CASE("hidden outlines leave no corners") {
  Shape road = rectangle({10, 10}, {50, 20});
  road.push_back(ring_of({{20, 12}, {30, 18}}));
  const std::array layers{rectangle({25, 14}, {40, 16}), road};
  const Partition plan = partition({{0, 0}, {100, 100}}, layers,
                                   {.region_of = [](std::uint32_t bits) { return std::bit_width(bits); },
                                    .longest_edge = [](std::uint8_t, std::uint8_t, const Box&) { return kInfinity; }});
  CHECK(plan.points.size() == 8);
}

TEST_CASE("the box index finds what a plain search finds") {
  std::mt19937 random(GENERATE(range(1U, 5U)));
  const auto random_box = [&] {
    const Vec2 corner = random_point(random);
    // In floats, as the index compares them.
    return Box::around(glm::vec2(corner), glm::vec2(corner + random_point(random) / 4.0));
  };
  std::vector<Box> boxes(GENERATE(0, 100, 5000));
  std::generate(boxes.begin(), boxes.end(), random_box);
  const BoxIndex index(boxes, 8);
  for (int i = 0; i < 50; ++i) {
    const Box query = random_box();
    std::vector<std::uint32_t> expected;
    for (std::uint32_t k = 0; k < boxes.size(); ++k) {
      if (boxes[k].touches(query)) expected.push_back(k);
    }
    CHECK(index.find(query) == expected);
    CHECK(index.any(query) == !expected.empty());
    std::vector<std::uint32_t> unordered;
    index.for_each_unordered(query, [&](std::uint32_t box) { unordered.push_back(box); });
    std::ranges::sort(unordered);
    CHECK(unordered == expected);
  }
}

TEST_CASE("cropping keeps the area inside the box") {
  Shape cropped;
  add_cropped(cropped, {{{0, 0}, {20, 0}, {0, 20}}}, {{5, 5}, {30, 30}});
  CHECK(area(cropped) == Approx(50));
}

TEST_CASE("a prism is closed, with its faces outward") {
  MeshBuilder mesh;
  mesh.prism(Material::Concrete, Material::RoofFlat, subtract(rectangle({1, 1}, {11, 11}), rectangle({3, 3}, {7, 7})),
             2, 5);
  double volume = 0;
  for (const Primitive& part : mesh.finish("prism", Collision::Solid).primitives) {
    const auto corner = [&](size_t i) { return Vec3(part.vertices[part.indices[i]].position); };
    for (size_t i = 0; i < part.indices.size(); i += 3)
      volume += glm::dot(corner(i), glm::cross(corner(i + 1), corner(i + 2))) / 6;
  }
  CHECK(volume == Approx(84 * 3));
}

}  // namespace
}  // namespace bitumen

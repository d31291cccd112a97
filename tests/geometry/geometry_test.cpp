#include <catch2/catch.hpp>
#include <random>

#include "pipeline/geometry/box_index.hpp"
#include "pipeline/geometry/clip.hpp"
#include "pipeline/geometry/mesh_builder.hpp"

namespace bitumen {
namespace {

Shape rectangle(Vec2 min, Vec2 max) { return {ring_of({min, max})}; }

double area_of(const Triangulation& mesh, size_t triangle) {
  const Triangle& t = mesh.triangles[triangle];
  return signed_area({mesh.points[t[0]], mesh.points[t[1]], mesh.points[t[2]]});
}

/// On a decimetre grid, so that many points and edges coincide.
Vec2 random_point(std::mt19937& random) {
  const auto x = static_cast<double>(random() % 1200);
  return Vec2(x, static_cast<double>(random() % 1200)) / 10.0 - 10.0;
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

TEST_CASE("the box index finds what a plain search finds") {
  std::mt19937 random(GENERATE(range(1U, 5U)));
  const auto random_box = [&] {
    const Vec2 corner = random_point(random);
    return Box::around(corner, corner + random_point(random) / 4.0);
  };
  std::vector<Box> boxes(100);
  std::generate(boxes.begin(), boxes.end(), random_box);
  const BoxIndex index(boxes, 8);
  for (int i = 0; i < 50; ++i) {
    const Box query = random_box();
    std::vector<std::uint32_t> expected;
    for (std::uint32_t k = 0; k < boxes.size(); ++k) {
      if (boxes[k].touches(query)) expected.push_back(k);
    }
    CHECK(index.find(query) == expected);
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

#include <catch2/catch.hpp>

#include "runtime/viewer/patches.hpp"
#include "runtime/viewer/sounds.hpp"
#include "tests/sim/ground.hpp"

namespace bitumen::viewer {
namespace {

/// Two cells of a square metre, side by side, whose fronts are at z = 0.
CellGraph short_wall() {
  return {{{"stuff"}},
          {{{0.5, 0.5, -0.1}, {1, 1, 0.2}, {1, 0, 0}, 0, true}, {{1.5, 0.5, -0.1}, {1, 1, 0.2}, {1, 0, 0}, 0, true}}};
}

TEST_CASE("each cell wears its part of the facade and what is above it, and none wears the foundation") {
  MeshDraft facade;
  for (const glm::vec2 at :
       {glm::vec2(0, -2), glm::vec2(2, -2), glm::vec2(2, 1), glm::vec2(0, 1), glm::vec2(0.5, 1.5), glm::vec2(1, 1)}) {
    facade.vertices.push_back({.position = {at, 0}, .uv = at});
  }
  facade.chunks[{}][0].indices = {0, 1, 2, 0, 2, 3, 3, 5, 4};
  const auto worn = patches_of({"", short_wall()}, facade);
  std::array<float, 2> areas{};
  for (size_t cell = 0; cell < areas.size(); ++cell) {
    for (const Patch& patch : worn.at(cell)) {
      for (size_t i = 0; i < patch.corners.size(); ++i) {
        const MeshVertex& corner = patch.corners[i];
        CHECK(distance(corner.uv, glm::vec2(corner.position)) < 1e-4);
        areas.at(cell) += cross(corner.position, patch.corners[(i + 1) % patch.corners.size()].position).z / 2;
      }
    }
  }
  CHECK(areas[0] == Approx(1.25).margin(0.001));
  CHECK(areas[1] == Approx(1).margin(0.001));
}

TEST_CASE_METHOD(sim::Ground, "a building is heard to break, and its pieces to land") {
  add_wall(0, 1);
  scene.chunks.back().cells = to_json(short_wall());
  scene.markers[0].position.z = 10;
  start().break_cells({{1, 0.5, -1}, 5, 1});
  Sounds sounds;
  float rubble = 0;
  run(3, {}, [&] {
    sounds.notice(*world);
    rubble = std::max(rubble, sounds.din.rubble);
  });
  CHECK(sounds.bangs.size() == 1);
  CHECK(rubble > 0.2);
}

}  // namespace
}  // namespace bitumen::viewer

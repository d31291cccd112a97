#include "pipeline/dressing/fixture.hpp"

#include "pipeline/geometry/box_index.hpp"
#include "pipeline/parallel/parallel.hpp"

namespace bitumen {

std::vector<char> clear_of_earlier(const Fixtures& fixtures, size_t fixed) {
  constexpr double kIndexCell = 24;
  const auto box_of = [](const Fixture& fixture) { return Box{fixture.at, fixture.at}.grown(fixture.room); };
  std::vector<Box> boxes(fixtures.size());
  std::ranges::transform(fixtures, boxes.begin(), box_of);
  const BoxIndex index(boxes, kIndexCell);
  std::vector<char> clear(fixtures.size(), 1);
  for_each_in_batches(fixtures.size(), [&](size_t own) {
    if (own < fixed) return;
    const Fixture& fixture = fixtures[own];
    index.for_each_unordered(box_of(fixture), [&](std::uint32_t other) {
      if (other < own &&
          glm::distance(Vec2(fixture.at), Vec2(fixtures[other].at)) < fixture.room + fixtures[other].room)
        clear[own] = 0;
    });
  });
  return clear;
}

}  // namespace bitumen

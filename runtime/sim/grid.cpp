#include "runtime/sim/grid.hpp"

#include <algorithm>
#include <cmath>

namespace bitumen::sim {

Grid::Grid(std::vector<Bounds> boxes, float least_cell) : boxes_(std::move(boxes)) {
  if (boxes_.empty()) return;
  extent_ = boxes_.front();
  double area = 0;
  double sides = 0;
  for (const Bounds& box : boxes_) {
    extent_.add(box.low);
    extent_.add(box.high);
    const glm::vec3 size = box.high - box.low;
    area += size.x * size.z;
    sides += size.x + size.z;
  }
  // Cells grow with sparse or huge boxes, so that memory stays in proportion to their number.
  constexpr double kCellsPerBox = 4;
  const glm::vec3 span = extent_.high - extent_.low;
  const double cells = kCellsPerBox * static_cast<double>(boxes_.size());
  const double cell = std::max({double{least_cell}, std::sqrt((area + span.x * span.z) / cells), sides / cells});
  cells_per_metre_ = static_cast<float>(1 / cell);
  size_ = glm::ivec2(glm::vec2(span.x, span.z) * cells_per_metre_) + 1;

  members_ = {index_of(size_ - 1) + 1, [&](const auto& add) {
                for (std::uint32_t i = 0; i < boxes_.size(); ++i)
                  each_cell(boxes_[i], [&](size_t index) { add(index, i); });
              }};
}

}  // namespace bitumen::sim

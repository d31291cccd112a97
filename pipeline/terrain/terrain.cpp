#include "pipeline/terrain/terrain.hpp"

namespace bitumen {

Terrain::Terrain(Vec2 corner, double spacing, int columns, std::vector<float> heights, double sea_level)
    : corner_(corner),
      spacing_(spacing),
      size_(columns, static_cast<int>(heights.size()) / columns),
      heights_(std::move(heights)),
      sea_level_(sea_level) {}

void Terrain::raise(double metres) {
  for (float& height : heights_) height = static_cast<float>(height + metres);
  sea_level_ += metres;
}

Terrain Terrain::cropped(const Box& box) const {
  if (flat()) return *this;
  const glm::ivec2 low(glm::clamp(glm::floor(on_grid(box.min)), Vec2(0), Vec2(size_ - 2)));
  const glm::ivec2 high(glm::clamp(glm::ceil(on_grid(box.max)), Vec2(low + 1), Vec2(size_ - 1)));
  std::vector<float> heights;
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) heights.push_back(at({x, y}));
  }
  Terrain part(corner_, spacing_, high.x - low.x + 1, std::move(heights), sea_level_);
  part.first_ = first_ + low;
  return part;
}

double Terrain::height(Vec2 p) const {
  if (flat()) return 0;
  const Vec2 grid = glm::clamp(on_grid(p), Vec2(0), Vec2(size_ - 1));
  const glm::ivec2 cell = glm::min(glm::ivec2(grid), size_ - 2);
  const Vec2 within = grid - Vec2(cell);
  const auto along_row = [&](int row) {
    const size_t first = static_cast<size_t>(row) * size_.x + cell.x;
    return glm::mix<double>(heights_[first], heights_[first + 1], within.x);
  };
  return glm::mix(along_row(cell.y), along_row(cell.y + 1), within.y);
}

}  // namespace bitumen

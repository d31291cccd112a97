#include "pipeline/gameplay/bay.hpp"

#include "pipeline/geometry/variation.hpp"

namespace bitumen {

double draw_at(Vec2 p) {
  constexpr std::int64_t kWiderThanAnyLevel = 1 << 24;
  return variation(static_cast<std::int64_t>(p.x) * kWiderThanAnyLevel + static_cast<std::int64_t>(p.y), "parking");
}

void add_bay_row(Vec2 from, Vec2 to, Bay like, std::vector<Bay>& bays) {
  const int count = static_cast<int>(glm::distance(from, to) / kBayWidth);
  for (int i = 0; i < count; ++i) {
    like.at = (from + to) / 2.0 + glm::normalize(to - from) * (kBayWidth * (i - (count - 1) / 2.0));
    like.draw = draw_at(like.at);
    bays.push_back(like);
  }
}

}  // namespace bitumen

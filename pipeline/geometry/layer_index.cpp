#include "pipeline/geometry/layer_index.hpp"

#include <boost/container/small_vector.hpp>

namespace bitumen {

/// More bands make a search shorter, and the index slower to fill.
Vec2 LayerIndex::steps_for(const Box& box, std::span<const Edge> edges) {
  constexpr double kBandsPerEdge = 0.7;
  constexpr double kMostSteps = UINT16_MAX;
  const auto count = static_cast<double>(edges.size());
  double rise = box.size().y;
  for (const Edge& edge : edges) rise += std::abs(edge.to.y - edge.from.y);
  const double bands = std::ceil(kBandsPerEdge * count * box.size().y / rise);
  return glm::clamp(Vec2(count, bands * kStepsPerBand), 1.0, kMostSteps);
}

LayerIndex::LayerIndex(const Box& box, std::span<const Edge> edges)
    : edges_(edges),
      origin_(box.min),
      last_step_(steps_for(box, edges) - 1.0),
      steps_per_unit_(last_step_ / box.size()) {
  std::vector<Entry> entries(edges.size());
  for (std::uint32_t i = 0; i < edges.size(); ++i) {
    const Box bounds = Box::around(edges[i].from, edges[i].to);
    entries[i] = {step_of(bounds.min), step_of(bounds.max), i};
  }
  const Buckets<Entry> columns(static_cast<size_t>(last_step_.x) + 1, [&](const auto& add) {
    for (const Entry& entry : entries) add(entry.low.x, entry);
  });
  bands_ = {static_cast<size_t>(last_step_.y) / kStepsPerBand + 1, [&](const auto& add) {
              for (const Entry& entry : columns.items()) {
                for (int band = entry.low.y / kStepsPerBand; band <= entry.high.y / kStepsPerBand; ++band) {
                  add(band, entry);
                }
              }
            }};
}

std::array<LayerIndex::Windings, 2> LayerIndex::windings_beside(Vec2 at, Vec2 heading) const {
  constexpr size_t kUsualMost = 512;
  const Step step = step_of(at);
  const std::span<const Entry> band = bands_[step.y / kStepsPerBand];
  boost::container::small_vector<std::uint32_t, kUsualMost> west(band.size(), boost::container::default_init);
  size_t count = 0;
  for (const Entry& entry : band) {
    if (entry.low.x > step.x) break;
    west[count] = entry.edge;
    count += static_cast<size_t>(entry.low.y <= step.y) & static_cast<size_t>(step.y <= entry.high.y);
  }

  // An edge to the west counts one if it runs south, and minus one if it runs north.
  std::array<Windings, 2> windings{};
  for (const std::uint32_t i : std::span(west.data(), count)) {
    const Vec2 from = edges_[i].from;
    const Vec2 to = edges_[i].to;
    const Vec2 line = to - from;
    const double offset = cross(line, at - from);
    const auto add = [&](int side, bool from_above, bool to_above, bool left) {
      windings[side][edges_[i].layer] +=
          (static_cast<int>(from_above) - static_cast<int>(to_above)) * static_cast<int>(from_above == left);
    };
    if (offset * (from.y - at.y) * (to.y - at.y) != 0) {
      for (const int side : {0, 1}) add(side, from.y > at.y, to.y > at.y, offset > 0);
      continue;
    }
    for (const int side : {0, 1}) {
      // The place is a vanishing step along the heading, and then a far smaller one aside.
      const auto left_of_line = [&](Vec2 direction, double by) {
        if (by == 0) by = cross(direction, heading);
        return (by != 0 ? by : glm::dot(direction, heading) * (side == 0 ? 1 : -1)) > 0;
      };
      add(side, !left_of_line({1, 0}, at.y - from.y), !left_of_line({1, 0}, at.y - to.y), left_of_line(line, offset));
    }
  }
  return windings;
}

}  // namespace bitumen

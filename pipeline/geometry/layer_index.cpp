#include "pipeline/geometry/layer_index.hpp"

#include <boost/container/small_vector.hpp>

namespace bitumen {
namespace {

constexpr int kStepsPerBand = 32;

/// More bands make a search shorter, and the index slower to fill.
Vec2 steps_for(const Box& box, std::span<const LayerIndex::Edge> edges) {
  constexpr double kBandsPerEdge = 0.7;
  constexpr double kMostSteps = UINT16_MAX;
  const auto count = static_cast<double>(edges.size());
  double rise = box.size().y;
  for (const LayerIndex::Edge& edge : edges) rise += std::abs(edge.to.y - edge.from.y);
  const double bands = std::ceil(kBandsPerEdge * count * box.size().y / rise);
  return glm::clamp(Vec2(count, bands * kStepsPerBand), 1.0, kMostSteps);
}

}  // namespace

LayerIndex::LayerIndex(const Box& box, std::span<const Edge> edges)
    : edges_(edges),
      origin_(box.min),
      last_step_(steps_for(box, edges) - 1.0),
      steps_per_unit_(last_step_ / box.size()) {
  std::vector<Entry> entries(edges.size());
  for (std::uint32_t i = 0; i < edges.size(); ++i) {
    const Box bounds = Box::around(edges[i].from, edges[i].to);
    entries[i] = {step_of(bounds.min), step_of(bounds.max), i, 1};
  }
  const Buckets<Entry> columns(static_cast<size_t>(last_step_.x) + 1, [&](const auto& add) {
    for (const Entry& entry : entries) add(entry.low.x, entry);
  });
  bands_ = {static_cast<size_t>(last_step_.y) / kStepsPerBand + 1, [&](const auto& add) {
              for (Entry entry : columns.items()) {
                for (int band = entry.low.y / kStepsPerBand; band <= entry.high.y / kStepsPerBand; ++band) {
                  add(band, entry);
                  entry.starts = 0;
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
  for (auto entry = band.begin(); entry != band.end() && entry->low.x <= step.x; ++entry) {
    west[count] = entry->edge;
    count += static_cast<size_t>(entry->low.y <= step.y) * static_cast<size_t>(step.y <= entry->high.y);
  }

  // An edge to the west counts one if it runs south, and minus one if it runs north.
  std::array<Windings, 2> windings{};
  for (const std::uint32_t i : std::span(west.data(), count)) {
    const auto& [from, to, layer] = edges_[i];
    const Vec2 line = to - from;
    const double offset = cross(line, at - from);
    const bool tied = offset * (from.y - at.y) * (to.y - at.y) == 0;
    for (const int side : {0, 1}) {
      bool from_above = from.y > at.y;
      bool to_above = to.y > at.y;
      bool left = offset > 0;
      if (tied) {
        // The place is a vanishing step along the heading, and then a far smaller one aside.
        const auto nudge = [&](Vec2 axis) {
          const double along = cross(axis, heading);
          return along != 0 ? along : glm::dot(axis, heading) * (side == 0 ? 1 : -1);
        };
        if (from.y == at.y) from_above = nudge({1, 0}) < 0;
        if (to.y == at.y) to_above = nudge({1, 0}) < 0;
        if (offset == 0) left = nudge(line) > 0;
      }
      windings[side][layer] +=
          (static_cast<int>(from_above) - static_cast<int>(to_above)) * static_cast<int>(from_above == left);
    }
  }
  return windings;
}

}  // namespace bitumen

#include "pipeline/geometry/layer_index.hpp"

#include <boost/sort/spreadsort/float_sort.hpp>

namespace bitumen {
namespace {

/// More bands make a search shorter, and the index slower to fill.
int bands_for(const Box& box, std::span<const LayerIndex::Edge> edges) {
  constexpr double kMostBandsPerEdge = 0.7;
  double rise = box.size().y;
  for (const LayerIndex::Edge& edge : edges) rise += std::abs(edge.to.y - edge.from.y);
  return 1 + static_cast<int>(kMostBandsPerEdge * static_cast<double>(edges.size()) * box.size().y / rise);
}

/// The first of three numbers that is not zero.
double leading(double first, double second, double third) {
  if (first != 0) return first;
  return second != 0 ? second : third;
}

}  // namespace

LayerIndex::LayerIndex(const Box& box, std::span<const Edge> edges)
    : edges_(edges),
      origin_(box.min),
      band_count_(bands_for(box, edges)),
      bands_per_unit_(static_cast<float>(band_count_ / box.size().y)) {
  std::vector<Entry> entries(edges.size());
  for (std::uint32_t i = 0; i < edges.size(); ++i) {
    const glm::vec2 low = glm::min(edges[i].from, edges[i].to) - origin_;
    const glm::vec2 high = glm::max(edges[i].from, edges[i].to) - origin_;
    entries[i] = {low.x, high.x, low.y, high.y, i, 1};
  }
  boost::sort::spreadsort::float_sort(
      entries.begin(), entries.end(),
      [](const Entry& entry, unsigned bits) { return std::bit_cast<std::int32_t>(entry.west) >> bits; },
      [](const Entry& a, const Entry& b) { return a.west < b.west; });
  bands_ = {static_cast<size_t>(band_count_), [&](const auto& add) {
              for (Entry entry : entries) {
                for (size_t band = band_of(entry.south), last = band_of(entry.north); band <= last; ++band) {
                  add(band, entry);
                  entry.starts = 0;
                }
              }
            }};
}

size_t LayerIndex::band_of(float y) const {
  return static_cast<size_t>(std::clamp(y * bands_per_unit_, 0.0F, static_cast<float>(band_count_ - 1)));
}

LayerIndex::Windings LayerIndex::windings(const Place& place) const {
  const glm::vec2 near = place.at - origin_;
  const bool sinks = leading(0, place.along.y, place.aside.y) < 0;
  const auto above = [&](Vec2 p) { return sinks ? p.y >= place.at.y : p.y > place.at.y; };
  Windings windings{};
  for (const Entry& entry : bands_[band_of(near.y)]) {
    if (entry.west > near.x) break;
    if (entry.south > near.y || entry.north < near.y) continue;
    const auto& [from, to, layer] = edges_[entry.edge];
    const Vec2 line = to - from;
    const bool left = leading(cross(line, place.at - from), cross(line, place.along), cross(line, place.aside)) > 0;
    // An edge to the west counts one if it runs south, and minus one if it runs north.
    const int southward = static_cast<int>(above(from)) - static_cast<int>(above(to));
    windings[layer] = static_cast<std::int16_t>(windings[layer] + ((southward > 0) == left ? southward : 0));
  }
  return windings;
}

}  // namespace bitumen

#include "pipeline/geometry/layer_index.hpp"

namespace bitumen {
namespace {

/// More bands make a search shorter, and the index slower to fill.
int bands_for(const Box& box, std::span<const Shape> layers) {
  constexpr double kMostBandsPerEdge = 2;
  double edges = 0;
  double rise = box.size().y;
  for (const Shape& layer : layers) {
    for_each_edge(layer, [&](Vec2 a, Vec2 b) {
      ++edges;
      rise += std::abs(b.y - a.y);
    });
  }
  return 1 + static_cast<int>(kMostBandsPerEdge * edges * box.size().y / rise);
}

}  // namespace

LayerIndex::LayerIndex(const Box& box, std::span<const Shape> layers)
    : south_(box.min.y), bands_(bands_for(box, layers)), bands_per_metre_(bands_ / box.size().y) {
  edges_ = {static_cast<size_t>(bands_), [&](const auto& add) {
              for (size_t layer = 0; layer < layers.size(); ++layer) {
                for_each_edge(layers[layer], [&](Vec2 a, Vec2 b) {
                  const Edge edge{a.y < b.y ? a : b, a.y < b.y ? b : a, 1U << layer};
                  for (size_t band = band_of(edge.low.y), last = band_of(edge.high.y); band <= last; ++band)
                    add(band, edge);
                });
              }
            }};
}

size_t LayerIndex::band_of(double y) const {
  return std::clamp(static_cast<int>((y - south_) * bands_per_metre_), 0, bands_ - 1);
}

std::uint32_t LayerIndex::covering(Vec2 p) const {
  std::uint32_t bits = 0;
  for (const Edge& edge : edges_[band_of(p.y)]) {
    const bool spans = (edge.low.y <= p.y) != (edge.high.y <= p.y);
    bits ^= edge.bit * static_cast<std::uint32_t>(spans) *
            static_cast<std::uint32_t>(cross(edge.high - edge.low, p - edge.low) > 0);
  }
  return bits;
}

}  // namespace bitumen

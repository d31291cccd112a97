#include "pipeline/geometry/layer_index.hpp"

namespace bitumen {
namespace {

constexpr int kBands = 64;

}  // namespace

LayerIndex::LayerIndex(const Box& box, std::span<const Shape> layers)
    : south_(box.min.y), bands_per_metre_(kBands / box.size().y) {
  edges_ = {kBands, [&](const auto& add) {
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
  return std::clamp(static_cast<int>((y - south_) * bands_per_metre_), 0, kBands - 1);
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

#include "pipeline/geometry/layer_index.hpp"

#include <numeric>

namespace bitumen {
namespace {

constexpr int kBands = 32;

}  // namespace

LayerIndex::LayerIndex(const Box& box, std::span<const Shape> layers)
    : south_(box.min.y), bands_per_metre_(kBands / box.size().y), starts_(kBands + 2) {
  const auto for_each_entry = [&](const auto& use) {
    for (size_t layer = 0; layer < layers.size(); ++layer) {
      for (const Ring& ring : layers[layer]) {
        for (size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++) {
          const bool rises = ring[before].y < ring[i].y;
          const Edge edge{ring[rises ? before : i], ring[rises ? i : before], 1U << layer};
          for (size_t band = band_of(edge.low.y), last = band_of(edge.high.y); band <= last; ++band) use(band, edge);
        }
      }
    }
  };
  for_each_entry([&](size_t band, const Edge&) { ++starts_[band + 2]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  edges_.resize(starts_.back());
  for_each_entry([&](size_t band, const Edge& edge) { edges_[starts_[band + 1]++] = edge; });
}

size_t LayerIndex::band_of(double y) const {
  return std::clamp(static_cast<int>((y - south_) * bands_per_metre_), 0, kBands - 1);
}

std::uint32_t LayerIndex::covering(Vec2 p) const {
  const size_t band = band_of(p.y);
  std::uint32_t bits = 0;
  for (const Edge& edge : std::span(edges_).subspan(starts_[band], starts_[band + 1] - starts_[band])) {
    const bool spans = (edge.low.y <= p.y) != (edge.high.y <= p.y);
    bits ^= edge.bit * static_cast<std::uint32_t>(spans) *
            static_cast<std::uint32_t>(cross(edge.high - edge.low, p - edge.low) > 0);
  }
  return bits;
}

}  // namespace bitumen

#pragma once

#include <array>
#include <cstdint>

#include "formats/buckets.hpp"
#include "pipeline/geometry/polygon.hpp"

namespace bitumen {

/// The edges of some shapes, filed to answer for many places how often each shape winds round them.
class LayerIndex {
 public:
  static constexpr size_t kMostLayers = 32;
  using Windings = std::array<std::int16_t, kMostLayers>;

  struct Edge {
    Vec2 from;
    Vec2 to;
    std::uint32_t layer;
  };

  /// A place that is on no edge: from `at`, a vanishing step `along`, then a far smaller one `aside`.
  struct Place {
    Vec2 at{0};
    Vec2 along{1, 0};
    Vec2 aside{0, 1};
  };

  /// `box` holds most of the edges, and `edges` outlives the index.
  LayerIndex(const Box& box, std::span<const Edge> edges);

  [[nodiscard]] Windings windings(const Place& place) const;

  /// Calls `visit(i, j)` once for each two edges whose boxes touch.
  template <class Visit>
  void for_each_near_pair(const Visit& visit) const {
    std::vector<std::uint32_t> near;
    for (size_t band = 0; band < bands_.size(); ++band) {
      const std::span<const Entry> entries = bands_[band];
      near.resize(entries.size());
      for (auto one = entries.begin(); one != entries.end(); ++one) {
        size_t count = 0;
        for (auto other = one + 1; other != entries.end() && other->west <= one->east; ++other) {
          // Two edges that share several bands are reported from the first. Counting spares a branch that is often
          // guessed wrong.
          near[count] = other->edge;
          count += (other->south <= one->north) * (one->south <= other->north) * (one->starts | other->starts);
        }
        for (size_t i = 0; i < count; ++i) visit(one->edge, near[i]);
      }
    }
  }

 private:
  /// An edge's box, measured from `origin_`. Rounding to floats keeps every order, though it may make ties.
  struct Entry {
    float west, east, south, north;
    std::uint32_t edge : 31;
    std::uint32_t starts : 1;  ///< whether this is the edge's first band
  };

  [[nodiscard]] size_t band_of(float y) const;

  std::span<const Edge> edges_;
  Vec2 origin_;
  int band_count_;
  float bands_per_unit_;
  Buckets<Entry> bands_;  ///< from south to north, and in each from west to east
};

}  // namespace bitumen

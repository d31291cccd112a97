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
  using Windings = std::array<std::int32_t, kMostLayers>;

  struct Edge {
    Vec2 from;
    Vec2 to;
    std::uint32_t layer;
  };

  /// `box` holds most of the edges, and `edges` outlives the index.
  LayerIndex(const Box& box, std::span<const Edge> edges);

  /// Just left and just right of a line as it sets out from `at`: two places that are on no edge.
  [[nodiscard]] std::array<Windings, 2> windings_beside(Vec2 at, Vec2 heading) const;
  [[nodiscard]] Windings windings(Vec2 p) const { return windings_beside(p, {0, 1})[0]; }

  /// Calls `visit(edge, others)` so that each two edges whose boxes touch, and a few more, come together once.
  template <class Visit>
  void for_each_near(const Visit& visit) const {
    std::vector<std::uint32_t> near;
    for (size_t band = 0; band < bands_.size(); ++band) {
      const std::span<const Entry> entries = bands_[band];
      near.resize(entries.size());
      for (auto one = entries.begin(); one != entries.end(); ++one) {
        const auto [low, high, edge] = *one;
        const int south = static_cast<int>(band) * kStepsPerBand;
        // Two edges that share several bands are reported from the first.
        const int least_south = low.y >= south ? 0 : south;
        size_t count = 0;
        for (auto other = one + 1; other != entries.end() && other->low.x <= high.x; ++other) {
          // Counting spares a branch that is often guessed wrong. A difference is negative where a test fails.
          near[count] = other->edge;
          count += static_cast<size_t>(
              ((high.y - other->low.y) | (other->high.y - low.y) | (other->low.y - least_south)) >= 0);
        }
        if (count > 0) visit(edge, std::span(near).first(count));
      }
    }
  }

 private:
  static constexpr int kStepsPerBand = 32;

  /// A place in the box, counted in small steps from its corner.
  using Step = glm::vec<2, std::uint16_t>;

  struct Entry {
    Step low;
    Step high;
    std::uint32_t edge;
  };

  [[nodiscard]] static Vec2 steps_for(const Box& box, std::span<const Edge> edges);
  [[nodiscard]] Step step_of(Vec2 p) const {
    return {glm::clamp((p - origin_) * steps_per_unit_, Vec2(0), last_step_)};
  }

  std::span<const Edge> edges_;
  Vec2 origin_;
  Vec2 last_step_;
  Vec2 steps_per_unit_;
  Buckets<Entry> bands_;  ///< from south to north, and in each from west to east
};

}  // namespace bitumen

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
        size_t count = 0;
        for (auto other = one + 1; other != entries.end() && other->low.x <= one->high.x; ++other) {
          // Two edges that share several bands are reported from the first. Counting spares a branch that is often
          // guessed wrong.
          near[count] = other->edge;
          count += (other->low.y <= one->high.y) * (one->low.y <= other->high.y) * (one->starts | other->starts);
        }
        visit(one->edge, std::span(near).first(count));
      }
    }
  }

 private:
  /// A place in the box, counted in small steps from its corner.
  using Step = glm::vec<2, std::uint16_t>;

  struct Entry {
    Step low;
    Step high;
    std::uint32_t edge : 31;
    std::uint32_t starts : 1;  ///< whether this is the edge's first band
  };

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

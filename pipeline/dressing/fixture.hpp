#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "pipeline/geometry/mesh_builder.hpp"
#include "pipeline/geometry/turns.hpp"

namespace bitumen {

/// An upright box in a model's own frame.
struct Post {
  Vec3 foot{0};
  Vec3 size{0};
};

/// A model of which a level may hold many copies. It stands on its origin and faces along x, with y to its left.
struct Kit {
  std::string_view name;
  void (*draw)(MeshBuilder& mesh, int variant) = nullptr;
  std::vector<Post> solids;  ///< what a car hits
};

/// One copy of a kit.
struct Fixture {
  const Kit* kit = nullptr;  ///< null for one that only keeps others away
  int variant = 0;
  Vec3 at{0};
  Vec2 heading{1, 0};
  Vec3 scale{1};
  double room = 0;  ///< the radius that it needs to itself
};

using Fixtures = std::vector<Fixture>;

inline void extend(Fixtures& list, const Fixtures& more) { list.insert(list.end(), more.begin(), more.end()); }

/// For each fixture, whether it is clear of all before it. The first `fixed` always are. One that gave way still
/// counts, so that no choice travels along a street.
std::vector<char> clear_of_earlier(const Fixtures& fixtures, size_t fixed);

/// A seed for `variation`, for one of the many things that belong to an OSM object.
inline std::int64_t seed_of(std::int64_t id, std::int64_t index) {
  constexpr std::uint64_t kStride = 0x9E3779B97F4A7C15;
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(id) * kStride + static_cast<std::uint64_t>(index));
}

/// A point of a fixture's own frame in the level's.
inline Vec3 placed(const Fixture& fixture, Vec3 p) {
  p *= fixture.scale;
  return fixture.at + Vec3(fixture.heading * p.x + left_of(fixture.heading) * p.y, p.z);
}

}  // namespace bitumen

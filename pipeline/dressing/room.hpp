#pragma once

#include <optional>

#include "pipeline/gameplay/gameplay.hpp"
#include "pipeline/geometry/surfaces.hpp"
#include "pipeline/streets/site.hpp"

namespace bitumen {

/// Says where dressing fits in a level that is otherwise finished. Safe to share between threads.
class Room {
 public:
  /// Keeps references to all three.
  Room(const Site& site, const Gameplay& gameplay, const Surfaces& surfaces);

  [[nodiscard]] const Site& site() const { return site_; }
  [[nodiscard]] const Gameplay& gameplay() const { return gameplay_; }
  [[nodiscard]] Sounding sound(Vec2 p) const { return surfaces_.at(p); }
  /// Outside this, there is no ground.
  [[nodiscard]] const Box& extent() const { return surfaces_.extent(); }

  /// The ground at `p`, if an upright cylinder can stand there under the open sky. It is clear of lanes, routes, props,
  /// railways and bridges, but may touch a wall.
  [[nodiscard]] std::optional<Sounding> footing(Vec2 p, double radius, double height) const;
  /// Whether such a cylinder is clear of lanes, routes and props.
  [[nodiscard]] bool out_of_the_way(Vec3 foot, double radius, double height) const;

  /// How far it is from `p` to the nearest building, railway or bridge that is not far below it, up to `most`.
  [[nodiscard]] double elbow_room(Vec3 p, double most) const;
  /// The same for buildings alone.
  [[nodiscard]] double to_walls(Vec2 p, double most) const;

  /// Whether a straight bar would pass through a lane or its headroom.
  [[nodiscard]] bool crosses_lane(Vec3 a, Vec3 b, double radius) const;

 private:
  /// All within `radius` of a segment: a prop, or a leg of a route.
  struct Claim {
    Vec3 from{0};
    Vec3 to{0};
    double radius = 0;
  };
  static std::vector<Claim> claims_of(const Gameplay& gameplay);
  [[nodiscard]] double to_works(Vec3 p, double most) const;

  const Site& site_;
  const Gameplay& gameplay_;
  const Surfaces& surfaces_;
  std::vector<Claim> claims_;
  BoxIndex claim_index_;
  BoxIndex buildings_;
};

}  // namespace bitumen

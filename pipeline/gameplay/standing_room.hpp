#pragma once

#include <optional>
#include <unordered_map>

#include "pipeline/gameplay/polyline.hpp"
#include "pipeline/streets/site.hpp"

namespace bitumen {

/// Where a prop may stand: inside the barrier, and clear of buildings, water, the routes and every earlier prop.
class StandingRoom {
 public:
  /// Keeps a reference to the site. Props stay off `routes`.
  StandingRoom(const Site& site, std::span<const Polyline> routes);

  /// The height of the land or footpath at `p`, if a prop of that radius can stand there out of every street.
  [[nodiscard]] std::optional<double> off_street(Vec2 p, double radius) const;

  /// Whether a prop of that radius is clear of the routes, the barrier and the other props.
  [[nodiscard]] bool is_free(Vec3 at, double radius) const;

  void occupy(Vec3 at, double radius);

 private:
  struct Disc {
    Vec3 at{0};
    double radius = 0;
  };

  [[nodiscard]] bool in_building(Vec2 p, double radius) const;
  [[nodiscard]] bool is_paved(Vec2 p) const;

  const Site& site_;
  BoxIndex buildings_;
  BoxIndex paving_;
  std::unordered_multimap<std::int64_t, Disc> taken_;  ///< by cell; only ever searched
};

}  // namespace bitumen

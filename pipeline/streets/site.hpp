#pragma once

#include "pipeline/streets/keep_clear.hpp"
#include "pipeline/streets/lay_out.hpp"
#include "pipeline/terrain/landform.hpp"

namespace bitumen {

/// A level once its streets are settled: what gameplay and every tile read. Safe to share between threads.
class Site {
 public:
  /// How far from a street the land is cut or filled to meet it.
  static constexpr double kBankWidth = 8;

  /// Keeps references to all three.
  Site(const Features& features, const Landform& landform, const Streets& streets);

  [[nodiscard]] const Features& features() const { return features_; }
  [[nodiscard]] const Landform& landform() const { return landform_; }
  [[nodiscard]] const Network& network() const { return streets_.network; }
  [[nodiscard]] const Contacts& contacts() const { return streets_.contacts; }
  [[nodiscard]] const KeepClear& keep_clear() const { return keep_clear_; }

  [[nodiscard]] const Way& way(std::uint32_t segment) const { return way_of(features_, network(), segment); }

  /// Whether the land and the streets on it are simply level at zero throughout a box.
  [[nodiscard]] bool level_in(const Box& box) const { return landform_.flat() && !earthworks_.any(box); }

  /// The height of the carriageway that `segment` is part of, at a point on or beside that segment. Where streets
  /// meet, they share one surface. A footpath there is `kKerbHeight` higher.
  [[nodiscard]] double street_height(Vec2 p, std::uint32_t segment) const;

  /// The height of open land once it is cut and filled to meet the streets. A car park or mall lies at this height;
  /// grass and paths lie `kKerbHeight` higher.
  [[nodiscard]] double land_height(Vec2 p) const;

 private:
  const Features& features_;
  const Landform& landform_;
  const Streets& streets_;
  KeepClear keep_clear_;
  BoxIndex earthworks_;  ///< in flat country, the reach of each street that reshapes the land
};

}  // namespace bitumen

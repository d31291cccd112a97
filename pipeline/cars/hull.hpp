#pragma once

#include "pipeline/cars/car_spec.hpp"
#include "pipeline/geometry/skin.hpp"

/// Cars are modelled in metres: x to the right, y ahead of the middle and z above the ground.
namespace bitumen::cars {

/// The sign of x on the left and right, or of y at the rear and front.
inline constexpr std::array<double, 2> kBothWays = {-1, 1};
inline constexpr double kFront = 1;
inline constexpr double kRear = -1;

inline double tyre_width(const CarStats& stats) { return stats.wheel_radius * 0.66; }

/// The outside of a car is fine enough to crumple; its lining need not be.
enum class Detail : std::uint8_t { Fine, Coarse };

/// The bare shape of a car: a tub up to the belt line, and a cabin on top.
class Hull {
 public:
  static constexpr double kRoofCrown = 0.05;
  static constexpr double kDeckCrown = 0.035;

  explicit Hull(const CarSpec& spec);

  [[nodiscard]] Skin tub(Detail detail) const;
  [[nodiscard]] Skin cabin() const;

  /// The spec's, with the ends drawn in to leave room for bumpers.
  [[nodiscard]] const Profile& profile() const { return profile_; }
  [[nodiscard]] double half_width(double y) const;
  [[nodiscard]] double sill(double y) const;
  /// The height of the tub's top at its edges.
  [[nodiscard]] double belt(double y) const;
  /// The height of the roof at its edges.
  [[nodiscard]] double eaves(double y) const;
  /// The x of the tub's right side.
  [[nodiscard]] double flank(double y, double z) const;
  /// The y of the tub's front or rear face.
  [[nodiscard]] double face(double end, double z) const;
  [[nodiscard]] double bumper_height() const { return sill(profile_.nose.x) + 0.09; }

  /// The (y, z) of the middle of the cabin's front or rear, from the belt at `rise` 0 to the eaves at 1.
  [[nodiscard]] Vec2 screen(double end, double rise) const;
  /// The same where that screen meets the side.
  [[nodiscard]] Vec2 pillar(double end, double rise) const;
  [[nodiscard]] double cabin_half_width(double y, double rise) const;

  [[nodiscard]] double axle(double end) const { return stats_.front_axle - (end > 0 ? 0 : stats_.wheelbase); }
  [[nodiscard]] double arch_radius() const { return stats_.wheel_radius + 0.05; }

 private:
  [[nodiscard]] double corner_inset(double y) const;
  [[nodiscard]] std::vector<Vec2> half_section(double y) const;
  [[nodiscard]] std::vector<double> stations(Detail detail) const;
  [[nodiscard]] Curve tub_rib(double y, Detail detail) const;
  [[nodiscard]] Curve cabin_rib(double rise) const;

  CarStats stats_;
  double roundness_;
  double corner_radius_;
  double lean_;  ///< how far the top of the nose is behind the bumper
  double bow_;   ///< how far the middle of a screen stands out from its edges
  double tumblehome_;
  Profile profile_;
};

}  // namespace bitumen::cars

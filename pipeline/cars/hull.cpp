#include "pipeline/cars/hull.hpp"

namespace bitumen::cars {
namespace {

constexpr double kBumperRoom = 0.07;
constexpr double kShoulder = 0.06;
constexpr double kPillarDepth = 0.05;
constexpr double kLeanReach = 0.5;

double fraction(double value, double from, double to) {
  return from == to ? 1 : std::clamp((value - from) / (to - from), 0.0, 1.0);
}

/// The right half of a rib, and then its mirror image.
Curve mirrored(Curve half) {
  for (size_t i = half.size() - 2; i > 0; --i) half.push_back(half[i] * Vec3(-1, 1, 1));
  return half;
}

/// Closes an end of the tub with rungs from its right half to its left.
Skin cap(const Curve& rib, double end, int columns) {
  std::vector<Curve> rungs;
  for (size_t i = 1; i < rib.size() / 2; ++i) {
    Curve& rung = rungs.emplace_back();
    for (int column = 0; column <= columns; ++column) {
      rung.push_back(rib[i] * Vec3(end * (1 - 2.0 * column / columns), 1, 1));
    }
  }
  Curve& top = rungs.emplace_back(rungs.back());
  top[columns / 2] = rib[rib.size() / 2];
  return loft(rungs, Lofting::Open);
}

}  // namespace

Hull::Hull(const CarSpec& spec)
    : stats_(spec.stats),
      roundness_(spec.roundness),
      corner_radius_(0.05 + 0.2 * roundness_),
      lean_(0.02 + 0.1 * roundness_),
      bow_(0.07 + 0.1 * roundness_),
      tumblehome_(spec.style >= Style::PanelVan ? 0.11 : 0.14 + 0.06 * roundness_),
      profile_(spec.profile) {
  profile_.nose.x -= kBumperRoom;
  profile_.tail.x += kBumperRoom;
  const double reach = profile_.nose.x - lean_ - 0.02;
  profile_.cowl.x = std::min(profile_.cowl.x, reach);
  profile_.deck.x = std::max(profile_.deck.x, -reach);
  profile_.roof_front.x = std::min(profile_.roof_front.x, profile_.cowl.x - 0.03);
  profile_.roof_rear.x = std::max(profile_.roof_rear.x, profile_.deck.x + 0.03);
}

double Hull::corner_inset(double y) const {
  const double t = fraction(std::abs(y), profile_.nose.x - corner_radius_, profile_.nose.x);
  return corner_radius_ * (1 - std::sqrt(1 - t * t));
}

double Hull::half_width(double y) const {
  const double taper = (0.035 + 0.04 * roundness_) * std::pow(std::abs(y) / profile_.nose.x, 3);
  return stats_.width / 2 - taper - corner_inset(y) * 0.8;
}

double Hull::sill(double y) const {
  const double overhang =
      std::max(fraction(y, axle(kFront), profile_.nose.x), fraction(y, axle(kRear), profile_.tail.x));
  return stats_.wheel_radius * 0.7 + 0.1 * overhang;
}

double Hull::belt(double y) const {
  const Profile& p = profile_;
  const auto fall = [&](Vec2 from, Vec2 to) {
    return glm::mix(from.y, to.y, std::pow(fraction(y, from.x, to.x), 1.6 + roundness_)) - corner_inset(y) * 0.2;
  };
  if (y > p.cowl.x) return fall(p.cowl, p.nose);
  if (y < p.deck.x) return fall(p.deck, p.tail);
  return glm::mix(p.cowl.y, p.deck.y, fraction(y, p.cowl.x, p.deck.x));
}

double Hull::eaves(double y) const {
  const Profile& p = profile_;
  return glm::mix(p.roof_front.y, p.roof_rear.y, fraction(y, p.roof_front.x, p.roof_rear.x)) - kRoofCrown;
}

std::vector<Vec2> Hull::half_section(double y) const {
  const double w = half_width(y);
  const double low = sill(y);
  const double top = belt(y);
  const double soft = 0.03 + 0.05 * roundness_;
  return {{0, low},
          {w - 0.07, low},
          {w - 0.02, glm::mix(low, top, 0.28)},
          {w, glm::mix(low, top, 0.62)},
          {w - 0.018, top - soft},
          {w - 0.03 - soft * 0.3, top - soft * 0.25},
          {w - 0.13, top + 0.008},
          {w * 0.45, top + kDeckCrown * 0.8},
          {0, top + kDeckCrown}};
}

double Hull::flank(double y, double z) const {
  const std::vector<Vec2> section = half_section(y);
  size_t i = 2;
  while (i < 5 && section[i].y < z) ++i;
  return glm::mix(section[i - 1].x, section[i].x, fraction(z, section[i - 1].y, section[i].y));
}

double Hull::face(double end, double z) const {
  const double y = end * profile_.nose.x;
  return y - end * lean_ * (z - sill(y)) / (belt(y) - sill(y));
}

std::vector<double> Hull::stations(Detail detail) const {
  const double end = profile_.nose.x;
  const double flat = end - corner_radius_;
  const int bays = detail == Detail::Fine ? 14 : 6;
  std::vector<double> corner = {end, end - corner_radius_ * 0.3};
  if (detail == Detail::Fine) corner = {end, end - corner_radius_ * 0.15, end - corner_radius_ * 0.5};
  std::vector<double> all = corner;
  for (int i = 0; i <= bays; ++i) all.push_back(glm::mix(flat, -flat, static_cast<double>(i) / bays));
  for (size_t i = corner.size(); i-- > 0;) all.push_back(-corner[i]);
  return all;
}

Curve Hull::tub_rib(double y, Detail detail) const {
  const double end = y > 0 ? kFront : kRear;
  const double leaning = fraction(std::abs(y), profile_.nose.x - kLeanReach, profile_.nose.x);
  std::vector<Vec2> section = half_section(y);
  if (detail == Detail::Coarse) section = {section[0], section[1], section[3], section[5], section[6], section[8]};
  Curve half;
  for (const Vec2 p : section) {
    half.emplace_back(p.x, y - end * lean_ * leaning * (p.y - sill(y)) / (belt(y) - sill(y)), p.y);
  }
  return mirrored(half);
}

Skin Hull::tub(Detail detail) const {
  std::vector<Curve> ribs;
  for (const double y : stations(detail)) ribs.push_back(tub_rib(y, detail));
  Skin skin = loft(ribs, Lofting::Closed);
  const int columns = detail == Detail::Fine ? 4 : 2;
  std::ranges::move(cap(ribs.front(), kFront, columns), std::back_inserter(skin));
  std::ranges::move(cap(ribs.back(), kRear, columns), std::back_inserter(skin));
  return skin;
}

Vec2 Hull::screen(double end, double rise) const {
  const Vec2 foot = end > 0 ? profile_.cowl : profile_.deck;
  const Vec2 head = end > 0 ? profile_.roof_front : profile_.roof_rear;
  return glm::mix(foot, Vec2(head.x, head.y - kRoofCrown), rise);
}

Vec2 Hull::pillar(double end, double rise) const { return screen(end, rise) - Vec2(end * (bow_ + kPillarDepth), 0); }

double Hull::cabin_half_width(double y, double rise) const {
  return half_width(y) - kShoulder - tumblehome_ * rise * (0.7 + 0.3 * rise);
}

Curve Hull::cabin_rib(double rise) const {
  constexpr std::array<double, 4> kSpread = {0, 0.5, 0.86, 0.97};
  constexpr int kBays = 5;
  Curve half;
  const auto add = [&](double across, double y, double width_at) {
    const double z = glm::mix(belt(y), eaves(y), rise);
    half.emplace_back(across * cabin_half_width(width_at, std::max(rise, 0.0)), y, z);
  };
  const auto add_screen = [&](double end, double across) {
    add(across, screen(end, rise).x - end * bow_ * across * across, pillar(end, rise).x);
  };
  for (const double across : kSpread) add_screen(kRear, across);
  for (int i = 0; i <= kBays; ++i) {
    const double y = glm::mix(pillar(kRear, rise).x, pillar(kFront, rise).x, static_cast<double>(i) / kBays);
    add(1, y, y);
  }
  for (size_t i = kSpread.size(); i-- > 0;) add_screen(kFront, kSpread[i]);
  return mirrored(half);
}

Skin Hull::cabin() const {
  constexpr double kSunk = -0.05;
  std::vector<Curve> ribs = {cabin_rib(kSunk), cabin_rib(0.5), cabin_rib(0.97)};
  // The roof is the top rib drawn in toward its spine, as (how far in, how far up the crown).
  const Curve edge = ribs.back();
  const double middle = (profile_.roof_front.x + profile_.roof_rear.x) / 2;
  const double spine = std::max((profile_.roof_front.x - profile_.roof_rear.x - stats_.width) / 2, 0.0);
  for (const Vec2 step : {Vec2(0.04, 0.2), {0.16, 0.6}, {0.55, 0.9}, {1, 1}}) {
    Curve& rib = ribs.emplace_back();
    for (const Vec3 p : edge) {
      const Vec2 at = glm::mix(Vec2(p), Vec2(0, std::clamp(p.y, middle - spine, middle + spine)), step.x);
      rib.emplace_back(at, eaves(at.y) + kRoofCrown * step.y);
    }
  }
  return loft(ribs, Lofting::Closed);
}

}  // namespace bitumen::cars

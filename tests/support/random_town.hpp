#pragma once

#include <fmt/core.h>

#include <array>
#include <glm/common.hpp>
#include <random>

#include "tests/support/sketch.hpp"

namespace bitumen::testing {

/// A warped grid of streets of mixed classes, with flyovers and tunnels across it, hills, and buildings dropped
/// anywhere.
class RandomTown {
 public:
  explicit RandomTown(unsigned seed) : random_(seed) {
    add_grid();
    for (const int layer : {1, -1, 2}) {
      if (chance(0.7)) add_through_road(layer);
    }
    for (int i = 0; i < kBuildings; ++i) add_building();
    for (int hills = pick(3); hills > 0; --hills) add_hill();
  }

  [[nodiscard]] std::string extract() const { return map_.xml(); }
  [[nodiscard]] const std::string& spec() const { return spec_; }
  /// To add to.
  Sketch& map() { return map_; }

  // The standard's distributions differ between libraries, but its engine does not.
  double between(double low, double high) { return low + (high - low) * static_cast<double>(random_()) / 0x1p32; }
  int pick(int count) { return static_cast<int>(between(0, count)); }
  Sketch::Point within(double reach) { return Sketch::Point{between(-reach, reach), between(-reach, reach)}; }

 private:
  static constexpr double kRadius = 350;
  static constexpr int kStreets = 5;
  static constexpr double kBlock = 90;
  static constexpr int kBuildings = 40;

  bool chance(double odds) { return between(0, 1) < odds; }

  std::string street_tags() {
    constexpr std::array kClasses = {"primary", "secondary", "tertiary", "residential", "living_street", "service"};
    std::string tags = fmt::format("highway={}", kClasses[pick(kClasses.size())]);
    if (chance(0.3)) tags += " oneway=yes";
    if (chance(0.3)) tags += fmt::format(" lanes={}", 1 + pick(4));
    return tags;
  }

  void add_street(Sketch::Point from, Sketch::Point to) {
    if (chance(0.15)) return;
    const Sketch::Point bend = (from + to) / 2.0 + within(kBlock / 10);
    map_.way({from, bend, to}, street_tags());
  }

  void add_grid() {
    std::array<std::array<Sketch::Point, kStreets>, kStreets> corners;
    for (int x = 0; x < kStreets; ++x) {
      for (int y = 0; y < kStreets; ++y) {
        corners[x][y] = (Sketch::Point(x, y) - (kStreets - 1) / 2.0) * kBlock + within(kBlock / 4);
        if (x > 0) add_street(corners[x - 1][y], corners[x][y]);
        if (y > 0) add_street(corners[x][y - 1], corners[x][y]);
      }
    }
  }

  /// At grade outside the grid, and on its own layer across it.
  void add_through_road(int layer) {
    const double angle = between(0, 3.14);
    const Sketch::Point along(std::cos(angle), std::sin(angle));
    const Sketch::Point middle = within(kBlock);
    const Sketch::Point bend = middle + within(kBlock / 3);
    const std::string tags = street_tags();
    const std::string carried = fmt::format("{} {}=yes layer={}", tags, layer > 0 ? "bridge" : "tunnel", layer);
    const auto at = [&](double radii) { return middle + along * (radii * kRadius); };
    map_.way({at(-1.5), at(-0.9)}, tags);
    map_.way({at(-0.9), bend, at(0.9)}, carried);
    map_.way({at(0.9), at(1.5)}, tags);
  }

  void add_building() {
    const Sketch::Point corner = within(2 * kBlock);
    const Sketch::Point side = within(30);
    const Sketch::Point depth = Sketch::Point(-side.y, side.x) * between(0.3, 1.5);
    map_.way({corner, corner + side, corner + side + depth, corner + depth, corner},
             fmt::format("building=yes height={:.1f}", between(3, 40)));
  }

  void add_hill() {
    const Sketch::Point top = within(kRadius / 2);
    spec_ += fmt::format("[[terrain_polygon]]\nheight = {:.1f}\noutline = [", between(-10, 25));
    for (const Sketch::Point corner : Sketch::box(top - between(40, 150), top + 80.0)) {
      spec_ += fmt::format("[{}, {}], ", map_.place_of(corner).lon, map_.place_of(corner).lat);
    }
    spec_ += "]\n";
  }

  std::mt19937 random_;
  Sketch map_{kRadius};
  std::string spec_ = "extract = 'town.osm'\n";
};

}  // namespace bitumen::testing

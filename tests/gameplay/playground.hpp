#pragma once

#include <fmt/core.h>

#include "pipeline/gameplay/gameplay.hpp"
#include "tests/support/town.hpp"

namespace bitumen::testing {

/// A town with left-hand traffic, whose gameplay is found.
class Playground : public Town {
 public:
  Playground() { features().traffic_side = TrafficSide::Left; }

  Way& street(std::string name, std::vector<Vec2> points, WayClass kind = WayClass::Primary) {
    Way& way = add(std::move(points), kind);
    way.name = std::move(name);
    way.speed_limit = 14;
    return way;
  }

  /// "Row 0 Street" to "Row 4 Street" from the south, and "Column 0 Road" to "Column 4 Road" from the west.
  void add_grid() {
    for (int line = 0; line < 5; ++line) {
      std::vector<Vec2> row;
      std::vector<Vec2> column;
      for (int i = 0; i < 5; ++i) {
        row.emplace_back(150 * i - 300, 150 * line - 300);
        column.emplace_back(150 * line - 300, 150 * i - 300);
      }
      street(fmt::format("Row {} Street", line), row);
      street(fmt::format("Column {} Road", line), column);
    }
  }

  Gameplay play(const Wishes& wishes = {}, Terrain terrain = {}) {
    return find_gameplay(lay_out(std::move(terrain)), wishes);
  }

  /// Whether a car that follows a path is always within the kerbs of some street.
  [[nodiscard]] bool on_road(const Path& path) const {
    constexpr double kHalfCar = 0.9;
    const Polyline line = from_path(path);
    for (int metres = 0; metres <= length_of(line); metres += 4) {
      bool held = false;
      const Vec2 p = point_at(line, metres);
      network().for_each_segment([&](std::uint32_t segment) {
        if (held || !network().bounds(segment).contains(p)) return;
        const Offset offset = offset_from(network(), segment, p);
        held = offset.distance + kHalfCar <= offset.road;
      });
      if (!held) return false;
    }
    return true;
  }
};

inline double metres_of(const Path& path) { return length_of(from_path(path)); }

}  // namespace bitumen::testing

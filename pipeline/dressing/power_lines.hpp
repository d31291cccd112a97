#pragma once

#include "pipeline/dressing/fixture.hpp"
#include "pipeline/dressing/room.hpp"
#include "pipeline/dressing/tiled_tubes.hpp"

namespace bitumen {

inline bool has_power_lines(const Way& way) { return way.kind == WayClass::Residential && !way.roundabout; }

/// The side of a strand that its poles stand on, which stays the same along a straight street.
Side wired_side(const Site& site, const Strand& strand);

/// Of a wire, where poles are `spacing` apart.
double longest_span(double spacing);

/// Poles down one side of each residential street, and the wires between them.
class PowerLines {
 public:
  /// Keeps a reference to the room. Poles stay clear of `earlier`, and each carries a wire.
  PowerLines(const Room& room, double spacing, const Fixtures& earlier);

  [[nodiscard]] Fixtures poles() const;
  void string_wires(TiledTubes& wires) const;

 private:
  void link(size_t from, size_t to);

  const Room& room_;
  double longest_span_;
  Fixtures poles_;
  std::vector<std::pair<size_t, size_t>> spans_;
};

}  // namespace bitumen

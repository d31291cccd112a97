#pragma once

#include "pipeline/buildings/style.hpp"

namespace bitumen {

/// A cladding, and where its storeys lie.
struct Walling {
  Cladding cladding;
  double floor = 0;
  double stretch = 1;  ///< metres of the facade's tile to a metre of height
  /// Given where walls of two solids coincide. Bays are then counted from this point and not fitted to each wall, so
  /// that both show the same picture and nothing flickers.
  std::optional<Vec2> anchor;
  /// Given for a raised floor: the corner that starts the only wall with a door, or no corner for none.
  std::optional<size_t> entrance;

  /// With whole storeys between the floor and `eaves`, unless it is anchored.
  [[nodiscard]] Walling up_to(double eaves) const;
  /// The texture coordinates of a point on an anchored wall that runs along the unit vector `along`.
  [[nodiscard]] Vec2 anchored_uv(Vec3 point, Vec2 along) const;
};

/// The walls round a ring, with whole bays from one corner to the next. A curve counts as one wall.
void add_walls(MeshBuilder& mesh, const Walling& walling, const Ring& ring, double bottom, double top);

/// An upright face that looks to the right of the way from `a` to `b`, and shows this part of its texture.
void add_panel(MeshBuilder& mesh, Finish finish, Vec2 a, Vec2 b, double bottom, double top, const Box& uv);

/// Walls with no windows, whose texture starts from their top.
void add_plain_walls(MeshBuilder& mesh, Finish finish, const Ring& ring, double bottom, double top);

/// A level face, mapped by its place in plan.
void add_level(MeshBuilder& mesh, Finish finish, const Triangulation& cover, double height, Facing facing);

/// A flat face that need not be convex, with its texture level and running up its slope.
void add_slope(MeshBuilder& mesh, Finish finish, std::span<const Vec3> corners);

/// A closed box with no windows.
void add_plain_box(MeshBuilder& mesh, Finish finish, const Ring& ring, double bottom, double top);

}  // namespace bitumen

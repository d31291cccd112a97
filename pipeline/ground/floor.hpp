#pragma once

#include "pipeline/geometry/mesh_builder.hpp"
#include "pipeline/ground/region.hpp"
#include "pipeline/ground/relief.hpp"
#include "pipeline/ground/sheet.hpp"

namespace bitumen {

/// A sheet's plan, lifted to its heights. A corner of the plan has one point for each tier that meets there.
struct Floor {
  Carrier carrier = Carrier::Ground;
  Partition plan;
  std::vector<Vec3> points;
  std::vector<double> ceilings;     ///< above each point, in a tunnel
  std::vector<Triangle> triangles;  ///< those of the plan; of no meaning where its region is void

  [[nodiscard]] Region region(std::uint32_t triangle) const { return Region::unpack(plan.regions[triangle]); }
};

Floor lift(const Site& site, const Sheet& sheet, const Relief& relief, Partition plan);

/// The height of a tunnel's ceiling over a point on or beside one of its segments.
double ceiling_at(const Site& site, Vec2 p, std::uint32_t segment);

/// Adds the floor itself, with a bridge's underside or a tunnel's ceiling.
void add_surfaces(const Floor& floor, MeshBuilder& mesh);

}  // namespace bitumen

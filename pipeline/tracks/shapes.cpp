#include "pipeline/tracks/shapes.hpp"

namespace bitumen::tracks {

Skin flat_face(const Curve& corners) {
  const Vec3 normal = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
  Facet facet;
  for (const Vec3 corner : corners) facet.push_back({corner, normal});
  return {facet};
}

Skin block(const Spot& spot, Vec3 corner, Vec3 opposite) {
  Skin skin = cuboid(corner, opposite);
  for (Facet& facet : skin) {
    for (SkinPoint& point : facet) {
      point = {point_by(spot, point.position), point_by(spot, point.normal) - point_by(spot, Vec3(0))};
    }
  }
  return skin;
}

}  // namespace bitumen::tracks

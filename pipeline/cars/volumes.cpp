#include "pipeline/cars/volumes.hpp"

namespace bitumen::cars {

Volume past(Axis axis, double sign, double from) {
  Vec3 outward(0);
  outward[static_cast<int>(axis)] = -sign;
  return {{outward, -sign * from}};
}

Volume between(Axis axis, double one, double other) {
  return past(axis, 1, std::min(one, other)) & past(axis, -1, std::max(one, other));
}

Volume through(Axis axis, const std::vector<Vec2>& outline) {
  const double winding = cross(outline[1] - outline[0], outline[2] - outline[1]) > 0 ? 1 : -1;
  Volume volume;
  for (size_t i = 0; i < outline.size(); ++i) {
    const Vec2 outward = -winding * glm::normalize(left_of(outline[(i + 1) % outline.size()] - outline[i]));
    volume.push_back(
        {axis == Axis::X ? Vec3(0, outward) : Vec3(outward.x, 0, outward.y), glm::dot(outward, outline[i])});
  }
  return volume;
}

Volume grown(Volume volume, double margin) {
  for (HalfSpace& half : volume) half.reach += margin;
  return volume;
}

Volume operator&(Volume one, const Volume& other) {
  one.insert(one.end(), other.begin(), other.end());
  return one;
}

}  // namespace bitumen::cars

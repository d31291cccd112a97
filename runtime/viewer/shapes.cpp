#include "runtime/viewer/shapes.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/constants.hpp>

namespace bitumen::viewer {

void add_face(Asset::Part& part, const std::vector<glm::vec3>& corners) {
  const glm::vec3 normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
  const auto first = static_cast<std::uint32_t>(part.vertices.size());
  for (const glm::vec3 corner : corners) part.vertices.push_back({corner, normal, glm::vec2(0)});
  for (std::uint32_t i = 2; i < corners.size(); ++i)
    part.indices.insert(part.indices.end(), {first, first + i - 1, first + i});
}

Asset::Part shape_of(const Rod& rod) {
  const glm::vec3 right(1, 0, 0);  // Every rod lies in a plane of constant X.
  const glm::vec3 across = cross(normalize(rod.to - rod.from), right);
  const float half_turn = glm::pi<float>() / static_cast<float>(rod.sides);
  std::vector<glm::vec3> foot;
  std::vector<glm::vec3> head;
  for (int side = 0; side < rod.sides; ++side) {
    const float angle = half_turn * static_cast<float>(2 * side + 1);
    const glm::vec3 out = (right * std::cos(angle) + across * std::sin(angle)) / std::cos(half_turn);
    foot.push_back(rod.from + out * rod.from_radius);
    head.push_back(rod.to + out * rod.to_radius);
  }
  Asset::Part part;
  part.material = rod.material;
  for (int side = 0; side < rod.sides; ++side) {
    const int next = (side + 1) % rod.sides;
    add_face(part, {foot[side], foot[next], head[next], head[side]});
  }
  add_face(part, head);
  add_face(part, {foot.rbegin(), foot.rend()});
  return part;
}

Asset::Part lathed(std::uint32_t material, std::span<const Hoop> hoops, float ragged) {
  constexpr std::uint32_t kSides = 40;
  Asset::Part part;
  part.material = material;
  for (std::uint32_t i = 0; i < hoops.size(); ++i) {
    const Hoop& inner = hoops[std::max(i, 1U) - 1];
    const Hoop& outer = hoops[std::min<size_t>(i + 1, hoops.size() - 1)];
    for (std::uint32_t side = 0; side < kSides; ++side) {
      const float angle = glm::two_pi<float>() * static_cast<float>(side) / kSides;
      const float wander = (std::sin(3 * angle) + std::sin(5 * angle + 1) + std::sin(8 * angle + 2) / 2) / 2.5F;
      const glm::vec3 out(std::cos(angle), 0, std::sin(angle));
      part.vertices.push_back({out * hoops[i].radius * (1 + ragged * wander) + glm::vec3(0, hoops[i].height, 0),
                               out * (inner.height - outer.height) + glm::vec3(0, outer.radius - inner.radius, 0),
                               glm::vec2(0)});
      part.colours.emplace_back(hoops[i].tint, 1);
      if (i == 0) continue;
      const std::uint32_t here = i * kSides + side;
      const std::uint32_t next = i * kSides + (side + 1) % kSides;
      part.indices.insert(part.indices.end(), {here - kSides, next, here, here - kSides, next - kSides, next});
    }
  }
  return part;
}

void Bench::add_block(std::uint32_t material, glm::vec3 middle, glm::vec3 size, const glm::mat4& frame) {
  add(shape_of({material, 4, -kUp / 2.F, kUp / 2.F, 0.5, 0.5}), scale(translate(frame, middle), size));
}

}  // namespace bitumen::viewer

#include <fmt/core.h>

#include <glm/gtc/matrix_transform.hpp>

#include "formats/asset.hpp"
#include "formats/error.hpp"
#include "pipeline/geometry/primitives.hpp"
#include "pipeline/landmarks/kinds.hpp"

namespace bitumen {
namespace {

constexpr double kFinestStep = 0.3;
constexpr double kShrinkStep = 0.1;
constexpr int kShrinkSteps = 5;
constexpr double kLargestModel = 1000;  // metres
/// So that a floor at the model's base does not lie in the plane of the ground.
constexpr double kBedding = 0.05;

/// Every visible part, in the frame of the file's scene.
std::vector<Primitive> parts_of(const Asset& asset) {
  std::vector<Primitive> parts;
  for (const Asset::Node& node : asset.nodes) {
    if (!node.mesh || node.collision == Collision::SolidUnseen || glm::determinant(node.world) == 0) continue;
    for (const Asset::Part& part : asset.meshes[*node.mesh].parts) {
      if (part.indices.empty()) continue;
      Primitive& copy = parts.emplace_back(part);
      transform(copy, node.world);
      for (Vertex& vertex : copy.vertices)
        vertex.uv = asset.materials[part.material].uv_transform * glm::vec3(vertex.uv, 1);
      for (const glm::vec4 colour : part.colours) copy.tints.emplace_back(glm::clamp(colour, 0.F, 1.F) * 255.F + 0.5F);
    }
  }
  return parts;
}

/// In the pipeline's frame.
std::pair<Vec3, Vec3> extent_of(std::span<const Primitive> parts) {
  std::pair extent{Vec3(kInfinity), Vec3(-kInfinity)};
  for (const Primitive& part : parts) {
    for (const Vertex& vertex : part.vertices) {
      const Vec3 p = from_glb(vertex.position);
      extent = {glm::min(extent.first, p), glm::max(extent.second, p)};
    }
  }
  return extent;
}

bool intrudes(const KeepClear& lanes, Vec3 a, Vec3 b, Vec3 c) {
  const Vec3 low = glm::min(a, glm::min(b, c));
  const Vec3 high = glm::max(a, glm::max(b, c));
  if (!lanes.blocks((low + high) / 2.0, plan_distance(low, high) / 2, low.z, high.z)) return false;
  if (glm::distance(low, high) < kFinestStep) return true;
  if (glm::distance(a, b) < std::max(glm::distance(b, c), glm::distance(c, a))) return intrudes(lanes, b, c, a);
  return intrudes(lanes, a, (a + b) / 2.0, c) || intrudes(lanes, (a + b) / 2.0, b, c);
}

bool intrudes(const KeepClear& lanes, const Primitive& part) {
  const auto corner = [&](size_t i) { return from_glb(part.vertices[part.indices[i]].position); };
  for (size_t i = 0; i < part.indices.size(); i += 3) {
    if (intrudes(lanes, corner(i), corner(i + 1), corner(i + 2))) return true;
  }
  return false;
}

void add_looks(const Asset& asset, Monuments& made) {
  const size_t first_image = made.textures.size();
  for (const std::vector<unsigned char>& image : asset.images)
    made.textures.push_back(
        {.name = fmt::format("model_{}", made.textures.size()), .file = {image.begin(), image.end()}});
  for (const Asset::Material& material : asset.materials) {
    MaterialLook look{.name = fmt::format("model_{}", made.materials.size()),
                      .surface = Surface::Structure,
                      .colour = glm::clamp(glm::dvec3(material.colour), 0.0, 1.0),
                      .roughness = std::clamp<double>(material.roughness, 0, 1),
                      .metallic = material.roughness_image ? 0 : std::clamp<double>(material.metallic, 0, 1),
                      .glows = material.emissive != glm::vec3(0) && !material.emissive_image};
    if (const auto image = material.colour_image) {
      const std::string& file = made.textures[first_image + *image].file;
      if (is_png(file) || is_jpeg(file)) look.texture = made.first_texture + first_image + *image;
    }
    made.materials.push_back(std::move(look));
  }
}

void keep(const Asset& asset, std::vector<Primitive> parts, const Ring& plot, Monuments& made) {
  for (Primitive& part : parts) part.material += made.first_material + made.materials.size();
  add_looks(asset, made);
  made.chunks.push_back({fmt::format("model_{}", made.chunks.size()), Collision::Solid, std::move(parts)});
  made.fixtures.push_back({.at = {(plot[0] + plot[2]) / 2.0, 0}, .room = glm::distance(plot[0], plot[2]) / 2});
  made.grounds.push_back(plot);
}

}  // namespace

bool add_model(const Room& room, const Landmark& landmark, const Sighting& place, Monuments& made) {
  const Asset asset = read_asset(landmark.file);
  const std::vector<Primitive> parts = parts_of(asset);
  const auto [low, high] = extent_of(parts);
  if (!(high.z > low.z)) throw DataError(fmt::format("{}: has no triangles that stand up", landmark.file.string()));
  const double scale = landmark.height ? *landmark.height / (high.z - low.z) : 1;
  if (!(glm::distance(low, high) * scale < kLargestModel)) {
    throw DataError(fmt::format("{}: is over {} m across; give the landmark a `height` in metres",
                                landmark.file.string(), kLargestModel));
  }
  // A glTF model faces +Z, which is south until it is turned.
  const Vec2 heading = landmark.facing ? left_of(*landmark.facing) : place.heading;
  const Vec3 base(Vec2(low + high) / 2.0, low.z);
  for (int step = 0; step <= kShrinkSteps; ++step) {
    const double share = 1 - step * kShrinkStep;
    Fixture pose{
        .at = {place.centre, room.site().land_height(place.centre)}, .heading = heading, .scale = Vec3(scale * share)};
    Ring plot = ring_of({low - base, high - base});
    for (Vec2& corner : plot) {
      corner = placed(pose, {corner, 0});
      pose.at.z = std::min(pose.at.z, room.site().land_height(corner));
    }
    glm::dmat4 matrix = glm::translate(glm::dmat4(1), to_glb(pose.at - Vec3(0, 0, kBedding)));
    matrix = glm::rotate(matrix, std::atan2(heading.y, heading.x), glm::dvec3(0, 1, 0));
    matrix = glm::translate(glm::scale(matrix, pose.scale), -to_glb(base));
    std::vector<Primitive> moved = parts;
    for (Primitive& part : moved) transform(part, matrix);
    if (std::ranges::any_of(moved, [&](const Primitive& part) { return intrudes(room.site().keep_clear(), part); }))
      continue;
    if (step > 0) {
      made.warnings.push_back(
          fmt::format("{}: shrunk to {:.0f}% to keep out of a street", landmark.file.string(), 100 * share));
    }
    keep(asset, std::move(moved), plot, made);
    return true;
  }
  return false;
}

}  // namespace bitumen

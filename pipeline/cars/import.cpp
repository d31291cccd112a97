#include "pipeline/cars/import.hpp"

#include <fmt/core.h>

#include <glm/ext/matrix_transform.hpp>
#include <glm/glm.hpp>

#include "formats/asset.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/gltf_repack.hpp"
#include "formats/scratch_folder.hpp"
#include "pipeline/cars/fleet.hpp"
#include "pipeline/geometry/primitives.hpp"

namespace bitumen::cars {
namespace {

namespace fs = std::filesystem;

/// Reads the model as the player will, so that what it cannot draw is refused now.
Asset read_as_player(const fs::path& file) {
  const ScratchFolder scratch;
  const fs::path copy = scratch.path() / file.filename();
  write_file(copy, repack_gltf(file, glm::dmat4(1)));
  try {
    return read_asset(copy);
  } catch (const DataError& error) {
    std::string_view message = error.what();
    if (message.starts_with(copy.string())) message.remove_prefix(copy.string().size());
    throw DataError(file.string().append(message));
  }
}

/// Every triangle of the model, moved by `placement`, in plain colours.
Scene scene_of(const Asset& asset, const glm::dmat4& placement) {
  Scene scene{.chunks = {Chunk()}};
  for (const Asset::Material& material : asset.materials) {
    // Pictures show no textures, and mid grey is nearer to most than the white that they multiply.
    const double shade = material.colour_image ? 0.4 : 1;
    scene.materials.push_back(
        {.colour = Vec3(material.colour) * shade, .roughness = material.roughness, .metallic = material.metallic});
  }
  for (const Asset::Node& node : asset.nodes) {
    if (!node.mesh) continue;
    for (const Primitive& part : asset.meshes[*node.mesh].parts) {
      transform(scene.chunks[0].primitives.emplace_back(part), placement * node.world);
    }
  }
  return scene;
}

std::pair<Vec3, Vec3> bounds_of(const Scene& scene) {
  Vec3 low(kInfinity);
  Vec3 high(-kInfinity);
  for (const Primitive& primitive : scene.chunks[0].primitives) {
    for (const std::uint32_t index : primitive.indices) {
      low = glm::min(low, Vec3(primitive.vertices[index].position));
      high = glm::max(high, Vec3(primitive.vertices[index].position));
    }
  }
  return {low, high};
}

CarStats stats_for(const ImportRequest& request, Vec3 size, const fs::path& folder) {
  constexpr double kWheelRadiusPerLength = 0.07;
  constexpr double kLargestWheelRadius = 0.5;
  CarStats stats =
      exists(folder / kCarStatsFile) ? read_car_stats(folder / kCarStatsFile) : CarStats{.name = request.id};
  stats.id = request.id;
  stats.length = request.length;
  stats.width = size.x;
  stats.height = size.y;
  stats.wheel_radius = std::min(request.length * kWheelRadiusPerLength, kLargestWheelRadius);
  fit_wheels_to_body(stats);
  for (const auto& [key, member, least, most] : kCarFigures) {
    if (stats.*member >= least && stats.*member <= most) continue;
    throw DataError(fmt::format("{}: its {} would be {:.2f} m, outside {} to {}; check --length and --yaw",
                                request.file.string(), key, stats.*member, least, most));
  }
  return stats;
}

}  // namespace

CarStats import_car(const ImportRequest& request, const fs::path& folder) {
  const Asset asset = read_as_player(request.file);
  const glm::dmat4 turn = glm::rotate(glm::dmat4(1), glm::radians(request.yaw), Vec3(0, 1, 0));
  const auto [low, high] = bounds_of(scene_of(asset, turn));
  if (high.z <= low.z)
    throw DataError(fmt::format("{}: has no triangles that give it a length", request.file.string()));
  const double scale = request.length / (high.z - low.z);
  CarStats stats = stats_for(request, (high - low) * scale, folder);
  const Vec3 foot((low.x + high.x) / 2, low.y, (low.z + high.z) / 2);
  const glm::dmat4 placement =
      glm::scale(glm::translate(glm::dmat4(1), Vec3(0, -kCarOriginHeight, 0) - foot * scale), Vec3(scale)) * turn;
  const std::string glb = repack_gltf(request.file, placement);
  make_folder(folder);
  replace_file(folder / kCarGlbFile, glb);
  write_stats_and_pictures(scene_of(asset, placement), stats, folder);
  return stats;
}

}  // namespace bitumen::cars

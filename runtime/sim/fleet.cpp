#include "runtime/sim/fleet.hpp"

#include <fmt/core.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <glm/gtc/matrix_inverse.hpp>

#include "formats/error.hpp"
#include "formats/fleet_folder.hpp"
#include "runtime/sim/pose.hpp"

namespace bitumen::sim {
namespace {

constexpr auto kGroundY = static_cast<float>(-kCarOriginHeight);

void add_part(Piece& piece, Asset::Part part) {
  if (piece.parts.empty()) piece.low = piece.high = part.vertices.front().position;
  for (const Vertex& vertex : part.vertices) {
    piece.low = min(piece.low, vertex.position);
    piece.high = max(piece.high, vertex.position);
  }
  piece.parts.push_back(std::move(part));
}

Asset::Part moved(Asset::Part part, const glm::mat4& matrix) {
  const glm::mat3 normal_matrix = inverseTranspose(glm::mat3(matrix));
  for (Vertex& vertex : part.vertices) {
    vertex.position = matrix * glm::vec4(vertex.position, 1);
    vertex.normal = unit(normal_matrix * vertex.normal);
  }
  if (determinant(matrix) < 0) std::ranges::reverse(part.indices);
  return part;
}

/// The body comes first. A node belongs to the nearest wheel or panel above it, or else to the body.
std::vector<Piece> pieces_of(const Asset& asset) {
  std::vector<Piece> pieces{{.name = "body"}};
  std::vector<size_t> owners;
  for (const Asset::Node& node : asset.nodes) {
    const std::string& name = node.marker.name;
    const size_t corner = std::ranges::find(kWheelNodes, name) - kWheelNodes.begin();
    const bool is_wheel = corner < kCorners;
    if (is_wheel || name.starts_with(kDetachablePrefix)) {
      owners.push_back(pieces.size());
      pieces.push_back(
          {.name = name, .kind = is_wheel ? PieceKind::Wheel : PieceKind::Panel, .corner = corner % kCorners});
    } else {
      owners.push_back(node.parent ? owners[*node.parent] : 0);
    }
    if (!node.mesh || node.collision == Collision::SolidUnseen) continue;
    for (const Asset::Part& part : asset.meshes[*node.mesh].parts)
      add_part(pieces[owners.back()], moved(part, node.world));
  }
  std::erase_if(pieces, [](const Piece& piece) { return piece.parts.empty(); });
  return pieces;
}

/// Each side is a grid, so that it can crumple.
Asset::Part box_part(glm::vec3 low, glm::vec3 high, std::uint32_t material) {
  constexpr std::uint32_t kCuts = 6;
  Asset::Part part;
  part.material = material;
  for (int side = 0; side < 6; ++side) {
    const int axis = side / 2;
    const int far = side % 2;
    const auto first = static_cast<std::uint32_t>(part.vertices.size());
    for (std::uint32_t i = 0; i < (kCuts + 1) * (kCuts + 1); ++i) {
      const glm::uvec2 cell(i % (kCuts + 1), i / (kCuts + 1));
      glm::vec3 share(0);
      glm::vec3 normal(0);
      share[axis] = static_cast<float>(far);
      share[(axis + 2 - far) % 3] = static_cast<float>(cell.x) / kCuts;
      share[(axis + 1 + far) % 3] = static_cast<float>(cell.y) / kCuts;
      normal[axis] = static_cast<float>(2 * far - 1);
      part.vertices.push_back({mix(low, high, share), normal, glm::vec2(0)});
      if (cell.x == kCuts || cell.y == kCuts) continue;
      for (const std::uint32_t step : {0U, 1U, kCuts + 2, 0U, kCuts + 2, kCuts + 1})
        part.indices.push_back(first + i + step);
    }
  }
  return part;
}

/// The sizes that the physics uses, all from the stats.
CarModel bare_model(const CarStats& stats) {
  CarModel model{.id = stats.id, .stats = stats, .wheel_radius = static_cast<float>(stats.wheel_radius)};
  const double floor = std::min(stats.wheel_radius, stats.height / 2);
  model.low = {-stats.width / 2, kGroundY + floor, -stats.length / 2};
  model.high = {stats.width / 2, kGroundY + stats.height, stats.length / 2};
  for (size_t corner = 0; corner < kCorners; ++corner) {
    model.hubs[corner] = {(corner % 2 == 0 ? -stats.track : stats.track) / 2, kGroundY + stats.wheel_radius,
                          (corner < 2 ? 0 : stats.wheelbase) - stats.front_axle};
  }
  return model;
}

void add_cage(CarModel& model) {
  std::vector<glm::vec3> vertices;
  for (Piece& piece : model.pieces) {
    if (piece.kind == PieceKind::Wheel) continue;
    piece.first_vertex = vertices.size();
    for (const Asset::Part& part : piece.parts) {
      for (const Vertex& vertex : part.vertices) vertices.push_back(vertex.position);
    }
  }
  model.cage = make_cage(model.low, model.high, vertices);
}

}  // namespace

CarModel box_car(const CarStats& stats) {
  enum : std::uint8_t { kPaint, kGlass, kRubber };
  constexpr float kWaist = 0.55F;
  constexpr glm::vec3 kCabinShare{0.88F, 1, 0.5F};
  constexpr float kTyreHalfWidth = 0.14F;
  CarModel model = bare_model(stats);
  model.materials = {{.name = std::string(kPaintMaterial), .colour = {0.7F, 0.2F, 0.04F, 1}, .roughness = 0.4F},
                     {.name = std::string(kGlassMaterial), .colour = {0.02F, 0.03F, 0.04F, 1}, .roughness = 0.1F},
                     {.name = "rubber", .colour = {0.02F, 0.02F, 0.02F, 1}}};
  const float waist = glm::mix(model.low.y, model.high.y, kWaist);
  Piece& body = model.pieces.emplace_back(Piece{.name = "body"});
  add_part(body, box_part(model.low, {model.high.x, waist, model.high.z}, kPaint));
  add_part(body, box_part(glm::vec3(model.low.x, waist, model.low.z) * kCabinShare, model.high * kCabinShare, kGlass));
  for (size_t corner = 0; corner < kCorners; ++corner) {
    const glm::vec3 half(kTyreHalfWidth, model.wheel_radius, model.wheel_radius);
    model.pieces.push_back({.name = std::string(kWheelNodes[corner]), .kind = PieceKind::Wheel, .corner = corner});
    add_part(model.pieces.back(), box_part(model.hubs[corner] - half, model.hubs[corner] + half, kRubber));
  }
  add_cage(model);
  return model;
}

CarModel load_car(const std::filesystem::path& folder) {
  const CarStats stats = read_car_stats(folder / kCarStatsFile);
  const bool has_glb = exists(folder / kCarGlbFile);
  CarModel model = has_glb ? bare_model(stats) : box_car(stats);
  model.folder = folder;
  if (!has_glb) return model;
  Asset asset = read_asset(folder / kCarGlbFile);
  model.pieces = pieces_of(asset);
  model.materials = std::move(asset.materials);
  model.images = std::move(asset.images);
  add_cage(model);
  return model;
}

const CarModel& Fleet::find(std::string_view id) const {
  if (id.empty()) return pick(0);
  const auto found = std::ranges::find(models, id, &CarModel::id);
  if (found == models.end()) throw DataError(fmt::format("there is no car '{}'; `bitumen cars` builds the fleet", id));
  return *found;
}

const CarModel* Fleet::with_role(CarRole role) const {
  const auto found = std::ranges::find(models, role, [](const CarModel& model) { return model.stats.role; });
  return found == models.end() ? nullptr : &*found;
}

Fleet make_fleet(std::vector<CarModel> models) {
  const auto is_everyday = [](const CarModel& model) { return model.stats.role == CarRole::Fleet; };
  if (std::ranges::none_of(models, is_everyday)) models.push_back(box_car({.id = "box", .name = "Box"}));
  std::ranges::stable_sort(models, {}, &CarModel::id);
  Fleet fleet{std::move(models)};
  for (size_t i = 0; i < fleet.models.size(); ++i) {
    if (is_everyday(fleet.models[i])) fleet.everyday.push_back(i);
  }
  return fleet;
}

Fleet load_fleet(const std::filesystem::path& folder) {
  const std::vector<std::filesystem::path> folders = car_folders(folder);
  std::vector<CarModel> models(folders.size());
  tbb::parallel_for(size_t{0}, folders.size(), [&](size_t i) { models[i] = load_car(folders[i]); });
  Fleet fleet = make_fleet(std::move(models));
  fleet.folder = folder;
  fleet.digest = fleet_digest(folder);
  return fleet;
}

}  // namespace bitumen::sim

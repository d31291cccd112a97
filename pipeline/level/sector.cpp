#include "pipeline/level/sector.hpp"

#include "pipeline/geometry/primitives.hpp"
#include "pipeline/level/picking.hpp"
#include "pipeline/textures/texture_set.hpp"

namespace bitumen {
namespace {

constexpr Extent kNowhere{Vec3(kInfinity), Vec3(-kInfinity)};

void cover(Extent& extent, Vec3 low, Vec3 high) { extent = {glm::min(extent.low, low), glm::max(extent.high, high)}; }

Extent extent_of(const Chunk& chunk) {
  Extent extent = kNowhere;
  for (const Primitive& primitive : chunk.primitives) {
    for (const Vertex& vertex : primitive.vertices) cover(extent, vertex.position, vertex.position);
  }
  return {extent.low + Vec3(chunk.origin), extent.high + Vec3(chunk.origin)};
}

std::vector<Texture> completed(std::vector<Texture> textures) {
  std::vector<Texture> built_in = load_textures({});
  for (size_t i = 0; i < textures.size(); ++i) {
    if (textures[i].file.empty()) textures[i] = std::move(built_in.at(i));
  }
  return textures;
}

}  // namespace

SectorResult build_sector(SectorInput input, const std::filesystem::path& glb) {
  const Features& features = input.site.features;
  const Landform landform(features, std::move(input.site.land));
  const Site site(features, landform, input.site.streets);
  const Mesher mesher(site, input.site.bay_lines, input.recipe);
  std::vector<Tile> own;
  std::vector<Tile> around;
  for (const Tile& tile : tiles_of(features.world())) {
    if (tile.box.touches(input.site.reach)) (input.span.has(tile.column, tile.row) ? own : around).push_back(tile);
  }
  Stages stages([](std::string_view, size_t, size_t) {});
  const auto build = [&](const Tile& tile) { return mesher.build(tile, input.surround); };
  Meshes meshes = mesh_tiles(site, own, build, stages);
  const size_t own_chunks = meshes.chunks.size();

  Scene scene = blank_scene(input.copyright, completed(std::move(input.textures)));
  scene.name = "sector_" + input.name;
  scene.chunks = std::move(meshes.chunks);
  append(scene.chunks, mesh_tiles(site, around, build, stages).chunks);
  append(scene.chunks, std::move(input.fixtures));
  const Surfaces surfaces(scene);
  std::vector<Footing> footings = surfaces.footings_at(input.places);
  settle_markers(surfaces, input.gameplay);
  Dressing dressing = dress(Room(site, input.gameplay, surfaces), input.span, input.recipe.style.streets,
                            input.recipe.detail, input.clearings);
  // No two nodes of a level have one name.
  for (Crowd& crowd : dressing.crowds) crowd.model.name += "_in_" + input.name;
  scene.chunks.resize(own_chunks);
  add_to(scene, std::move(dressing));
  write_glb(scene, glb);
  return {extent_of(scene),    count_triangles(scene), std::move(meshes.faults),
          std::move(footings), meshes.destructible,    cells_of(scene.chunks)};
}

Extent extent_of(const Scene& scene) {
  Extent extent = kNowhere;
  for (const Chunk& chunk : scene.chunks) {
    const auto [low, high] = extent_of(chunk);
    cover(extent, low, high);
  }
  for (const Crowd& crowd : scene.crowds) {
    const auto [low, high] = extent_of(crowd.model);
    for (const Placement& copy : crowd.copies) {
      const Vec3 far = glm::max(-low, high) * copy.scale;
      const double radius = std::hypot(far.x, far.z);
      cover(extent, copy.position + Vec3(-radius, low.y * copy.scale.y, -radius),
            copy.position + Vec3(radius, high.y * copy.scale.y, radius));
    }
  }
  if (extent.low.x > extent.high.x) return {};
  return {glm::floor(extent.low) + 0.0, glm::ceil(extent.high) + 0.0};
}

}  // namespace bitumen

#include "pipeline/level/meshing.hpp"

#include <fmt/core.h>

#include <atomic>
#include <numeric>

#include "formats/error.hpp"
#include "formats/level_info.hpp"
#include "pipeline/geometry/variation.hpp"
#include "pipeline/level/picking.hpp"
#include "pipeline/parallel/parallel.hpp"
#include "pipeline/spec/materials.hpp"

namespace bitumen {
namespace {

/// One tile in this many is meshed first, to foretell the size of the whole.
constexpr size_t kSampleShare = 32;
/// A smaller sample says too little.
constexpr size_t kLeastSample = 64;
constexpr double kBytesPerGibibyte = 1 << 30;

/// The least that they take in a GLB.
std::uint64_t bytes_of(const std::vector<Chunk>& chunks) {
  std::uint64_t bytes = 0;
  for (const Chunk& chunk : chunks) {
    for (const Primitive& primitive : chunk.primitives) {
      bytes += primitive.vertices.size() * sizeof(Vertex) + primitive.indices.size() * sizeof(std::uint16_t) +
               primitive.tints.size() * sizeof(Tint);
    }
  }
  return bytes;
}

/// A sample from all over the level, and then the tiles with the most street, so that no long job is left till last.
std::vector<size_t> order_of(const Site& site, std::span<const Tile> tiles, size_t sample) {
  std::vector<size_t> order(tiles.size());
  std::iota(order.begin(), order.end(), 0);
  for (size_t i = 0; i < sample; ++i) {
    const auto within = static_cast<size_t>(variation(static_cast<std::int64_t>(i), "sample") * kSampleShare);
    std::swap(order[i], order[i * kSampleShare + within]);
  }
  std::vector<size_t> segments(tiles.size());
  for_each_in_batches(tiles.size(),
                      [&](size_t i) { segments[i] = site.keep_clear().segments().find(tiles[i].box).size(); });
  std::ranges::stable_sort(std::span(order).subspan(sample), std::greater(), [&](size_t i) { return segments[i]; });
  return order;
}

}  // namespace

Mesher::Mesher(const Site& site, const std::vector<BayLine>& bay_lines, const Recipe& recipe)
    : buildings_(site, recipe.style.buildings, recipe.detail, recipe.destructibles),
      ground_(site, recipe.detail, bay_lines) {}

Meshes Mesher::build(const Tile& tile) const { return build(tile, tile.box); }

Meshes Mesher::build(const Tile& tile, const Box& ground_within) const {
  Meshes meshes;
  Tile part = tile;
  part.box = {glm::max(tile.box.min, ground_within.min), glm::min(tile.box.max, ground_within.max)};
  if (part.box.size().x > 0 && part.box.size().y > 0) meshes.chunks = ground_.build(part);
  append(meshes.chunks, buildings_.build(tile, meshes.faults, meshes.destructible));
  return meshes;
}

Meshes mesh_tiles(const Site& site, std::span<const Tile> tiles, const std::function<Meshes(const Tile&)>& build,
                  Stages& stages, std::uint64_t most_bytes) {
  const size_t sample = tiles.size() / kSampleShare < kLeastSample ? 0 : tiles.size() / kSampleShare;
  const std::vector<size_t> order = order_of(site, tiles, sample);
  std::vector<Meshes> made(tiles.size());
  std::atomic<std::uint64_t> bytes = 0;
  const auto mesh = [&](size_t turn) {
    if (bytes > most_bytes) return;
    made[order[turn]] = build(tiles[order[turn]]);
    bytes += bytes_of(made[order[turn]].chunks);
  };
  const auto refuse_past_limit = [&](std::uint64_t expected) {
    if (expected <= most_bytes) return;
    throw DataError(fmt::format("{} would pass the {:.3g} GiB that one file can hold; build it with --sectors",
                                kLevelGlbFile, static_cast<double>(most_bytes) / kBytesPerGibibyte));
  };
  if (sample > 0) stages.run_each("sample", sample, mesh);
  refuse_past_limit(bytes * kSampleShare);
  stages.run_each("tiles", tiles.size() - sample, [&](size_t turn) { mesh(sample + turn); });
  refuse_past_limit(bytes);

  Meshes merged;
  for (Meshes& some : made) {
    append(merged.chunks, std::move(some.chunks));
    merged.destructible += some.destructible;
    append(merged.faults, std::move(some.faults));
  }
  return merged;
}

Scene blank_scene(std::string copyright, std::vector<Texture> textures) {
  return {.copyright = std::move(copyright), .materials = material_looks(), .textures = std::move(textures)};
}

void add_to(Scene& scene, Dressing dressing) {
  append(scene.crowds, std::move(dressing.crowds));
  append(scene.chunks, std::move(dressing.chunks));
}

}  // namespace bitumen

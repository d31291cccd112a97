#include "pipeline/dressing/tiled_tubes.hpp"

#include "pipeline/geometry/tiling.hpp"
#include "pipeline/parallel/parallel.hpp"

namespace bitumen {

void TiledTubes::add(Vec2 anchor, std::span<const Section> sections) {
  if (!span_.owns(anchor)) return;
  // Unlike the subscript, a search is safe on several threads.
  const auto known = tiles_.find(span_.cell_at(anchor));
  Primitive& mesh = known != tiles_.end() ? known->second : tiles_[span_.cell_at(anchor)];
  const auto add_quad = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    mesh.indices.insert(mesh.indices.end(), {a, b, c, a, c, d});
  };
  std::uint32_t first = 0;
  for (const Section& section : sections) {
    first = mesh.vertices.size();
    const Vec3 middle = (section[0] + section[2]) / 2.0;
    for (const Vec3 p : section) mesh.vertices.push_back({to_glb(p), to_glb(glm::normalize(p - middle)), {0, 0}});
    for (std::uint32_t i = 0; i < 4 && &section != sections.data(); ++i)
      add_quad(first - 4 + i, first - 4 + (i + 1) % 4, first + (i + 1) % 4, first + i);
  }
  add_quad(first, first + 1, first + 2, first + 3);
}

void TiledTubes::add_each(std::span<const Vec2> anchors, const std::function<void(size_t)>& add_at) {
  std::map<std::pair<int, int>, std::vector<size_t>> by_cell;
  for (size_t i = 0; i < anchors.size(); ++i) {
    if (span_.owns(anchors[i])) by_cell[span_.cell_at(anchors[i])].push_back(i);
  }
  std::vector<std::span<const size_t>> groups;
  for (const auto& [cell, group] : by_cell) {
    tiles_.try_emplace(cell);
    groups.emplace_back(group);
  }
  for_each_in_parallel(groups.size(), [&](size_t group) { std::ranges::for_each(groups[group], std::cref(add_at)); });
}

void TiledTubes::move_to(std::vector<Chunk>& chunks) {
  for (auto& [cell, mesh] : tiles_) {
    if (mesh.indices.empty()) continue;
    mesh.material = static_cast<std::uint32_t>(material_);
    chunks.push_back({Tile{cell.second, cell.first}.name(name_), collision_});
    chunks.back().primitives.push_back(std::move(mesh));
  }
  tiles_.clear();
}

}  // namespace bitumen

#include "runtime/viewer/patches.hpp"

#include <algorithm>

namespace bitumen::viewer {
namespace {

/// A face belongs to the cell that is this many metres behind it.
constexpr float kSkinDepth = 0.02F;
/// Metres out from their broad faces in which cells claim patches, in one round after another.
constexpr std::array kClaims{0.0F, 0.5F, 3.0F};
constexpr float kLeastArea = 1e-4F;
constexpr float kLargestScrap = 1.5F;

glm::vec3 area_of(const Patch& patch) {
  glm::vec3 area(0);
  for (size_t i = 2; i < patch.corners.size(); ++i) {
    const glm::vec3 first = patch.corners[0].position;
    area += cross(patch.corners[i - 1].position - first, patch.corners[i].position - first) / 2.F;
  }
  return area;
}

bool is_nothing(const Patch& patch) { return length(area_of(patch)) < kLeastArea; }

sim::Bounds bounds_of(const Patch& patch) {
  sim::Bounds bounds = sim::Bounds::around(patch.corners[0].position, 0);
  for (const MeshVertex& corner : patch.corners) bounds.add(corner.position);
  return bounds;
}

/// A ceiling claims only upward, so that it leaves the room under it alone.
Cell widened(Cell cell, float metres) {
  const int thin = cell.thinnest();
  cell.size[thin] += thin == 1 ? metres : 2 * metres;
  if (thin == 1) cell.centre.y += metres / 2;
  return cell;
}

class Cutter {
 public:
  explicit Cutter(const sim::Structure& structure) : structure_(structure), worn_(structure.graph.cells.size()) {}

  void add(const Patch& triangle) {
    if (is_nothing(triangle)) return;
    depth_ = normalize(area_of(triangle)) * kSkinDepth;
    share_out(triangle, 0);
  }
  std::vector<std::vector<Patch>> finish() { return std::move(worn_); }

 private:
  /// Gives the first cell that holds any of the patch its part, and goes on with the parts that are left.
  void share_out(const Patch& patch, size_t round) {
    if (round == kClaims.size()) return give_to_nearest(patch);
    const sim::Bounds bounds = bounds_of(patch);
    const float reach = kClaims[round] + kSkinDepth;
    std::vector<Patch> left;
    bool claimed = false;
    structure_.grid.each_in({bounds.low - reach, bounds.high + reach},
                            [&](size_t cell) { claimed = claimed || claim(patch, cell, kClaims[round], left); });
    if (!claimed) return share_out(patch, round + 1);
    for (const Patch& part : left) share_out(part, round);
  }

  bool claim(const Patch& patch, size_t index, float metres, std::vector<Patch>& left) {
    const Cell cell = widened(structure_.graph.cells[index], metres);
    Patch inside = patch;
    left.clear();
    for (int side = 0; side < 6; ++side) {
      const glm::vec3 normal = cell.axis(side / 2) * (side % 2 == 0 ? 1.F : -1.F);
      const glm::vec3 point = cell.centre + normal * (cell.size[side / 2] / 2) + depth_;
      Patch kept = inside.behind(point, normal);
      if (is_nothing(kept)) return false;
      if (Patch outside = inside.behind(point, -normal); !is_nothing(outside)) left.push_back(std::move(outside));
      inside = std::move(kept);
    }
    worn_[index].push_back(std::move(inside));
    return true;
  }

  void give_to_nearest(const Patch& patch) {
    constexpr float kSought = 4;
    if (is_nothing(patch)) return;
    const auto [low, high] = bounds_of(patch);
    const glm::vec3 middle = (low + high) / 2.F;
    const std::vector<Cell>& cells = structure_.graph.cells;
    std::optional<size_t> nearest;
    for (float reach = kSought; !nearest; reach *= 2) {
      structure_.grid.each_in(sim::Bounds::around(middle, reach), [&](size_t cell) {
        if (!nearest || cells[cell].gap_to(middle) < cells[*nearest].gap_to(middle)) nearest = cell;
      });
    }
    // Foundations are never seen.
    if (cells[*nearest].grounded && high.y < cells[*nearest].bottom() + kSkinDepth) return;
    const glm::vec3 size = high - low;
    const int longest = std::ranges::max(std::array{0, 1, 2}, {}, [&](int axis) { return size[axis]; });
    if (size[longest] < kLargestScrap) return worn_[*nearest].push_back(patch);
    for (const float side : {1.F, -1.F}) give_to_nearest(patch.behind(middle, glm::mat3(side)[longest]));
  }

  const sim::Structure& structure_;
  std::vector<std::vector<Patch>> worn_;
  glm::vec3 depth_{0};  ///< out of the triangle that is being cut
};

}  // namespace

Patch Patch::behind(glm::vec3 point, glm::vec3 normal) const {
  Patch part{state};
  for (size_t i = 0; i < corners.size(); ++i) {
    const MeshVertex& from = corners[i];
    const MeshVertex& to = corners[(i + 1) % corners.size()];
    const float before = dot(from.position - point, normal);
    const float after = dot(to.position - point, normal);
    if (before < 0) part.corners.push_back(from);
    if ((before < 0) == (after < 0)) continue;
    MeshVertex& crossing = part.corners.emplace_back(from);
    crossing.position = mix(from.position, to.position, before / (before - after));
    crossing.uv = mix(from.uv, to.uv, before / (before - after));
  }
  return part;
}

std::vector<std::vector<Patch>> patches_of(const sim::Structure& structure, const MeshDraft& whole) {
  Cutter cutter(structure);
  for (const auto& [state, chunks] : whole.chunks) {
    for (const auto& [key, chunk] : chunks) {
      const auto corner = [&, &indices = chunk.indices](size_t index) { return whole.vertices[indices[index]]; };
      for (size_t i = 0; i < chunk.indices.size(); i += 3)
        cutter.add({state, {corner(i), corner(i + 1), corner(i + 2)}});
    }
  }
  return cutter.finish();
}

}  // namespace bitumen::viewer

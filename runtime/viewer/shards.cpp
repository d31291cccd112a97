#include "runtime/viewer/shards.hpp"

#include <algorithm>
#include <glm/gtc/constants.hpp>

namespace bitumen::viewer {
namespace {

/// Metres by which bare material lies under the patches, so that the two do not flicker.
constexpr float kUnderSkin = 0.02F;

/// From 0 to 1, and always the same for a cell and a salt.
float chance(size_t cell, size_t salt) {
  constexpr std::uint32_t kScatter = 2654435761;
  auto bits = static_cast<std::uint32_t>(cell * 97 + salt + 1) * kScatter;
  bits = (bits ^ bits >> 15U) * kScatter;
  return static_cast<float>(bits >> 8U) / (1U << 24U);
}

/// A cell's broad face.
struct ShardFace {
  explicit ShardFace(const Cell& cell)
      : axes(cell.axis((cell.thinnest() + 1) % 3), cell.axis((cell.thinnest() + 2) % 3), cell.axis(cell.thinnest())),
        half(cell.reach(axes[0]), cell.reach(axes[1]), cell.reach(axes[2])) {}

  glm::mat3 axes;  ///< two across it, and then its normal
  glm::vec3 half;
};

/// `corners` are measured from `origin`, which comes to lie at `pose`.
void add_face(MeshDraft& draft, const DrawState& state, std::span<const MeshVertex> corners, glm::vec3 origin,
              const sim::Pose& pose) {
  if (corners.size() < 3) return;
  MeshDraft::Chunk& chunk = draft.chunks[state][0];
  const auto first = static_cast<std::uint32_t>(draft.vertices.size());
  const glm::i8vec4 normal = pack_normal(pose.rotation * glm::vec3(corners[0].normal));
  for (MeshVertex corner : corners) {
    corner.position = pose.to_world(corner.position - origin);
    corner.normal = normal;
    chunk.box.add(corner.position);
    draft.vertices.push_back(corner);
  }
  for (std::uint32_t i = 2; i < corners.size(); ++i) {
    for (const std::uint32_t corner : {0U, i - 1, i}) chunk.indices.push_back(first + corner);
  }
}

glm::vec3 outward_from(const ShardFace& face, glm::vec2 from, glm::vec2 to) {
  return face.axes * glm::vec3(to.y - from.y, from.x - to.x, 0);
}

}  // namespace

void Shards::add_bare(MeshDraft& draft, size_t cell, Outline outline, const sim::Pose& pose) const {
  constexpr size_t kMostCorners = 8;
  const ShardFace face(structure_.graph.cells[cell]);
  const float half = std::max(face.half.z - kUnderSkin, face.half.z / 2);
  const glm::vec3 colour = structure_.material(cell).colour * glm::mix(0.6F, 1.F, chance(cell, 0));
  const auto corner = [&](glm::vec2 at, float side, glm::vec3 normal) {
    return MeshVertex{face.axes * glm::vec3(at, side * half), pack_normal(normal), {},
                      Rgba(sqrt(colour) * 255.F, 255),        Rgba(240, 0, 0, 0),  Rgba(0)};
  };
  std::array<MeshVertex, kMostCorners> front{};
  std::array<MeshVertex, kMostCorners> back{};
  for (size_t i = 0; i < outline.size(); ++i) {
    const glm::vec2 from = outline[i];
    const glm::vec2 to = outline[(i + 1) % outline.size()];
    const glm::vec3 out = outward_from(face, from, to);
    const std::array edge{corner(from, -1, out), corner(to, -1, out), corner(to, 1, out), corner(from, 1, out)};
    add_face(draft, {}, edge, {}, pose);
    front[i] = corner(from, 1, face.axes[2]);
    back[outline.size() - 1 - i] = corner(from, -1, -face.axes[2]);
  }
  for (const auto* side : {&front, &back}) add_face(draft, {}, std::span(*side).first(outline.size()), {}, pose);
}

void Shards::add_shard(MeshDraft& draft, size_t cell, Outline outline, const sim::Pose& pose) const {
  constexpr float kClinging = 0.5F;
  const Cell& box = structure_.graph.cells[cell];
  const ShardFace face(box);
  add_bare(draft, cell, outline, pose);
  for (Patch patch : patches_[cell]) {
    const auto is_loose = [&](const MeshVertex& corner) { return box.gap_to(corner.position) > kClinging; };
    if (std::ranges::any_of(patch.corners, is_loose)) continue;
    for (size_t i = 0; i < outline.size(); ++i) {
      patch = patch.behind(box.centre + face.axes * glm::vec3(outline[i], 0),
                           outward_from(face, outline[i], outline[(i + 1) % outline.size()]));
    }
    add_face(draft, patch.state, patch.corners, box.centre, pose);
  }
}

void Shards::add_cell(MeshDraft& draft, size_t cell) const {
  const Cell& box = structure_.graph.cells[cell];
  const glm::vec2 half = glm::vec2(ShardFace(box).half) - kUnderSkin / 2;
  add_bare(draft, cell, std::array{-half, glm::vec2(half.x, -half.y), half, glm::vec2(-half.x, half.y)}, {box.centre});
  for (const Patch& patch : patches_[cell]) add_face(draft, patch.state, patch.corners, {}, {});
}

void Shards::add_fragment(MeshDraft& draft, size_t cell, const sim::Pose& pose) const {
  constexpr float kLargest = 1.1F;  // metres from its middle
  const glm::vec2 half = min(glm::vec2(ShardFace(structure_.graph.cells[cell]).half), kLargest);
  std::array<glm::vec2, 5> outline{};
  for (size_t i = 0; i < outline.size(); ++i) {
    const float turns = chance(cell, 1) + (static_cast<float>(i) + 0.8F * chance(cell, 2 + i)) / outline.size();
    outline[i] = half * glm::vec2(std::cos(turns * glm::two_pi<float>()), std::sin(turns * glm::two_pi<float>()));
  }
  add_shard(draft, cell, outline, pose);
}

/// Along the edge of the broad face that met the holder, if one did.
void Shards::add_teeth(MeshDraft& draft, size_t gone, const Cell& holder) const {
  constexpr float kWidest = 0.8F;
  constexpr float kLongest = 0.55F;
  const Cell& box = structure_.graph.cells[gone];
  const ShardFace face(box);
  const glm::vec3 apart = (holder.centre - box.centre) * face.axes;
  const glm::vec3 reach(holder.reach(face.axes[0]), holder.reach(face.axes[1]), holder.reach(face.axes[2]));
  const glm::vec3 gap = abs(apart) - reach - face.half;
  if (gap.z > std::max(gap.x, gap.y)) return;
  const int out = gap.x > gap.y ? 0 : 1;
  const int along = 1 - out;
  const float side = apart[out] < 0 ? -1 : 1;
  const float start = std::max(kUnderSkin - face.half[along], apart[along] - reach[along]);
  const float length = std::min(face.half[along] - kUnderSkin, apart[along] + reach[along]) - start;
  const float count = std::ceil(length / kWidest);
  const auto point = [&](float teeth, float depth) {
    glm::vec2 at;
    at[along] = start + length * teeth / count;
    at[out] = side * (face.half[out] - depth);
    return at;
  };
  for (float tooth = 0; tooth < count; ++tooth) {
    const auto salt = static_cast<size_t>(10 + 2 * tooth + 20 * (out + side + 1));
    const float depth = std::min(kLongest, face.half[out]) * glm::mix(0.15F, 1.F, chance(gone, salt));
    std::array outline{point(tooth, 0), point(tooth + 1, 0), point(tooth + chance(gone, salt + 1), depth)};
    if ((side > 0) != (out == 0)) std::swap(outline[0], outline[1]);
    add_shard(draft, gone, outline, {box.centre});
  }
}

void Shards::add_standing(MeshDraft& draft, const std::vector<bool>& standing) const {
  const std::vector<Cell>& cells = structure_.graph.cells;
  for (size_t cell = 0; cell < cells.size(); ++cell) {
    if (standing[cell]) {
      add_cell(draft, cell);
    } else if (cells[cell].grounded) {
      Cell ground = cells[cell];
      ground.centre.y -= ground.size.y;
      add_teeth(draft, cell, ground);
    }
  }
  for (const auto* pairs : {&structure_.graph.rests, &structure_.graph.beside}) {
    for (const auto& [one, other] : *pairs) {
      if (standing[one] != standing[other])
        add_teeth(draft, standing[one] ? other : one, cells[standing[one] ? one : other]);
    }
  }
}

}  // namespace bitumen::viewer

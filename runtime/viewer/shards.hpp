#pragma once

#include <span>

#include "runtime/sim/pose.hpp"
#include "runtime/viewer/patches.hpp"

namespace bitumen::viewer {

/// Drafts the cells of one structure: each is its bare material, under the patches of the building that it wears.
class Shards {
 public:
  /// Keeps a reference to the structure.
  Shards(const sim::Structure& structure, const MeshDraft& whole)
      : structure_(structure), patches_(patches_of(structure, whole)) {}

  /// As it was built.
  void add_cell(MeshDraft& draft, size_t cell) const;
  /// The standing cells, and the ragged edges that the others left on them and on the ground.
  void add_standing(MeshDraft& draft, const std::vector<bool>& standing) const;
  /// A broken piece of a cell, with the cell's centre at `pose`.
  void add_fragment(MeshDraft& draft, size_t cell, const sim::Pose& pose) const;

 private:
  /// Convex and anticlockwise, in metres from a cell's centre across its broad face.
  using Outline = std::span<const glm::vec2>;

  void add_bare(MeshDraft& draft, size_t cell, Outline outline, const sim::Pose& pose) const;
  void add_shard(MeshDraft& draft, size_t cell, Outline outline, const sim::Pose& pose) const;
  void add_teeth(MeshDraft& draft, size_t gone, const Cell& holder) const;

  const sim::Structure& structure_;
  std::vector<std::vector<Patch>> patches_;
};

}  // namespace bitumen::viewer

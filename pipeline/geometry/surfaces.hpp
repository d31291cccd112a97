#pragma once

#include <array>
#include <glm/ext/vector_uint2_sized.hpp>
#include <span>

#include "formats/buckets.hpp"
#include "formats/glb_writer.hpp"
#include "pipeline/geometry/box_index.hpp"
#include "pipeline/geometry/material.hpp"

namespace bitumen {

/// What a line straight down through a point meets.
struct Sounding {
  double ground = -kInfinity;  ///< the highest land, street or water
  Surface surface = Surface::Water;
  double cover = -kInfinity;  ///< the highest of all else: a roof, an awning, a parapet

  [[nodiscard]] bool dry() const { return surface != Surface::Water && surface != Surface::Rail; }
  [[nodiscard]] bool open() const { return dry() && cover < ground; }
};

/// The nearest dry ground to a place, above or below it, that is level enough to stand on.
struct Footing {
  double rise = kInfinity;  ///< from the place up to it; infinite where there is none
  Vec3 normal{0, 0, 1};
};

/// The upward faces of a meshed level, so that markers and dressing stand on what is really there.
class Surfaces {
 public:
  /// The scene's chunks must not change while this lives.
  explicit Surfaces(const Scene& scene);

  [[nodiscard]] Sounding at(Vec2 p) const;
  [[nodiscard]] std::vector<Footing> footings_at(std::span<const Vec3> places) const;
  [[nodiscard]] const Box& extent() const { return extent_; }

 private:
  using Step = glm::u8vec2;  ///< a position in 256ths of a patch
  static constexpr int kStepsPerCell = 16;
  static constexpr int kCellsAcross = 256 / kStepsPerCell;

  /// Small, and kept in each cell that it touches, so that a search reads one short run of memory.
  struct Face {
    Step low{0};
    Step high{0};
    std::uint32_t primitive = 0;
    std::uint32_t first = 0;  ///< of its indices
  };
  /// The faces of one chunk, by cell.
  struct Patch {
    Box extent;
    Buckets<Face> faces;

    [[nodiscard]] Step step_of(Vec2 p) const { return {(p - extent.min) / extent.size() * 255.0}; }
    void file(std::span<const Face> all);
  };
  static Patch patch_of(const Chunk& chunk, std::span<const MaterialLook> looks);

  /// Calls `visit(height, normal, surface)`.
  template <class Visit>
  void for_each_face_at(Vec2 p, const Visit& visit) const;

  const Scene& scene_;
  std::vector<Patch> patches_;
  BoxIndex index_;
  Box extent_;
};

}  // namespace bitumen

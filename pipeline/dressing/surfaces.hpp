#pragma once

#include <span>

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

/// The upward faces of a meshed level, so that dressing stands on what is really there.
class Surfaces {
 public:
  /// The scene's chunks must not change while this lives.
  explicit Surfaces(const Scene& scene);

  [[nodiscard]] Sounding at(Vec2 p) const;

 private:
  struct Face {
    const Primitive* primitive = nullptr;
    std::uint32_t first = 0;  ///< of its indices
    Surface surface = Surface::Road;
  };
  struct Patch {
    std::vector<Face> faces;
    BoxIndex index;
    Box extent;
  };
  static Patch patch_of(const Chunk& chunk, std::span<const MaterialLook> looks);

  std::vector<Patch> patches_;
  BoxIndex index_;
};

}  // namespace bitumen

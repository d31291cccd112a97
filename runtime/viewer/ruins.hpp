#pragma once

#include "runtime/sim/demolition.hpp"
#include "runtime/sim/world.hpp"
#include "runtime/viewer/draw/frame.hpp"
#include "runtime/viewer/shards.hpp"

namespace bitumen::viewer {

class Effects;

/// Turns the destructible buildings of one world into actors: whole, holed, falling or in pieces.
class Ruins {
 public:
  /// Adds those of the frame's sceneries. The meshes last until the next call. `share` is how far through the last step
  /// the frame is.
  void add_to(Frame& frame, const sim::World& world, float share);

 private:
  /// A mesh that is made again when its version changes.
  struct Kept {
    std::uint32_t version = 0;
    std::optional<Mesh> mesh;

    template <class Draft>
    const Mesh& at(std::uint32_t wanted, const Draft& add_to_draft);
  };

  void add_fragments(MeshDraft& draft, std::span<const sim::Fragment> fragments, float share) const;

  std::map<std::uint32_t, Shards> shards_;  ///< by structure
  std::map<std::uint32_t, Kept> standing_;  ///< by structure
  std::map<std::uint32_t, Kept> sections_;  ///< by serial
  Kept flying_, rubble_;
};

/// Throws up the dust and grit of a step's breaks and landings.
void raise_dust(Effects& effects, const sim::World& world);

}  // namespace bitumen::viewer

#pragma once

#include <map>
#include <optional>

#include "runtime/sim/world.hpp"
#include "runtime/viewer/draw/frame.hpp"

namespace bitumen::viewer {

/// The meshes of a fleet, each made when it is first wanted.
class Garage {
 public:
  /// An undamaged car.
  const Mesh& whole(const sim::CarModel& model);
  /// The same as a pale shape that can be seen through.
  const Mesh& ghost(const sim::CarModel& model);
  const Mesh& piece(const sim::CarModel& model, size_t index);
  /// A mesh of one car's own, with its dents and without what it has shed.
  Mesh battered(const sim::Car& car);

 private:
  struct Stall {
    Palette palette;
    std::optional<Mesh> whole;
    std::optional<Mesh> ghost;
    std::map<size_t, Mesh> pieces;
  };
  Stall& stall_of(const sim::CarModel& model);

  std::map<const sim::CarModel*, Stall> stalls_;
};

}  // namespace bitumen::viewer

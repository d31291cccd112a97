#pragma once

#include <vector>

#include "pipeline/geometry/box_index.hpp"
#include "pipeline/streets/network.hpp"

namespace bitumen {

/// The space that a short stretch of street needs: its carriageway, kerbs and rounded corners, from under its deck
/// or floor to the top of its headroom.
struct Corridor {
  double bottom = 0;
  double top = 0;
  std::uint32_t segment = 0;
  std::uint32_t corner = kNone;  ///< of `Network::corners`, if this is the corner beside the segment

  bool operator==(const Corridor&) const = default;
};

/// Every street's corridor in three dimensions. Whatever is placed in a level asks here first, and gives way.
class KeepClear {
 public:
  /// Keeps a reference to the finished network.
  explicit KeepClear(const Network& network);

  /// Whether an upright cylinder would stand in a lane or its headroom.
  [[nodiscard]] bool blocks(Vec2 at, double radius, double bottom, double top) const;

  /// The corridors, at any height, that overlap a footprint in plan or come very close to it.
  [[nodiscard]] std::vector<Corridor> corridors_over(const Shape& footprint) const;

  /// What some corridors cover in plan, as anticlockwise rings that overlap.
  [[nodiscard]] Shape outlines_of(std::span<const Corridor> corridors) const;

  /// Segments of every mode, by the box of their full width.
  [[nodiscard]] const BoxIndex& segments() const { return segments_; }
  /// `Network::corners`, by their boxes.
  [[nodiscard]] const BoxIndex& corners() const { return corner_index_; }

 private:
  const Network& network_;
  BoxIndex segments_;
  std::vector<Ring> fillets_;  ///< of each corner, out to its kerb
  BoxIndex corner_index_;
};

}  // namespace bitumen

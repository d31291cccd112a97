#pragma once

#include <array>
#include <vector>

#include "pipeline/streets/site.hpp"

namespace bitumen {

using BayLine = std::array<Vec2, 2>;

/// The part of a site that shapes one box of it. Meshing that box gives the same bytes from this as from the whole, so
/// it is both a sector's input and the key of a kept tile.
struct Excerpt {
  Box reach;  ///< of its streets, land and water
  Features features;
  Landform::Fitted land;
  Streets streets;
  std::vector<BayLine> bay_lines;
};

/// Cuts excerpts, each in time that follows its own size. Safe to share between threads.
class Excerpter {
 public:
  /// Keeps references to both.
  Excerpter(const Site& site, const std::vector<BayLine>& bay_lines);

  /// With no scenery, which no tile reads.
  [[nodiscard]] Excerpt cut(const Box& box) const;
  [[nodiscard]] Scenery scenery_in(const Box& box) const;

 private:
  /// The box, with the buildings that touch it and their families.
  [[nodiscard]] Box with_buildings(const Box& box) const;
  [[nodiscard]] std::vector<std::uint32_t> ways_in(const Box& reach, const Network& part) const;

  const Site& site_;
  const std::vector<BayLine>& bay_lines_;
  std::vector<Box> families_;  ///< for each building, round all those that share its parts or its facade
  BoxIndex footprints_, forecourts_, paths_, areas_, bays_, trees_, seats_, boundaries_;
};

}  // namespace bitumen

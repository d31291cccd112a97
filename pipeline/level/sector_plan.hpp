#pragma once

#include "pipeline/level/picking.hpp"
#include "pipeline/level/sector.hpp"

namespace bitumen {

/// The results of the global work, from which each sector takes its part.
struct Blueprint {
  const Site& site;
  const std::vector<BayLine>& bay_lines;
  const Recipe& recipe;
  const Scene& blank;
  const Gameplay& gameplay;
  const std::vector<Clearing>& clearings;
  const std::vector<Chunk>& fixtures;
  const std::vector<Vec3>& places;  ///< of the markers
};

/// Divides a level into squares of tiles, and cuts the input of each. Safe to share between threads.
class SectorPlan {
 public:
  SectorPlan(const Blueprint& blueprint, int tiles_across);

  /// Sectors go row by row from the south-west.
  [[nodiscard]] size_t size() const { return sectors_.size(); }
  /// As in `3_12`.
  [[nodiscard]] const std::string& name(size_t sector) const { return sectors_[sector].name; }
  /// Which of the blueprint's places are in the sector.
  [[nodiscard]] const Picks& places(size_t sector) const { return sectors_[sector].places; }
  [[nodiscard]] SectorInput input(size_t index) const;

 private:
  struct Sector {
    std::string name;
    TileSpan span;
    Box box;
    Picks places;
  };
  [[nodiscard]] Gameplay gameplay_in(const Box& box) const;

  Blueprint whole_;
  Excerpter excerpter_;
  std::vector<Texture> own_textures_;
  BoxIndex props_, lit_lanes_, clearings_;
  std::vector<Sector> sectors_;
};

}  // namespace bitumen

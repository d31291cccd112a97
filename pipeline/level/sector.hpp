#pragma once

#include "formats/cell_index.hpp"
#include "formats/level_info.hpp"
#include "pipeline/gameplay/settling.hpp"
#include "pipeline/level/meshing.hpp"

namespace bitumen {

/// All that the job of one sector reads.
struct SectorInput {
  std::string name;
  TileSpan span;
  Box surround;  ///< its tiles, and the margin whose ground its dressing looks at
  Excerpt site;
  Recipe recipe;
  std::string copyright;
  std::vector<Texture> textures;  ///< with no file where the program's own is used
  Gameplay gameplay;              ///< as much as dressing gives way to
  std::vector<Clearing> clearings;
  std::vector<Chunk> fixtures;  ///< of a drawn level, which dressing keeps out from under
  std::vector<Vec3> places;     ///< of the markers that it stands on the ground
};

/// What a sector's job hands back beside its GLB.
struct SectorResult {
  Extent extent;
  size_t triangles = 0;
  Faults faults;
  std::vector<Footing> footings;  ///< for each of `SectorInput::places`
  CellCount destructible;
  std::vector<NodeCells> cells;
};

/// A pure function of the input: meshes and dresses the sector, and writes it to `glb`.
SectorResult build_sector(SectorInput input, const std::filesystem::path& glb);

/// Round every chunk and every copy, in whole metres.
Extent extent_of(const Scene& scene);

}  // namespace bitumen

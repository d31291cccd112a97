#pragma once

#include "formats/level_folder.hpp"
#include "pipeline/level/sector_files.hpp"
#include "pipeline/level/sector_plan.hpp"

namespace bitumen {

/// What the sectors come to.
struct SectorTotals {
  size_t sectors = 0;
  size_t built = 0;  ///< the rest were done already
  size_t triangles = 0;
  Faults faults;
  std::vector<Footing> footings;  ///< for each of the blueprint's places
  CellCount destructible;
};

/// The jobs of a sectored level, in a folder out of sight that outlasts a build that fails, so that the next carries
/// on from it. The level's own folder is free for readers meanwhile.
class SectorWorks {
 public:
  /// Waits for any other sectored build of the level.
  SectorWorks(const std::filesystem::path& level, int sector_metres, bool on_slurm);

  /// Writes the input of each sector that is not done, and runs those jobs. Throws `DataError` if any fails.
  SectorTotals build(const Blueprint& blueprint, Stages& stages);
  /// Adds a file of what belongs to no one sector, unless the scene is empty.
  void add(std::string_view name, const Scene& scene);
  [[nodiscard]] const std::vector<SectorEntry>& entries() const { return entries_; }
  /// Gives the draft the file of each entry, and the index of their cells.
  void hand_over(const LevelDraft& draft) const;
  /// Removes the folder, once the level is published.
  void clear() const;

 private:
  void remove_strays(const std::vector<SectorJob>& jobs) const;
  void list(std::string_view name, std::filesystem::path glb, const Extent& extent, bool has_cells);
  void run(const std::vector<SectorJob>& jobs, Stages& stages) const;

  std::filesystem::path folder_;
  int tiles_across_;
  bool on_slurm_;
  FolderLock lock_;
  std::vector<NodeCells> cells_;
  std::vector<SectorEntry> entries_;
  std::vector<std::filesystem::path> files_;  ///< for each entry
};

}  // namespace bitumen

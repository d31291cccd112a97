#pragma once

#include <filesystem>
#include <string_view>

#include "formats/asset.hpp"
#include "formats/level_info.hpp"

namespace bitumen {

/// Holds a folder against other bitumen processes, waiting for its turn. The system lets go if the process dies.
class FolderLock {
 public:
  enum class Use : std::uint8_t { Read, Write };

  FolderLock(const std::filesystem::path& folder, Use use);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_;
};

/// Waits for any build that is replacing the level. Throws `DataError`.
Asset read_sector(const std::filesystem::path& folder, const SectorEntry& sector, AssetDetail detail);

/// The next level of a folder. Its files are written out of sight, and replace the last level only in `publish`.
class LevelDraft {
 public:
  /// Makes the folder if need be.
  explicit LevelDraft(const std::filesystem::path& folder);
  LevelDraft(const LevelDraft&) = delete;
  LevelDraft& operator=(const LevelDraft&) = delete;
  ~LevelDraft();

  /// Where to write one of the level's files.
  [[nodiscard]] std::filesystem::path path(std::string_view name) const;

  /// Adds `level.json`, which lists the files, and swaps the levels. At no moment does the folder hold files of both,
  /// and it holds `level.glb` only along with all the rest. Throws rather than replace a file that no build wrote.
  void publish(LevelInfo info);

 private:
  std::filesystem::path folder_;
  std::filesystem::path work_;
  FolderLock lock_;
};

}  // namespace bitumen

#pragma once

#include <filesystem>

#include "runtime/sim/level.hpp"
#include "runtime/viewer/sector_stream.hpp"

namespace bitumen::viewer {

/// A level, ready to play and to draw.
class Stage {
 public:
  /// Throws `DataError`.
  explicit Stage(const std::filesystem::path& folder);

  /// True once for each time that `level.glb` is replaced, as soon as it has stayed the same between two calls.
  bool rebuilt();
  /// Whether it has been replaced, and `rebuilt` has yet to say so.
  [[nodiscard]] bool outdated() const;
  [[nodiscard]] const sim::Level& level() const { return level_; }
  /// Round the whole level.
  [[nodiscard]] Box box() const;
  /// What there is to draw from a view, of which a sectored level reads more as the view moves.
  std::vector<const Setting*> settings(const View& view, SectorStream::Wait wait = SectorStream::Wait::ForNearest);
  [[nodiscard]] size_t sectors_shown() const { return sectors_.shown().size(); }

 private:
  std::filesystem::file_time_type known_time_;
  std::filesystem::file_time_type last_time_;
  sim::Level level_;
  TextureShelf shelf_;
  Setting own_;
  SectorStream sectors_;
};

}  // namespace bitumen::viewer

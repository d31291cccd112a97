#pragma once

#include <filesystem>

#include "runtime/sim/level.hpp"
#include "runtime/viewer/draw/frame.hpp"
#include "runtime/viewer/signal_lamps.hpp"

namespace bitumen::viewer {

/// A level, ready to play and to draw.
class Stage {
 public:
  /// Throws `DataError`.
  explicit Stage(const std::filesystem::path& folder);

  /// True once for each time that `level.glb` is replaced, as soon as it has stayed the same between two calls.
  bool rebuilt();
  [[nodiscard]] const sim::Level& level() const { return level_; }
  [[nodiscard]] const Scenery& scenery() const { return scenery_; }
  [[nodiscard]] const SignalLamps& lamps() const { return lamps_; }

 private:
  std::filesystem::file_time_type known_time_;
  std::filesystem::file_time_type last_time_;
  sim::Level level_;
  SignalLamps lamps_;
  Scenery scenery_;
};

}  // namespace bitumen::viewer

#pragma once

#include <future>

#include "runtime/viewer/setting.hpp"

namespace bitumen::viewer {

/// Keeps the sectors round the eye on the graphics card, and no others. Files are read on another thread.
class SectorStream {
 public:
  enum class Wait : std::uint8_t { ForNearest, ForAll };

  /// Keeps references to both.
  SectorStream(const sim::Level& level, TextureShelf& shelf) : level_(level), shelf_(shelf) {}

  /// Call it for each frame. Throws `DataError` if a sector cannot be read.
  void follow(const View& view, Wait wait);
  [[nodiscard]] const std::map<size_t, Setting>& shown() const { return shown_; }

 private:
  /// In plan.
  [[nodiscard]] float distance_to(size_t sector, glm::vec3 eye) const;
  [[nodiscard]] std::optional<size_t> nearest_missing(glm::vec3 eye, float reach) const;
  void start_reading(size_t sector);
  void finish_reading();

  const sim::Level& level_;
  TextureShelf& shelf_;
  std::map<size_t, Setting> shown_;  ///< by the level's list
  size_t next_ = 0;
  std::future<Asset> reading_;  ///< of the next
};

}  // namespace bitumen::viewer

#include "runtime/viewer/sector_stream.hpp"

#include "formats/level_folder.hpp"
#include "runtime/sim/sector_solids.hpp"

namespace bitumen::viewer {
namespace {

/// Metres from the eye. A frame waits for a sector that is this near.
constexpr float kNeeded = 200;
/// Sectors are shown this far off from the street, and further from above it.
constexpr float kStreamReach = 1800;
constexpr float kReachPerMetreUp = 8;
constexpr float kFarthestReach = 8000;
/// One is dropped only this much further off, so that none comes and goes as a car circles.
constexpr float kSlack = 300;

}  // namespace

void SectorStream::follow(const View& view, Wait wait) {
  const float reach = std::min(kStreamReach + kReachPerMetreUp * view.altitude, kFarthestReach);
  std::erase_if(shown_, [&](const auto& entry) { return distance_to(entry.first, view.eye) > reach + kSlack; });
  if (reading_.valid() && reading_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) finish_reading();
  while (const std::optional<size_t> sector = nearest_missing(view.eye, reach)) {
    if (!reading_.valid()) start_reading(*sector);
    if (wait == Wait::ForNearest && distance_to(*sector, view.eye) > kNeeded) return;
    finish_reading();
  }
}

float SectorStream::distance_to(size_t sector, glm::vec3 eye) const {
  const sim::Bounds box = sim::bounds_of(level_.sectors()[sector]);
  const glm::vec3 away = eye - clamp(eye, box.low, box.high);
  return std::hypot(away.x, away.z);
}

std::optional<size_t> SectorStream::nearest_missing(glm::vec3 eye, float reach) const {
  std::optional<size_t> nearest;
  for (size_t sector = 0; sector < level_.sectors().size(); ++sector) {
    const float away = distance_to(sector, eye);
    if (away >= reach || shown_.contains(sector)) continue;
    nearest = sector;
    reach = away;
  }
  return nearest;
}

void SectorStream::start_reading(size_t sector) {
  next_ = sector;
  reading_ = std::async(std::launch::async, read_sector, level_.folder, level_.sectors()[sector], AssetDetail::Look);
}

void SectorStream::finish_reading() {
  Asset asset = reading_.get();
  shown_.try_emplace(next_, asset, level_, level_.folder / level_.sectors()[next_].file, shelf_);
}

}  // namespace bitumen::viewer

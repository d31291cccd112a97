#include "runtime/viewer/stage.hpp"

namespace bitumen::viewer {
namespace {

namespace fs = std::filesystem;

constexpr fs::file_time_type kMissing = fs::file_time_type::min();

fs::file_time_type time_of(const fs::path& folder) {
  std::error_code missing;
  return fs::last_write_time(folder / kLevelGlbFile, missing);
}

}  // namespace

Stage::Stage(const fs::path& folder)
    : known_time_(time_of(folder)),
      last_time_(known_time_),
      level_(sim::load_level(folder)),
      own_(level_.asset, level_, folder / kLevelGlbFile, shelf_),
      sectors_(level_, shelf_) {}

Box Stage::box() const {
  return level_.sectors().empty() ? own_.scenery.box : Box{level_.solids.extent().low, level_.solids.extent().high};
}

std::vector<const Setting*> Stage::settings(const View& view, SectorStream::Wait wait) {
  sectors_.follow(view, wait);
  std::vector<const Setting*> settings{&own_};
  for (const auto& [sector, setting] : sectors_.shown()) settings.push_back(&setting);
  return settings;
}

bool Stage::outdated() const { return time_of(level_.folder) != known_time_; }

bool Stage::rebuilt() {
  const fs::file_time_type time = time_of(level_.folder);
  const bool settled = std::exchange(last_time_, time) == time;
  return settled && time != kMissing && std::exchange(known_time_, time) != time;
}

}  // namespace bitumen::viewer

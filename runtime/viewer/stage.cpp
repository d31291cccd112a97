#include "runtime/viewer/stage.hpp"

#include "runtime/viewer/draw/scenery.hpp"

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
      lamps_(level_.asset, level_),
      scenery_(make_scenery(level_.asset, folder / kLevelGlbFile)) {}

bool Stage::rebuilt() {
  const fs::file_time_type time = time_of(level_.folder);
  const bool settled = std::exchange(last_time_, time) == time;
  return settled && time != kMissing && std::exchange(known_time_, time) != time;
}

}  // namespace bitumen::viewer

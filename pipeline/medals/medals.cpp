#include "pipeline/medals/medals.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "formats/file.hpp"
#include "formats/glb_reader.hpp"

namespace bitumen {
namespace {

/// How far a wreck may slide from the paths of its event, in metres.
constexpr float kReach = 60;

struct Surroundings {
  glm::vec3 low{0}, high{0};
  std::uint64_t digest = 0;

  void cover(const Path& path) {
    for (const glm::vec3 point : path) {
      low = min(low, point - kReach);
      high = max(high, point + kReach);
    }
  }
  /// Faces are summed, so that their order in the file does not matter.
  void add(const Model::Face& face, Surface surface) {
    const auto& [a, b, c] = face.corners;
    if (any(greaterThan(min(min(a, b), c), high)) || any(lessThan(max(max(a, b), c), low))) return;
    digest += XXH64(face.corners.data(), sizeof face.corners, static_cast<std::uint64_t>(surface));
  }
};

Surroundings surroundings_of(const CrashEvent& event) {
  Surroundings near{event.centre, event.centre};
  near.cover(event.launch.path);
  for (const Stream& stream : event.streams) near.cover(stream.path);
  return near;
}

}  // namespace

std::vector<std::string> medal_keys(const std::vector<CrashEvent>& events, const Asset& level) {
  Model model;
  flatten(level, model);
  std::vector<std::string> keys;
  for (CrashEvent event : events) {
    Surroundings near = surroundings_of(event);
    for (const Model::Face& face : model.faces) {
      const Model::Part& part = model.parts[face.part];
      if (part.solid) near.add(face, part.surface.value_or(Surface::Road));
    }
    event.medals.reset();
    event.delay = 0;
    const std::string text = to_json(std::vector{event}) + simulation_version();
    keys.push_back(fmt::format("{:016x}", XXH64(text.data(), text.size(), near.digest)));
  }
  return keys;
}

size_t award_medals(const std::filesystem::path& glb, const std::vector<MedalRecord>& records) {
  const std::filesystem::path file = glb.parent_path() / kJunctionsFile;
  std::vector<CrashEvent> events = read_junctions(file);
  const std::vector<std::string> keys = medal_keys(events, read_asset(glb, AssetDetail::Outline));
  size_t awarded = 0;
  for (size_t i = 0; i < events.size(); ++i) {
    const auto record = std::ranges::find(records, keys[i], &MedalRecord::key);
    const bool holds = record != records.end();
    events[i].medals = holds ? std::optional(record->medals) : std::nullopt;
    events[i].delay = holds ? record->delay : 0;
    awarded += holds ? 1 : 0;
  }
  replace_file(file, to_json(events));
  return awarded;
}

void carry_medals(const std::filesystem::path& folder, const std::filesystem::path& glb) {
  if (exists(folder / kMedalsFile)) award_medals(glb, read_medals(folder / kMedalsFile));
}

}  // namespace bitumen

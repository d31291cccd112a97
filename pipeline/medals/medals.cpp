#include "pipeline/medals/medals.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "formats/file.hpp"
#include "formats/fleet_folder.hpp"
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
  [[nodiscard]] bool meets(glm::vec3 from, glm::vec3 to) const {
    return !any(greaterThan(from, high)) && !any(lessThan(to, low));
  }
  /// Faces are summed, so that their order in the file does not matter.
  void add(const Model::Face& face, Surface surface) {
    const auto& [a, b, c] = face.corners;
    if (!meets(min(min(a, b), c), max(max(a, b), c))) return;
    digest += XXH64(face.corners.data(), sizeof face.corners, static_cast<std::uint64_t>(surface));
  }
  /// All of a node's cells count if any may be near, since they hold each other up.
  void add(const Asset::Node& node, const Asset::Mesh& mesh) {
    if (meets(mesh.low, mesh.high)) digest += XXH64(node.cells.data(), node.cells.size(), 0);
  }
};

Surroundings surroundings_of(const CrashEvent& event) {
  Surroundings near{event.centre, event.centre};
  near.cover(event.launch.path);
  for (const Stream& stream : event.streams) near.cover(stream.path);
  return near;
}

void add_solids(const Asset& asset, std::vector<Surroundings>& places) {
  Model model;
  flatten(asset, model);
  for (Surroundings& near : places) {
    for (const Model::Face& face : model.faces) {
      const Model::Part& part = model.parts[face.part];
      if (part.solid) near.add(face, part.surface.value_or(Surface::Road));
    }
  }
  for (const Asset::Node& node : asset.nodes) {
    if (node.cells.empty() || !node.mesh) continue;
    for (Surroundings& near : places) near.add(node, asset.meshes[*node.mesh]);
  }
}

void apply(const MedalRecord& record, const std::string& fleet, CrashEvent& event) {
  event.medals = record.medals;
  event.delay = record.delay;
  event.fault = record.fault;
  event.fleet = record.medals ? fleet : "";
}

}  // namespace

std::vector<std::string> medal_keys(const std::vector<CrashEvent>& events, const Asset& level,
                                    const std::filesystem::path& folder, std::span<const SectorEntry> sectors,
                                    const std::string& fleet) {
  std::vector<Surroundings> places(events.size());
  std::ranges::transform(events, places.begin(), surroundings_of);
  add_solids(level, places);
  for (const SectorEntry& sector : sectors) {
    const auto meets = [&](const Surroundings& near) {
      return !sector.extent || near.meets(sector.extent->low, sector.extent->high);
    };
    if (std::ranges::any_of(places, meets)) add_solids(read_asset(folder / sector.file, AssetDetail::Outline), places);
  }
  std::vector<std::string> keys;
  for (CrashEvent event : events) {
    const Surroundings& near = places[keys.size()];
    apply({}, "", event);
    const std::string text = to_json(std::vector{event}) + simulation_version() + fleet;
    keys.push_back(fmt::format("{:016x}", XXH64(text.data(), text.size(), near.digest)));
  }
  return keys;
}

std::vector<MedalRecord> apply_records(const std::filesystem::path& glb, std::span<const SectorEntry> sectors,
                                       const std::vector<MedalRecord>& records, const std::string& fleet) {
  const std::filesystem::path file = glb.parent_path() / kJunctionsFile;
  std::vector<CrashEvent> events = read_junctions(file);
  const std::vector<std::string> keys =
      medal_keys(events, read_asset(glb, AssetDetail::Outline), glb.parent_path(), sectors, fleet);
  std::vector<MedalRecord> held;
  for (size_t i = 0; i < events.size(); ++i) {
    const auto record = std::ranges::find(records, keys[i], &MedalRecord::key);
    apply(record == records.end() ? MedalRecord() : held.emplace_back(*record), fleet, events[i]);
  }
  replace_file(file, to_json(events));
  return held;
}

std::vector<std::string> carry_medals(const std::filesystem::path& folder, const std::filesystem::path& glb,
                                      std::span<const SectorEntry> sectors) {
  if (!exists(folder / kMedalsFile)) return {};
  const MedalStore store = read_medals(folder / kMedalsFile);
  std::vector<std::string> warnings;
  for (const MedalRecord& record : apply_records(glb, sectors, store.records, fleet_digest(folder / store.cars))) {
    if (!record.medals) warnings.push_back(why_dropped(record.id, record.fault));
  }
  return warnings;
}

}  // namespace bitumen

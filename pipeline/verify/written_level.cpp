#include "pipeline/verify/written_level.hpp"

#include <algorithm>

#include "formats/level_folder.hpp"
#include "pipeline/parallel/parallel.hpp"

namespace bitumen::verify {
namespace {

/// All the files as one, so that a seam is checked like any other place.
Model read_model(const std::filesystem::path& folder, const std::vector<SectorEntry>& sectors) {
  Model model;
  read_glb(folder / kLevelGlbFile, model);
  for (const SectorEntry& sector : sectors) read_glb(folder / sector.file, model);
  return model;
}

}  // namespace

const Model::Node* WrittenLevel::find_node(std::string_view name) const {
  const auto found = std::ranges::find_if(model.nodes, [&](const auto& node) { return node.marker.name == name; });
  return found == model.nodes.end() ? nullptr : &*found;
}

WrittenLevel read_level(const std::filesystem::path& folder) {
  const FolderLock lock(folder, FolderLock::Use::Read);
  WrittenLevel level;
  if (exists(folder / kLevelInfoFile)) level.info = read_level_info(folder / kLevelInfoFile);
  // A file that the build wrote and that has since gone is an error, lest its lanes pass unchecked.
  const auto has = [&](std::string_view name) {
    return exists(folder / name) || (level.info && std::ranges::count(level.info->files, name) > 0);
  };
  side_by_side([&] { level.model = read_model(folder, level.info ? level.info->sectors : std::vector<SectorEntry>()); },
               [&] {
                 if (has(kLanesFile)) level.lanes = read_lanes(folder / kLanesFile);
                 if (has(kJunctionsFile)) level.events = read_junctions(folder / kJunctionsFile);
               });
  return level;
}

bool is_prop(std::string_view name) {
  constexpr std::array<std::string_view, 4> kPrefixes = {"PP_", "SL_", "BO_", "WB_"};
  return std::ranges::any_of(kPrefixes, [&](std::string_view prefix) { return name.starts_with(prefix); });
}

bool is_marker_name(std::string_view name) {
  return is_prop(name) || name == "Spawn" || name == "DragStart" || name == "DragEnd";
}

}  // namespace bitumen::verify

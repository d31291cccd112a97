#pragma once

#include <filesystem>
#include <optional>

#include "formats/glb_reader.hpp"
#include "formats/junctions.hpp"
#include "formats/lanes.hpp"
#include "formats/level_info.hpp"

namespace bitumen::verify {

/// A level as its folder holds it. A hand-made one may have only its model.
struct WrittenLevel {
  Model model;
  std::optional<LevelInfo> info;
  LaneGraph lanes;
  std::vector<CrashEvent> events;

  [[nodiscard]] const Model::Node* find_node(std::string_view name) const;
};

/// Waits for any build into the folder to end.
WrittenLevel read_level(const std::filesystem::path& folder);

/// Whether a node is a parked car or street furniture.
bool is_prop(std::string_view name);
/// Whether a node is a prop, the spawn or an end of the drag strip.
bool is_marker_name(std::string_view name);

}  // namespace bitumen::verify

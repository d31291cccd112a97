#pragma once

#include <span>
#include <string>

#include "formats/level_info.hpp"
#include "formats/path.hpp"

namespace bitumen {

/// The content of `level.tscn`: a Godot 4 scene that instances `level.glb` and any sectors and, since glTF has no
/// curves, adds the closed `race` as a `Path3D`. It holds no text from the map or the spec.
std::string godot_scene(const Path& race, std::span<const SectorEntry> sectors = {});

}  // namespace bitumen

#pragma once

#include "runtime/viewer/draw/frame.hpp"

namespace bitumen::viewer {

/// Meshes that many nodes share become crowds. The rest are merged, with a chunk for each node.
Scenery make_scenery(const Asset& asset, const std::string& file, TextureShelf* shelf = nullptr);

}  // namespace bitumen::viewer

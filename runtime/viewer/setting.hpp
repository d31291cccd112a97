#pragma once

#include "runtime/viewer/draw/scenery.hpp"
#include "runtime/viewer/signal_lamps.hpp"

namespace bitumen::viewer {

/// One file of a level, ready to draw.
struct Setting {
  Setting(Asset& asset, const sim::Level& level, const std::filesystem::path& file, TextureShelf& shelf)
      : lamps(asset, level), scenery(make_scenery(asset, file, &shelf)) {}

  SignalLamps lamps;
  Scenery scenery;
};

}  // namespace bitumen::viewer

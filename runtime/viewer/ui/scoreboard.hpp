#pragma once

#include "runtime/sim/game.hpp"
#include "runtime/viewer/draw/view.hpp"
#include "runtime/viewer/ui/painter.hpp"

namespace bitumen::viewer {

/// The best score at a game, counting the one just played.
struct Best {
  double value = 0;
  bool is_new = false;
};

/// As in $12,500, 1:02.35 or 2nd / 4.
std::string spelled(const sim::Figure& figure);

/// The countdown, and then whatever the mode has to show.
void paint_status(const Painter& painter, const sim::Game& game, const View& view);
void paint_result(const Painter& painter, const sim::Game& game, const std::optional<Best>& best);

}  // namespace bitumen::viewer

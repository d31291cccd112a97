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
/// `poster` is a track's loading picture, or 0 for none.
void paint_result(const Painter& painter, const sim::Game& game, const std::optional<Best>& best, GLuint poster);
/// The poster fills the screen as the countdown starts, and then rises.
void paint_curtain(const Painter& painter, const sim::Game& game, GLuint poster);

}  // namespace bitumen::viewer

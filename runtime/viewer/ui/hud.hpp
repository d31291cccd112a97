#pragma once

#include <string>
#include <vector>

#include "runtime/sim/game.hpp"
#include "runtime/viewer/draw/view.hpp"
#include "runtime/viewer/ui/painter.hpp"

namespace bitumen::viewer {

/// What is painted over a game.
class Hud {
 public:
  /// Takes in a step's events.
  void notice(const sim::World& world);
  /// Big words, for a moment, in place of the last.
  void announce(std::string words, Rgba colour);
  /// A line of small print, for some seconds.
  void remark(std::string words);
  void age(float real_seconds);
  void paint(const Painter& painter, const sim::Game& game, const View& view) const;

 private:
  struct Message {
    std::string words;
    Rgba colour = colours::kWhite;
    float seconds_left = 0;
  };

  Message banner_;
  Message remark_;
};

/// The map's licence asks for this wherever the level is shown.
void paint_credit(const Painter& painter, const sim::Level& level);

}  // namespace bitumen::viewer

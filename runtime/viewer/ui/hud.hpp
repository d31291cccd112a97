#pragma once

#include <string>
#include <vector>

#include "runtime/viewer/ui/scoreboard.hpp"

namespace bitumen::viewer {

/// What is painted over a game.
class Hud {
 public:
  /// Takes in a step's events and news.
  void notice(const sim::Game& game);
  /// Big words, for a moment, in place of the last.
  void announce(std::string words, Rgba colour);
  /// A line of small print, for some seconds.
  void remark(std::string words);
  void show_best(Best best) { best_ = best; }
  void show_replay(bool replaying) { replaying_ = replaying; }
  /// A ride opens and closes with its loading picture, which is 0 if it has none, and has no meters.
  void show_ride(GLuint poster) { poster_ = poster; }
  /// The result comes up a moment after the game ends.
  [[nodiscard]] bool shows_result() const;
  void age(float real_seconds);
  void paint(const Painter& painter, const sim::Game& game, const View& view) const;

 private:
  struct Message {
    std::string words;
    Rgba colour = colours::kWhite;
    float seconds_left = 0;
  };

  std::optional<GLuint> poster_;
  Message banner_;
  Message remark_;
  Message hint_;
  std::optional<float> over_seconds_;
  std::optional<Best> best_;
  bool replaying_ = false;
};

/// The map's licence asks for this wherever the level is shown.
void paint_credit(const Painter& painter, const sim::Level& level);

}  // namespace bitumen::viewer

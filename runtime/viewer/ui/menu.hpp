#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "runtime/sim/game.hpp"
#include "runtime/viewer/ui/painter.hpp"

namespace bitumen::viewer {

enum class MenuKey : std::uint8_t { Up, Down, Left, Right, Accept };
enum class MenuAction : std::uint8_t { None, Drive, Resume, Quit };

/// The choice of a level, a car and a mode.
class Menu {
 public:
  /// Starts at the car and mode of `settings`. The fleet must outlive it.
  Menu(const sim::Fleet& fleet, const sim::GameSettings& settings);

  /// Lists the levels in `folder` afresh. `current` is the level being played, if any, and is listed wherever it is.
  void open(const std::filesystem::path& folder, const std::filesystem::path& current);
  MenuAction press(MenuKey key);
  /// Also answers the pointer.
  MenuAction paint(const Painter& painter);
  /// Shows why the choice could not be played.
  void complain(std::string message) { complaint_ = std::move(message); }

  [[nodiscard]] const sim::Fleet& fleet() const { return fleet_; }
  /// Only after `MenuAction::Drive`.
  [[nodiscard]] const std::filesystem::path& level() const { return levels_[rows_[kLevel].chosen]; }
  [[nodiscard]] const sim::CarModel& car() const { return fleet_.models[rows_[kCar].chosen]; }
  [[nodiscard]] const sim::Offer& game() const { return game_; }

 private:
  /// A picker if it has choices, and otherwise a button.
  struct Row {
    std::string label;
    MenuAction action = MenuAction::Drive;
    std::vector<std::string> choices;
    size_t chosen = 0;
    bool shown = true;
  };
  enum RowIndex : std::uint8_t { kLevel, kCar, kMode, kResume, kDrive, kQuit };
  struct Map {
    Texture texture;
    glm::vec2 size;
  };

  void turn(size_t row, int by);
  void load_map();
  /// Lists what the chosen level supports, and keeps the chosen game if that is among them.
  void list_games();
  [[nodiscard]] MenuAction allowed(MenuAction action) const;
  MenuAction paint_row(const Painter& painter, const Rect& area, size_t index);
  void paint_map(const Painter& painter, const Rect& area) const;

  const sim::Fleet& fleet_;
  std::vector<std::filesystem::path> levels_;
  std::vector<sim::Offer> offers_;
  sim::Offer game_;
  std::vector<Row> rows_;
  size_t focus_ = kLevel;
  std::optional<Map> map_;
  std::string complaint_;
};

}  // namespace bitumen::viewer

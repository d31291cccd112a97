#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <glm/vec3.hpp>
#include <string>
#include <string_view>
#include <vector>

/// What a track's folder holds besides a level's files. Distances along a track are metres in plan.
namespace bitumen::tracks {

inline constexpr std::string_view kRideFile = "ride.json";
inline constexpr std::string_view kLoadingFile = "loading.png";
inline constexpr std::string_view kProfileFile = "profile.png";

inline constexpr int kMostLaps = 3;
inline constexpr double kLongestLap = 10'000;
inline constexpr double kNarrowest = 6;
inline constexpr double kWidest = 20;
inline constexpr double kRailWidth = 0.4;
/// No part of a bed is nearer than this to the ground, which is at y = 0.
inline constexpr double kLowestBed = 2.5;

enum class PieceKind : std::uint8_t { Straight, Corner, Boost, Jump, Spin, Gap, Station, End };
inline constexpr std::array<std::string_view, 8> kPieceNames = {"straight", "corner", "boost",   "jump",
                                                                "spin",     "gap",    "station", "end"};

struct Piece {
  PieceKind kind = PieceKind::Straight;
  double length = 0;
  double rise = 0;
  double turn = 0;  ///< degrees to the right
  double bank = 0;  ///< degrees into the turn
};

/// It starts over the origin, heading north.
struct Circuit {
  double width = 10;  ///< with the rails
  double height = 5;  ///< of its start
  std::vector<Piece> pieces;
};

enum class Pace : std::uint8_t { Slow, Normal, Fast };
inline constexpr std::array<std::string_view, 3> kPaceNames = {"slow", "normal", "fast"};

struct Setting {
  int laps = 2;
  Pace pace = Pace::Normal;
};

/// The cart crawls from `Start` to `Gate`, and brakes from a live `End` to `Stop`.
enum class Cue : std::uint8_t { Start, Gate, Boost, Jump, Spin, Corner, End, Stop };
inline constexpr std::array<std::string_view, 8> kCueNames = {"start", "gate",   "boost", "jump",
                                                              "spin",  "corner", "end",   "stop"};

struct Waypoint {
  Cue cue = Cue::Start;
  int lap = 1;
  double metres = 0;  ///< from the start of the circuit, growing past a lap
  glm::dvec3 position{0};
  double heading = 0;  ///< degrees clockwise from north, once past its piece
  bool live = true;
};

struct Coin {
  double metres = 0;  ///< within one lap
  double aside = 0;   ///< to the right of the centre line
  glm::dvec3 position{0};
};

/// The content of `ride.json`.
struct Ride {
  Circuit circuit;
  Setting setting;
  std::vector<Waypoint> waypoints;  ///< for all laps, from `Start` to `Stop`
  std::vector<Coin> coins;          ///< in order along the lap
};

std::string to_json(const Ride& ride);
/// Throws `DataError` if the file is broken or a number is out of its range.
Ride read_ride(const std::filesystem::path& path);

}  // namespace bitumen::tracks

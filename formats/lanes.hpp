#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/path.hpp"

namespace bitumen {

inline constexpr std::string_view kLanesFile = "lanes.json";

/// Traffic keeps to `Street` lanes; police may use all three.
enum class LaneUse : std::uint8_t { Street, Service, Mall };

enum class TurnKind : std::uint8_t { Straight, Left, Right, Back };

struct Turn {
  std::uint32_t lane = 0;
  TurnKind kind = TurnKind::Straight;
};

/// The light at the end of a lane. A signal's two phases are green in turn.
struct Light {
  std::uint32_t signal = 0;
  int phase = 0;
};

/// One lane of one OSM way, from the middle of a junction to the middle of the next. A car 1.8 m wide that follows
/// the path stays on the carriageway.
struct Lane {
  std::int64_t way = 0;
  std::string name;  ///< of its street, if it has one
  LaneUse use = LaneUse::Street;
  double speed_limit = 0;  ///< metres a second
  Path path;               ///< at least two points
  double entry = 0;        ///< metres of the path's start that lie in a junction, where a turning car joins it
  double exit = 0;         ///< metres from the stop line, where a turning car leaves it, to the path's end
  std::optional<Light> light;
  std::vector<Turn> turns;
};

struct LaneGraph {
  std::vector<Lane> lanes;
  std::vector<glm::dvec3> signals;  ///< the middle of each junction that has lights
};

/// The content of `lanes.json`.
std::string to_json(const LaneGraph& graph);
LaneGraph read_lanes(const std::filesystem::path& path);

}  // namespace bitumen

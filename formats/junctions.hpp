#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/path.hpp"

namespace bitumen {

inline constexpr std::string_view kJunctionsFile = "junctions.json";

/// The player's run into a crash junction, from a rolling start.
struct Launch {
  Path path;
  double speed = 0;  ///< metres a second
};

/// One file of cars. When the event starts, car `i` is `lead - i * gap` metres along the path.
struct Stream {
  Path path;
  int count = 0;
  double gap = 0;
  double lead = 0;
  double speed = 0;
};

struct Medals {
  int bronze = 0;
  int silver = 0;
  int gold = 0;
};

struct CrashEvent {
  std::string id;
  std::string name;
  std::vector<std::string> streets;
  glm::dvec3 centre{0};
  double arrival = 0;  ///< seconds from the start until the player and the convoys reach the centre
  Launch launch;
  std::vector<Stream> streams;
  std::optional<Medals> medals;
  double delay = 0;   ///< seconds by which `tune` has held the convoys back; negative if it sent them early
  std::string fleet;  ///< the `fleet_digest` of the cars that its medals were measured with; empty if any will do
  std::string fault;  ///< why `tune` has dropped it; empty for one that may be played
};

/// A sentence on an event that has a fault.
std::string why_dropped(std::string_view id, std::string_view fault);

/// The content of `junctions.json`, which lists the events with a fault apart from the rest. They are read last.
std::string to_json(const std::vector<CrashEvent>& events);
std::vector<CrashEvent> read_junctions(const std::filesystem::path& path);

}  // namespace bitumen

#include "pipeline/level/gameplay_map.hpp"

#include <fmt/core.h>

#include "pipeline/gameplay/polyline.hpp"

namespace bitumen {
namespace {

constexpr Colour kRace{0x1F6FEB};
constexpr Colour kDrag{0x8E3FC9};
constexpr Colour kCrash{0xD92D20};
constexpr Colour kSpawn{0x12873F};
constexpr double kRacePixels = 4;
constexpr double kDragPixels = 7;
constexpr double kLaunchPixels = 3;
constexpr double kStreamPixels = 1;

void add_path(MapSheet& map, const Path& path, double pixels) {
  const Polyline line = from_path(path);
  map.add_line(std::vector<Vec2>(line.begin(), line.end()), pixels);
}

void draw_route(MapSheet& map, const Path& path, double pixels, Colour colour, std::string_view what) {
  add_path(map, path, pixels);
  map.paint(colour);
  map.add_key(colour, fmt::format("{} {:.0f} m", what, length_of(from_path(path))));
}

}  // namespace

void draw_gameplay(const Gameplay& gameplay, MapSheet& map) {
  if (!gameplay.drag.empty()) draw_route(map, gameplay.drag, kDragPixels, kDrag, "drag");
  if (!gameplay.race.empty()) draw_route(map, closed(gameplay.race), kRacePixels, kRace, "race");
  for (const CrashEvent& event : gameplay.events) {
    add_path(map, event.launch.path, kLaunchPixels);
    for (const Stream& stream : event.streams) add_path(map, stream.path, kStreamPixels);
  }
  map.paint(kCrash);
  if (!gameplay.events.empty()) map.add_key(kCrash, "crash junction");
  for (size_t i = 0; i < gameplay.events.size(); ++i) {
    map.pin(from_glb(gameplay.events[i].centre), kCrash, std::to_string(i + 1));
  }
  if (!gameplay.drag.empty()) map.pin(from_glb(gameplay.drag.front()), kDrag, "D");
  if (!gameplay.race.empty()) map.pin(from_glb(gameplay.race.front()), kRace, "R");
  map.pin(from_glb(gameplay.spawn.position), kSpawn, "S");
  map.add_key(kSpawn, "spawn");
}

}  // namespace bitumen

#include "pipeline/tracks/waypoints.hpp"

#include <fmt/core.h>

#include <cmath>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>
#include <optional>

namespace bitumen::tracks {
namespace {

/// A cue, and the share of the way along its piece at which it stands.
using Placing = std::pair<Cue, double>;

std::optional<Placing> cue_of(PieceKind kind) {
  switch (kind) {
    case PieceKind::Corner:
      return Placing{Cue::Corner, 0};
    case PieceKind::Boost:
      return Placing{Cue::Boost, 0.5};
    case PieceKind::Jump:
      return Placing{Cue::Jump, 1};
    case PieceKind::Spin:
      return Placing{Cue::Spin, 0.5};
    case PieceKind::End:
      return Placing{Cue::End, 0.5};
    default:
      return std::nullopt;
  }
}

int race_steps(const Piece& piece) {
  constexpr double kLevelMetres = 10;
  constexpr double kCurvedMetres = 2;
  constexpr double kMostDegrees = 10;
  const double metres = piece.turn == 0 && piece.rise == 0 ? kLevelMetres : kCurvedMetres;
  return static_cast<int>(std::ceil(std::max(piece.length / metres, std::abs(piece.turn) / kMostDegrees)));
}

}  // namespace

std::vector<Waypoint> waypoints_of(const Line& line, int laps) {
  const size_t count = line.pieces().size();
  const size_t station = line.find(PieceKind::Station);
  std::vector<Waypoint> chain;
  // `index` counts on past the last piece, lap after lap.
  const auto add = [&](size_t index, Cue cue, double share) {
    const size_t piece = index % count;
    const size_t circuits = index / count;
    const int lap = std::min(laps, static_cast<int>((index - station) / count) + 1);
    const double hundredths = std::round(100 * glm::degrees(line.along(piece, 1).bearing));
    chain.push_back({cue, lap,
                     static_cast<double>(circuits) * line.length() +
                         glm::mix(line.start_of(piece), line.start_of(piece + 1), share),
                     line.along(piece, share).position, glm::mod(hundredths, 36'000.0) / 100 + 0.0,
                     cue != Cue::End || lap == laps});
  };
  add(station, Cue::Start, 0.5);
  add(station, Cue::Gate, 1);
  const size_t last = station + laps * count;
  for (size_t index = station + 1; index < last; ++index) {
    if (const auto cue = cue_of(line.pieces()[index % count].kind)) add(index, cue->first, cue->second);
  }
  add(last, Cue::Stop, 0.5);
  return chain;
}

Marker spawn_of(const Line& line) {
  const Spot spot = line.along(line.find(PieceKind::Station), 0.5);
  return {"Spawn", spot.position, spot.forward()};
}

Marker race_path_of(const Line& line) {
  const size_t count = line.pieces().size();
  const size_t station = line.find(PieceKind::Station);
  Marker path{.name = "RacePath"};
  for (size_t index = station + 1; index <= station + count; ++index) {
    const Piece& piece = line.pieces()[index % count];
    const bool is_gap = piece.kind == PieceKind::Gap;
    const bool lands = line.pieces()[(index - 1) % count].kind == PieceKind::Gap;
    const int steps = is_gap ? 1 : race_steps(piece);
    for (int step = 0; step < steps; ++step) {
      // A marker on the very edge of a gap would have nothing certain under it.
      constexpr double kInset = 0.05;
      const double inset = is_gap ? -kInset : lands && step == 0 ? kInset : 0;
      const Spot spot = line.at(line.start_of(index % count) + piece.length * step / steps + inset);
      path.children.push_back({.name = fmt::format("Race_{:04}", path.children.size()),
                               .position = spot.position,
                               .forward = spot.forward(),
                               .jump = is_gap});
    }
  }
  return path;
}

}  // namespace bitumen::tracks

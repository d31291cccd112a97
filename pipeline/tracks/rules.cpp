#include "pipeline/tracks/rules.hpp"

#include <fmt/format.h>

#include <cmath>
#include <glm/trigonometric.hpp>

#include "formats/error.hpp"
#include "pipeline/verify/car.hpp"

namespace bitumen::tracks {
namespace {

std::string about(const Design& design, size_t piece, std::string_view problem) {
  return fmt::format("{}: {} {}", design.sources[piece].place, name_of(design, piece), problem);
}

void check_neighbours(const Design& design, size_t piece) {
  const std::vector<Piece>& pieces = design.circuit.pieces;
  const PieceKind kind = pieces[piece].kind;
  const PieceKind before = pieces[(piece + pieces.size() - 1) % pieces.size()].kind;
  const PieceKind after = pieces[(piece + 1) % pieces.size()].kind;
  if (kind == PieceKind::Jump && after != PieceKind::Gap) refuse(design, piece, "must be followed by a gap");
  if (kind == PieceKind::Gap && before != PieceKind::Jump) refuse(design, piece, "must come straight after a jump");
  if (kind == PieceKind::Gap && after != PieceKind::Straight) {
    refuse(design, piece, "must be followed by a straight to land on");
  }
}

void check_station(const Design& design, const Line& line) {
  const std::vector<Piece>& pieces = line.pieces();
  const size_t station = line.find(PieceKind::Station);
  const size_t end = line.find(PieceKind::End);
  const size_t first_corner = line.find(PieceKind::Corner);
  if (station == pieces.size()) refuse(design, first_corner, "ends the first leg, which has no station");
  if (end == pieces.size()) refuse(design, station, "needs an end pad before it");
  for (size_t piece = 0; piece < pieces.size(); ++piece) {
    const PieceKind kind = pieces[piece].kind;
    if (kind != PieceKind::Station && kind != PieceKind::End) continue;
    if (piece != line.find(kind)) refuse(design, piece, "is a second one, and a track has one");
    if (piece < first_corner) continue;
    refuse(design, piece,
           fmt::format("must be on the first leg, and is {} past it",
                       shortfall_of(line.start_of(piece + 1) - line.start_of(first_corner))));
  }
  if (end > station) {
    refuse(design, end,
           fmt::format("must come before the station, and is {} too far on",
                       shortfall_of(line.start_of(end + 1) - line.start_of(station))));
  }
  for (size_t piece = 0; piece < station; ++piece) {
    const PieceKind kind = pieces[piece].kind;
    if (kind == PieceKind::Straight || kind == PieceKind::End) continue;
    refuse(design, piece, "is on the run into the station, which may have only straights and the end pad");
  }
}

void check_closure(const Design& design, const Line& line) {
  constexpr double kTurnTolerance = 0.02;     // degrees
  constexpr double kHeightTolerance = 0.005;  // metres
  constexpr double kPlanTolerance = 0.05;
  const Spot& end = line.loose_end();
  std::vector<std::string> misses;
  const auto note = [&](double miss, double tolerance, std::string_view over, std::string_view under) {
    if (std::abs(miss) > tolerance) misses.push_back(fmt::format("{:.2f} {}", std::abs(miss), miss > 0 ? over : under));
  };
  note(std::remainder(glm::degrees(end.bearing), 360), kTurnTolerance, "degrees right of the first leg's heading",
       "degrees left of the first leg's heading");
  note(end.position.z, kPlanTolerance, "m south of the start", "m north of the start");
  note(end.position.x, kPlanTolerance, "m east of the start", "m west of the start");
  note(end.position.y - line.circuit().height, kHeightTolerance, "m above the start", "m below the start");
  if (misses.empty()) return;
  refuse(design, line.pieces().size() - 1,
         fmt::format("does not close the circuit: it ends {}", fmt::join(misses, " and ")));
}

}  // namespace

std::string name_of(const Design& design, size_t piece) {
  return fmt::format("leg {}, piece {} ({})", design.sources[piece].leg, design.sources[piece].number,
                     kPieceNames[static_cast<size_t>(design.circuit.pieces[piece].kind)]);
}

void refuse(const Design& design, size_t piece, std::string_view problem) {
  throw DataError(about(design, piece, problem));
}

std::string shortfall_of(double metres) {
  constexpr double kRounding = 1e-6;
  return fmt::format("{:.1f} m", std::max(std::ceil(metres * 10 - kRounding), 1.0) / 10);
}

void check_layout(const Design& design, const Line& line) {
  for (size_t piece = 0; piece < line.pieces().size(); ++piece) {
    check_neighbours(design, piece);
    if (line.start_of(piece + 1) <= kLongestLap) continue;
    refuse(design, piece,
           fmt::format("takes the lap past {} m, and it is {} too long", kLongestLap,
                       shortfall_of(line.length() - kLongestLap)));
  }
  check_station(design, line);
  check_closure(design, line);
}

std::vector<std::string> warnings_of(const Design& design) {
  constexpr double kSteepestBank = 30;  // degrees
  std::vector<std::string> warnings;
  for (size_t index = 0; index < design.circuit.pieces.size(); ++index) {
    const Piece& piece = design.circuit.pieces[index];
    const auto warn = [&](std::string_view what, double value, double most, std::string_view unit) {
      if (value <= most) return;
      warnings.push_back(
          about(design, index,
                fmt::format("has a {} of {:.1f}{}; the cart can ride it, but `verify` passes a car only to {}{}", what,
                            value, unit, most, unit)));
    };
    if (piece.kind != PieceKind::Gap)
      warn("grade", 100 * steepest_grade(piece), 100 * verify::car::kSteepestGrade, "%");
    warn("bank", std::abs(piece.bank), kSteepestBank, " degrees");
  }
  return warnings;
}

}  // namespace bitumen::tracks

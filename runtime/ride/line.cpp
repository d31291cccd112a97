#include "runtime/ride/line.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>

namespace bitumen::tracks {
namespace {

/// The share of a piece, at each end, over which its grade comes and goes.
constexpr double kEasing = 0.3;
/// Metres over which a corner rolls into its bank, if it is long enough.
constexpr double kRollingMetres = 30;

/// The share of a piece's rise that has been made, and its first two derivatives by the share of its length.
struct Climb {
  double made = 0;
  double rate = 0;
  double bend = 0;
};

Climb climb_of(PieceKind kind, double share) {
  constexpr double kPeak = 1 / (1 - kEasing);
  if (kind == PieceKind::Jump) return {share * share, 2 * share, 2};
  if (kind == PieceKind::Gap) return {share, 1, 0};
  const double near = std::min(share, 1 - share);
  if (near >= kEasing) return {kPeak * (share - kEasing / 2), kPeak, 0};
  const double bend = kPeak / kEasing;
  const double made = bend * near * near / 2;
  return share == near ? Climb{made, bend * near, bend} : Climb{1 - made, bend * near, -bend};
}

Spot advanced(const Spot& start, const Piece& piece, double share) {
  const double turn = glm::radians(piece.turn) * share;
  const double run = piece.length * share;
  const double chord = turn == 0 ? run : 2 * run / turn * std::sin(turn / 2);
  const Climb climb = climb_of(piece.kind, share);
  const double rolled =
      glm::smoothstep(0.0, std::min(kRollingMetres, piece.length / 2), std::min(run, piece.length - run));
  return {.position = start.position + Spot{.bearing = start.bearing + turn / 2}.ahead() * chord +
                      glm::dvec3(0, piece.rise * climb.made, 0),
          .bearing = start.bearing + turn,
          .grade = piece.rise * climb.rate / piece.length,
          .crest = -piece.rise * climb.bend / (piece.length * piece.length),
          .roll = glm::radians(piece.bank) * glm::sign(piece.turn) * rolled};
}

}  // namespace

glm::dvec3 Spot::ahead() const { return {std::sin(bearing), 0, -std::cos(bearing)}; }

glm::dvec3 Spot::forward() const { return glm::normalize(ahead() + glm::dvec3(0, grade, 0)); }

glm::dvec3 Spot::offset(double aside, double above) const {
  const glm::dvec2 turn(std::cos(roll), std::sin(roll));
  return position + glm::dvec3(std::cos(bearing), 0, std::sin(bearing)) * (aside * turn.x + above * turn.y) +
         glm::dvec3(0, above * turn.x - aside * turn.y, 0);
}

Line::Line(Circuit circuit) : circuit_(std::move(circuit)), marks_{0}, joints_{{.position = {0, circuit_.height, 0}}} {
  for (const Piece& piece : circuit_.pieces) {
    marks_.push_back(marks_.back() + piece.length);
    joints_.push_back(advanced(joints_.back(), piece, 1));
  }
}

double Line::lap_start(double metres) const { return std::floor(metres / length()) * length(); }

size_t Line::find(PieceKind kind) const { return std::ranges::find(pieces(), kind, &Piece::kind) - pieces().begin(); }

Spot Line::at(double metres) const {
  metres -= lap_start(metres);
  const size_t piece = std::upper_bound(marks_.begin() + 1, marks_.end() - 1, metres) - marks_.begin() - 1;
  return along(piece, std::clamp((metres - marks_[piece]) / pieces()[piece].length, 0.0, 1.0));
}

Spot Line::along(size_t piece, double share) const {
  Spot spot = advanced(joints_[piece], pieces()[piece], share);
  const glm::dvec3 miss = loose_end().position * glm::dvec3(1, 0, 1);
  spot.position -= miss * (glm::mix(marks_[piece], marks_[piece + 1], share) / length());
  spot.piece = piece;
  return spot;
}

double steepest_grade(const Piece& piece) {
  return std::abs(piece.rise) / piece.length * std::max(climb_of(piece.kind, 0.5).rate, climb_of(piece.kind, 1).rate);
}

}  // namespace bitumen::tracks

#pragma once

#include <vector>

#include "formats/ride.hpp"

namespace bitumen::tracks {

/// A place on the centre line, in the frame of the GLB.
struct Spot {
  glm::dvec3 position{0};
  double bearing = 0;  ///< radians clockwise from north, growing with each turn
  double grade = 0;
  double crest = 0;  ///< the rate at which the grade falls, for each metre
  double roll = 0;   ///< radians by which the right side is lowered
  size_t piece = 0;

  /// Of length 1, and level.
  [[nodiscard]] glm::dvec3 ahead() const;
  /// Of length 1, along the bed.
  [[nodiscard]] glm::dvec3 forward() const;
  /// The point `aside` metres to the right along the bed, and `above` metres off it.
  [[nodiscard]] glm::dvec3 offset(double aside, double above = 0) const;
};

/// The centre line of a circuit. Distances wrap round it. Over a gap it runs straight from the lip to the far side.
class Line {
 public:
  /// Needs at least one piece.
  explicit Line(Circuit circuit);

  [[nodiscard]] const Circuit& circuit() const { return circuit_; }
  [[nodiscard]] const std::vector<Piece>& pieces() const { return circuit_.pieces; }
  [[nodiscard]] double length() const { return marks_.back(); }
  /// Where a piece starts in the first lap.
  [[nodiscard]] double start_of(size_t piece) const { return marks_[piece]; }
  /// Where the lap that holds `metres` starts.
  [[nodiscard]] double lap_start(double metres) const;
  /// The first piece of a kind, or the number of pieces.
  [[nodiscard]] size_t find(PieceKind kind) const;

  [[nodiscard]] Spot at(double metres) const;
  /// `share` of the way along a piece, from 0 to 1.
  [[nodiscard]] Spot along(size_t piece, double share) const;
  /// Where the last piece would end. `at` and `along` spread any miss in plan round the lap, and so close the line.
  [[nodiscard]] const Spot& loose_end() const { return joints_.back(); }

 private:
  Circuit circuit_;
  std::vector<double> marks_;
  std::vector<Spot> joints_;
};

/// The steepest part of a piece.
double steepest_grade(const Piece& piece);

}  // namespace bitumen::tracks

#pragma once

#include <numbers>
#include <string>
#include <vector>

#include "formats/ride.hpp"

namespace bitumen::tracks {

/// Where a spec has a piece.
struct Source {
  std::string place;  ///< "FILE:LINE"
  int leg = 1;
  int number = 1;  ///< within the leg
};

/// A track as its spec gives it.
struct Design {
  Circuit circuit;
  std::vector<Source> sources;  ///< for each piece
  Setting setting;
  bool coins = true;
};

/// A square corner is a flat right angle about its own inside edge.
inline bool is_square(const Piece& piece, double width) {
  constexpr double kRounding = 1e-3;
  return (piece.turn == 90 || piece.turn == -90) && piece.bank == 0 && piece.rise == 0 &&
         piece.length < std::numbers::pi * width / 4 + kRounding;
}

}  // namespace bitumen::tracks

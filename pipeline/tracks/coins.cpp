#include "pipeline/tracks/coins.hpp"

#include <algorithm>
#include <cmath>

#include "pipeline/tracks/proof.hpp"

namespace bitumen::tracks {
namespace {

constexpr double kShortestStraight = 40;
constexpr double kEndMargin = 5;
constexpr double kCoinSpacing = 6;
constexpr double kCoinHeight = 1;
constexpr double kWidestSwing = 2.7;
/// Metres aside for each metre along: what the cart can just follow at the fastest that it may go.
constexpr double kSlant = kSideSpeed / kFastest;

}  // namespace

std::vector<Coin> coins_of(const Line& line, std::span<const std::optional<double>> flights) {
  const double swing = std::min(kWidestSwing, side_room(line.circuit()));
  std::vector<Coin> coins;
  double way = 1;
  double aside = 0;
  for (size_t piece = line.find(PieceKind::Corner); piece < line.pieces().size(); ++piece) {
    const double length = line.pieces()[piece].length;
    if (line.pieces()[piece].kind != PieceKind::Straight || length < kShortestStraight) continue;
    const int gaps = static_cast<int>((length - 2 * kEndMargin) / kCoinSpacing);
    for (int coin = 0; coin <= gaps; ++coin) {
      const double metres = line.start_of(piece) + length / 2 + (coin - gaps / 2.0) * kCoinSpacing;
      if (flights[static_cast<size_t>(metres)]) continue;
      if (std::abs(aside + way * kSlant * kCoinSpacing) > swing + kSlant * kCoinSpacing / 2) way = -way;
      aside += way * kSlant * kCoinSpacing;
      const double placed = std::clamp(aside, -swing, swing);
      coins.push_back({metres, placed, line.at(metres).offset(placed, kCoinHeight)});
    }
  }
  return coins;
}

}  // namespace bitumen::tracks

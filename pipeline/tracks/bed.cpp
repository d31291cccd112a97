#include <fmt/core.h>

#include <glm/trigonometric.hpp>
#include <numbers>

#include "pipeline/tracks/meshes.hpp"
#include "pipeline/tracks/shapes.hpp"

namespace bitumen::tracks {
namespace {

constexpr double kRailHeight = 0.9;
constexpr double kSkirtDepth = 0.35;
constexpr double kEdgeWidth = 0.3;
/// The bed changes its shade this often, which shows speed.
constexpr double kBandMetres = 4;

/// Points of a cross-section, as metres to the right and up. It faces out on its left.
using Profile = std::vector<Vec2>;

Profile mirrored(const Profile& profile) {
  Profile other(profile.rbegin(), profile.rend());
  for (Vec2& point : other) point.x = -point.x;
  return other;
}

struct Section {
  explicit Section(double half) {
    constexpr double kKeelShare = 0.5;
    const double inner = half - kRailWidth;
    const double lane = inner - kEdgeWidth;
    bed = {{-lane, 0}, {-lane / 2, 0}, {0, 0}, {lane / 2, 0}, {lane, 0}};
    edge = {{lane, 0}, {inner, 0}};
    rail = {{inner, 0}, {inner, kRailHeight}, {half, kRailHeight}, {half, 0}};
    underside = {{half, 0},
                 {half, -kSkirtDepth},
                 {half * kKeelShare, -kDeckDepth},
                 {-half * kKeelShare, -kDeckDepth},
                 {-half, -kSkirtDepth},
                 {-half, 0}};
  }

  Profile bed, underside;
  Profile edge, rail;  ///< those on the right
};

Stuff bed_of(PieceKind kind, bool odd_band) {
  switch (kind) {
    case PieceKind::Boost:
      return Stuff::BoostPad;
    case PieceKind::Jump:
      return Stuff::JumpPad;
    case PieceKind::Spin:
      return Stuff::SpinPad;
    case PieceKind::End:
      return Stuff::EndPad;
    case PieceKind::Station:
      return Stuff::StationBed;
    default:
      return odd_band ? Stuff::BedBand : Stuff::Bed;
  }
}

class BedBuilder {
 public:
  explicit BedBuilder(const Line& line) : line_(line), half_(line.circuit().width / 2), section_(half_) {}

  void add(size_t index) {
    constexpr double kMostDegrees = 4;
    const Piece& piece = line_.pieces()[index];
    if (piece.kind == PieceKind::Gap) {
      add_cap(index - 1, 1);
      add_cap(index + 1, 0);
      return;
    }
    // An even number, so that the shades alternate across joints and a square corner has a rib on its diagonal.
    const int bands = 2 * static_cast<int>(std::ceil(piece.length / kBandMetres / 2));
    const double bends = std::max(std::abs(piece.turn) / kMostDegrees, piece.length);
    const int steps = piece.turn == 0 && piece.rise == 0 ? 1 : static_cast<int>(std::ceil(bends / bands));
    for (int band = 0; band < bands; ++band) {
      const auto strip = [&](Stuff stuff, const Profile& profile) {
        std::vector<Curve> ribs;
        for (int step = 0; step <= steps; ++step) {
          ribs.push_back(rib(index, static_cast<double>(band * steps + step) / (bands * steps), profile));
        }
        mesh_.skin(stuff, loft(ribs, Lofting::Open));
      };
      const bool odd = band % 2 != 0;
      const Stuff rail = odd && piece.kind != PieceKind::Straight ? Stuff::RailBand : Stuff::Rail;
      strip(bed_of(piece.kind, odd), section_.bed);
      strip(Stuff::Underside, section_.underside);
      strip(Stuff::BedEdge, section_.edge);
      strip(Stuff::BedEdge, mirrored(section_.edge));
      strip(rail, section_.rail);
      strip(rail, mirrored(section_.rail));
    }
  }

  Chunk finish(size_t leg) { return mesh_.finish(fmt::format("leg_{}", leg), Collision::Solid); }

 private:
  [[nodiscard]] Curve rib(size_t index, double share, const Profile& profile) const {
    // The end of a piece is taken from the start of the next, so that the seam is exact, even that of the lap.
    const Spot spot = share == 1 ? line_.along((index + 1) % line_.pieces().size(), 0) : line_.along(index, share);
    const Piece& piece = line_.pieces()[index];
    const double pivot = std::copysign(half_, piece.turn);
    const double mitre =
        is_square(piece, 2 * half_) ? std::cos(std::min(share, 1 - share) * std::numbers::pi / 2) : 1.0;
    Curve curve;
    for (const Vec2 point : profile) curve.push_back(point_by(spot, {pivot + (point.x - pivot) / mitre, 0, point.y}));
    return curve;
  }

  /// Closes the end of a piece that meets a gap.
  void add_cap(size_t index, double share) {
    for (const Profile& profile : {section_.underside, section_.rail, mirrored(section_.rail)}) {
      Curve corners = rib(index, share, profile);
      if (share == 0) std::ranges::reverse(corners);
      mesh_.skin(Stuff::RailBand, flat_face(corners));
    }
  }

  const Line& line_;
  double half_;
  Section section_;
  MeshBuilder mesh_;
};

}  // namespace

std::vector<Chunk> build_bed(const Line& line) {
  BedBuilder builder(line);
  std::vector<Chunk> legs;
  for (size_t piece = 0; piece < line.pieces().size(); ++piece) {
    builder.add(piece);
    if (line.pieces()[piece].kind == PieceKind::Corner) legs.push_back(builder.finish(legs.size() + 1));
  }
  return legs;
}

}  // namespace bitumen::tracks

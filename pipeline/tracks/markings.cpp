#include "pipeline/geometry/turns.hpp"
#include "pipeline/tracks/meshes.hpp"
#include "pipeline/tracks/shapes.hpp"

namespace bitumen::tracks {
namespace {

constexpr double kAboveBed = 0.012;

/// Paints on one piece, in metres to the right of and ahead of its middle.
class Stencil {
 public:
  Stencil(const Line& line, size_t piece, MeshBuilder& mesh)
      : line_(line), piece_(piece), half_{line.circuit().width / 2 - 1, line.pieces()[piece].length / 2}, mesh_(mesh) {}

  void add_arrows() const {
    constexpr double kSpacing = 3;
    constexpr double kSweep = 2;
    constexpr double kStroke = 1;
    const int count = static_cast<int>((2 * half_.y - kSweep - kStroke) / kSpacing) + 1;
    for (int arrow = 0; arrow < count; ++arrow) {
      const double tail = (arrow - (count - 1) / 2.0) * kSpacing - (kSweep + kStroke) / 2;
      const double wing = half_.x * 0.8;
      const Vec2 stroke(0, kStroke);
      const Vec2 tip(0, tail + kSweep);
      add(Stuff::Arrow, {Vec2(-wing, tail), tip, tip + stroke, Vec2(-wing, tail) + stroke});
      add(Stuff::Arrow, {tip, Vec2(wing, tail), Vec2(wing, tail) + stroke, tip + stroke});
    }
  }

  /// Rungs that close up toward the lip. Each is short enough to lie flat on the ramp.
  void add_rungs() const {
    constexpr int kRungs = 6;
    constexpr double kDepthShare = 0.04;
    for (int rung = 1; rung <= kRungs; ++rung) {
      const double share = std::sqrt(static_cast<double>(rung) / kRungs);
      const double ahead = half_.y * (2 * share - 1);
      add_box({-half_.x * share, ahead - 2 * half_.y * kDepthShare}, {half_.x * share, ahead});
    }
  }

  /// Two arrows that chase each other round.
  void add_whirl() const {
    constexpr int kSteps = 10;
    constexpr double kTail = 0.33;  // turns
    constexpr double kHead = 0.1;
    const double outer = 0.8 * std::min(half_.x, half_.y);
    const double inner = 0.7 * outer;
    for (const double start : {0.0, 0.5}) {
      for (int step = 0; step < kSteps; ++step) {
        const Vec2 from = turned(start + kTail * step / kSteps);
        const Vec2 to = turned(start + kTail * (step + 1) / kSteps);
        add(Stuff::Arrow, {from * inner, from * outer, to * outer, to * inner});
      }
      const Vec2 neck = turned(start + kTail);
      add(Stuff::Arrow,
          {neck * inner * 0.7, neck * outer * 1.2, turned(start + kTail + kHead) * (inner + outer) / 2.0});
    }
  }

  void add_chequers() const {
    const glm::ivec2 cells(half_ * 2.0);
    for (int row = 0; row < cells.y; ++row) {
      for (int column = row % 2; column < cells.x; column += 2) {
        const Vec2 corner = Vec2(column, row) - Vec2(cells) / 2.0;
        add_box(corner, corner + 1.0);
      }
    }
  }

 private:
  void add_box(Vec2 low, Vec2 high) const { add(Material::Paint, {low, {high.x, low.y}, high, {low.x, high.y}}); }

  template <class Palette>
  void add(Palette material, std::initializer_list<Vec2> outline) const {
    Curve corners;
    for (const Vec2 point : outline) {
      corners.push_back(point_by(line_.along(piece_, 0.5 + point.y / half_.y / 2), {point.x, 0, kAboveBed}));
    }
    mesh_.skin(material, flat_face(corners));
  }

  const Line& line_;
  size_t piece_;
  Vec2 half_;  ///< of the part that may be painted
  MeshBuilder& mesh_;
};

}  // namespace

Chunk build_markings(const Line& line) {
  MeshBuilder mesh;
  for (size_t piece = 0; piece < line.pieces().size(); ++piece) {
    const Stencil stencil(line, piece, mesh);
    const PieceKind kind = line.pieces()[piece].kind;
    if (kind == PieceKind::Boost) stencil.add_arrows();
    if (kind == PieceKind::Jump) stencil.add_rungs();
    if (kind == PieceKind::Spin) stencil.add_whirl();
    if (kind == PieceKind::End) stencil.add_chequers();
  }
  return mesh.finish("markings", Collision::None);
}

}  // namespace bitumen::tracks

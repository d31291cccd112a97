#include "pipeline/layout/fixtures.hpp"

#include <numbers>

#include "pipeline/gameplay/bays.hpp"
#include "pipeline/geometry/mesh_builder.hpp"
#include "pipeline/geometry/turns.hpp"
#include "pipeline/layout/lettering.hpp"

namespace bitumen {
namespace {

constexpr double kPaintLift = 0.01;
constexpr double kLineWidth = 0.12;
constexpr double kFooting = 0.3;

constexpr Vec2 kTrolleyBay{2, 9};
constexpr double kTubeWidth = 0.07;
constexpr double kRailHeight = 1;
constexpr double kShelterHeight = 2.3;
constexpr double kShelterThickness = 0.1;

constexpr double kBoardThickness = 0.3;
constexpr double kLetteredShare = 0.88;
constexpr double kLetterRelief = 0.03;
constexpr double kSignPostWidth = 0.25;

constexpr int kDerbyBlocks = 48;
/// The ring has a gate to each point of the compass, this many blocks wide.
constexpr int kGateBlocks = 2;
constexpr Vec2 kDerbyBlock{0.7, 0.9};
constexpr double kDerbyCircleShare = 0.25;
constexpr double kDerbyLineWidth = 0.4;

class Fitter {
 public:
  explicit Fitter(const Site& site) : site_(site) {}

  void add_bay_lines(const BayRows& rows);
  void add_trolley_bay(Vec2 at);
  void add_sign(const Sign& sign);
  void add_derby_ring(const DerbyRing& ring);
  std::vector<Chunk> finish();

 private:
  void paint_line(Vec2 from, Vec2 to, double width);
  /// A box from `bottom` to `top` above the land, unless an aisle needs the room. Returns whether it was added.
  bool add_box(Material material, Vec2 at, Vec2 heading, Vec2 size, double bottom, double top);

  const Site& site_;
  MeshBuilder solid_;
  MeshBuilder paint_;
};

void Fitter::paint_line(Vec2 from, Vec2 to, double width) {
  const Vec2 left = left_of(glm::normalize(to - from)) * width / 2.0;
  const auto lifted = [&](Vec2 p) { return Vec3(p, site_.land_height(p) + kPaintLift); };
  paint_.quad(Material::Paint, lifted(from - left), lifted(to - left), lifted(to + left), lifted(from + left));
}

bool Fitter::add_box(Material material, Vec2 at, Vec2 heading, Vec2 size, double bottom, double top) {
  const double land = site_.land_height(at);
  const int steps = 1 + static_cast<int>(size.x);
  for (int step = 0; step <= steps; ++step) {
    const Vec2 p = at + heading * size.x * (static_cast<double>(step) / steps - 0.5);
    if (site_.keep_clear().blocks(p, size.y / 2, land + bottom, land + top)) return false;
  }
  solid_.box(material, {at, land + bottom}, heading, {size, top - bottom});
  return true;
}

void Fitter::add_bay_lines(const BayRows& rows) {
  std::vector<Bay> bays;
  add_bay_row(rows.from, rows.to, {}, bays);
  if (bays.empty()) return;
  const Vec2 along = glm::normalize(rows.to - rows.from);
  const Vec2 start = bays.front().at - along * kBayWidth / 2.0;
  const Vec2 depth = left_of(along) * (kBayLength - kLineWidth);
  for (size_t i = 0; i <= bays.size(); ++i) {
    const Vec2 at = start + along * kBayWidth * static_cast<double>(i);
    paint_line(at - depth, at + depth, kLineWidth);
    if (i < bays.size())
      paint_line(at + along * kLineWidth / 2.0, at + along * (kBayWidth - kLineWidth / 2), kLineWidth);
  }
}

void Fitter::add_trolley_bay(Vec2 at) {
  constexpr Vec2 kNorth{0, 1};
  for (const double side : {-0.5, 0.5}) {
    const Vec2 rail = at + Vec2(side * kTrolleyBay.x, 0);
    for (const double top : {kRailHeight / 2, kRailHeight}) {
      add_box(Material::Steel, rail, kNorth, {kTrolleyBay.y, kTubeWidth}, top - kTubeWidth, top);
    }
    for (const double end : {-0.5, 0.0, 0.5}) {
      add_box(Material::Steel, rail + kNorth * end * kTrolleyBay.y, kNorth, Vec2(kTubeWidth), -kFooting,
              kShelterHeight);
    }
  }
  add_box(Material::SignBoard, at, kNorth, Vec2(kTrolleyBay.y, kTrolleyBay.x) + 2 * kTubeWidth, kShelterHeight,
          kShelterHeight + kShelterThickness);
}

void Fitter::add_sign(const Sign& sign) {
  const std::vector<Box> strokes = strokes_of(sign.text);
  const double scale = sign.width * kLetteredShare;
  double height = 0;
  for (const Box& stroke : strokes) height = std::max(height, 2 * stroke.max.y * scale + sign.width - scale);
  const Vec2 right = left_of(sign.facing);
  if (!add_box(Material::SignBoard, sign.at, right, {sign.width, kBoardThickness}, sign.bottom, sign.bottom + height))
    return;
  const double middle = site_.land_height(sign.at) + sign.bottom + height / 2;
  for (const double side : {1.0, -1.0}) {
    const Vec2 face = sign.at + sign.facing * side * (kBoardThickness / 2 + kLetterRelief);
    for (const Box& stroke : strokes) {
      const auto foot = [&](double x) { return Vec3(face + right * side * x * scale, middle + stroke.min.y * scale); };
      const double top = middle + stroke.max.y * scale;
      paint_.wall(Material::Paint, foot(stroke.min.x), foot(stroke.max.x), top, top);
    }
    if (sign.posts) {
      add_box(Material::Steel, sign.at + right * side * sign.width / 3.0, right, Vec2(kSignPostWidth), -kFooting,
              sign.bottom);
    }
  }
}

void Fitter::add_derby_ring(const DerbyRing& ring) {
  const double length = 2 * ring.radius * std::tan(std::numbers::pi / kDerbyBlocks) - kDerbyBlock.x / 4;
  for (int block = 0; block < kDerbyBlocks; ++block) {
    const auto spoke = [&](double blocks) { return turned(blocks / kDerbyBlocks); };
    const double circle = ring.radius * kDerbyCircleShare;
    paint_line(ring.centre + spoke(block) * circle, ring.centre + spoke(block + 1) * circle, kDerbyLineWidth);
    if ((block + kGateBlocks / 2) % (kDerbyBlocks / 4) < kGateBlocks) continue;
    const Vec2 outward = spoke(block + 0.5);
    add_box(block % 2 == 0 ? Material::Barrier : Material::BarrierStripe, ring.centre + outward * ring.radius,
            left_of(outward), {length, kDerbyBlock.x}, -kFooting, kDerbyBlock.y);
  }
}

std::vector<Chunk> Fitter::finish() {
  return {solid_.finish("fixtures", Collision::Solid), paint_.finish("fixture_paint", Collision::None)};
}

}  // namespace

std::vector<Chunk> build_fixtures(const Layout& layout, const Site& site) {
  Fitter fitter(site);
  for (const BayRows& rows : layout.bays) fitter.add_bay_lines(rows);
  for (const Vec2 at : layout.trolley_bays) fitter.add_trolley_bay(at);
  for (const Sign& sign : layout.signs) fitter.add_sign(sign);
  if (layout.derby) fitter.add_derby_ring(*layout.derby);
  return fitter.finish();
}

}  // namespace bitumen

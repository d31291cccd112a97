#include "pipeline/layout/lettering.hpp"
#include "pipeline/tracks/meshes.hpp"
#include "pipeline/tracks/shapes.hpp"

namespace bitumen::tracks {
namespace {

constexpr double kPlatformWidth = 4;
constexpr double kPlatformHeight = 0.6;
constexpr double kEavesHeight = 5;
constexpr double kRidgeHeight = 6.8;
constexpr double kBayMetres = 5;
/// The canopy stops this far before the gate, so that the gate is seen whole from the cart.
constexpr double kOpenMetres = 12;

/// Builds about the middle of the station. `side` is -1 for the left and 1 for the right.
class StationBuilder {
 public:
  explicit StationBuilder(const Line& line)
      : spot_(line.along(line.find(PieceKind::Station), 0.5)),
        half_(line.circuit().width / 2),
        outer_(half_ + kPlatformWidth),
        reach_(line.pieces()[spot_.piece].length / 2),
        ground_(-spot_.position.y) {}

  Chunk build(const std::string& title) {
    for (const double side : {-1.0, 1.0}) {
      add_platform(side);
      add_fence(side);
      add_stairs(side);
      add_canopy(side);
      add_tower(side);
    }
    add_banner(title);
    return mesh_.finish("station", Collision::Solid);
  }

 private:
  template <class Palette>
  void add(Palette material, double side, Vec3 corner, Vec3 opposite) {
    mesh_.skin(material, block(spot_, corner * Vec3(side, 1, 1), opposite * Vec3(side, 1, 1)));
  }

  void add_platform(double side) {
    constexpr double kWarningWidth = 0.5;
    constexpr double kPost = 0.18;
    add(Material::Yellow, side, {half_, -reach_, 0}, {half_ + kWarningWidth, reach_, kPlatformHeight});
    add(Material::Footpath, side, {half_ + kWarningWidth, -reach_, 0}, {outer_, reach_, kPlatformHeight});
    const int bays = static_cast<int>(2 * reach_ / kBayMetres);
    for (int post = 0; post <= bays; ++post) {
      const double ahead = glm::mix(kPost - reach_, reach_ - kPost, 1.0 * post / bays);
      const double top = ahead < reach_ - kOpenMetres ? kEavesHeight : 0;
      add(Stuff::Pillar, side, {outer_ - 3 * kPost, ahead - kPost, ground_}, {outer_ - kPost, ahead + kPost, top});
    }
  }

  /// It leaves an opening at the back, for the stairs.
  void add_fence(double side) {
    constexpr double kOpening = 2;
    constexpr double kHeight = kPlatformHeight + 1.1;
    constexpr double kBar = 0.06;
    add(Stuff::Rail, side, {outer_ - 2 * kBar, kOpening - reach_, kHeight}, {outer_, reach_, kHeight + 2 * kBar});
    for (int bar = 0; bar < static_cast<int>(2 * reach_ - kOpening); ++bar) {
      const double ahead = kOpening - reach_ + bar;
      add(Material::WhiteMetal, side, {outer_ - 1.5 * kBar, ahead, kPlatformHeight},
          {outer_ - 0.5 * kBar, ahead + kBar, kHeight});
    }
  }

  void add_stairs(double side) {
    constexpr double kRiser = 0.2;
    constexpr double kTread = 0.27;
    constexpr double kLanding = 2;
    const double edge = half_ + kStationReach;
    add(Material::Footpath, side, {outer_, -reach_, 0}, {edge, kLanding - reach_, kPlatformHeight});
    for (int step = 1; kPlatformHeight - step * kRiser > ground_; ++step) {
      const Vec3 nose(edge, kLanding - reach_ + step * kTread, kPlatformHeight - step * kRiser);
      add(Material::Concrete, side, {outer_, nose.y - kTread, nose.z - 2 * kRiser}, nose);
    }
  }

  /// Half of an arched roof, in stripes.
  void add_canopy(double side) {
    constexpr int kFacets = 4;
    constexpr double kStripeMetres = 1.5;
    constexpr double kThickness = 0.08;
    const int stripes = static_cast<int>((2 * reach_ - kOpenMetres) / kStripeMetres);
    for (int stripe = 0; stripe < stripes; ++stripe) {
      std::array<Curve, 2> ribs;
      for (int end = 0; end < 2; ++end) {
        const double ahead = glm::mix(-reach_, reach_ - kOpenMetres, 1.0 * (stripe + end) / stripes);
        for (int point = 0; point <= kFacets; ++point) {
          const double share = 1.0 * point / kFacets - (side < 0 ? 1 : 0);
          const double height = glm::mix(kRidgeHeight, kEavesHeight - kThickness * 2, share * share);
          ribs[end].push_back(point_by(spot_, {share * outer_, ahead, height}));
        }
      }
      Skin skin = loft(ribs, Lofting::Open);
      for (size_t facet = 0; facet < kFacets; ++facet) skin.push_back(back_of(skin[facet], kThickness));
      mesh_.skin(stripe % 2 == 0 ? Stuff::Canopy : Stuff::RailBand, skin);
    }
  }

  /// One side of the gate: a banded tower with its lamps.
  void add_tower(double side) {
    constexpr double kSide = 1.2;
    constexpr int kBands = 8;
    constexpr double kLampDepth = 0.16;
    add(Stuff::Pillar, side, {half_, reach_, ground_}, {half_ + kSide, reach_ + kSide, 0});
    for (int band = 0; band < kBands; ++band) {
      add(band % 2 == 0 ? Stuff::Rail : Stuff::RailBand, side, {half_, reach_, 1.0 * band},
          {half_ + kSide, reach_ + kSide, band + 1.0});
    }
    add(Material::DarkMetal, side, {half_ + 0.2, reach_ - kLampDepth, 2.2}, {half_ + kSide - 0.2, reach_, 3.8});
    for (const double height : {2.4, 3.1}) {
      add(Material::GreenLight, side, {half_ + 0.35, reach_ - 2 * kLampDepth, height},
          {half_ + kSide - 0.35, reach_ - kLampDepth, height + 0.5});
    }
    const std::array<Vec2, 3> cap = {{{0, 0}, {kSide * 0.9, 0}, {0, kStationHeight - kBands}}};
    mesh_.skin(Material::Yellow, lathe(cap, point_by(spot_, {side * (half_ + kSide / 2), reach_ + kSide / 2, kBands}),
                                       {0, 0, 1}, kBands));
  }

  /// Across the gate, with the title on both faces.
  void add_banner(const std::string& title) {
    constexpr Vec2 kHeights{5, 7.2};
    constexpr Vec2 kFaces{0.4, 0.8};
    constexpr double kRelief = 0.05;
    add(Stuff::Underside, 1, {-half_, reach_ + kFaces.x, kHeights.x}, {half_, reach_ + kFaces.y, kHeights.y});
    const std::vector<Box> strokes = strokes_of(title);
    double tallest = 0;
    for (const Box& stroke : strokes) tallest = std::max(tallest, stroke.max.y);
    const double scale = std::min(1.7 * half_, 0.33 * (kHeights.y - kHeights.x) / tallest);
    const double middle = (kHeights.x + kHeights.y) / 2;
    for (const Box& stroke : strokes) {
      for (const auto& [side, face] : {std::pair(1.0, kFaces.x - kRelief), {-1.0, kFaces.y}}) {
        add(Material::TunnelLight, side, {stroke.min.x * scale, reach_ + face, middle + stroke.min.y * scale},
            {stroke.max.x * scale, reach_ + face + kRelief, middle + stroke.max.y * scale});
      }
    }
  }

  Spot spot_;
  double half_;    ///< of the track's width
  double outer_;   ///< from the centre line to the back of a platform
  double reach_;   ///< half of the station's length
  double ground_;  ///< below the bed, so negative
  MeshBuilder mesh_;
};

}  // namespace

Chunk build_station(const Line& line, const std::string& title) { return StationBuilder(line).build(title); }

}  // namespace bitumen::tracks

#include "pipeline/dressing/shapes.hpp"
#include "pipeline/landmarks/kinds.hpp"

namespace bitumen {
namespace {

// The wheel as it is drawn, turning in the plane of x and z.
constexpr double kHeight = 60;
constexpr double kRadius = 28;
constexpr Vec3 kHub{0, 0, kHeight - kRadius};
constexpr double kHalfWidth = 1.4;
constexpr int kGondolas = 42;
constexpr double kGondolaDrop = 2.7;
constexpr Vec2 kStance{11, 6};
constexpr Vec3 kPlinth{2.2, 2.2, 2.4};
constexpr Vec3 kPlatform{13, 5, 1};
constexpr std::array<Vec2, 4> kQuarters = {{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
constexpr double kFooting = 2;
constexpr double kClearing = 20;  ///< kept free of trees on each side

constexpr double kSearchStep = 4;
constexpr int kSearchRings = 15;
constexpr int kHeadings = 12;

Vec3 on_rim(int gondola, double radius, double y) {
  const Vec2 spoke = turned(static_cast<double>(gondola) / kGondolas) * radius;
  return kHub + Vec3(spoke.x, y, spoke.y);
}

void draw_gondola(MeshBuilder& mesh, Vec3 pivot) {
  constexpr int kSides = 8;
  const auto band = [&](Material material, std::vector<Vec2> outline) {
    mesh.skin(material, lathe(outline, pivot - kUpward * kGondolaDrop, kUpward, kSides));
  };
  band(Material::WhiteMetal, {{0, 0}, {0.9, 0.05}, {1.2, 0.9}});
  band(Material::Glazing, {{1.2, 0.9}, {1.1, 1.9}});
  band(Material::WhiteMetal, {{1.1, 1.9}, {0.1, 2.3}, {0.1, kGondolaDrop}});
}

std::vector<Post> foundations() {
  const auto sunk = [](Vec2 at, Vec3 size) { return Post{{at, -kFooting}, size + kUpward * kFooting}; };
  std::vector<Post> posts{sunk({0, 0}, kPlatform)};
  for (const Vec2 quarter : kQuarters) posts.push_back(sunk(kStance * quarter, kPlinth));
  return posts;
}

void draw_wheel(MeshBuilder& mesh, int /*variant*/) {
  constexpr double kInnerRadius = kRadius - 2.6;
  constexpr double kHalfAxle = 3;
  const auto rod = [&](Vec3 from, Vec3 to, double radius) {
    add_rod(mesh, Material::WhiteMetal, from, to, Vec2(radius), 4);
  };
  for (int i = 0; i < kGondolas; ++i) {
    for (const double side : {-1.0, 1.0}) {
      const Vec3 pivot = on_rim(i, kRadius, side * kHalfWidth);
      rod(pivot, on_rim(i + 1, kRadius, side * kHalfWidth), 0.26);
      rod(on_rim(i, kInnerRadius, side * kHalfWidth), on_rim(i + 1, kInnerRadius, side * kHalfWidth), 0.16);
      rod(pivot, on_rim(i + (i % 2 == 0 ? 0 : 1), kInnerRadius, side * kHalfWidth), 0.12);
      if (i % 2 == 0) rod(on_rim(i, kInnerRadius, side * kHalfWidth), kHub + Vec3(0, side * (kHalfAxle - 1), 0), 0.15);
    }
    rod(on_rim(i, kRadius, -kHalfWidth), on_rim(i, kRadius, kHalfWidth), 0.12);
    draw_gondola(mesh, on_rim(i, kRadius, 0));
  }
  const std::vector<Vec2> hub = {{0, -3.8}, {1.6, -3.6}, {1.6, 3.6}, {0, 3.8}};
  mesh.skin(Material::WhiteMetal, lathe(hub, kHub, {0, 1, 0}, 12));
  for (const Vec2 quarter : kQuarters) {
    add_rod(mesh, Material::WhiteMetal, {kStance * quarter, kPlinth.z / 2}, kHub + Vec3(0, quarter.y * kHalfAxle, 0),
            {0.65, 0.5}, 8);
  }
  for (const Post& post : foundations()) mesh.box(Material::Concrete, post.foot, {1, 0}, post.size);
}

bool fits(const Room& room, const Fixture& wheel) {
  const double scale = wheel.scale.x;
  const auto stands = [&](Vec2 local, double radius) {
    const Vec2 p = placed(wheel, {local, 0});
    const auto under = room.footing(p, radius * scale, kHub.z * scale);
    return under && std::abs(under->ground - wheel.at.z) < kPlatform.z * scale &&
           room.to_walls(p, radius * scale) >= radius * scale;
  };
  for (const Vec2 quarter : kQuarters) {
    if (!stands(kStance * quarter, kPlinth.x) || !stands(kStance * quarter / 2.0, kPlinth.x)) return false;
  }
  for (const double x : {-0.35, 0.0, 0.35}) {
    if (!stands({x * kPlatform.x, 0}, 0.7 * kPlatform.y)) return false;
  }
  for (int gondola = kGondolas / 2; gondola <= kGondolas; ++gondola) {
    for (const double y : {-kHalfWidth, kHalfWidth}) {
      const Vec3 p = placed(wheel, on_rim(gondola, kRadius + 1, y) - kUpward * (kGondolaDrop - 1));
      const Sounding under = room.sound(p);
      if (std::max(under.ground, under.cover) > p.z || !room.out_of_the_way(p, kHalfWidth * scale, kHeight))
        return false;
    }
  }
  return true;
}

void stand(const Fixture& wheel, Monuments& made) {
  made.fixtures.push_back(wheel);
  for (const double x : {-0.8, -0.4, 0.4, 0.8})
    made.fixtures.push_back({.at = placed(wheel, {x * kRadius, 0, 0}), .room = wheel.room});
}

}  // namespace

bool add_wheel(const Room& room, const Landmark& landmark, const Sighting& place, Monuments& made) {
  static const Kit kit{"ferris_wheel", draw_wheel, foundations()};
  const double scale = landmark.height.value_or(kHeight) / kHeight;
  const Vec2 wished = landmark.facing ? left_of(*landmark.facing) : place.heading;
  for (int ring = 0; ring <= kSearchRings; ++ring) {
    const int spots = std::max(1, 6 * ring);
    for (int turn = 0; turn < (landmark.facing ? 1 : kHeadings); ++turn) {
      const Vec2 swing = turned(0.5 * turn / kHeadings);
      for (int spot = 0; spot < spots; ++spot) {
        const Vec2 at = place.centre + turned(static_cast<double>(spot) / spots) * (ring * kSearchStep);
        const Fixture wheel{&kit,
                            0,
                            {at, room.sound(at).ground},
                            wished * swing.x + left_of(wished) * swing.y,
                            Vec3(scale),
                            kClearing * scale};
        if (!fits(room, wheel)) continue;
        stand(wheel, made);
        return true;
      }
    }
  }
  return false;
}

}  // namespace bitumen

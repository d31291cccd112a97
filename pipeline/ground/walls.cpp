#include "pipeline/ground/walls.hpp"

#include <map>

namespace bitumen {
namespace {

constexpr double kLowestWall = 0.002;
/// A drop that gets a parapet.
constexpr double kGuardedDrop = 1.2;
constexpr double kParapetHeight = 0.9;
/// Thin enough to stand in the gap between two streets.
constexpr double kParapetThickness = kWallGap - 0.06;
/// How far from a tunnel's floor a street may be and still lead into it.
constexpr double kPortalSlack = 2;
constexpr double kPortalReach = 0.3;

/// An edge of a floor between two of its points, with the floor on its left.
struct Edge {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
};

/// Parapets that stand just outside their edges if `side` is 1, and just inside if it is -1.
class Parapets {
 public:
  Parapets(const Site& site, const Floor& floor, double side, double depth)
      : site_(site), floor_(floor), side_(side), depth_(depth) {}

  void add(Edge edge) {
    const Vec3 a = floor_.points[edge.from];
    const Vec3 b = floor_.points[edge.to];
    const Vec2 normal = -left_of(glm::normalize(Vec2(b - a))) * side_;
    for (const Vec3 p : {a, (a + b) / 2.0, b}) {
      const Vec2 middle = Vec2(p) + normal * (kParapetThickness / 2);
      if (site_.keep_clear().blocks(middle, 0, p.z, p.z + kParapetHeight)) return;
    }
    edges_.push_back(edge);
    for (const std::uint32_t point : {edge.from, edge.to}) {
      posts_[point].normal += normal;
      ++posts_[point].edges;
    }
  }

  void build(MeshBuilder& mesh) const {
    for (Edge edge : edges_) {
      if (side_ < 0) std::swap(edge.from, edge.to);
      const auto from = section(edge.from);
      const auto to = section(edge.to);
      for (size_t i = 0; i < from.size(); ++i) {
        const size_t next = (i + 1) % from.size();
        if (i > 0 || side_ > 0) mesh.quad(Material::Parapet, from[i], to[i], to[next], from[next]);
      }
      if (posts_.at(edge.from).edges != 2) mesh.quad(Material::Parapet, from[0], from[1], from[2], from[3]);
      if (posts_.at(edge.to).edges != 2) mesh.quad(Material::Parapet, to[3], to[2], to[1], to[0]);
    }
  }

 private:
  struct Post {
    Vec2 normal{0};
    int edges = 0;
  };

  /// The underside's two corners, then the top's.
  [[nodiscard]] std::array<Vec3, 4> section(std::uint32_t point) const {
    const Post& post = posts_.at(point);
    const Vec3 inner = floor_.points[point];
    const Vec3 outer = inner + Vec3(post.normal * (kParapetThickness / post.edges), 0);
    const Vec3 down(0, 0, -depth_);
    const Vec3 up(0, 0, kParapetHeight);
    // On top of a wall, its face goes on from the wall's and must not overlap it.
    return {side_ > 0 ? inner + down : inner, outer + down, outer + up, inner + up};
  }

  const Site& site_;
  const Floor& floor_;
  double side_;
  double depth_;
  std::vector<Edge> edges_;
  std::map<std::uint32_t, Post> posts_;
};

/// The tunnel, if any, that a street at this height leads into.
std::uint32_t tunnel_at(const Site& site, Vec3 p) {
  const Network& network = site.network();
  std::uint32_t found = kNone;
  double nearest = kPortalReach;
  site.keep_clear().segments().for_each(Box{p, p}.grown(kPortalReach), [&](std::uint32_t segment) {
    if (network.stations[segment].carrier != Carrier::Tunnel) return;
    const double beyond = offset_from(network, segment, p).beyond_edge();
    if (beyond >= nearest || std::abs(network.point(segment, 0.5).z - p.z) > kPortalSlack) return;
    found = segment;
    nearest = beyond;
  });
  return found;
}

class WallBuilder {
 public:
  WallBuilder(const Site& site, const Floor& floor, MeshBuilder& mesh)
      : site_(site),
        floor_(floor),
        mesh_(mesh),
        outside_(site, floor, 1, floor.carrier == Carrier::Bridge ? kDeckThickness : kKerbHeight),
        inside_(site, floor, -1, kKerbHeight) {}

  void build() {
    for (std::uint32_t triangle = 0; triangle < floor_.triangles.size(); ++triangle) {
      const Region here = floor_.region(triangle);
      if (here.tier() == Tier::Void) continue;
      for (int k = 0; k < 3; ++k) {
        const std::uint32_t beside = floor_.plan.neighbours[triangle][k];
        if (beside == Partition::kOutside || floor_.region(beside).tier() == here.tier()) continue;
        const Edge edge{floor_.triangles[triangle][k], floor_.triangles[triangle][(k + 1) % 3]};
        if (edge.from == edge.to) continue;
        if (floor_.carrier == Carrier::Ground) {
          add_step(edge, here, across(triangle, beside), floor_.region(beside));
        } else {
          add_deck_edge(edge, floor_.region(beside).shared);
        }
      }
    }
    outside_.build(mesh_);
    inside_.build(mesh_);
  }

 private:
  /// The same edge, with the points of the triangle on its other side.
  [[nodiscard]] Edge across(std::uint32_t triangle, std::uint32_t beside) const {
    const auto& neighbours = floor_.plan.neighbours[beside];
    const auto k = std::find(neighbours.begin(), neighbours.end(), triangle) - neighbours.begin();
    return {floor_.triangles[beside][(k + 1) % 3], floor_.triangles[beside][k]};
  }

  /// The wall down from one tier to another, if this one is higher.
  void add_step(Edge top, Region upper, Edge bottom, Region lower) {
    const Vec2 tops(floor_.points[top.from].z, floor_.points[top.to].z);
    Vec3 a = floor_.points[bottom.from];
    Vec3 b = floor_.points[bottom.to];
    const double drop = std::max(tops.x - a.z, tops.y - b.z);
    if (drop < kLowestWall) return;
    if (upper.shared && lower.tier() == Tier::Street) {
      if (const std::uint32_t tunnel = tunnel_at(site_, (a + b) / 2.0); tunnel != kNone) {
        a.z = ceiling_at(site_, a, tunnel);
        b.z = ceiling_at(site_, b, tunnel);
      }
    }
    a.z = std::min(a.z, tops.x);
    b.z = std::min(b.z, tops.y);
    mesh_.wall(Material::Concrete, a, b, tops.x, tops.y);
    if (drop < kGuardedDrop) return;
    if (upper.tier() == Tier::Street && !leads_onto_bridge(lower, top)) outside_.add(top);
    if (upper.tier() == Tier::Land && lower.tier() == Tier::Street) inside_.add(top);
  }

  [[nodiscard]] bool leads_onto_bridge(Region lower, Edge top) const {
    if (!lower.shared) return false;
    const Network& network = site_.network();
    const Vec3 p = (floor_.points[top.from] + floor_.points[top.to]) / 2.0;
    bool bridge = false;
    site_.keep_clear().segments().for_each_unordered(Box{p, p}, [&](std::uint32_t segment) {
      bridge = bridge || network.stations[segment].carrier == Carrier::Bridge;
    });
    return bridge;
  }

  void add_deck_edge(Edge edge, bool continues) {
    const Vec3 a = floor_.points[edge.from];
    const Vec3 b = floor_.points[edge.to];
    if (floor_.carrier == Carrier::Tunnel) {
      if (!continues) mesh_.wall(Material::TunnelLining, b, a, floor_.ceilings[edge.to], floor_.ceilings[edge.from]);
      return;
    }
    const Vec3 down(0, 0, kDeckThickness);
    mesh_.wall(Material::Concrete, a - down, b - down, a.z, b.z);
    if (!continues) outside_.add(edge);
  }

  const Site& site_;
  const Floor& floor_;
  MeshBuilder& mesh_;
  Parapets outside_;
  Parapets inside_;
};

}  // namespace

void add_walls(const Site& site, const Floor& floor, MeshBuilder& mesh) { WallBuilder(site, floor, mesh).build(); }

}  // namespace bitumen

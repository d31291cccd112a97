#include "pipeline/buildings/walls.hpp"

#include "pipeline/buildings/block.hpp"
#include "pipeline/buildings/footprint.hpp"

namespace bitumen {
namespace {

/// The cosine of the sharpest turn round which a row of windows carries on.
constexpr double kGentleTurn = 0.93;
constexpr double kNarrowestBay = 2;
constexpr double kLowestStorey = 2.2;
constexpr Vec3 kUp{0, 0, 1};

bool is_corner(const Ring& ring, size_t i) {
  const auto [in, out] = edges_at(ring, i);
  return glm::dot(in, out) < kGentleTurn;
}

double v_at(const Walling& walling, double height) {
  return (height - walling.floor) * walling.stretch + walling.cladding.shift.y * kStorey;
}

}  // namespace

Walling Walling::up_to(double eaves) const {
  if (anchor) return *this;
  Walling fitted = *this;
  if (eaves - floor < kLowestStorey) {
    fitted.cladding.facade = cladding.plain;
  } else {
    fitted.stretch = std::round((eaves - floor) / kStorey) * kStorey / (eaves - floor);
  }
  return fitted;
}

Vec2 Walling::anchored_uv(Vec3 point, Vec2 along) const {
  return {glm::dot(Vec2(point) - anchor.value_or(Vec2(0)), along), v_at(*this, point.z)};
}

void add_panel(MeshBuilder& mesh, Finish finish, Vec2 a, Vec2 b, double bottom, double top, const Box& uv) {
  mesh.mapped(finish, std::array<MappedCorner, 4>{{{{a, bottom}, uv.min},
                                                   {{b, bottom}, {uv.max.x, uv.min.y}},
                                                   {{b, top}, uv.max},
                                                   {{a, top}, {uv.min.x, uv.max.y}}}});
}

void add_walls(MeshBuilder& mesh, const Walling& walling, const Ring& ring, double bottom, double top) {
  const Cladding& cladding = walling.cladding;
  const size_t count = ring.size();
  const auto at = [&](size_t i) { return ring[i % count]; };
  if (walling.anchor) {
    for (size_t i = 0; i < count; ++i) {
      const Vec2 along = glm::normalize(at(i + 1) - at(i));
      add_panel(mesh, cladding.facade, at(i), at(i + 1), bottom, top,
                {walling.anchored_uv({at(i), bottom}, along), walling.anchored_uv({at(i + 1), top}, along)});
    }
    return;
  }
  size_t start = 0;
  while (start < count && !is_corner(ring, start)) ++start;
  double u = cladding.shift.x * kBay;
  for (size_t first = start, end = start; first < start + count; first = end) {
    double length = 0;
    do {
      length += glm::distance(at(end), at(end + 1));
    } while (++end < start + count && !is_corner(ring, end % count));
    const bool narrow = length < kNarrowestBay;
    const double stretch = narrow ? 1 : std::round(length / kBay) * kBay / length;
    const bool has_entrance = walling.entrance == first % count;
    // The door is in the second bay of the tile's lowest storey.
    const double above_door = walling.entrance && !has_entrance ? kStorey : 0;
    double left = u;
    if (has_entrance) left = length < 2 * kBay ? kBay : 0;
    for (size_t i = first; i < end; ++i) {
      const double right = left + glm::distance(at(i), at(i + 1)) * stretch;
      add_panel(mesh, narrow ? cladding.plain : cladding.facade, at(i), at(i + 1), bottom, top,
                {{left, v_at(walling, bottom) + above_door}, {right, v_at(walling, top) + above_door}});
      left = right;
    }
    if (!narrow) u = left;
  }
}

void add_plain_walls(MeshBuilder& mesh, Finish finish, const Ring& ring, double bottom, double top) {
  for (size_t i = 0; i < ring.size(); ++i) {
    const Vec2 next = ring[(i + 1) % ring.size()];
    add_panel(mesh, finish, ring[i], next, bottom, top, {{0, bottom - top}, {glm::distance(ring[i], next), 0}});
  }
}

void add_level(MeshBuilder& mesh, Finish finish, const Triangulation& cover, double height, Facing facing) {
  std::vector<MappedCorner> corners;
  corners.reserve(cover.points.size());
  for (const Vec2 p : cover.points) corners.push_back({{p, height}, p});
  if (facing == Facing::Up) return mesh.mapped(finish, corners, cover.triangles, kUp);
  std::vector<Triangle> turned = cover.triangles;
  for (Triangle& triangle : turned) std::swap(triangle[1], triangle[2]);
  mesh.mapped(finish, corners, turned, -kUp);
}

void add_slope(MeshBuilder& mesh, Finish finish, std::span<const Vec3> corners) {
  Vec3 normal = area_normal(corners);
  if (normal == Vec3(0)) return;
  normal = glm::normalize(normal);
  const Vec3 along(Vec2(normal) == Vec2(0) ? Vec2(1, 0) : glm::normalize(left_of(normal)), 0);
  const Vec3 up = glm::cross(normal, along);
  std::vector<MappedCorner> mapped;
  mapped.reserve(corners.size());
  bool fans = true;
  for (size_t i = 0; i < corners.size(); ++i) {
    const Vec3 offset = corners[i] - corners[0];
    mapped.push_back({corners[i], {glm::dot(offset, along), glm::dot(offset, up)}});
    fans = fans && (i < 2 || cross(mapped[i - 1].uv, mapped[i].uv) >= 0);
  }
  if (fans) return mesh.mapped(finish, mapped);

  Ring outline(mapped.size());
  std::ranges::transform(mapped, outline.begin(), &MappedCorner::uv);
  const Triangulation cover = triangulate({outline});
  mapped.clear();
  for (const Vec2 uv : cover.points) mapped.push_back({corners[0] + along * uv.x + up * uv.y, uv});
  mesh.mapped(finish, mapped, cover.triangles, normal);
}

void add_plain_box(MeshBuilder& mesh, Finish finish, const Ring& ring, double bottom, double top) {
  const Triangulation cover = triangulate({ring});
  add_plain_walls(mesh, finish, ring, bottom, top);
  add_level(mesh, finish, cover, top, Facing::Up);
  add_level(mesh, finish, cover, bottom, Facing::Down);
}

}  // namespace bitumen

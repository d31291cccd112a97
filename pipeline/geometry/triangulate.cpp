#include "pipeline/geometry/triangulate.hpp"

#include <CGAL/Constrained_Delaunay_triangulation_2.h>
#include <CGAL/Delaunay_triangulation_2.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Spatial_sort_traits_adapter_2.h>
#include <CGAL/Triangulation_face_base_with_info_2.h>
#include <CGAL/Triangulation_vertex_base_with_info_2.h>
#include <CGAL/spatial_sort.h>
#include <meshoptimizer.h>

namespace bitumen {
namespace {

constexpr std::uint32_t kUnset = Partition::kOutside;

struct Label {
  std::uint32_t index = kUnset;
  std::uint8_t region = 0;
  bool labelled = false;
  bool relaxed = false;
};

/// The circle test only decides whether to flip an edge, and an edge in doubt may as well stay. So it needs none of
/// the exact arithmetic that the concentric arcs of kerbs would often call for.
struct Kernel : CGAL::Exact_predicates_inexact_constructions_kernel {
  struct Side_of_oriented_circle_2 {  // NOLINT(readability-identifier-naming)
    CGAL::Oriented_side operator()(const Point_2& p, const Point_2& q, const Point_2& r, const Point_2& test) const {
      constexpr double kDoubt = 1e-14;
      const auto from_test = [&](const Point_2& point) { return Vec2(point.x() - test.x(), point.y() - test.y()); };
      const Vec2 a = from_test(p);
      const Vec2 b = from_test(q);
      const Vec2 c = from_test(r);
      const Vec3 squares(glm::dot(a, a), glm::dot(b, b), glm::dot(c, c));
      const double size = squares.x + squares.y + squares.z;
      const bool inside = glm::dot(squares, {cross(b, c), cross(c, a), cross(a, b)}) > kDoubt * size * size;
      return inside ? CGAL::ON_POSITIVE_SIDE : CGAL::ON_NEGATIVE_SIDE;
    }
  };
  static Side_of_oriented_circle_2 side_of_oriented_circle_2_object() { return {}; }
};
}  // namespace
}  // namespace bitumen

/// As for the kernel that ours extends, a search runs on plain arithmetic and only its last step is checked.
template <>
struct CGAL::Triangulation_structural_filtering_traits<bitumen::Kernel>
    : Triangulation_structural_filtering_traits<Epick> {};

namespace bitumen {
namespace {

using Structure = CGAL::Triangulation_data_structure_2<
    CGAL::Triangulation_vertex_base_with_info_2<std::uint32_t, Kernel>,
    CGAL::Constrained_triangulation_face_base_2<Kernel, CGAL::Triangulation_face_base_with_info_2<Label, Kernel>>>;
using Plain = CGAL::Triangulation_2<Kernel, Structure>;
using Delaunay = CGAL::Delaunay_triangulation_2<Kernel, Structure>;
using Constrained = CGAL::Constrained_triangulation_2<Kernel, Structure, CGAL::Exact_predicates_tag>;
using Cdt = CGAL::Constrained_Delaunay_triangulation_2<Kernel, Structure, CGAL::Exact_predicates_tag>;
using Face = Cdt::Face_handle;
using Corner = Cdt::Vertex_handle;

Vec2 position(Corner corner) { return {corner->point().x(), corner->point().y()}; }

/// Points, which may repeat, and the pairs of them that must be joined.
struct Drawing {
  std::vector<Vec2> points;
  std::vector<std::array<std::uint32_t, 2>> lines;

  explicit Drawing(size_t likely_lines) {
    points.reserve(2 * likely_lines);
    lines.reserve(2 * likely_lines);
  }

  void move_to(Vec2 p) {
    if (points.empty() || points.back() != p) points.push_back(p);
  }

  void line_to(Vec2 p) {
    const auto last = static_cast<std::uint32_t>(points.size() - 1);
    points.push_back(p);
    lines.push_back({last, last + 1});
  }
};

/// Most lines are in the triangulation already, and finding one needs no geometry.
void constrain(Constrained& mesh, Corner from, Corner to) {
  if (from == to) return;
  Face face;
  int opposite = 0;
  if (!mesh.is_edge(from, to, face, opposite)) return mesh.insert_constraint(from, to);
  const Face beside = face->neighbor(opposite);
  face->set_constraint(opposite, true);
  beside->set_constraint(beside->index(face), true);
}

/// Returns the corner of each point.
std::vector<Corner> insert_corners(Delaunay& delaunay, std::span<const Vec2> points) {
  using Numbered = std::pair<Cdt::Point, std::uint32_t>;
  // Finding a repeated point in the triangulation takes exact arithmetic, so each goes in once.
  std::vector<std::uint32_t> numbers(points.size());
  std::vector<Numbered> distinct(
      meshopt_generateVertexRemap(numbers.data(), nullptr, points.size(), points.data(), points.size(), sizeof(Vec2)));
  for (size_t i = 0; i < points.size(); ++i) distinct[numbers[i]] = {{points[i].x, points[i].y}, numbers[i]};
  // In this order each point is near the last and calls for few flips. Its shuffle has a fixed seed.
  constexpr size_t kFewPoints = 64;
  if (distinct.size() > kFewPoints) {
    CGAL::spatial_sort(distinct.begin(), distinct.end(),
                       CGAL::Spatial_sort_traits_adapter_2<CGAL::Epick, CGAL::First_of_pair_property_map<Numbered>>(),
                       CGAL::Hilbert_sort_middle_policy());
  }
  delaunay.tds().vertices().reserve(distinct.size() + 1);
  delaunay.tds().faces().reserve(2 * distinct.size());
  std::vector<Corner> by_number(distinct.size());
  Face near;
  for (const auto& [p, number] : distinct) {
    by_number[number] = delaunay.insert(p, near);
    near = by_number[number]->face();
  }
  std::vector<Corner> corners(points.size());
  std::ranges::transform(numbers, corners.begin(), [&](std::uint32_t number) { return by_number[number]; });
  return corners;
}

/// Flips edges until the triangles are as plump as the outlines allow. No face changes its region.
void relax(Cdt& cdt) {
  std::vector<Face> pending;
  pending.reserve(cdt.number_of_vertices());
  for (const Face face : cdt.finite_face_handles()) {
    if (!face->info().relaxed) pending.push_back(face);
  }
  while (!pending.empty()) {
    Face face = pending.back();
    pending.pop_back();
    for (int i = 0; i < 3 && !face->info().relaxed; ++i) {
      const Face beside = face->neighbor(i);
      if (face->is_constrained(i) || beside->info().relaxed || !cdt.is_flipable(face, i, false)) continue;
      cdt.flip(face, i);
      for (const Face changed : {face, beside}) {
        for (int k = 0; k < 3; ++k) {
          if (std::exchange(changed->neighbor(k)->info().relaxed, false)) pending.push_back(changed->neighbor(k));
        }
      }
      i = -1;
    }
    face->info().relaxed = true;
  }
}

/// Each step uses the simplest kind of triangulation that will do, which is quicker than keeping it both
/// constrained and Delaunay throughout.
void insert(Cdt& cdt, const Drawing& drawing) {
  Delaunay delaunay;
  const std::vector<Corner> corners = insert_corners(delaunay, drawing.points);
  if (delaunay.dimension() < 2) return;
  for (const Face face : delaunay.all_face_handles()) face->info().relaxed = true;
  Constrained constrained;
  constrained.Plain::swap(delaunay);
  for (const auto [from, to] : drawing.lines) constrain(constrained, corners[from], corners[to]);
  cdt.Plain::swap(constrained);
  relax(cdt);
}

/// Gives each patch of faces between lines the region at the middle of its largest face.
void label(Cdt& cdt, const std::function<std::uint8_t(Vec2)>& region_at) {
  std::vector<Face> patch;
  patch.reserve(cdt.tds().number_of_faces());
  for (const Face seed : cdt.finite_face_handles()) {
    if (std::exchange(seed->info().labelled, true)) continue;
    patch.assign(1, seed);
    double largest = -kInfinity;
    Vec2 middle{0};
    for (size_t next = 0; next < patch.size(); ++next) {
      const Face face = patch[next];
      const Vec2 a = position(face->vertex(0));
      const Vec2 b = position(face->vertex(1));
      const Vec2 c = position(face->vertex(2));
      if (const double size = cross(b - a, c - a); size > largest) {
        largest = size;
        middle = (a + b + c) / 3.0;
      }
      for (int i = 0; i < 3; ++i) {
        const Face beside = face->neighbor(i);
        if (face->is_constrained(i) || cdt.is_infinite(beside)) continue;
        if (!std::exchange(beside->info().labelled, true)) patch.push_back(beside);
      }
    }
    const std::uint8_t region = region_at(middle);
    for (const Face face : patch) face->info().region = region;
  }
}

/// Numbers and copies the faces that `wanted` picks, with the corners that they use.
template <class Wanted>
void copy_faces(Cdt& cdt, Wanted wanted, Triangulation& result) {
  result.points.reserve(cdt.number_of_vertices());
  result.triangles.reserve(cdt.tds().number_of_faces());
  for (const Corner corner : cdt.finite_vertex_handles()) corner->info() = kUnset;
  for (const Face face : cdt.finite_face_handles()) {
    if (!wanted(face)) continue;
    face->info().index = result.triangles.size();
    Triangle& triangle = result.triangles.emplace_back();
    for (int i = 0; i < 3; ++i) {
      const Corner corner = face->vertex(i);
      if (corner->info() == kUnset) {
        corner->info() = result.points.size();
        result.points.push_back(position(corner));
      }
      triangle[i] = corner->info();
    }
  }
}

/// A point may be rounded to just beside the box's edge, which would leave a sliver along it.
Vec2 snapped_to(const Box& box, Vec2 p) {
  constexpr double kSnap = 0.0035;
  for (const int axis : {0, 1}) {
    if (p[axis] < box.min[axis] + kSnap) p[axis] = box.min[axis];
    if (p[axis] > box.max[axis] - kSnap) p[axis] = box.max[axis];
  }
  return p;
}

/// Cuts a border that is too long into even pieces, at the same points whichever way it runs.
void draw(const Border& border, const Box& box, const PartitionRules& rules, Drawing& drawing) {
  const Vec2 from = snapped_to(box, border.from);
  const Vec2 to = snapped_to(box, border.to);
  drawing.move_to(from);
  if (const double length = glm::distance(from, to); length >= rules.short_edge) {
    const int pieces =
        1 + static_cast<int>(length / rules.longest_edge(border.left, border.right, Box::around(from, to)));
    for (int i = 1; i < pieces; ++i) {
      drawing.line_to(snapped_to(box, (from * (1.0 * (pieces - i)) + to * (1.0 * i)) / (1.0 * pieces)));
    }
  }
  drawing.line_to(to);
}

/// Whether a corner sees all of a ring's other edges from their left, going round once.
bool fans_from(const Ring& ring, size_t hub) {
  const auto spoke = [&](size_t i) { return ring[(hub + i) % ring.size()] - ring[hub]; };
  int half_turns = 0;
  for (size_t i = 2; i < ring.size(); ++i) {
    if (cross(spoke(i - 1), spoke(i)) <= 0) return false;
    half_turns += static_cast<int>(i > 2 && (cross(spoke(1), spoke(i - 1)) > 0) != (cross(spoke(1), spoke(i)) > 0));
  }
  return half_turns <= 1;
}

/// A convex ring is a fan from its first corner, and many with a notch or two are a fan from an inward corner.
std::optional<size_t> hub_of(const Ring& ring) {
  constexpr int kMostNotches = 3;
  int notches = 0;
  for (size_t i = 0; i < ring.size() && notches < kMostNotches; ++i) {
    if (cross(ring[i] - ring[(i + ring.size() - 1) % ring.size()], ring[(i + 1) % ring.size()] - ring[i]) > 0) continue;
    if (fans_from(ring, i)) return i;
    ++notches;
  }
  return notches == 0 && fans_from(ring, 0) ? std::optional<size_t>(0) : std::nullopt;
}

}  // namespace

Triangulation triangulate(const Shape& shape) {
  Triangulation result;
  if (const auto hub = shape.size() == 1 ? hub_of(shape[0]) : std::nullopt) {
    result.points = shape[0];
    const auto corner = [&](size_t i) { return static_cast<std::uint32_t>((*hub + i) % result.points.size()); };
    result.triangles.reserve(result.points.size());
    for (size_t i = 2; i < result.points.size(); ++i) result.triangles.push_back({corner(0), corner(i - 1), corner(i)});
    return result;
  }
  std::vector<LayerIndex::Edge> edges;
  edges.reserve(shape.empty() ? 0 : shape[0].size());
  Drawing drawing(edges.capacity());
  for_each_edge(shape, [&](Vec2 a, Vec2 b) {
    drawing.move_to(a);
    drawing.line_to(b);
    edges.push_back({a, b, 0});
  });
  Cdt cdt;
  insert(cdt, drawing);
  if (cdt.dimension() < 2) return result;
  const LayerIndex index(bounds_of(shape), edges);
  label(cdt, [&](Vec2 p) { return index.windings(p)[0] % 2 != 0; });
  copy_faces(
      cdt, [](Face face) { return face->info().region != 0; }, result);
  return result;
}

Partition partition(const Box& box, std::span<const Shape> layers, const PartitionRules& rules) {
  const Overlay overlay(box, layers, rules.region_of);
  const std::vector<Border> borders = overlay.borders();
  Drawing drawing(borders.size());
  for (const Border& border : borders) draw(border, box, rules, drawing);
  for (const Vec2 p : ring_of(box)) drawing.move_to(p);
  for (const Vec2 p : rules.extra_points) {
    if (box.contains(p)) drawing.move_to(p);
  }
  Cdt cdt;
  insert(cdt, drawing);
  label(cdt, [&](Vec2 p) { return overlay.region_at(p); });

  Partition result;
  copy_faces(
      cdt, [](Face) { return true; }, result);
  result.regions.reserve(result.triangles.size());
  result.neighbours.reserve(result.triangles.size());
  for (const Face face : cdt.finite_face_handles()) {
    result.regions.push_back(face->info().region);
    result.neighbours.push_back(
        {face->neighbor(2)->info().index, face->neighbor(0)->info().index, face->neighbor(1)->info().index});
  }
  return result;
}

}  // namespace bitumen

#include "pipeline/geometry/triangulate.hpp"

#include <CGAL/Constrained_Delaunay_triangulation_2.h>
#include <CGAL/Delaunay_triangulation_2.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Spatial_sort_traits_adapter_2.h>
#include <CGAL/Triangulation_face_base_with_info_2.h>
#include <CGAL/Triangulation_vertex_base_with_info_2.h>
#include <CGAL/spatial_sort.h>

#include "pipeline/geometry/clip.hpp"
#include "pipeline/geometry/layer_index.hpp"

namespace bitumen {
namespace {

constexpr std::uint32_t kUnset = Partition::kOutside;

constexpr std::uint8_t kNoRegion = UINT8_MAX;

struct Label {
  std::uint32_t index = kUnset;
  std::uint8_t region = kNoRegion;
  bool labelled = false;
  bool relaxed = false;
};

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
using Structure = CGAL::Triangulation_data_structure_2<
    CGAL::Triangulation_vertex_base_with_info_2<std::uint32_t, Kernel>,
    CGAL::Constrained_triangulation_face_base_2<Kernel, CGAL::Triangulation_face_base_with_info_2<Label, Kernel>>>;
using Plain = CGAL::Triangulation_2<Kernel, Structure>;
using Delaunay = CGAL::Delaunay_triangulation_2<Kernel, Structure>;
using Overlay = CGAL::Constrained_triangulation_2<Kernel, Structure, CGAL::Exact_predicates_tag>;
using Cdt = CGAL::Constrained_Delaunay_triangulation_2<Kernel, Structure, CGAL::Exact_predicates_tag>;
using Face = Cdt::Face_handle;
using Corner = Cdt::Vertex_handle;

Vec2 position(Corner corner) { return {corner->point().x(), corner->point().y()}; }

/// The search for its place starts from a corner that is likely to be near.
template <class Mesh>
Corner insert(Mesh& mesh, Vec2 p, Corner near) {
  return mesh.insert({p.x, p.y}, near == Corner() ? Face() : near->face());
}

void set_constraint(Face face, int opposite, bool constrained) {
  const Face beside = face->neighbor(opposite);
  face->set_constraint(opposite, constrained);
  beside->set_constraint(beside->index(face), constrained);
}

/// Most edges of an outline are in the triangulation already, and finding one needs no geometry.
void constrain(Overlay& overlay, Corner from, Corner to) {
  if (from == to) return;
  Face face;
  int opposite = 0;
  if (!overlay.is_edge(from, to, face, opposite)) return overlay.insert_constraint(from, to);
  set_constraint(face, opposite, true);
}

/// Returns the corner of each point of each ring, in order.
std::vector<Corner> insert_corners(Delaunay& delaunay, std::span<const Shape> shapes) {
  using Numbered = std::pair<Cdt::Point, std::uint32_t>;
  std::vector<Numbered> points;
  for (const Shape& shape : shapes) {
    for (const Ring& ring : shape) {
      for (const Vec2 p : ring) points.emplace_back(Cdt::Point(p.x, p.y), points.size());
    }
  }
  // In this order each point is near the last and calls for few flips. Its shuffle has a fixed seed.
  CGAL::spatial_sort(points.begin(), points.end(),
                     CGAL::Spatial_sort_traits_adapter_2<Kernel, CGAL::First_of_pair_property_map<Numbered>>(),
                     CGAL::Hilbert_sort_middle_policy());
  std::vector<Corner> corners(points.size());
  Corner last;
  for (const auto& [p, number] : points) corners[number] = last = insert(delaunay, {p.x(), p.y()}, last);
  return corners;
}

/// Each step uses the simplest kind of triangulation that will do, which is quicker than keeping it both
/// constrained and Delaunay throughout. The result is not Delaunay until `relax` has run.
void insert_outlines(Cdt& cdt, std::span<const Shape> shapes) {
  Delaunay delaunay;
  const std::vector<Corner> corners = insert_corners(delaunay, shapes);
  if (delaunay.dimension() < 2) return;
  Overlay overlay;
  overlay.Plain::swap(delaunay);
  size_t first = 0;
  for (const Shape& shape : shapes) {
    for (const Ring& ring : shape) {
      for (size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++) {
        constrain(overlay, corners[first + before], corners[first + i]);
      }
      first += ring.size();
    }
  }
  cdt.Plain::swap(overlay);
}

/// Flips edges until the triangles are as plump as the outlines allow. No face changes its region.
void relax(Cdt& cdt) {
  std::vector<Face> pending;
  for (const Face face : cdt.finite_face_handles()) pending.push_back(face);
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

/// Gives each patch of faces between outlines the region at the middle of its largest face.
void label(Cdt& cdt, const std::function<std::uint8_t(Vec2)>& region_at) {
  std::vector<Face> patch;
  for (const Face seed : cdt.finite_face_handles()) {
    if (seed->info().labelled) continue;
    seed->info().labelled = true;
    patch.assign(1, seed);
    double largest = -kInfinity;
    Vec2 middle{0};
    std::optional<std::uint8_t> known;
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
        if (beside->info().region != kNoRegion) known = beside->info().region;
        if (!std::exchange(beside->info().labelled, true)) patch.push_back(beside);
      }
    }
    const std::uint8_t region = known ? *known : region_at(middle);
    for (const Face face : patch) face->info().region = region;
  }
}

/// A border that is to be cut into even pieces.
struct LongEdge {
  Corner from;
  Corner to;
  int pieces = 0;
};

/// Takes out the outlines that have one region on both sides, and notes their corners. Returns the borders that are
/// too long.
std::vector<LongEdge> erase_hidden_edges(Cdt& cdt, const PartitionRules& rules, std::vector<Corner>& loose) {
  std::vector<LongEdge> long_edges;
  for (const Face face : cdt.finite_face_handles()) {
    for (int i = 0; i < 3; ++i) {
      if (!face->is_constrained(i)) continue;
      const Face beside = face->neighbor(i);
      const std::uint8_t here = face->info().region;
      const std::uint8_t there = beside->info().region;
      if (there == kNoRegion || there < here) continue;
      const Corner from = face->vertex(Cdt::ccw(i));
      const Corner to = face->vertex(Cdt::cw(i));
      if (here == there) {
        set_constraint(face, i, false);
        loose.insert(loose.end(), {from, to});
        continue;
      }
      const double length = glm::distance(position(from), position(to));
      if (length < rules.short_edge) continue;
      const double longest = rules.longest_edge(here, there, Box::around(position(from), position(to)));
      if (length >= longest) long_edges.push_back({from, to, 1 + static_cast<int>(length / longest)});
    }
  }
  return long_edges;
}

/// Removes those of the corners that no outline uses.
void remove_unused(Cdt& cdt, std::vector<Corner> corners) {
  for (const Corner corner : corners) corner->info() = kUnset;
  std::erase_if(corners, [&](Corner corner) {
    return std::exchange(corner->info(), 0) != kUnset || cdt.are_there_incident_constraints(corner);
  });
  for (const Corner corner : corners) cdt.remove(corner);
}

/// The faces round a new corner may have been moved across a border.
Corner unlabelled(Cdt& cdt, Corner corner) {
  const Cdt::Face_circulator first = cdt.incident_faces(corner);
  Cdt::Face_circulator face = first;
  do face->info() = {};
  while (++face != first);
  return corner;
}

/// A cut is rounded to just beside the edge, so it is left out where that would turn a sliver over.
void split(Cdt& cdt, const LongEdge& edge) {
  Corner last = edge.from;
  for (int i = 1; i < edge.pieces; ++i) {
    const Vec2 at = glm::mix(position(edge.from), position(edge.to), 1.0 * i / edge.pieces);
    const Cdt::Point p(at.x, at.y);
    Face face;
    int opposite = 0;
    if (!cdt.is_edge(last, edge.to, face, opposite)) return;
    const std::array ring{face->vertex(opposite), face->vertex(Cdt::ccw(opposite)), cdt.mirror_vertex(face, opposite),
                          face->vertex(Cdt::cw(opposite))};
    bool sound = true;
    for (size_t k = 0; k < ring.size(); ++k) {
      sound = sound && CGAL::left_turn(ring[k]->point(), ring[(k + 1) % ring.size()]->point(), p);
    }
    if (sound) last = unlabelled(cdt, cdt.insert(p, Cdt::EDGE, face, opposite));
  }
}

/// Numbers and copies the faces that `wanted` picks, with the corners that they use.
template <class Wanted>
void copy_faces(Cdt& cdt, Wanted wanted, Triangulation& result) {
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

/// The clipper may round a cut to just beside the box's edge, which would leave a sliver along it.
Shape snapped_to(const Box& box, Shape shape) {
  constexpr double kSnap = 0.0035;
  for (Ring& ring : shape) {
    for (Vec2& p : ring) {
      for (const int axis : {0, 1}) {
        if (p[axis] < box.min[axis] + kSnap) p[axis] = box.min[axis];
        if (p[axis] > box.max[axis] - kSnap) p[axis] = box.max[axis];
      }
    }
  }
  return shape;
}

bool is_convex(const Ring& ring) {
  int reversals = 0;
  for (size_t i = 0; i < ring.size(); ++i) {
    const Vec2 in = ring[(i + 1) % ring.size()] - ring[i];
    const Vec2 out = ring[(i + 2) % ring.size()] - ring[(i + 1) % ring.size()];
    if (cross(in, out) <= 0) return false;
    reversals += static_cast<int>((in.x > 0) != (out.x > 0));
  }
  return reversals <= 2;
}

}  // namespace

Triangulation triangulate(const Shape& shape) {
  Triangulation result;
  if (shape.size() == 1 && is_convex(shape[0])) {
    result.points = shape[0];
    for (std::uint32_t i = 2; i < result.points.size(); ++i) result.triangles.push_back({0, i - 1, i});
    return result;
  }
  Cdt cdt;
  insert_outlines(cdt, {&shape, 1});
  if (cdt.dimension() < 2) return result;
  relax(cdt);
  const LayerIndex index(bounds_of(shape), {&shape, 1});
  label(cdt, [&](Vec2 p) { return index.covering(p); });
  copy_faces(
      cdt, [](Face face) { return face->info().region != 0; }, result);
  return result;
}

Partition partition(const Box& box, std::span<const Shape> layers, const PartitionRules& rules) {
  std::vector<Shape> outlines{{ring_of(box)}};
  outlines.reserve(layers.size() + 1);
  for (const Shape& layer : layers) outlines.push_back(snapped_to(box, intersect(layer, outlines[0])));
  const LayerIndex index(box, std::span(outlines).subspan(1));
  const auto region_at = [&](Vec2 p) { return rules.region_of(index.covering(p)); };

  Cdt cdt;
  insert_outlines(cdt, outlines);
  label(cdt, region_at);
  std::vector<Corner> loose;
  const std::vector<LongEdge> long_edges = erase_hidden_edges(cdt, rules, loose);
  relax(cdt);
  remove_unused(cdt, std::move(loose));
  for (const LongEdge& edge : long_edges) split(cdt, edge);
  Corner last;
  for (const Vec2 p : rules.extra_points) {
    if (box.contains(p)) last = unlabelled(cdt, insert(cdt, p, last));
  }
  label(cdt, region_at);

  Partition result;
  copy_faces(
      cdt, [](Face) { return true; }, result);
  for (const Face face : cdt.finite_face_handles()) {
    result.regions.push_back(face->info().region);
    result.neighbours.push_back(
        {face->neighbor(2)->info().index, face->neighbor(0)->info().index, face->neighbor(1)->info().index});
  }
  return result;
}

}  // namespace bitumen

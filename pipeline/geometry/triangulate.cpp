#include "pipeline/geometry/triangulate.hpp"

#include <CGAL/Constrained_Delaunay_triangulation_2.h>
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

struct Label {
  std::uint32_t index = kUnset;
  std::uint32_t patch = kUnset;
  std::uint8_t region = 0;
};

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
using Structure = CGAL::Triangulation_data_structure_2<
    CGAL::Triangulation_vertex_base_with_info_2<std::uint32_t, Kernel>,
    CGAL::Constrained_triangulation_face_base_2<Kernel, CGAL::Triangulation_face_base_with_info_2<Label, Kernel>>>;
using Cdt = CGAL::Constrained_Delaunay_triangulation_2<Kernel, Structure, CGAL::Exact_predicates_tag>;
using Face = Cdt::Face_handle;
using Corner = Cdt::Vertex_handle;

Vec2 position(Corner corner) { return {corner->point().x(), corner->point().y()}; }

/// The search for its place starts from a corner that is likely to be near.
Corner insert(Cdt& cdt, Vec2 p, Corner near) {
  return cdt.insert({p.x, p.y}, near == Corner() ? Face() : near->face());
}

/// Most edges of an outline are in the triangulation already, and finding one needs no geometry.
void constrain(Cdt& cdt, Corner from, Corner to) {
  if (from == to) return;
  Face face;
  int opposite = 0;
  if (cdt.dimension() < 2 || !cdt.is_edge(from, to, face, opposite)) return cdt.insert_constraint(from, to);
  face->set_constraint(opposite, true);
  face->neighbor(opposite)->set_constraint(cdt.mirror_index(face, opposite), true);
}

void insert_outlines(Cdt& cdt, std::span<const Shape> shapes) {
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
  for (const auto& [p, number] : points) corners[number] = last = insert(cdt, {p.x(), p.y()}, last);
  size_t first = 0;
  for (const Shape& shape : shapes) {
    for (const Ring& ring : shape) {
      for (size_t i = 0, before = ring.size() - 1; i < ring.size(); before = i++) {
        constrain(cdt, corners[first + before], corners[first + i]);
      }
      first += ring.size();
    }
  }
}

/// Gives each patch of faces between outlines the region at the middle of its largest face.
void label(Cdt& cdt, const std::function<std::uint8_t(Vec2)>& region_at) {
  for (const Face face : cdt.all_face_handles()) face->info() = {};
  std::vector<Face> patch;
  std::uint32_t patches = 0;
  for (const Face seed : cdt.finite_face_handles()) {
    if (seed->info().patch != kUnset) continue;
    seed->info().patch = patches;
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
        if (face->is_constrained(i) || beside->info().patch != kUnset || cdt.is_infinite(beside)) continue;
        beside->info().patch = patches;
        patch.push_back(beside);
      }
    }
    const std::uint8_t region = region_at(middle);
    for (const Face face : patch) face->info().region = region;
    ++patches;
  }
}

/// An edge of an outline, and how many edges are to replace it.
struct Redraw {
  Corner from;
  Corner to;
  int pieces = 0;
};

std::vector<Redraw> edges_to_redraw(const Cdt& cdt, const PartitionRules& rules) {
  std::vector<Redraw> redraws;
  for (const Face face : cdt.finite_face_handles()) {
    for (int i = 0; i < 3; ++i) {
      const Face beside = face->neighbor(i);
      if (!face->is_constrained(i) || cdt.is_infinite(beside) || beside->info().patch < face->info().patch) continue;
      Redraw edge{face->vertex(Cdt::ccw(i)), face->vertex(Cdt::cw(i))};
      if (beside->info().region != face->info().region) {
        const Vec2 a = position(edge.from);
        const Vec2 b = position(edge.to);
        const double longest = rules.longest_edge(face->info().region, beside->info().region, Box::around(a, b));
        edge.pieces = 1 + static_cast<int>(glm::distance(a, b) / longest);
      }
      if (edge.pieces != 1) redraws.push_back(edge);
    }
  }
  return redraws;
}

/// Splits long borders, and takes out the edges that have one region on both sides with the corners only they used.
void redraw_edges(Cdt& cdt, const PartitionRules& rules) {
  const std::vector<Redraw> redraws = edges_to_redraw(cdt, rules);
  for (const Redraw& edge : redraws) {
    Face face;
    int opposite = 0;
    if (cdt.is_edge(edge.from, edge.to, face, opposite)) cdt.remove_constrained_edge(face, opposite);
  }
  for (const auto& [from, to, pieces] : redraws) {
    Corner last = from;
    for (int i = 1; i <= pieces; ++i) {
      const Corner next =
          i == pieces ? to : insert(cdt, glm::mix(position(from), position(to), 1.0 * i / pieces), last);
      constrain(cdt, last, next);
      last = next;
    }
  }
  std::vector<Corner> unused;
  for (const Redraw& edge : redraws) edge.from->info() = edge.to->info() = kUnset;
  for (const Redraw& edge : redraws) {
    for (const Corner corner : {edge.from, edge.to}) {
      if (std::exchange(corner->info(), 0) == kUnset && !cdt.are_there_incident_constraints(corner))
        unused.push_back(corner);
    }
  }
  for (const Corner corner : unused) cdt.remove(corner);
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
  label(cdt, [&](Vec2 p) { return contains(shape, p); });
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
  redraw_edges(cdt, rules);
  Corner last;
  for (const Vec2 p : rules.extra_points) {
    if (box.contains(p)) last = insert(cdt, p, last);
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

#include "pipeline/geometry/skeleton.hpp"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Straight_skeleton_builder_2.h>

namespace bitumen {
namespace {

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
using Skeleton = CGAL::Straight_skeleton_2<Kernel>;
using Builder = CGAL::Straight_skeleton_builder_2<CGAL::Straight_skeleton_builder_traits_2<Kernel>, Skeleton>;

/// How far, in square metres, the facets may be from covering the outline exactly.
constexpr double kAreaTolerance = 0.01;

bool covers(const std::vector<SkeletonFacet>& facets, const Ring& outline) {
  double total = 0;
  for (const SkeletonFacet& facet : facets) total += std::abs(signed_area(Ring(facet.begin(), facet.end())));
  return facets.size() == outline.size() && std::abs(total - signed_area(outline)) < kAreaTolerance;
}

}  // namespace

std::vector<SkeletonFacet> straight_skeleton(const Ring& outline) {
  // Small numbers spare CGAL most of its exact arithmetic.
  const Vec2 origin = outline.front();
  std::vector<Kernel::Point_2> points;
  points.reserve(outline.size());
  for (const Vec2 p : outline) points.emplace_back(p.x - origin.x, p.y - origin.y);
  Builder builder;
  builder.enter_contour(points.begin(), points.end());
  const auto skeleton = builder.construct_skeleton();
  if (!skeleton) return {};

  std::vector<SkeletonFacet> facets;
  for (auto face = skeleton->faces_begin(); face != skeleton->faces_end(); ++face) {
    SkeletonFacet& facet = facets.emplace_back();
    const auto first = face->halfedge()->prev();
    auto edge = first;
    do {
      const auto corner = edge->vertex();
      facet.emplace_back(origin + Vec2(corner->point().x(), corner->point().y()), corner->time());
      edge = edge->next();
    } while (edge != first);
  }
  return covers(facets, outline) ? facets : std::vector<SkeletonFacet>();
}

}  // namespace bitumen

#include "pipeline/geometry/shape_index.hpp"

namespace bitumen {
namespace {

constexpr double kIndexCell = 64;

}  // namespace

ShapeIndex::Bands ShapeIndex::bands_of(const Shape& shape) {
  double edges = 0;
  double climb = 0;
  for_each_edge(shape, [&](Vec2 a, Vec2 b) {
    ++edges;
    climb += std::abs(b.y - a.y);
  });
  if (climb == 0) return {};
  // With bands as high as the average edge, each edge is stored about twice.
  const Box box = bounds_of(shape);
  Bands bands{.bottom = box.min.y, .per_metre = edges / climb};
  bands.edges.resize(static_cast<size_t>(std::min(edges, box.size().y * bands.per_metre)) + 1);
  for_each_edge(shape, [&](Vec2 a, Vec2 b) {
    const size_t last = bands.band_at(std::max(a.y, b.y));
    for (size_t band = bands.band_at(std::min(a.y, b.y)); band <= last; ++band) bands.edges[band].push_back({a, b});
  });
  return bands;
}

ShapeIndex::ShapeIndex(std::span<const Shape* const> shapes) : bands_(shapes.size()) {
  std::vector<Box> boxes(shapes.size());
  for (size_t i = 0; i < shapes.size(); ++i) {
    if (shapes[i] == nullptr) continue;
    boxes[i] = bounds_of(*shapes[i]);
    bands_[i] = bands_of(*shapes[i]);
  }
  boxes_ = BoxIndex(boxes, kIndexCell);
}

std::optional<std::uint32_t> ShapeIndex::first_at(Vec2 p) const {
  std::optional<std::uint32_t> first;
  boxes_.for_each_unordered({p, p}, [&](std::uint32_t shape) {
    if (shape < first.value_or(UINT32_MAX) && covers(shape, p)) first = shape;
  });
  return first;
}

bool ShapeIndex::covers(std::uint32_t shape, Vec2 p) const {
  const Bands& bands = bands_[shape];
  if (bands.edges.empty()) return false;
  int winding = 0;
  for (const Edge& edge : bands.edges[bands.band_at(p.y)]) winding += winding_step(edge.from, edge.to, p);
  return winding != 0;
}

}  // namespace bitumen

#include "pipeline/geometry/clip.hpp"

#include <polyclipping/clipper.hpp>

namespace bitumen {
namespace {

namespace cl = ClipperLib;

cl::Paths to_paths(const Shape& shape) {
  cl::Paths paths(shape.size());
  for (size_t i = 0; i < shape.size(); ++i) {
    paths[i].reserve(shape[i].size());
    for (const Vec2 p : shape[i]) {
      paths[i].emplace_back(std::llrint(p.x * kMillimetres), std::llrint(p.y * kMillimetres));
    }
  }
  return paths;
}

Shape to_shape(const cl::Paths& paths) {
  Shape shape(paths.size());
  for (size_t i = 0; i < paths.size(); ++i) {
    shape[i].reserve(paths[i].size());
    for (const cl::IntPoint& p : paths[i]) shape[i].push_back(Vec2(p.X, p.Y) / kMillimetres);
  }
  return shape;
}

Shape combine(cl::ClipType operation, const Shape& subject, const Shape& other, cl::PolyFillType fill) {
  if (subject.empty()) return {};
  cl::Clipper clipper(cl::ioPreserveCollinear);
  clipper.AddPaths(to_paths(subject), cl::ptSubject, true);
  clipper.AddPaths(to_paths(other), cl::ptClip, true);
  cl::Paths result;
  clipper.Execute(operation, result, fill, fill);
  return to_shape(result);
}

}  // namespace

Shape unite(const Shape& rings) { return combine(cl::ctUnion, rings, {}, cl::pftPositive); }

Shape intersect(const Shape& subject, const Shape& window) {
  return combine(cl::ctIntersection, subject, window, cl::pftPositive);
}

Shape subtract(const Shape& subject, const Shape& cutter) {
  return combine(cl::ctDifference, subject, cutter, cl::pftPositive);
}

Shape even_odd(const Shape& rings) { return combine(cl::ctUnion, rings, {}, cl::pftEvenOdd); }

Shape offset(const Shape& shape, double distance) {
  if (shape.empty()) return {};
  cl::ClipperOffset offsetter;
  offsetter.AddPaths(to_paths(shape), cl::jtMiter, cl::etClosedPolygon);
  cl::Paths result;
  offsetter.Execute(result, distance * kMillimetres);
  return to_shape(result);
}

}  // namespace bitumen

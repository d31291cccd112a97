#include "pipeline/verify/faces.hpp"

#include <glm/common.hpp>

#include "pipeline/parallel/parallel.hpp"

namespace bitumen::verify {
namespace {

constexpr double kLeastCellSize = 6;
constexpr double kMostCellsAcross = 2048;

/// The least and greatest x of the part of a triangle between two values of z.
std::pair<double, double> reach_between(const Corners& corners, double near, double far) {
  std::pair<double, double> reach(kFarthestPoint, -kFarthestPoint);
  const auto add = [&](double x) { reach = {std::min(reach.first, x), std::max(reach.second, x)}; };
  for (const glm::dvec3& corner : corners) {
    if (corner.z >= near && corner.z <= far) add(corner.x);
  }
  for (const double z : {near, far}) {
    if (const std::optional<Cut> cut = cut_at(corners, z)) {
      add(cut->from.x);
      add(cut->to.x);
    }
  }
  return reach;
}

}  // namespace

FaceGrid::FaceGrid(const Model& model) : model_(model) {
  glm::vec3 low = model.faces.empty() ? glm::vec3(0) : model.faces.front().corners[0];
  glm::vec3 high = low;
  for (const Model::Face& face : model.faces) {
    for (const glm::vec3& corner : face.corners) {
      low = glm::min(low, corner);
      high = glm::max(high, corner);
    }
  }
  low_ = low;
  const glm::dvec3 size = high - low;
  cell_size_ = std::max(kLeastCellSize, std::max(size.x, size.z) / kMostCellsAcross);
  columns_ = static_cast<size_t>(size.x / cell_size_) + 1;
  rows_.resize(static_cast<size_t>(size.z / cell_size_) + 1);
  for (std::uint32_t index = 0; index < model.faces.size(); ++index) {
    const auto& [a, b, c] = model.faces[index].corners;
    const size_t last = row_of(std::max({a.z, b.z, c.z}));
    for (size_t row = row_of(std::min({a.z, b.z, c.z})); row <= last; ++row) rows_[row].faces.push_back(index);
  }
  for_each_in_parallel(rows_.size(), [&](size_t row) { sort_into_cells(row); });
}

size_t FaceGrid::column_of(double x) const {
  return static_cast<size_t>(std::clamp((x - low_.x) / cell_size_, 0.0, static_cast<double>(columns_ - 1)));
}

size_t FaceGrid::row_of(double z) const {
  return static_cast<size_t>(std::clamp((z - low_.z) / cell_size_, 0.0, static_cast<double>(rows_.size() - 1)));
}

void FaceGrid::sort_into_cells(size_t index) {
  Row& row = rows_[index];
  const double near = low_.z + static_cast<double>(index) * cell_size_;
  std::vector<std::pair<size_t, size_t>> spans;
  spans.reserve(row.faces.size());
  for (const std::uint32_t face : row.faces) {
    const auto [west, east] = reach_between(corners_of(model_.faces[face]), near - kSeam, near + cell_size_ + kSeam);
    spans.emplace_back(column_of(west), column_of(east));
  }
  row.by_cell = {columns_, [&](const auto& add) {
                   for (size_t i = 0; i < spans.size(); ++i) {
                     for (size_t column = spans[i].first; column <= spans[i].second; ++column)
                       add(column, row.faces[i]);
                   }
                 }};
}

void FaceGrid::find(glm::dvec3 low, glm::dvec3 high, std::vector<std::uint32_t>& faces) const {
  faces.clear();
  const glm::vec3 least = low;
  const glm::vec3 most = high;
  for (size_t index = row_of(low.z); index <= row_of(high.z); ++index) {
    for (const std::uint32_t face : rows_[index].by_cell.from_to(column_of(low.x), column_of(high.x))) {
      const auto& [a, b, c] = model_.faces[face].corners;
      const bool touches = std::max({a.x, b.x, c.x}) >= least.x && std::min({a.x, b.x, c.x}) <= most.x &&
                           std::max({a.z, b.z, c.z}) >= least.z && std::min({a.z, b.z, c.z}) <= most.z;
      if (touches) faces.push_back(face);
    }
  }
  std::ranges::sort(faces);
  faces.erase(std::unique(faces.begin(), faces.end()), faces.end());
}

std::span<const std::uint32_t> FaceGrid::along(double z) const { return rows_[row_of(z)].faces; }

std::vector<FaceGrid::Crossing> FaceGrid::plumb(glm::dvec3 at) const {
  std::vector<std::uint32_t> faces;
  find(at - kSeam, at + kSeam, faces);
  std::vector<Crossing> crossings;
  for (const std::uint32_t face : faces) {
    const Corners corners = corners_of(model_.faces[face]);
    for (const double z : {at.z, at.z - kSeam, at.z + kSeam}) {
      const std::optional<Cut> cut = cut_at(corners, z);
      if (!cut || at.x < cut->from.x - kSeam || at.x > cut->to.x + kSeam || lie_of(corners) == Lie::Wall) continue;
      crossings.push_back({cut->height_at(at.x), lie_of(corners), &model_.parts[model_.faces[face].part]});
      break;
    }
  }
  std::ranges::stable_sort(crossings, {}, &Crossing::height);
  return crossings;
}

}  // namespace bitumen::verify

#include "pipeline/verify/holes.hpp"

#include <fmt/core.h>

#include "pipeline/parallel/parallel.hpp"

namespace bitumen::verify {
namespace {

/// The ground is cut along lines this many metres apart, and each line is checked for its whole length.
constexpr double kLineSpacing = 1;
constexpr double kNarrowestHole = 0.05;

using Span = std::pair<double, double>;

std::vector<Span> bare_spans(const FaceGrid& grid, double z, double west, double east) {
  std::vector<Span> covered = {{east, east}};
  for (const std::uint32_t index : grid.along(z)) {
    const Model::Face& face = grid.model().faces[index];
    const Corners corners = corners_of(face);
    const std::optional<Cut> cut = cut_at(corners, z);
    if (!cut || cut->from.x >= east || glm::cross(corners[1] - corners[0], corners[2] - corners[0]).y <= 0) continue;
    const Model::Part& part = grid.model().parts[face.part];
    if (part.solid || part.surface == Surface::Water) covered.emplace_back(cut->from.x, cut->to.x);
  }
  std::ranges::sort(covered, {}, &Span::first);
  std::vector<Span> bare;
  double reached = west;
  for (const auto& [from, to] : covered) {
    if (from - reached > kNarrowestHole) bare.emplace_back(reached, from);
    reached = std::max(reached, to);
  }
  return bare;
}

}  // namespace

Findings find_holes(const FaceGrid& grid, glm::dvec3 low, glm::dvec3 high) {
  // Away from round numbers, where seams run.
  constexpr double kFirstLine = 0.3717;
  const auto z_of = [&](size_t line) { return low.z + kFirstLine + static_cast<double>(line) * kLineSpacing; };
  std::vector<std::vector<Span>> lines(static_cast<size_t>(std::max(high.z - low.z, 0.0) / kLineSpacing));
  for_each_in_parallel(lines.size(), [&](size_t line) { lines[line] = bare_spans(grid, z_of(line), low.x, high.x); });

  Findings findings;
  for (size_t line = 0; line < lines.size(); ++line) {
    for (const Span& span : lines[line]) {
      const auto same_hole = [&](const Span& other) { return other.first < span.second && span.first < other.second; };
      if (line > 0 && std::ranges::any_of(lines[line - 1], same_hole)) continue;
      findings.push_back({Flaw::Hole, glm::dvec3((span.first + span.second) / 2, 0, z_of(line)),
                          fmt::format("no ground for {:.2f} m from west to east: a face is missing or faces down",
                                      span.second - span.first),
                          "ground"});
    }
  }
  return findings;
}

}  // namespace bitumen::verify

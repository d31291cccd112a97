#include "pipeline/buildings/massing.hpp"

#include "pipeline/buildings/footprint.hpp"
#include "pipeline/buildings/style.hpp"
#include "pipeline/geometry/clip.hpp"

namespace bitumen {
namespace {

/// Deep enough to reach the water beside a bank, and the land in a dip between two survey points.
constexpr double kFoundationDepth = 2.5;
constexpr double kSurveySpacing = 15;
constexpr double kCanopyThickness = 0.4;

Mass mass_of(const Building& building, double height, const Plot& plot) {
  // On a slope, the uphill side keeps its ground floor.
  const double top = std::max(plot.datum() + height, plot.high + std::min(height, kStorey));
  if (building.use == BuildingUse::Roof) return {{building.footprint, top - kCanopyThickness, top}, true};
  const double bottom = building.min_height > 0 ? plot.datum() + building.min_height : plot.low - kFoundationDepth;
  return {{building.footprint, bottom, top}};
}

double height_of_part(const Building& part, const Building& outline) {
  const double whole = height_of(outline);
  return !part.height && part.use != BuildingUse::Roof && whole > part.min_height ? whole : height_of(part);
}

}  // namespace

Plot survey(const Site& site, const Shape& footprint) {
  Plot plot;
  for_each_edge(footprint, [&](Vec2 a, Vec2 b) {
    const int steps = 1 + static_cast<int>(glm::distance(a, b) / kSurveySpacing);
    for (int step = 0; step < steps; ++step) {
      const double height = site.land_height(glm::mix(a, b, static_cast<double>(step) / steps));
      plot = {std::min(plot.low, height), std::max(plot.high, height)};
    }
  });
  return plot;
}

std::vector<Mass> masses_of(const Building& outline, std::span<const Building* const> parts, const Plot& plot) {
  std::vector<Mass> masses;
  double rest_height = height_of(outline);
  double lowest_floor = kInfinity;
  Shape covered;
  for (const Building* part : parts) {
    const double height = height_of_part(*part, outline);
    masses.push_back(mass_of(*part, height, plot));
    masses.back().part = part;
    if (height > outline.min_height) rest_height = std::min(rest_height, height);
    lowest_floor = std::min(lowest_floor, part->min_height);
    covered.insert(covered.end(), part->footprint.begin(), part->footprint.end());
  }
  // Where only a dome or an upper floor is mapped as a part, the outline has to hold it up.
  const bool carries_parts = !parts.empty() && lowest_floor > outline.min_height;
  Mass rest = mass_of(outline, carries_parts ? lowest_floor : rest_height, plot);
  if (!parts.empty() && !carries_parts) rest.footprint = without_slivers(subtract(rest.footprint, covered));
  if (!rest.footprint.empty()) masses.push_back(std::move(rest));
  return masses;
}

}  // namespace bitumen

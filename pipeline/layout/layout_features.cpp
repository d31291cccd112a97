#include "pipeline/layout/layout_features.hpp"

#include <map>

#include "pipeline/geometry/clip.hpp"
#include "pipeline/osm/projection.hpp"

namespace bitumen {
namespace {

using Line = std::vector<Vec2>;

constexpr double kAisleSpeed = 20 / 3.6;
constexpr double kTouching = 0.01;
constexpr int kBendSteps = 6;
/// A bend takes at most this share of a leg, so that it never meets the next.
constexpr double kMostBendShare = 0.45;
constexpr double kIslandChamfer = 0.8;

void add_bend(Line& line, Vec2 before, Vec2 at, Vec2 after, double reach) {
  const auto towards = [&](Vec2 other) {
    return glm::mix(at, other, std::min(kMostBendShare, reach / glm::distance(at, other)));
  };
  for (int step = 0; step <= kBendSteps; ++step) {
    const double t = static_cast<double>(step) / kBendSteps;
    line.push_back(glm::mix(glm::mix(towards(before), at, t), glm::mix(at, towards(after), t), t));
  }
}

Line rounded(const Aisle& aisle) {
  const Line& points = aisle.points;
  if (aisle.corner == 0) return points;
  const bool loop = points.front() == points.back();
  Line line;
  if (!loop) line.push_back(points.front());
  for (size_t i = 1; i + 1 < points.size(); ++i) add_bend(line, points[i - 1], points[i], points[i + 1], aisle.corner);
  if (loop) add_bend(line, points[points.size() - 2], points[0], points[1], aisle.corner);
  line.push_back(loop ? line.front() : points.back());
  return line;
}

/// A line with a point added wherever another meets it.
Line with_meetings(const Line& line, const std::vector<Line>& all) {
  Line result;
  for (size_t i = 1; i < line.size(); ++i) {
    std::vector<double> fractions{0, 1};
    for (const Line& other : all) {
      for (size_t j = 1; j < other.size(); ++j) {
        const Approach approach = closest_approach(line[i - 1], line[i], other[j - 1], other[j]);
        if (approach.distance < kTouching) fractions.push_back(approach.first);
      }
    }
    std::ranges::sort(fractions);
    for (const double fraction : fractions) {
      const Vec2 p = glm::mix(line[i - 1], line[i], fraction);
      if (result.empty() || glm::distance(p, result.back()) > kTouching) result.push_back(p);
    }
  }
  return result;
}

std::vector<Way> ways_of(const std::vector<Aisle>& aisles) {
  std::vector<Line> lines(aisles.size());
  std::ranges::transform(aisles, lines.begin(), rounded);
  std::map<std::pair<double, double>, std::int64_t> nodes;
  std::vector<Way> ways;
  for (size_t i = 0; i < aisles.size(); ++i) {
    Way way{.id = std::ssize(ways) + 1,
            .kind = WayClass::ParkingAisle,
            .name = aisles[i].name,
            .points = with_meetings(lines[i], lines),
            .width = aisles[i].width,
            .speed_limit = kAisleSpeed};
    for (Vec2& p : way.points) {
      p = glm::round(p / kTouching) * kTouching;
      way.nodes.push_back(nodes.try_emplace({p.x, p.y}, std::ssize(nodes) + 1).first->second);
    }
    ways.push_back(std::move(way));
  }
  return ways;
}

Ring chamfered(const Box& box) {
  const double cut = std::min({kIslandChamfer, box.size().x / 3, box.size().y / 3});
  const Ring corners = ring_of(box);
  Ring ring;
  for (size_t i = 0; i < corners.size(); ++i) {
    for (const size_t neighbour : {i + 3, i + 1}) {
      ring.push_back(corners[i] + glm::normalize(corners[neighbour % 4] - corners[i]) * cut);
    }
  }
  return ring;
}

std::vector<Area> areas_of(const Layout& layout) {
  Shape islands(layout.islands.size());
  std::ranges::transform(layout.islands, islands.begin(), chamfered);
  std::vector<Area> areas{{{OsmType::Relation, 1}, Cover::CarPark, subtract({ring_of(layout.paving)}, islands)},
                          {{OsmType::Relation, 2}, Cover::Park, unite(islands)}};
  std::erase_if(areas, [](const Area& area) { return area.shape.empty(); });
  return areas;
}

}  // namespace

Features features_of(const Layout& layout, TrafficSide traffic_side) {
  const auto [lon, lat] = layout.origin;
  const Projection projection = Projection::about(layout.origin);
  const double across = projection.to_globe({layout.size.x / 2, 0}).lon - lon;
  const double up = projection.to_globe({0, layout.size.y / 2}).lat - lat;
  Features features{.origin = layout.origin,
                    .bounds = {lon - across, lat - up, lon + across, lat + up},
                    .box = {-layout.size / 2.0, layout.size / 2.0},
                    .traffic_side = traffic_side,
                    .ways = ways_of(layout.aisles),
                    .areas = areas_of(layout),
                    .points = layout.props};
  for (const DrawnBuilding& building : layout.buildings) {
    features.buildings.push_back({.id = {OsmType::Way, std::ssize(features.ways) + std::ssize(features.buildings) + 1},
                                  .use = building.open ? BuildingUse::Roof : BuildingUse::Commercial,
                                  .footprint = {ring_of(building.box)},
                                  .height = building.height,
                                  .appearance = {.walls = Fabric::Metal}});
  }
  return features;
}

}  // namespace bitumen

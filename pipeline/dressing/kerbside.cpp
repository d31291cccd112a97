#include "pipeline/dressing/kerbside.hpp"

namespace bitumen {

std::vector<KerbPoint> along_kerb(const Site& site, const Strand& strand, Side side, double spacing, double margin) {
  const Network& network = site.network();
  const double length = network.stations[strand.last].along - 2 * margin;
  std::vector<KerbPoint> points;
  if (strand.mode != Mode::Street || length < 0) return points;
  const auto gaps = static_cast<int>(std::lround(length / spacing));
  std::uint32_t segment = strand.first;
  for (int i = 0; i <= gaps; ++i) {
    const double along = margin + length * (gaps == 0 ? 0.5 : static_cast<double>(i) / gaps);
    while (segment + 1 < strand.last && network.stations[segment + 1].along < along) ++segment;
    const Station& a = network.stations[segment];
    const Station& b = network.stations[segment + 1];
    if (a.carrier != Carrier::Ground) continue;
    const double fraction = (along - a.along) / network.length(segment);
    const double road = std::lerp(a.road[side], b.road[side], fraction);
    const Vec2 outward = left_of(network.direction(segment)) * (side == kLeft ? 1.0 : -1.0);
    points.push_back({&site.features().ways[a.way], network.point(segment, fraction) + Vec3(outward * road, 0), outward,
                      std::lerp(a.edge[side], b.edge[side], fraction) - road});
  }
  return points;
}

void along_line(std::span<const Vec2> line, double spacing, const std::function<void(Vec2, Vec2)>& visit) {
  double length = 0;
  for (size_t i = 1; i < line.size(); ++i) length += glm::distance(line[i - 1], line[i]);
  const double step = length / std::max(1.0, std::round(length / spacing));
  double next = step / 2;
  for (size_t i = 1; i < line.size(); ++i) {
    const double leg = glm::distance(line[i - 1], line[i]);
    for (; next < leg; next += step) visit(glm::mix(line[i - 1], line[i], next / leg), (line[i] - line[i - 1]) / leg);
    next -= leg;
  }
}

}  // namespace bitumen

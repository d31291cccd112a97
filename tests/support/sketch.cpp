#include "tests/support/sketch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/trigonometric.hpp>
#include <sstream>

namespace bitumen::testing {
namespace {

std::string tags_xml(const std::string& tags) {
  std::istringstream words(tags);
  std::string xml;
  for (std::string word; words >> word;) {
    std::ranges::replace(word, '~', ' ');
    const size_t equals = word.find('=');
    xml += fmt::format(R"(<tag k="{}" v="{}"/>)", word.substr(0, equals), word.substr(equals + 1));
  }
  return xml;
}

}  // namespace

Sketch::Sketch(double radius, LonLat origin, std::int64_t first_id)
    : radius_(radius), origin_(origin), next_id_(first_id) {}

Sketch::Node& Sketch::node_at(Point at) {
  Node& node = nodes_[{at.x, at.y}];
  if (node.id == 0) node.id = next_id_++;
  return node;
}

void Sketch::node(Point at, const std::string& tags) { node_at(at).tags = tags; }

std::int64_t Sketch::way(const Line& points, const std::string& tags) {
  std::string members;
  for (const Point point : points) members += fmt::format(R"(<nd ref="{}"/>)", node_at(point).id);
  ways_ += fmt::format("<way id=\"{}\">{}{}</way>\n", next_id_, members, tags_xml(tags));
  return next_id_++;
}

void Sketch::relation(const std::vector<std::int64_t>& outer, const std::vector<std::int64_t>& inner,
                      const std::string& tags) {
  std::string members;
  for (const std::int64_t id : outer) members += fmt::format(R"(<member type="way" ref="{}" role="outer"/>)", id);
  for (const std::int64_t id : inner) members += fmt::format(R"(<member type="way" ref="{}" role="inner"/>)", id);
  relations_ +=
      fmt::format("<relation id=\"{}\">{}{}</relation>\n", next_id_++, members, tags_xml("type=multipolygon " + tags));
}

Sketch::Line Sketch::box(Point low, Point high) { return {low, {high.x, low.y}, high, {low.x, high.y}, low}; }

LonLat Sketch::place_of(Point at) const {
  // The radii of curvature of WGS84 at the origin, which are true to a few centimetres over a sketch.
  constexpr double kEquatorRadius = 6378137;
  constexpr double kEccentricitySquared = 0.00669438;
  const double latitude = glm::radians(origin_.lat);
  const double squash = 1 - kEccentricitySquared * std::pow(std::sin(latitude), 2);
  const double east_radius = kEquatorRadius / std::sqrt(squash);
  const double north_radius = east_radius * (1 - kEccentricitySquared) / squash;
  return {origin_.lon + glm::degrees(at.x / (east_radius * std::cos(latitude))),
          origin_.lat + glm::degrees(at.y / north_radius)};
}

std::string Sketch::bbox(double radius) const {
  const LonLat low = place_of(Point(-radius));
  const LonLat high = place_of(Point(radius));
  return fmt::format("{:.7f},{:.7f},{:.7f},{:.7f}", low.lon, low.lat, high.lon, high.lat);
}

std::string Sketch::xml(bool ways_first) const {
  std::string nodes;
  for (const auto& [at, node] : nodes_) {
    if (node.lost) continue;
    const LonLat place = place_of({at.first, at.second});
    nodes += fmt::format("<node id=\"{}\" lat=\"{:.7f}\" lon=\"{:.7f}\">{}</node>\n", node.id, place.lat, place.lon,
                         tags_xml(node.tags));
  }
  const LonLat low = place_of(Point(-radius_));
  const LonLat high = place_of(Point(radius_));
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<osm version=\"0.6\">\n"
      "<bounds minlat=\"{:.7f}\" minlon=\"{:.7f}\" maxlat=\"{:.7f}\" maxlon=\"{:.7f}\"/>\n{}{}</osm>\n",
      low.lat, low.lon, high.lat, high.lon, ways_first ? ways_ + nodes : nodes + ways_, relations_);
}

Sketch grid_town(int height) {
  constexpr std::array<const char*, 3> kStreets = {"South", "Middle", "North"};
  constexpr std::array<const char*, 3> kAvenues = {"West", "Central", "East"};
  Sketch town(260);
  for (size_t i = 0; i < 3; ++i) {
    const double at = 120 * (static_cast<double>(i) - 1);
    town.way({{-240, at}, {-120, at}, {0, at}, {120, at}, {240, at}},
             fmt::format("highway=secondary name={}~Street", kStreets[i]));
    town.way({{at, -240}, {at, -120}, {at, 0}, {at, 120}, {at, 240}},
             fmt::format("highway=tertiary name={}~Avenue", kAvenues[i]));
  }
  town.way(Sketch::box({30, 30}, {70, 60}), fmt::format("building=yes height={}", height));
  return town;
}

}  // namespace bitumen::testing

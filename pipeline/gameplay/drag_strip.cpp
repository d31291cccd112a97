#include "pipeline/gameplay/drag_strip.hpp"

#include "pipeline/gameplay/course.hpp"

namespace bitumen {
namespace {

/// From the strip's line to a kerb: each car is 1.5 m out and 1.8 m wide.
constexpr double kHalfWidth = 2.55;
constexpr double kEndMargin = 4;
constexpr double kHeightSpacing = 3;
constexpr double kEvenSlope = 0.03;

struct Strip {
  Vec2 start{0};
  Vec2 direction{0};
  double length = 0;
  std::vector<Section> sections;
};

/// The slopes, relative to some axis, of the lines from one point that have stayed on the road so far.
struct Fan {
  double low = -0.2;
  double high = 0.2;

  [[nodiscard]] Fan through(Vec2 local, const Section& section) const {
    return {std::max(low, (local.y - section.road[kRight] + kHalfWidth) / local.x),
            std::min(high, (local.y + section.road[kLeft] - kHalfWidth) / local.x)};
  }
};

Vec2 middle_of(const Section& section) {
  return section.at + section.left * (section.road[kLeft] - section.road[kRight]) / 2.0;
}

bool wide_enough(const Section& section) { return section.road[kLeft] + section.road[kRight] >= 2 * kHalfWidth; }

/// Replaces `best` if the longest line from the first section is longer.
void try_start(std::span<const Section> sections, const Box& bounds, Strip& best) {
  if (!wide_enough(sections[0])) return;
  const Vec2 origin = middle_of(sections[0]);
  const Vec2 axis = unit(sections[1].at - sections[0].at);
  Fan fan;
  Vec2 end(0);
  size_t count = 1;
  for (; count < sections.size() && wide_enough(sections[count]); ++count) {
    const Vec2 local(glm::dot(axis, sections[count].at - origin), cross(axis, sections[count].at - origin));
    if (local.x <= end.x) break;
    const Fan narrowed = fan.through(local, sections[count]);
    if (narrowed.low > narrowed.high) break;
    fan = narrowed;
    end = {local.x, local.x * (fan.low + fan.high) / 2};
  }
  const Vec2 run = axis * end.x + left_of(axis) * end.y;
  const auto inside = span_inside(bounds, origin, origin + run);
  if (!inside) return;
  const double length = glm::length(run) * (inside->second - inside->first) - 2 * kEndMargin;
  if (length <= best.length) return;
  best = {origin + run * inside->first + unit(run) * kEndMargin, unit(run), length, {}};
  best.sections.assign(sections.begin(), sections.begin() + static_cast<std::ptrdiff_t>(count));
}

/// The eligible darts that follow each other most nearly straight from `dart` on, and that no other run has taken.
Course run_from(const RoadGraph& graph, Dart dart, std::vector<bool>& free) {
  constexpr double kLeastStraightness = 0.94;
  Course run;
  for (Dart next = dart; next != kNone;) {
    run.push_back(next);
    free[next / 2] = false;
    next = kNone;
    double best = kLeastStraightness;
    for (const Dart arm : graph.leaving(graph.to(run.back()))) {
      const double straightness = graph.straightness(run.back(), arm);
      if (free[arm / 2] && straightness > best) std::tie(next, best) = std::pair{arm, straightness};
    }
  }
  return run;
}

void search_street(const RoadGraph& graph, const Course& street, Strip& best) {
  double left = 0;
  for (const Dart dart : street) left += graph.road(dart).length;
  if (left <= best.length) return;
  const std::vector<Section> sections = sections_of(graph, street);
  for (size_t i = 0; i + 1 < sections.size() && left > best.length; ++i) {
    try_start(std::span(sections).subspan(i), graph.bounds(), best);
    left -= glm::distance(sections[i].at, sections[i + 1].at);
  }
}

Polyline lay_on_road(const RoadGraph& graph, const Strip& strip) {
  const int steps = static_cast<int>(std::ceil(strip.length / kHeightSpacing));
  Polyline line;
  size_t section = 0;
  for (int step = 0; step <= steps; ++step) {
    const Vec2 p = strip.start + strip.direction * (strip.length * step / steps);
    while (section + 2 < strip.sections.size() && glm::dot(p - strip.sections[section + 1].at, strip.direction) > 0)
      ++section;
    line.emplace_back(p, graph.site().street_height(p, strip.sections[section].segment));
  }
  const bool even = std::ranges::all_of(line, [&](Vec3 p) {
    return std::abs(p.z - glm::mix(line.front().z, line.back().z, plan_distance(line.front(), p) / strip.length)) <
           kEvenSlope;
  });
  if (even) line = {line.front(), line.back()};
  if (graph.lanes(strip.sections[strip.sections.size() / 2].dart) == 0) std::ranges::reverse(line);
  return line;
}

}  // namespace

Polyline find_drag_strip(const RoadGraph& graph, const std::optional<NamedStreet>& street) {
  std::vector<bool> free(graph.dart_count() / 2);
  for (Dart dart = 0; dart < graph.dart_count(); dart += 2) {
    free[dart / 2] = street ? street->has(dart) : graph.way(dart).kind <= WayClass::Raceway;
  }
  Strip best{.length = kShortestStrip};
  // Slip roads go last, so that none takes over the street that it joins.
  for (const bool links : {false, true}) {
    for (Dart dart = 0; dart < graph.dart_count(); dart += 2) {
      if (!free[dart / 2] || graph.way(dart).link != links) continue;
      Course whole = reversed(run_from(graph, reverse(dart), free));
      const Course ahead = run_from(graph, dart, free);
      whole.insert(whole.end(), ahead.begin() + 1, ahead.end());
      search_street(graph, whole, best);
    }
  }
  return best.sections.empty() ? Polyline() : lay_on_road(graph, best);
}

}  // namespace bitumen

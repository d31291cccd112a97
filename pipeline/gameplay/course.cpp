#include "pipeline/gameplay/course.hpp"

namespace bitumen {
namespace {

/// Two files keep this far apart on a wide street, which leaves its sides for parking.
constexpr double kWidestPitch = 3.3;
constexpr double kDeadEndMargin = 3;
/// The surface may twist between stations where streets meet on a slope.
constexpr double kSlopeSpacing = 4;
constexpr double kTraceTolerance = 0.02;
/// Cosines of the sharpest turn at a junction that still counts as straight on.
constexpr double kStraightOn = 0.8;
constexpr double kStraightOnByName = 0.5;
/// What a street's name and class are worth beside that cosine.
constexpr double kNameBonus = 0.3;
constexpr double kImportanceBonus = 0.2;

Section section_at(const RoadGraph& graph, Dart dart, std::uint32_t step) {
  const Road& road = graph.road(dart);
  const bool backward = is_backward(dart);
  const std::uint32_t index = backward ? road.last - step : road.first + step;
  const Station& station = graph.station(index);
  Section section{.at = station.at, .road = station.road, .dart = dart};
  if (backward) std::swap(section.road[kLeft], section.road[kRight]);
  section.segment = backward ? std::max(index, road.first + 1) - 1 : std::min(index, road.last - 1);
  return section;
}

void face_across(std::vector<Section>& sections) {
  Vec2 before(0);
  for (size_t i = 0; i < sections.size(); ++i) {
    const Vec2 after = i + 1 < sections.size() ? unit(sections[i + 1].at - sections[i].at) : Vec2(0);
    sections[i].left = left_of(unit(before + after));
    before = after;
  }
}

}  // namespace

std::vector<Section> sections_of(const RoadGraph& graph, std::span<const Dart> course) {
  std::vector<Section> sections;
  for (const Dart dart : course) {
    const Road& road = graph.road(dart);
    Section first = section_at(graph, dart, 0);
    if (!sections.empty()) {
      for (const Side side : {kLeft, kRight}) first.road[side] = std::min(first.road[side], sections.back().road[side]);
      sections.pop_back();
    }
    sections.push_back(first);
    for (std::uint32_t step = 1; step <= road.last - road.first; ++step)
      sections.push_back(section_at(graph, dart, step));
  }
  face_across(sections);
  return sections;
}

std::vector<std::pair<Vec2, size_t>> evenly_spaced(std::span<const Section> sections, double spacing) {
  const auto length_after = [&](size_t i) { return glm::distance(sections[i].at, sections[i + 1].at); };
  double length = 0;
  for (size_t i = 0; i + 1 < sections.size(); ++i) length += length_after(i);
  const auto count = static_cast<size_t>(std::ceil(length / spacing));
  std::vector<std::pair<Vec2, size_t>> points;
  double due = 0;
  for (size_t i = 0; points.size() < count;) {
    while (due >= length_after(i)) due -= length_after(i++);
    points.emplace_back(glm::mix(sections[i].at, sections[i + 1].at, due / length_after(i)), i);
    due += length / static_cast<double>(count);
  }
  return points;
}

File lane_of(const RoadGraph& graph, Dart dart, int lane) {
  const int own = graph.lanes(dart);
  const int count = own + graph.lanes(reverse(dart));
  return {std::min(lane, (own > 0 ? own : count) - 1), count};
}

double offset_of(const RoadGraph& graph, const Section& section, File file) {
  const double width = section.road[kLeft] + section.road[kRight];
  const double pitch = file.count > 2 ? width / file.count : std::min(width / file.count, kWidestPitch);
  const double room = std::max(0.0, width / 2 - kKerbClearance);
  const double from_middle = std::clamp(pitch * ((file.count - 1) / 2.0 - file.index), -room, room);
  return (section.road[kLeft] - section.road[kRight]) / 2 + graph.kerb_side() * from_middle;
}

Polyline trace(const RoadGraph& graph, std::span<const Section> sections,
               const std::function<double(const Section&)>& offset) {
  const Site& site = graph.site();
  Polyline line;
  line.reserve(sections.size());
  for (size_t i = 0; i < sections.size(); ++i) {
    const Vec2 p = sections[i].at + sections[i].left * offset(sections[i]);
    const Vec3 point(p, site.street_height(p, sections[i].segment));
    if (i > 0 && point.z != line.back().z) {
      const Vec2 before(line.back());
      const int steps = 1 + static_cast<int>(glm::distance(before, p) / kSlopeSpacing);
      for (int step = 1; step < steps; ++step) {
        const Vec2 between = glm::mix(before, p, static_cast<double>(step) / steps);
        line.emplace_back(between, site.street_height(between, sections[i - 1].segment));
      }
    }
    line.push_back(point);
  }
  return simplified(line, kTraceTolerance);
}

Polyline trace_lane(const RoadGraph& graph, std::span<const Dart> course, int lane) {
  return trace(graph, sections_of(graph, course),
               [&](const Section& section) { return offset_of(graph, section, lane_of(graph, section.dart, lane)); });
}

Stretch usable_stretch(const RoadGraph& graph, std::span<const Dart> course, const Polyline& line,
                       std::optional<double> around) {
  Stretch best;
  Stretch run{-1, -1};
  double along = 0;
  for (size_t i = 1; i < line.size(); ++i) {
    const double step = plan_distance(line[i - 1], line[i]);
    if (const auto inside = span_inside(graph.bounds(), line[i - 1], line[i])) {
      if (run.to != along) run.from = along + step * inside->first;
      run.to = along + step * inside->second;
      if (around ? run.from <= *around && *around <= run.to : run.length() > best.length()) best = run;
    }
    along += step;
  }
  const auto margin = [&](std::uint32_t node) { return graph.leaving(node).size() == 1 ? kDeadEndMargin : 0; };
  best.from = std::max(best.from, margin(graph.from(course.front())));
  best.to = std::max(best.from, std::min(best.to, along - margin(graph.to(course.back()))));
  return best;
}

std::optional<Dart> straight_on(const RoadGraph& graph, Dart dart, Flow flow) {
  const std::span<const Dart> arms = graph.leaving(graph.to(dart));
  const Way& way = graph.way(dart);
  std::optional<Dart> best;
  double best_fit = -kInfinity;
  for (const Dart next : arms) {
    const bool same_name = !way.name.empty() && graph.way(next).name == way.name;
    const double straightness = graph.straightness(dart, next);
    if (next == reverse(dart) || straightness < (same_name || arms.size() == 2 ? kStraightOnByName : kStraightOn))
      continue;
    if (flow != Flow::Any && graph.lanes(flow == Flow::With ? next : reverse(next)) == 0) continue;
    const double fit = straightness + (same_name ? kNameBonus : 0) + kImportanceBonus * importance(graph.way(next));
    if (fit > best_fit) std::tie(best, best_fit) = std::pair{next, fit};
  }
  return best;
}

Course follow(const RoadGraph& graph, Dart start, double length, Flow flow) {
  Course course{start};
  while ((length -= graph.road(course.back()).length) > 0) {
    const std::optional<Dart> next = straight_on(graph, course.back(), flow);
    if (!next || graph.from(*next) == graph.from(start)) break;
    course.push_back(*next);
  }
  return course;
}

Course reversed(Course course) {
  std::ranges::reverse(course);
  for (Dart& dart : course) dart = reverse(dart);
  return course;
}

}  // namespace bitumen

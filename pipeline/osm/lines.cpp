#include "pipeline/osm/lines.hpp"

#include <map>

namespace bitumen {
namespace {

/// Points nearer than this many metres are one point. OSM's own grid is a centimetre.
constexpr double kSamePoint = 0.004;
/// Stands for a hand-numbered node 0, since 0 marks a cut.
constexpr std::int64_t kNodeZero = std::numeric_limits<std::int64_t>::min();

void add(Line& line, Vec2 point, std::int64_t node) {
  line.points.push_back(point);
  line.nodes.push_back(node);
}

void finish(Line& line, std::vector<Line>& lines) {
  if (line.points.size() > 1) lines.push_back(std::move(line));
  line = {};
}

class NodeAliases {
 public:
  [[nodiscard]] std::int64_t find(std::int64_t node) const {
    for (auto next = joined_.find(node); next != joined_.end(); next = joined_.find(node)) node = next->second;
    return node;
  }
  void join(std::int64_t a, std::int64_t b) {
    const auto [low, high] = std::minmax({find(a), find(b)});
    if (low != high) joined_[high] = low;
  }

 private:
  std::map<std::int64_t, std::int64_t> joined_;
};

void drop_repeats(Way& way, NodeAliases& aliases) {
  size_t last = 0;
  for (size_t i = 1; i < way.points.size(); ++i) {
    const Vec2 step = way.points[i] - way.points[last];
    if (glm::dot(step, step) > kSamePoint * kSamePoint || way.nodes[last] == 0) {
      if (glm::dot(step, step) > kSamePoint * kSamePoint) ++last;
      way.points[last] = way.points[i];
      way.nodes[last] = way.nodes[i];
    } else if (way.nodes[i] != 0) {
      aliases.join(way.nodes[last], way.nodes[i]);
    }
  }
  way.points.resize(last + 1);
  way.nodes.resize(last + 1);
}

}  // namespace

Trace Survey::trace(const RawWay& way) const {
  Trace trace;
  Line line;
  line.points.reserve(way.nodes.size());
  line.nodes.reserve(way.nodes.size());
  const RawNode* node = nullptr;
  for (const std::int64_t id : way.nodes) {
    node = extract.find_node(id, node);
    if (node != nullptr) {
      add(line, projection.to_level(node->at.degrees()), id == 0 ? kNodeZero : id);
    } else {
      trace.whole = false;
      finish(line, trace.lines);
    }
  }
  finish(line, trace.lines);
  return trace;
}

Trace Survey::trace_if_near(const RawWay& way) const {
  Box extent;
  const RawNode* node = nullptr;
  for (const std::int64_t id : way.nodes) {
    node = extract.find_node(id, node);
    if (node == nullptr) continue;
    extent.add({node->at.degrees().lon, node->at.degrees().lat});
    if (extent.touches(vicinity)) return trace(way);
  }
  return {};
}

std::vector<Line> clip_line(Line line, const Box& box) {
  std::vector<Line> lines;
  if (const Box extent = bounds_of(line.points); box.contains(extent.min) && box.contains(extent.max)) {
    finish(line, lines);
    return lines;
  }
  Line inside;
  for (size_t i = 1; i < line.points.size(); ++i) {
    const Vec2 a = line.points[i - 1];
    const Vec2 b = line.points[i];
    const auto span = span_inside(box, a, b);
    if (!span) continue;
    const auto add_end = [&](size_t end, double fraction) {
      if (box.contains(line.points[end])) return add(inside, line.points[end], line.nodes[end]);
      add(inside, glm::clamp(a + (b - a) * fraction, box.min, box.max), 0);
    };
    if (inside.points.empty()) add_end(i - 1, span->first);
    add_end(i, span->second);
    if (!box.contains(b)) finish(inside, lines);
  }
  finish(inside, lines);
  return lines;
}

void merge_repeated_points(std::vector<Way>& ways) {
  NodeAliases aliases;
  for (Way& way : ways) drop_repeats(way, aliases);
  std::erase_if(ways, [](const Way& way) { return way.points.size() < 2; });
  for (Way& way : ways) {
    for (std::int64_t& node : way.nodes) node = aliases.find(node);
  }
}

}  // namespace bitumen

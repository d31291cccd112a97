#include "pipeline/cells/split.hpp"

#include "pipeline/buildings/footprint.hpp"

namespace bitumen {
namespace {

/// No cell is shorter than this, in metres.
constexpr double kShortest = 0.15;
constexpr double kFootingDepth = 0.05;
constexpr double kCeilingPanel = 3;

struct Range {
  double from = 0;
  double to = 0;

  [[nodiscard]] double size() const { return to - from; }
  [[nodiscard]] double middle() const { return (from + to) / 2; }
  /// Into how many parts of about this size it divides.
  [[nodiscard]] int parts(double wanted) const { return std::max(1, static_cast<int>(std::lround(size() / wanted))); }
  [[nodiscard]] double at(double part, int count) const { return from + size() * std::clamp(part / count, 0.0, 1.0); }
  [[nodiscard]] Range part(double index, int count) const { return {at(index, count), at(index + 1, count)}; }
};

/// A footprint, turned so that a unit vector lies along x.
class Plan {
 public:
  Plan(Shape shape, Vec2 along) : shape_(std::move(shape)), along_(along) {
    for (Ring& ring : shape_) {
      for (Vec2& p : ring) p = {glm::dot(p, along), cross(along, p)};
    }
    box_ = bounds_of(shape_);
  }

  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] Range width() const { return {box_.min.x, box_.max.x}; }
  [[nodiscard]] Range depth() const { return {box_.min.y, box_.max.y}; }

  [[nodiscard]] Cell cell(Range x, Range y, Range height, std::uint8_t material) const {
    const Vec2 middle = along_ * x.middle() + left_of(along_) * y.middle();
    return cell_at({middle, height.from}, along_, {x.size(), y.size(), height.size()}, material);
  }

  /// The stretches of a strip that no edge crosses and that are inside.
  [[nodiscard]] std::vector<Range> stretches(Range strip) const {
    std::vector<Range> edges;
    const Box window{{box_.min.x - 1, strip.from}, {box_.max.x + 1, strip.to}};
    for_each_edge(shape_, [&](Vec2 a, Vec2 b) {
      const auto inside = span_inside(window, a, b);
      if (!inside) return;
      const Box part = Box::around(glm::mix(a, b, inside->first), glm::mix(a, b, inside->second));
      edges.push_back({part.min.x, part.max.x});
    });
    std::ranges::sort(edges, {}, &Range::from);
    std::vector<Range> found;
    double reached = box_.min.x;
    for (const Range& edge : edges) {
      const Range gap{reached, edge.from};
      if (gap.size() > kShortest && contains(shape_, {gap.middle(), strip.middle()})) found.push_back(gap);
      reached = std::max(reached, edge.to);
    }
    return found;
  }

  /// Strips that cover it, and that part at its corners where those are far enough apart.
  [[nodiscard]] std::vector<Range> strips() const {
    constexpr double kNarrowest = 0.6;
    constexpr double kSquareEnough = 0.4;
    std::vector<double> corners;
    for_each_edge(shape_, [&](Vec2 a, Vec2 /*b*/) { corners.push_back(a.y); });
    std::ranges::sort(corners);
    std::vector<Range> all;
    double start = corners.front();
    for (const double corner : corners) {
      const Range band{start, corner};
      if (band.size() < kSquareEnough) start = corner;
      if (band.size() < kNarrowest) continue;
      const int count = band.parts(kCeilingPanel);
      for (int k = 0; k < count; ++k) all.push_back(band.part(k, count));
      start = corner;
    }
    return all;
  }

 private:
  Shape shape_;
  Vec2 along_;
  Box box_;
};

class Splitter {
 public:
  Splitter(const Shape& outline, const Shape& inside, const Prefab& room, std::vector<Cell>& cells)
      : outline_(outline),
        plan_(inside, longest_wall(outline.front())),
        turned_(inside, left_of(longest_wall(outline.front()))),
        room_(room),
        cells_(cells) {}

  void add_walls(Range height, Vec2 panel) {
    const int courses = height.parts(panel.y);
    for (int course = 0; course < courses; ++course, staggered_ = !staggered_) {
      for (const Ring& ring : outline_) {
        for (size_t edge = 0; edge < ring.size(); ++edge) add_course(ring, edge, height.part(course, courses), panel.x);
      }
    }
  }

  void add_ceiling(Range height) {
    // It may lie this far in a wall that is not quite square to it.
    const double slack = room_.walls.thickness / 2;
    for (const Range strip : plan_.strips()) {
      for (const Range stretch : plan_.stretches({strip.from + slack, strip.to - slack})) {
        add_row(plan_, stretch, strip, height, room_.ceiling.material);
      }
    }
  }

  void add_partitions(const Stuff& stuff, Range height) {
    for (const auto& [plan, spacing] : {std::pair{&plan_, room_.size.y}, std::pair{&turned_, room_.size.x}}) {
      for (const Range strip : lines(plan->depth(), spacing, stuff)) {
        for (const Range stretch : plan->stretches(strip)) add_row(*plan, stretch, strip, height, stuff.material);
      }
    }
  }

  void add_pillars(const Stuff& stuff, Range height) {
    for (const Range y : lines(plan_.depth(), room_.size.y, stuff)) {
      const std::vector<Range> inside = plan_.stretches(y);
      for (const Range x : lines(plan_.width(), room_.size.x, stuff)) {
        const auto holds = [&](const Range& stretch) { return stretch.from < x.from && x.to < stretch.to; };
        if (std::ranges::any_of(inside, holds)) cells_.push_back(plan_.cell(x, y, height, stuff.material));
      }
    }
  }

 private:
  /// Where rooms meet.
  static std::vector<Range> lines(Range whole, double spacing, const Stuff& stuff) {
    const int rooms = whole.parts(spacing);
    std::vector<Range> all;
    for (int line = 1; line < rooms; ++line) {
      all.push_back({whole.at(line, rooms) - stuff.thickness / 2, whole.at(line, rooms) + stuff.thickness / 2});
    }
    return all;
  }

  void add_row(const Plan& plan, Range x, Range y, Range height, std::uint8_t material) {
    const int count = x.parts(kCeilingPanel);
    for (int i = 0; i < count; ++i) cells_.push_back(plan.cell(x.part(i, count), y, height, material));
  }

  /// Cells are laid like bricks. Each wall leaves the corner at its end to the next.
  void add_course(const Ring& ring, size_t edge, Range height, double width) {
    const size_t next = (edge + 1) % ring.size();
    const auto [along, onward] = edges_at(ring, next);
    const double thickness = room_.walls.thickness;
    const Range run{0, glm::distance(ring[edge], ring[next]) - thickness * cross(along, onward)};
    if (run.size() < kShortest) return;
    const int count = run.parts(width);
    const double shift = staggered_ && count > 1 ? 0.5 : 0;
    for (int i = 0; i < count + shift; ++i) {
      const Range part = run.part(i - shift, count);
      const Vec2 middle = ring[edge] + along * part.middle() + left_of(along) * (thickness / 2);
      cells_.push_back(
          cell_at({middle, height.from}, along, {part.size(), thickness, height.size()}, room_.walls.material));
    }
  }

  const Shape& outline_;
  Plan plan_, turned_;
  const Prefab& room_;
  std::vector<Cell>& cells_;
  bool staggered_ = false;
};

}  // namespace

Cell cell_at(Vec3 foot, Vec2 along, Vec3 size, std::uint8_t material) {
  return {to_glb(foot + Vec3(0, 0, size.z / 2)), {size.x, size.z, size.y}, to_glb({along, 0}), material};
}

bool split_block(const FinishedBlock& block, const Plot& plot, const Prefab& room, std::vector<Cell>& cells) {
  const double foot = std::max(block.bottom, plot.low - kFootingDepth);
  const Range rooms{std::max(block.bottom, plot.datum()), std::min(block.top, block.wall_top)};
  if (rooms.size() < room.ceiling.thickness + kShortest) return true;
  Shape inside;
  for (const Ring& ring : block.footprint) {
    std::optional<Ring> moved = inset(ring, room.walls.thickness);
    if (!moved) return false;
    inside.push_back(std::move(*moved));
  }

  Splitter splitter(block.footprint, inside, room, cells);
  const int storeys = rooms.parts(room.size.z);
  for (int storey = 0; storey < storeys && cells.size() <= kMostCells; ++storey) {
    const size_t first = cells.size();
    const bool on_ground = storey == 0 && block.bottom <= plot.low;
    const Range whole{storey == 0 ? foot : rooms.at(storey, storeys), rooms.at(storey + 1, storeys)};
    const Range clear{whole.from, whole.to - room.ceiling.thickness};
    splitter.add_walls({whole.from, storey + 1 == storeys ? block.wall_top : whole.to},
                       on_ground ? room.street_panel : room.panel);
    if (room.partitions) splitter.add_partitions(*room.partitions, clear);
    if (room.pillars) splitter.add_pillars(*room.pillars, clear);
    splitter.add_ceiling({clear.to, whole.to});
    for (Cell& cell : std::span(cells).subspan(first)) cell.grounded = on_ground && cell.bottom() < plot.low;
  }
  return cells.size() <= kMostCells;
}

}  // namespace bitumen

#pragma once

#include "pipeline/osm/extract.hpp"
#include "pipeline/osm/features.hpp"
#include "pipeline/osm/projection.hpp"

namespace bitumen {

/// An unbroken run of a way's nodes.
struct Line {
  std::vector<Vec2> points;
  std::vector<std::int64_t> nodes;
};

/// A way in level metres, split wherever the extract lacks a node. Each line has at least two points.
struct Trace {
  std::vector<Line> lines;
  bool whole = true;
};

/// An extract, and the level that is being cut from it.
struct Survey {
  const Extract& extract;
  Projection projection;
  Box box;
  Box world;
  std::span<const Selector> sought;
  Box vicinity;  ///< in degrees

  [[nodiscard]] Trace trace(const RawWay& way) const;
  /// No lines for a way that lies wholly to one side of the vicinity, where the projection is slow.
  [[nodiscard]] Trace trace_if_near(const RawWay& way) const;
};

/// The stretches of a line inside a box. Where the box cuts it, the node is 0.
std::vector<Line> clip_line(Line line, const Box& box);

/// Removes points that repeat the one before, and ways left with no length. Nodes that such a step joined become one
/// node in every way, so that no junction is lost.
void merge_repeated_points(std::vector<Way>& ways);

}  // namespace bitumen

#pragma once

#include <functional>
#include <optional>

#include "pipeline/gameplay/polyline.hpp"
#include "pipeline/gameplay/road_graph.hpp"

/// Following the street graph, and turning what was followed into points on the road.
namespace bitumen {

/// Half a car's width, and a little to spare.
inline constexpr double kKerbClearance = 1.15;

/// A station as seen by a car that drives a dart.
struct Section {
  Vec2 at{0};
  Vec2 left{0};                  ///< unit, across the street
  std::array<double, 2> road{};  ///< to the kerb on the car's left and right
  std::uint32_t segment = 0;     ///< the one that leads on from here, or at the end of a dart the one that led here
  Dart dart = 0;
};

/// The stations of a course in order. One where two darts meet is listed once, with the narrower of its widths.
std::vector<Section> sections_of(const RoadGraph& graph, std::span<const Dart> course);

/// Points of the centre line at equal steps of about `spacing` metres, short of its end, each with the index of the
/// section before it.
std::vector<std::pair<Vec2, size_t>> evenly_spaced(std::span<const Section> sections, double spacing);

/// One of the files of cars that a street holds side by side, counted from the kerb.
struct File {
  int index = 0;
  int count = 1;  ///< in both directions
};
File lane_of(const RoadGraph& graph, Dart dart, int lane);

/// How far to the left of the centre line a file runs. Where the street is too narrow, files overlap.
double offset_of(const RoadGraph& graph, const Section& section, File file);

/// The line on the road surface that lies `offset(section)` to the left of each section.
Polyline trace(const RoadGraph& graph, std::span<const Section> sections,
               const std::function<double(const Section&)>& offset);

/// A lane from one end of a course to the other, which moves over where the street loses that lane.
Polyline trace_lane(const RoadGraph& graph, std::span<const Dart> course, int lane);

/// The distances along a traced course between which a car is clear of dead ends and the barrier: the stretch that
/// holds the distance `around`, or with none given the longest. Empty if there is no such stretch.
struct Stretch {
  double from = 0;
  double to = 0;

  [[nodiscard]] double length() const { return to - from; }
};
Stretch usable_stretch(const RoadGraph& graph, std::span<const Dart> course, const Polyline& line,
                       std::optional<double> around = std::nullopt);

/// Which one-way streets a course may use.
enum class Flow : std::uint8_t { With, Against, Any };

/// The dart that carries on from `dart` as the same street would.
std::optional<Dart> straight_on(const RoadGraph& graph, Dart dart, Flow flow);

/// `start`, and the darts straight on from it until the course is `length` metres long or the street ends.
Course follow(const RoadGraph& graph, Dart start, double length, Flow flow);

Course reversed(Course course);

}  // namespace bitumen

#include "runtime/viewer/overlay.hpp"

#include <fmt/core.h>

namespace bitumen::viewer {
namespace {

constexpr float kSolidReach = 70;  // metres from the eye, as are the next two
constexpr float kLaneReach = 400;
constexpr float kNameReach = 60;
constexpr float kMarkerHeight = 2;

constexpr Rgba kRoadColour = colours::kGreen;
constexpr Rgba kSolidColour = colours::kRed;
constexpr Rgba kLaneColour = colours::kBlue;
constexpr Rgba kRaceColour = colours::kGold;
constexpr Rgba kMarkerColour{255, 110, 240, 255};
constexpr Rgba kBodyColour = colours::kWhite;

/// A line is drawn a little toward the eye, so that the surface that it lies on does not hide it.
void add_line(Frame& frame, glm::vec3 from, glm::vec3 to, Rgba colour) {
  constexpr float kShareNearer = 0.01;
  for (const glm::vec3 end : {from, to})
    frame.lines.push_back({mix(end, frame.view.eye, kShareNearer), kSpotCentre, colour});
}

void add_arrow(Frame& frame, glm::vec3 from, glm::vec3 to, Rgba colour) {
  const glm::vec3 back = sim::unit(from - to) * 0.8F;
  const glm::vec3 aside = cross(back, kUp) / 2.F;
  add_line(frame, from, to, colour);
  add_line(frame, to + back + aside, to, colour);
  add_line(frame, to + back - aside, to, colour);
}

template <class Points>
void add_path(Frame& frame, const Points& points, Rgba colour) {
  constexpr glm::vec3 kLift{0, 0.15, 0};
  for (size_t i = 1; i < points.size(); ++i) {
    const glm::vec3 from = points[i - 1];
    const glm::vec3 to = points[i];
    if (distance(from, frame.view.eye) > kLaneReach + frame.view.altitude + distance(from, to)) continue;
    add_arrow(frame, from + kLift, to + kLift, colour);
  }
}

void add_body(Frame& frame, const sim::Body& body) {
  const auto corner = [&](int bits) {
    return body.pose.to_world(mix(body.low, body.high, glm::bvec3(bits & 1, bits & 2, bits & 4)));
  };
  for (int bits = 0; bits < 8; ++bits) {
    for (const int axis : {1, 2, 4}) {
      if ((bits & axis) == 0) add_line(frame, corner(bits), corner(bits | axis), kBodyColour);
    }
  }
}

bool is_marker(const Asset::Node& node) { return !node.mesh && node.children.empty(); }

}  // namespace

void add_overlay(Frame& frame, const sim::World& world) {
  const sim::Level& level = world.level();
  level.solids.each_in(sim::Bounds::around(frame.view.eye, kSolidReach), [&](const sim::Solids::Face& face, size_t) {
    const Rgba colour = faded(face.surface == Surface::Road ? kRoadColour : kSolidColour, 0.4);
    for (size_t i = 0; i < 3; ++i) add_line(frame, face.corners[i], face.corners[(i + 1) % 3], colour);
  });
  for (const Lane& lane : level.lanes.lanes) add_path(frame, lane.path, kLaneColour);
  if (level.race) add_path(frame, level.race->points(), kRaceColour);
  for (const Asset::Node& node : level.asset.nodes) {
    const glm::vec3 foot = node.marker.position;
    if (!is_marker(node) || distance(foot, frame.view.eye) > kLaneReach) continue;
    const glm::vec3 head = foot + kUp * kMarkerHeight;
    add_line(frame, foot, head, kMarkerColour);
    add_arrow(frame, head, head + sim::unit(node.marker.forward) * kMarkerHeight, kMarkerColour);
  }
  for (const sim::Car& car : world.cars()) add_body(frame, car.body);
  for (const sim::LooseProp& prop : world.loose_props()) add_body(frame, prop.body);
}

void paint_overlay(const Painter& painter, const sim::Level& level, const View& view) {
  const Rect sheet = painter.sheet();
  const glm::mat4 to_clip = view.to_clip(sheet.size.x / sheet.size.y);
  for (const Asset::Node& node : level.asset.nodes) {
    const glm::vec3 offset = glm::vec3(node.marker.position) + kUp * kMarkerHeight - view.eye;
    const glm::vec4 clip = to_clip * glm::vec4(offset, 1);
    if (!is_marker(node) || length(offset) > kNameReach || clip.w <= 0) continue;
    painter.text(sheet.at(glm::vec2(clip.x, -clip.y) / clip.w / 2.F + 0.5F), node.marker.name,
                 {.size = 16, .anchor = {0.5, 1}});
  }
  constexpr std::array<std::pair<std::string_view, Rgba>, 6> kKey{{{"Solid road", kRoadColour},
                                                                   {"Other solids", kSolidColour},
                                                                   {"Lanes", kLaneColour},
                                                                   {"Race path", kRaceColour},
                                                                   {"Markers", kMarkerColour},
                                                                   {"Bodies", kBodyColour}}};
  painter.box({{20, 20}, {230, 178}}, colours::kPanel, 8);
  glm::vec2 place(32, 28);
  for (const auto& [label, colour] : kKey) {
    painter.text(place, label, {.colour = colour});
    place.y += 23;
  }
  painter.text(place, fmt::format("Eye {:.1f},{:.1f},{:.1f}", view.eye.x, view.eye.y, view.eye.z), {});
}

}  // namespace bitumen::viewer

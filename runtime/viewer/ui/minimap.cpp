#include "runtime/viewer/ui/minimap.hpp"

#include <algorithm>

namespace bitumen::viewer {
namespace {

constexpr float kMetresAcross = 380;
constexpr Rgba kStreetColour{150, 158, 172, 255};
constexpr Rgba kBackStreetColour{88, 95, 108, 255};

glm::vec2 plan(glm::vec3 point) { return {point.x, point.z}; }

struct Chart {
  const Painter& painter;
  Rect area;
  glm::vec2 centre;
  glm::mat2 turn;

  [[nodiscard]] glm::vec2 place(glm::vec3 point) const {
    return area.at({0.5, 0.62}) + turn * (plan(point) - centre) * (area.size.x / kMetresAcross);
  }

  template <class Points>
  void trace(const Points& points, float width, Rgba colour) const {
    std::vector<glm::vec2> run;
    const auto finish = [&] {
      if (!run.empty()) painter.line(run, width, colour);
      run.clear();
    };
    for (size_t i = 1; i < points.size(); ++i) {
      const glm::vec2 from = plan(points[i - 1]);
      const glm::vec2 to = plan(points[i]);
      if (distance(glm::clamp(centre, min(from, to), max(from, to)), centre) > kMetresAcross) {
        finish();
        continue;
      }
      if (run.empty()) run.push_back(place(points[i - 1]));
      run.push_back(place(points[i]));
    }
    finish();
  }
};

void paint_cars(const Chart& chart, const sim::World& world) {
  constexpr float kBlip = 4.5;
  for (const sim::Car& car : world.cars()) {
    const glm::vec2 place = chart.place(car.body.pose.position);
    if (car.role == sim::Role::Traffic) chart.painter.disc(place, kBlip / 2, colours::kWhite);
    if (car.role != sim::Role::Rival && car.role != sim::Role::Police) continue;
    // Those beyond the edge wait there, to show the way.
    chart.painter.disc(glm::clamp(place, chart.area.corner + kBlip, chart.area.at({1, 1}) - kBlip), kBlip,
                       car.role == sim::Role::Rival ? colours::kRed : colours::kBlue);
  }
  const sim::Pose& pose = world.player().body.pose;
  const glm::vec2 nose = chart.turn * plan(sim::unit(sim::flat(pose.forward())));
  chart.painter.arrow(chart.place(pose.position), nose * 11.F, colours::kInk);
  chart.painter.arrow(chart.place(pose.position), nose * 7.5F, colours::kWhite);
}

}  // namespace

void paint_minimap(const Painter& painter, const Rect& area, const sim::World& world, glm::vec3 ahead) {
  constexpr float kRim = 4;
  const float bearing = std::atan2(ahead.x, -ahead.z);
  const Chart chart{painter, area, plan(world.player().body.pose.position),
                    glm::mat2(std::cos(bearing), -std::sin(bearing), std::sin(bearing), std::cos(bearing))};
  painter.box({area.corner - kRim, area.size + 2 * kRim}, colours::kPanel, 2 * kRim);
  painter.clip(area);
  for (const Lane& lane : world.level().lanes.lanes) {
    if (lane.use != LaneUse::Street) chart.trace(lane.path, 2, kBackStreetColour);
  }
  for (const Lane& lane : world.level().lanes.lanes) {
    if (lane.use == LaneUse::Street) chart.trace(lane.path, 3.5, kStreetColour);
  }
  if (const auto& race = world.level().race) chart.trace(race->points(), 2.5, colours::kGold);
  for (const sim::Pickup& pickup : world.pickups()) {
    painter.disc(chart.place(pickup.position), pickup.is_can ? 4 : 2.5F,
                 pickup.is_can ? colours::kGreen : colours::kBlue);
  }
  paint_cars(chart, world);
  painter.unclip();
}

}  // namespace bitumen::viewer

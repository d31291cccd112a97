#include "runtime/sim/course.hpp"

#include <algorithm>

#include "runtime/sim/level.hpp"

namespace bitumen::sim {
namespace {

constexpr float kWidestRoom = 7;
constexpr float kProbeSpacing = 0.5F;
constexpr float kBumperHeight = 0.5F;
constexpr float kBendReach = 4;
constexpr float kCrestReach = 8;

/// Metres from `start` along `way` until a wall, a parked car or the edge of the road.
float room_beside(const Level& level, glm::vec3 start, glm::vec3 way) {
  constexpr glm::vec3 kParkedReach{1.1F, 2, 3.2F};
  const glm::vec3 lift = kUp * kBumperHeight;
  std::vector<Pose> parked;
  level.prop_grid.each_in(Bounds::around(start, kWidestRoom + kParkedReach.z), [&](size_t index) {
    if (level.props[index].kind == PropKind::ParkedCar) parked.push_back(level.props[index].pose);
  });
  glm::vec3 last = start;
  float room = 0;
  for (; room < kWidestRoom; room += kProbeSpacing) {
    const glm::vec3 next = last + way * kProbeSpacing;
    const auto ground = level.solids.cast(next + lift, next - lift);
    const auto covers = [&](const Pose& car) { return all(lessThan(abs(car.to_local(next)), kParkedReach)); };
    if (!ground || ground->surface != Surface::Road || std::ranges::any_of(parked, covers)) break;
    last = ground->point;
  }
  const auto wall =
      nearer(level.solids.cast(start + lift, last + lift), level.structures.cast(start + lift, last + lift));
  return wall ? wall->distance : room;
}

Course::Station station_at(const Route& route, float metres) {
  const glm::vec3 here = route.at(metres);
  const glm::vec3 in = unit(flat(here - route.at(metres - kBendReach)));
  const glm::vec3 out = unit(flat(route.at(metres + kBendReach) - here));
  const float hump = 2 * here.y - route.at(metres - kCrestReach).y - route.at(metres + kCrestReach).y;
  return {.bend = std::atan2(-cross(in, out).y, dot(in, out)) / kBendReach,
          .crest = hump / (kCrestReach * kCrestReach)};
}

Course::Room room_at(const Level& level, const Route& route, size_t station) {
  const Pose pose = route.pose_at(static_cast<float>(station) * Course::kSpacing);
  return {room_beside(level, pose.position, -pose.right()), room_beside(level, pose.position, pose.right())};
}

size_t nearest_station(const Course& course, float metres) {
  const Route& route = course.route;
  if (route.closed()) metres -= std::floor(metres / route.length()) * route.length();
  return std::min(static_cast<size_t>(std::max(metres / Course::kSpacing + 0.5F, 0.0F)), course.stations.size() - 1);
}

}  // namespace

Course::Course(Route way)
    : route(std::move(way)), stations(static_cast<size_t>(route.length() / kSpacing) + 1), rooms(stations.size()) {
  for (size_t i = 0; i < stations.size(); ++i) stations[i] = station_at(route, static_cast<float>(i) * kSpacing);
}

const Course::Station& Course::station(float metres) const { return stations[nearest_station(*this, metres)]; }

Course::Room Course::room(const Level& level, float metres) const {
  const size_t index = nearest_station(*this, metres);
  std::optional<Room>& known = rooms[index];
  return known ? *known : known.emplace(room_at(level, route, index));
}

Course survey(const Level& level, Route route) {
  Course course(std::move(route));
  for (size_t i = 0; i < course.rooms.size(); ++i) course.rooms[i] = room_at(level, course.route, i);
  return course;
}

}  // namespace bitumen::sim

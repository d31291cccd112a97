#include "runtime/sim/rivals.hpp"

#include <algorithm>
#include <stdexcept>

#include "runtime/sim/drivers.hpp"
#include "runtime/sim/jumps.hpp"

namespace bitumen::sim {

const Course& loop_of(const World& world) {
  const std::optional<Course>& course = world.level().race_course;
  if (!course) throw std::logic_error("the level has no loop");
  return *course;
}

void place_on_loop(World& world, BodyId id, float metres, float aside, float speed) {
  constexpr float kHalfWidth = 1.2F;
  const Course& loop = loop_of(world);
  metres = std::max(metres, clear_of_jumps(loop, metres));
  const Course::Room room = loop.room(world.level(), metres);
  aside = std::clamp(aside, std::min(0.0F, kHalfWidth - room.left), std::max(0.0F, room.right - kHalfWidth));
  Pose pose = loop.route.pose_at(metres);
  pose.position = pose.to_world({aside, 0, 0});
  world.place(id, pose, speed);
  world.edit_car(id)->race_metres = metres;
}

Car& add_rival(World& world, size_t number, float daring, float metres, float aside) {
  constexpr size_t kModelStride = 7;
  Car& rival = world.add_car(world.fleet().pick(kModelStride * number), Role::Rival, {},
                             std::make_unique<CourseDriver>(loop_of(world), daring));
  place_on_loop(world, rival.body.id, metres, aside);
  return rival;
}

}  // namespace bitumen::sim

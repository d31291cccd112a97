#include "runtime/sim/overtaking.hpp"

#include <algorithm>
#include <limits>

#include "runtime/sim/handling.hpp"
#include "runtime/sim/tactics.hpp"

namespace bitumen::sim {
namespace {

constexpr float kKerbRoom = 0.5F;
constexpr float kLineSpacing = 0.5F;
constexpr int kLinesEachSide = 12;

constexpr float kShovingSpeed = 5;

/// Another car, in the frame of the course.
struct Obstacle {
  float gap;          ///< from bumper to bumper
  float left, right;  ///< the offsets at which it will be hit
  float speed;        ///< the most at which there is still time to brake for it
};

std::vector<Obstacle> obstacles_of(const World& world, const Car& car, const Course& course, float metres, float sight,
                                   Manners manners) {
  constexpr float kLongestGuess = 1.5F;
  constexpr float kBesideRoad = 25;
  constexpr float kFollowingGap = 4;
  std::vector<Obstacle> obstacles;
  for (const Car& other : world.cars()) {
    const Body& body = other.body;
    if (&other == &car || body.ghost || distance(body.pose.position, car.body.pose.position) > sight) continue;
    const float along = course.route.nearest(body.pose.position, metres - 2 * body.radius(), metres + sight);
    const Pose frame = course.route.pose_at(along);
    const glm::vec3 place = frame.to_local(body.pose.position);
    const glm::mat3 turn = mat3_cast(conjugate(frame.rotation) * body.pose.rotation);
    const glm::vec3 half = abs(turn[0]) * body.high.x + abs(turn[2]) * body.high.z;
    const float ahead = along - metres - place.z;
    if (ahead < -half.z || length(place) > kBesideRoad || std::abs(place.y) > kOtherStorey) continue;

    const float gap = ahead - half.z + car.body.low.z;
    const float pace = dot(body.velocity, frame.forward());
    const float seconds = std::clamp(gap / std::max(car.body.speed() - pace, 1.0F), 0.0F, kLongestGuess);
    const float drift = dot(body.velocity, frame.right()) * seconds;
    const float reach = half.x + car.body.high.x + manners.elbow_room;
    const bool queues =
        manners.queues && other.role == Role::Traffic && body.held && !body.disturbed && turn[2].z > 0 && gap > 0;
    const float barge = other.role == Role::Rival ? manners.barge : 0;
    const float speed = pace + barge + std::sqrt(2 * manners.braking * kBraking * std::max(0.0F, gap - kFollowingGap));
    obstacles.push_back({gap, place.x + std::min(drift, 0.0F) - reach, place.x + std::max(drift, 0.0F) + reach,
                         queues ? speed : std::max(speed, kShovingSpeed)});
  }
  return obstacles;
}

/// The least and greatest offsets that stay on the road for `ahead` metres. The route itself always counts.
std::pair<float, float> room_ahead(const Level& level, const Course& course, const Car& car, float metres,
                                   float ahead) {
  float left = std::numeric_limits<float>::max();
  float right = left;
  for (int i = 0; static_cast<float>(i) * Course::kSpacing < ahead; ++i) {
    const Course::Room room = course.room(level, metres + static_cast<float>(i) * Course::kSpacing);
    left = std::min(left, room.left);
    right = std::min(right, room.right);
  }
  const float margin = car.body.high.x + kKerbRoom;
  const float middle = (right - left) / 2;
  return left + right < 2 * margin ? std::pair(0.0F, 0.0F)
                                   : std::pair(std::min(margin - left, middle), std::max(right - margin, middle));
}

}  // namespace

Line choose_line(const World& world, const Car& car, const Course& course, float metres, float offset,
                 Manners manners) {
  // What a metre of offset, and a metre of swerving, are worth in speed.
  constexpr float kOffsetCost = 0.3F;
  constexpr float kSwerveCost = 0.25F;
  constexpr float kSwerveSpeed = 4;
  constexpr float kHeadroom = 15;
  constexpr float kSwapCost = 2;
  constexpr float kLeastSight = 25;
  constexpr float kSightSeconds = 2.2F;
  constexpr float kLeastRoomAhead = 8;
  constexpr float kRoomAheadSeconds = 0.7F;
  const float speed = car.body.speed();
  const float sight = kLeastSight + kSightSeconds * speed;
  const std::vector<Obstacle> obstacles = obstacles_of(world, car, course, metres, sight, manners);
  const Lures lures(world, car, course, metres, sight);
  const auto [least, most] =
      room_ahead(world.level(), course, car, metres, kLeastRoomAhead + kRoomAheadSeconds * speed);
  const float now = course.route.pose_at(metres).to_local(car.body.pose.position).x;

  Line best;
  float best_worth = std::numeric_limits<float>::lowest();
  for (int index = -kLinesEachSide; index <= kLinesEachSide; ++index) {
    Line line{std::clamp(static_cast<float>(index) * kLineSpacing, least, most), speed + kHeadroom};
    float prospect = line.speed;
    for (const Obstacle& obstacle : obstacles) {
      // The line is reached only after a while, and what lies between counts until then.
      const float reach = kSwerveSpeed * std::max(obstacle.gap, 0.0F) / std::max(speed, kShovingSpeed);
      const float there = now + std::clamp(line.offset - now, -reach, reach);
      const bool crosses =
          std::max(there, line.offset) > obstacle.left && std::min(there, line.offset) < obstacle.right;
      if (!crosses) continue;
      line.speed = std::min(line.speed, obstacle.speed);
      const bool ends_in_it = line.offset > obstacle.left && line.offset < obstacle.right;
      const bool swaps_side =
          (2 * now < obstacle.left + obstacle.right) != (2 * line.offset < obstacle.left + obstacle.right);
      prospect = std::min(prospect, obstacle.speed - (ends_in_it ? kShovingSpeed : 0) - (swaps_side ? kSwapCost : 0));
    }
    prospect += lures.worth_at(line.offset);
    const float worth = prospect - kOffsetCost * std::abs(line.offset) - kSwerveCost * std::abs(line.offset - offset);
    if (worth <= best_worth) continue;
    best_worth = worth;
    best = line;
  }

  return best;
}

}  // namespace bitumen::sim

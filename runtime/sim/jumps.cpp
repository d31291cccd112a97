#include "runtime/sim/jumps.hpp"

#include <algorithm>

#include "runtime/ride/cart.hpp"
#include "runtime/sim/handling.hpp"

namespace bitumen::sim {
namespace {

constexpr int kFastestTakeOff = 55;  // metres a second
constexpr float kJumpRunUp = 50;
constexpr float kCarLength = 5;

/// How far `metres` is past the jump's lip, by the nearer way round.
float past_lip(const Course& course, const Course::Jump& jump, float metres) {
  return std::remainder(metres - jump.lip, course.route.length());
}

/// The metres that a car flies until it comes down to the road, or in the gap to the height of the far side.
float flight_of(const Level& level, const Route& route, const Course::Jump& jump, float speed) {
  constexpr float kLongest = 500;
  const glm::vec3 lip = route.at(jump.lip);
  // The springs take some of the last and steepest part of a ramp.
  const glm::vec3 way = unit(lip - route.at(jump.lip - kCarLength / 2));
  const float climb = way.y * speed + (level.ride ? static_cast<float>(tracks::kLaunchSpeed) : 0);
  for (float metres = 1;; ++metres) {
    const float seconds = metres / (length(flat(way)) * speed + 1e-3F);
    const float height = lip.y + (climb - kGravity * seconds / 2) * seconds;
    const bool falling = kGravity * seconds > climb;
    if (metres > kLongest || (falling && height < route.at(jump.lip + std::max(metres, jump.gap)).y)) return metres;
  }
}

/// Whether a cautious driver who lands at `speed` can still make the bends beyond.
bool lands_in_time(const Course& course, const Course::Jump& jump, float flight, float speed) {
  constexpr float kCaution = 0.5F;
  const float stopping = speed * speed / (2 * kCaution * kBraking);
  for (float metres = 0; metres < flight + kCarLength + stopping; metres += Course::kSpacing) {
    const float left = speed * speed - 2 * kCaution * kBraking * std::max(0.0F, metres - flight - kCarLength);
    const float grip = metres < flight ? kCaution / 10 : kCaution;
    if (left * std::abs(course.station(jump.lip + metres).bend) > grip * kCornering) return false;
  }
  return true;
}

Course::Jump measure_jump(const Level& level, const Course& course, glm::vec3 lip, glm::vec3 far_side) {
  constexpr float kSpare = 2;  // metres a second
  Course::Jump jump{.lip = course.route.nearest(lip), .gap = distance(lip, far_side)};
  for (int whole = kFastestTakeOff; whole > 0; --whole) {
    const auto speed = static_cast<float>(whole);
    const float flight = flight_of(level, course.route, jump, speed);
    jump.reach = std::max({jump.reach, flight, jump.gap});
    if (flight >= jump.gap + kCarLength || whole == kFastestTakeOff) jump.slowest = speed + kSpare;
    if (jump.fastest == 0 && lands_in_time(course, jump, flight, speed)) jump.fastest = speed;
  }
  jump.fastest = std::max(jump.fastest, jump.slowest);
  return jump;
}

}  // namespace

void survey_jumps(const Level& level, Course& course) {
  const std::vector<size_t>& children = level.find_node("RacePath")->children;
  const auto marker = [&](size_t child) { return level.asset.nodes[children[child % children.size()]].marker; };
  for (size_t child = 0; child < children.size(); ++child) {
    if (!marker(child).jump) continue;
    course.jumps.push_back(measure_jump(level, course, marker(child).position, marker(child + 1).position));
  }
  for (const Course::Jump& jump : course.jumps) {
    const Course::Room ramp = course.room(level, jump.lip - kCarLength);
    for (size_t index = 0; index < course.stations.size(); ++index) {
      const float past = past_lip(course, jump, static_cast<float>(index) * Course::kSpacing);
      if (past < -2 * kCarLength || past > jump.gap + 2 * kCarLength) continue;
      course.stations[index].crest = 0;
      course.rooms[index] = ramp;
    }
  }
}

float speed_for_jumps(const Course& course, float metres, float speed) {
  constexpr float kEarlyBraking = 0.4F * kBraking;
  for (const Course::Jump& jump : course.jumps) {
    const float before = -past_lip(course, jump, metres);
    if (before < -jump.gap) continue;
    speed = std::min(
        speed, std::sqrt(jump.fastest * jump.fastest + 2 * kEarlyBraking * std::max(0.0F, before - 2 * kCarLength)));
    const bool is_straight = std::abs(course.station(metres).bend) * jump.slowest * jump.slowest < kCornering / 2;
    if (before < kJumpRunUp / 2 && is_straight) speed = std::max(speed, jump.slowest);
  }
  return speed;
}

float before_flight(const Course& course, float metres) {
  for (const Course::Jump& jump : course.jumps) {
    const float past = past_lip(course, jump, metres);
    const float share = (past + kJumpRunUp) / (jump.reach + kJumpRunUp);
    if (share > 0 && share < 1) return metres - past + glm::mix(-kJumpRunUp, -kCarLength, share);
  }
  return metres;
}

float clear_of_jumps(const Course& course, float metres) {
  for (const Course::Jump& jump : course.jumps) {
    const float past = past_lip(course, jump, metres);
    const float far_side = jump.gap + kCarLength;
    if (past > -kJumpRunUp && past < far_side) return metres - past + (past < 0 ? -kJumpRunUp : far_side);
  }
  return metres;
}

}  // namespace bitumen::sim

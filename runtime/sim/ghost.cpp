#include "runtime/sim/ghost.hpp"

#include <algorithm>
#include <utility>

#include "runtime/sim/car_state.hpp"

namespace bitumen::sim {

Ghost::Ghost(const World& world, std::optional<Lap> best) : best_(std::move(best)), seconds_(world.seconds()) {
  begin_lap(world);
}

void Ghost::begin_lap(const World& world) {
  lap_ = {world.player().model, 0, {save_car(world.player())}};
  car_.reset();
  drive();
}

void Ghost::drive() {
  const size_t state = lap_.steps / Lap::kStepsPerState;
  const size_t since = lap_.steps % Lap::kStepsPerState;
  if (!best_ || state + 1 >= best_->states.size()) {
    car_.reset();
    return;
  }
  const std::optional<Pose> last = car_ ? std::optional(car_->body.pose) : std::nullopt;
  if (since == 0 || !car_) {
    Car next{.model = best_->model};
    restore_car(best_->states[state + 1], next);
    restore_car(best_->states[state], car_.emplace(Car{.model = best_->model, .role = Role::Player}));
    from_ = car_->body.pose;
    // A reset is a jump, not a slide.
    to_ = next.resets == car_->resets ? next.body.pose : from_;
  }
  car_->body.pose = blend(from_, to_, static_cast<float>(since) / Lap::kStepsPerState);
  car_->body.last_pose = last.value_or(car_->body.pose);
}

bool Ghost::notice(const World& world) {
  if (std::exchange(seconds_, world.seconds()) == world.seconds()) return false;
  const bool has_room = lap_.states.size() < Lap::kMostStates;
  if (++lap_.steps % Lap::kStepsPerState == 0 && has_room) lap_.states.push_back(save_car(world.player()));
  if (std::ranges::count(world.events(), EventKind::Lap, &Event::kind) == 0) {
    drive();
    return false;
  }
  const bool is_best = has_room && (!best_ || lap_.steps < best_->steps);
  if (is_best) best_ = std::move(lap_);
  begin_lap(world);
  return is_best;
}

}  // namespace bitumen::sim

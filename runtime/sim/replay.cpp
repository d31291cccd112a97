#include "runtime/sim/replay.hpp"

#include "runtime/sim/car_state.hpp"

namespace bitumen::sim {

void Tape::step(Game& game, const Controls& controls) {
  Car& player = game.world().edit_player();
  const bool has_state = step_ % Replay::kStepsPerState == 0;
  if (replaying()) {
    const std::string& state = replay_.states[step_ / Replay::kStepsPerState];
    if (has_state && save_car(player) != state) {
      restore_car(state, player);
      ++corrections_;
    }
    game.step(replay_.controls[step_++]);
    return;
  }
  if (game.outcome() == Outcome::Playing && step_ < Replay::kMostSteps) {
    if (has_state) replay_.states.push_back(save_car(player));
    replay_.controls.push_back(controls);
    ++step_;
  }
  game.step(controls);
}

}  // namespace bitumen::sim

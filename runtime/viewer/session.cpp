#include "runtime/viewer/session.hpp"

#include "runtime/sim/race.hpp"
#include "runtime/viewer/overlay.hpp"

namespace bitumen::viewer {

Session::Session(std::shared_ptr<Stage> stage, const sim::Fleet& fleet, Garage& garage, sim::Replay replay)
    : stage_(std::move(stage)),
      tape_(std::move(replay)),
      game_(stage_->level(), fleet, tape_.replay().settings),
      cast_(garage) {
  // Making a mesh in mid-game would drop a frame.
  for (const sim::CarModel& model : fleet.models) garage.whole(model);
  if (dynamic_cast<const sim::Race*>(&game_.mode()) != nullptr) ghost_.emplace(game_.world(), std::nullopt);
  hud_.show_replay(tape_.replaying());
  if (const auto* ride = dynamic_cast<const sim::Ride*>(&game_.mode())) {
    hud_.show_ride(ride_.emplace(*ride, stage_->level().folder).poster());
  }
  advance(0, {});
}

void Session::step(const sim::Controls& controls) {
  constexpr float kHardestHit = 25;     // metres a second
  constexpr float kHeaviestFall = 200;  // tonnes
  const bool was_playing = game_.outcome() == sim::Outcome::Playing && !tape_.replaying();
  tape_.step(game_, controls);
  const sim::World& world = game_.world();
  effects_.notice(world);
  spray_battlefield(effects_, world);
  raise_dust(effects_, world);
  hud_.notice(game_);
  hud_.show_replay(tape_.replaying());
  sounds_.notice(world);
  if (ride_) ride_->notice(effects_, sounds_, camera_);
  for (const sim::Event& event : world.events()) {
    if (event.car != world.player().body.id) continue;
    if (event.kind == sim::EventKind::Impact) camera_.shake(sim::ramp(event.strength, 0, kHardestHit));
    if (event.kind == sim::EventKind::Entered && event.damage > 0) camera_.shake(1);
    if (event.kind == sim::EventKind::Collapse) camera_.shake(sim::ramp(event.strength, 0, kHeaviestFall));
    if (event.kind == sim::EventKind::Reset) camera_.cut();
  }
  if (ghost_ && ghost_->notice(world) && was_playing && on_best_lap) on_best_lap(*ghost_->best());
  if (on_step) on_step(world);
  if (on_end && was_playing && game_.outcome() != sim::Outcome::Playing) on_end();
}

Sounds Session::advance(float real_seconds, const std::optional<sim::Controls>& controls) {
  sounds_.bangs.clear();
  share_ += real_seconds * game_.world().time_scale() / sim::kStep;
  while (share_ >= 1) {
    step(controls ? *controls : game_.autopilot());
    --share_;
  }
  hud_.age(real_seconds);
  stage_->level().solids.prepare(player_pose().position);
  camera_.follow(game_.world().player(), player_pose(), stage_->level().solids, real_seconds,
                 ride_ ? std::optional(ride_->aim(share_, real_seconds)) : std::nullopt, &game_.world().demolition());
  return sounds_;
}

void Session::take_over_from(const Session& earlier) {
  constexpr float kAbove = 1.5;  // metres in which to look for the ground, which may have moved
  constexpr float kBelow = 8;
  camera_ = earlier.camera_;
  if (game_.countdown() > 0) {
    camera_.cut();
    return;
  }
  const sim::Car& was = earlier.game_.world().player();
  const glm::vec3 place = was.body.pose.position;
  if (const auto ground = stage_->level().solids.cast(place + kUp * kAbove, place - kUp * kBelow)) {
    sim::World& world = game_.world();
    world.place(world.player().body.id, sim::facing(ground->point, was.body.pose.forward()), was.forward_speed());
  }
}

Frame Session::frame(const View& view, bool overlay) {
  Frame frame{.view = view, .seconds = static_cast<float>(game_.world().seconds())};
  for (const Setting* setting : stage_->settings(view)) {
    frame.sceneries.push_back(&setting->scenery);
    setting->lamps.add_to(frame, game_.world());
  }
  ruins_.add_to(frame, game_.world(), share_);
  cast_.add_to(frame, game_.world(), share_);
  gates_.add_to(frame, game_.status().gates);
  if (ghost_ && ghost_->car()) cast_.add_ghost(frame, *ghost_->car(), game_.world().player(), share_);
  add_battlefield(frame, battle_meshes_, game_.world(), share_);
  effects_.add_to(frame, share_);
  if (ride_) ride_->add_to(frame);
  if (overlay) add_overlay(frame, game_.world());
  return frame;
}

}  // namespace bitumen::viewer

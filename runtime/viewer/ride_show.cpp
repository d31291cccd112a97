#include "runtime/viewer/ride_show.hpp"

#include "runtime/viewer/shapes.hpp"

namespace bitumen::viewer {
namespace {

constexpr Spray kCoinGlitter{{255, 214, 70, 255}, {0.1, 0.03}, 0.5, 4, -4, 1};

/// It stands on its edge.
Mesh coin_mesh() {
  constexpr int kSides = 18;
  Bench bench({{.colour = {0.8, 0.42, 0.01, 1}, .emissive = {0.2, 0.09, 0}, .roughness = 0.35},
               {.colour = {1, 0.68, 0.05, 1}, .emissive = {0.45, 0.27, 0.01}, .roughness = 0.3}});
  bench.add(shape_of({0, kSides, {0, 0, -0.07}, {0, 0, 0.07}, 0.6, 0.6}));
  bench.add(shape_of({1, kSides, {0, 0, -0.1}, {0, 0, 0.1}, 0.46, 0.46}));
  bench.add(shape_of({0, 4, {0, 0, -0.12}, {0, 0, 0.12}, 0.14, 0.14}));
  return bench.mesh();
}

/// A pure tone, some semitones above the C that is two octaves over middle C.
Bang chime(int semitones, float loudness, float seconds) {
  constexpr float kHighC = 1046.5;
  return {loudness, seconds, kHighC * std::exp2(static_cast<float>(semitones) / 12), 0};
}

}  // namespace

RideShow::RideShow(const sim::Ride& ride, const std::filesystem::path& folder)
    : ride_(ride), coin_(coin_mesh()), last_(ride.cart().motion()), taken_(ride.taken()) {
  const std::filesystem::path poster = folder / tracks::kLoadingFile;
  if (exists(poster)) poster_ = make_texture(read_picture(poster), Decoding::None);
}

void RideShow::notice(Effects& effects, Sounds& sounds, Camera& camera) {
  constexpr double kJointMetres = 4;
  constexpr float kHardestLanding = 25;  // metres a second
  const tracks::Motion& motion = ride_.cart().motion();
  sounds.din.engine = 0;
  if (!motion.airborne && std::floor(motion.metres / kJointMetres) != std::floor(last_.metres / kJointMetres)) {
    sounds.bangs.push_back({0.07, 0.02, 240});
  }
  if (last_.airborne && !motion.airborne) {
    const float force = sim::ramp(static_cast<float>(-last_.climb), 0, kHardestLanding);
    sounds.bangs.push_back({force, 0.12, 80});
    camera.shake(force);
  }
  if (motion.metres != last_.metres) notice_pads(sounds);
  notice_coins(effects, sounds);
  if (motion.phase == tracks::Phase::Braking || motion.phase == tracks::Phase::Parked) {
    const tracks::Spot stop = ride_.line().at(ride_.plan().waypoints.back().metres);
    fireworks_.step(sim::facing(stop.position, stop.ahead()), effects, sounds);
  }
  last_ = motion;
}

void RideShow::notice_pads(Sounds& sounds) const {
  for (const tracks::Waypoint& waypoint : ride_.cart().passed()) {
    if (waypoint.cue == tracks::Cue::Boost) sounds.bangs.push_back({0.35, 0.45, 55});
    if (waypoint.cue == tracks::Cue::Jump) sounds.bangs.push_back({0.35, 0.2, 150, 0.3});
    if (waypoint.cue == tracks::Cue::Spin) sounds.bangs.push_back({0.3, 0.25, 330, 0.1});
    if (waypoint.cue != tracks::Cue::Gate && waypoint.cue != tracks::Cue::End) continue;
    for (const int semitones : {-12, -8, -5}) sounds.bangs.push_back(chime(semitones, 0.2, 0.35));
  }
}

/// Coins in a row play up a scale.
void RideShow::notice_coins(Effects& effects, Sounds& sounds) {
  constexpr std::array kScale = {0, 2, 4, 7, 9, 12};
  for (size_t coin = 0; coin < taken_.size(); ++coin) {
    if (taken_[coin] || !ride_.taken()[coin]) continue;
    taken_[coin] = true;
    const tracks::Motion& motion = ride_.cart().motion();
    const glm::vec3 velocity = ride_.line().at(motion.metres).forward() * motion.speed;
    effects.emit(kCoinGlitter, ride_.plan().coins[coin].position, velocity + kUp * 4.F, 14);
    sounds.bangs.push_back(chime(kScale[coin % kScale.size()], 0.3, 0.1));
  }
}

void RideShow::add_to(Frame& frame) const {
  constexpr float kTurnRate = 3;  // radians a second
  constexpr float kStagger = 0.5;
  for (size_t coin = 0; coin < taken_.size(); ++coin) {
    if (taken_[coin]) continue;
    const float angle = kTurnRate * frame.seconds + kStagger * static_cast<float>(coin);
    frame.actors.push_back(
        {&coin_, {sim::Pose{ride_.plan().coins[coin].position, glm::angleAxis(angle, kUp)}.matrix()}});
  }
}

}  // namespace bitumen::viewer

#include "runtime/viewer/effects.hpp"

namespace bitumen::viewer {
namespace {

constexpr size_t kMostMarks = 3000;
constexpr size_t kMostParticles = 1500;

constexpr Spray kTyreSmoke{{228, 228, 232, 48}, {0.25, 1.15}, 1.2, 0.7, 0.9, 2.5};
constexpr Spray kDust{{176, 156, 116, 70}, {0.3, 1.4}, 1, 0.8, 0.4, 2.5};
constexpr Spray kSteam{{205, 205, 210, 60}, {0.15, 0.8}, 1.3, 0.3, 1.8, 1.5};
constexpr Spray kSoot{{40, 38, 38, 110}, {0.2, 1.1}, 1.6, 0.35, 2, 1.5};
constexpr Spray kGlass{{205, 228, 240, 255}, {0.04, 0.03}, 0.9, 4, -sim::kGravity, 0.4};
constexpr Spray kSparks{{255, 176, 70, 255}, {0.035, 0.015}, 0.7, 6, -sim::kGravity, 0.6, true, 0.03};
constexpr Spray kFlame{{255, 120, 40, 210}, {0.2, 0.06}, 0.13, 0.5, 0, 0, true};
constexpr Spray kFireball{{255, 110, 30, 110}, {0.5, 2}, 0.9, 13, 5, 3.5, true};

void add_quad(std::vector<FlatVertex>& triangles, const std::array<FlatVertex, 4>& corners) {
  for (const int corner : {0, 1, 2, 2, 1, 3}) triangles.push_back(corners[corner]);
}

bool is_soft(Surface surface) { return surface == Surface::Grass || surface == Surface::Sand; }

}  // namespace

void add_spot(std::vector<FlatVertex>& triangles, glm::vec3 middle, glm::vec3 aside, glm::vec3 along, Rgba colour) {
  add_quad(triangles, {{{middle - aside - along, {0, 0}, colour},
                        {middle + aside - along, {1, 0}, colour},
                        {middle - aside + along, {0, 1}, colour},
                        {middle + aside + along, {1, 1}, colour}}});
}

float Effects::chance() { return static_cast<float>(random_()) / static_cast<float>(std::minstd_rand::max()); }

void Effects::emit(const Spray& spray, glm::vec3 position, glm::vec3 velocity, float count) {
  for (int left = static_cast<int>(count + chance()); left > 0 && particles_.size() < kMostParticles; --left) {
    const glm::vec3 scatter = glm::vec3{chance(), chance(), chance()} * 2.F - 1.F;
    particles_.push_back({&spray, position, velocity + scatter * spray.scatter, spray.life * (1 - chance() / 2)});
  }
}

void Effects::follow_tyres(const sim::Car& car, Treads& treads) {
  constexpr float kFaintestSkid = 0.1;
  constexpr float kHalfWidth = 0.15;
  constexpr float kAbovePaint = 0.025;
  constexpr float kLongestStep = 3;
  constexpr float kDarkest = 170;
  constexpr float kDustySpeed = 25;
  for (size_t corner = 0; corner < sim::kCorners; ++corner) {
    const sim::Wheel& wheel = car.wheels[corner];
    if (!wheel.grounded) continue;
    if (is_soft(wheel.surface)) {
      emit(kDust, wheel.contact, car.body.velocity / 4.F, sim::ramp(car.body.speed(), 2, kDustySpeed) / 4);
    }
    if (wheel.skid < kFaintestSkid) continue;
    if (!is_soft(wheel.surface)) emit(kTyreSmoke, wheel.contact + kUp * 0.3F, car.body.velocity / 3.F, wheel.skid / 2);
    const glm::vec3 middle = wheel.contact + wheel.normal * kAbovePaint;
    const glm::vec3 aside = sim::unit(cross(car.body.velocity, wheel.normal)) * kHalfWidth;
    const Rgba rubber(12, 12, 14, kDarkest * wheel.skid);
    const Tread tread{{{middle - aside, {0.1, 0.5}, rubber}, {middle + aside, {0.9, 0.5}, rubber}}};
    const auto last = treads_.find({car.body.id, corner});
    if (last != treads_.end() && distance(last->second[0].position, middle) < kLongestStep) {
      marks_.push_back({last->second[0], last->second[1], tread[0], tread[1]});
      if (marks_.size() > kMostMarks) marks_.pop_front();
    }
    treads[{car.body.id, corner}] = tread;
  }
}

void Effects::follow_engine(const sim::Car& car) {
  constexpr float kSteamingDamage = 0.4;
  const sim::Pose& pose = car.body.pose;
  const sim::CarModel& model = *car.model;
  if (car.boost.burning) {
    const glm::vec3 exhaust(model.low.x * 0.55F, model.low.y + 0.08F, model.high.z);
    emit(kFlame, pose.to_world(exhaust), car.body.velocity - pose.forward() * 7.F, 4);
  }
  emit(car.wrecked ? kSoot : kSteam, pose.to_world({0, 0.15, model.low.z * 0.6F}), car.body.velocity * 0.7F,
       car.wrecked ? 0.4F : sim::ramp(car.damage, kSteamingDamage, 1) / 3);
}

void Effects::answer(const sim::Event& event, const sim::World& world) {
  constexpr float kHardestHit = 30;  // metres a second
  const sim::Car* car = world.find_car(event.car);
  const bool is_at_car = car != nullptr && car->body.gap_to(event.position) < car->body.radius();
  const glm::vec3 velocity = (is_at_car ? car->body.velocity * 0.6F : glm::vec3(0)) + kUp * 2.F + event.normal;
  const float force = sim::ramp(event.strength, 2, kHardestHit);
  if (event.kind == sim::EventKind::Impact) {
    emit(kSparks, event.position, velocity, 90 * force);
    emit(kDust, event.position, event.normal, 6 * force);
  }
  if (event.kind == sim::EventKind::Blast) {
    particles_.clear();  // a pile-up leaves no room for more
    emit(kFireball, event.position, velocity, 70);
  }
  if (event.kind == sim::EventKind::Scrape) emit(kSparks, event.position, velocity, 4 * force);
  if (event.kind == sim::EventKind::Smash) emit(kSparks, event.position, velocity, 14);
  if (event.kind == sim::EventKind::Shed) emit(kGlass, event.position, velocity, 16);
}

void Effects::notice(const sim::World& world) {
  for (Particle& particle : particles_) {
    particle.velocity += (kUp * particle.spray->rise - particle.velocity * particle.spray->drag) * sim::kStep;
    particle.position += particle.velocity * sim::kStep;
    particle.age += sim::kStep;
  }
  std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
  Treads treads;
  for (const sim::Car& car : world.cars()) {
    follow_tyres(car, treads);
    follow_engine(car);
  }
  treads_ = std::move(treads);
  for (const sim::Event& event : world.events()) answer(event, world);
}

void Effects::add_to(Frame& frame, float share) const {
  constexpr float kClearOfEye = 3;  // metres, so that smoke does not blind the driver
  for (const auto& mark : marks_) add_quad(frame.veils, mark);
  const glm::mat3 to_world = transpose(glm::mat3(look_along(frame.view.forward)));
  for (const Particle& particle : particles_) {
    const Spray& spray = *particle.spray;
    const float spent = particle.age / particle.life;
    const float radius = glm::mix(spray.radius.x, spray.radius.y, std::sqrt(spent));
    const glm::vec3 middle = particle.position - particle.velocity * sim::kStep * (1 - share);
    glm::vec3 along = to_world[1] * radius;
    glm::vec3 aside = to_world[0] * radius;
    if (spray.streak > 0) {
      along = particle.velocity * spray.streak;
      aside = sim::unit(cross(along, frame.view.forward)) * radius;
    }
    Rgba colour = spray.colour;
    colour.a *= (1 - spent * spent) * sim::ramp(distance(middle, frame.view.eye), radius, radius + kClearOfEye);
    add_spot(spray.glows ? frame.glows : frame.veils, middle, aside, along, colour);
  }
}

}  // namespace bitumen::viewer

#include <algorithm>

#include "runtime/sim/world_state.hpp"

namespace bitumen::sim {
namespace {

// A blow is the closing speed of a hit, scaled so that a wall gives all of it and a bin next to none.
constexpr float kFeltBlow = 2;
constexpr float kDentingBlow = 4;
constexpr float kSheddingBlow = 10;
constexpr float kWreckingBlow = 22;
/// A rival that the player has just shoved, or that a hazard has caught, is far easier to wreck.
constexpr float kTakedownBlow = 8;
constexpr float kShoveSeconds = 1.5F;
constexpr float kWriteOffBlow = 55;
constexpr float kDentPerBlow = 0.014F;
/// A car lands harder than it would care to hit a wall.
constexpr float kLandingShare = 0.35F;

constexpr float kTakedownReach = 30;
constexpr float kSmashBoost = 0.35F;
constexpr float kScrapingSpeed = 4;
constexpr size_t kMostPanels = 32;

float frailty(const Car& car) { return glm::mix(1.25F, 0.75F, static_cast<float>(car.model->stats.toughness)); }

void throw_panel(World::State& state, Car& car, size_t index, glm::vec3 normal, float blow) {
  constexpr float kPanelMass = 10;
  constexpr float kThinnest = 0.06F;
  constexpr float kFling = 0.2F;
  constexpr float kSpin = 9;
  const Piece& piece = car.model->pieces[index];
  Body body{.id = ++state.last_id,
            .kind = BodyKind::Panel,
            .pose = car.body.pose,
            .last_pose = car.body.pose,
            .low = min(piece.low, piece.middle() - kThinnest),
            .high = max(piece.high, piece.middle() + kThinnest),
            .centre = piece.middle(),
            .mass = kPanelMass,
            .disturbed = true};
  // It springs back from what was hit, and starts clear of it.
  constexpr float kClearance = 0.4F;
  body.pose.position += normal * kClearance;
  const glm::vec3 away = flat(body.middle() - car.body.middle());
  const glm::vec3 outward = unit(away - normal * dot(away, normal)) + normal;
  body.velocity = car.body.velocity + (outward / 2.0F + kUp) * (blow * kFling * state.random.between(0.6F, 1.2F));
  for (int axis = 0; axis < 3; ++axis) body.spin[axis] = state.random.between(-kSpin, kSpin);
  car.shed[index] = true;
  if (state.panels.size() == kMostPanels) state.panels.erase(state.panels.begin());
  state.panels.push_back({car.model, index, car.body.id, body});
  state.events.push_back({EventKind::Shed, car.body.id, body.id, body.middle(), normal, blow});
}

/// The harder the blow, the more of the nearest panels come off.
void shed_panels(World::State& state, Car& car, const Contact& contact, float blow) {
  const glm::vec3 local = car.body.pose.to_local(contact.point);
  constexpr float kBlowPerPanel = 6;
  constexpr float kReachPerBlow = 0.07F;
  std::vector<std::pair<float, size_t>> near;
  for (size_t i = 0; i < car.model->pieces.size(); ++i) {
    const Piece& piece = car.model->pieces[i];
    const float gap = distance(local, clamp(local, piece.low, piece.high));
    if (piece.kind == PieceKind::Panel && !car.shed[i] && gap < blow * kReachPerBlow) near.emplace_back(gap, i);
  }
  std::ranges::sort(near);
  near.resize(std::min(near.size(), 1 + static_cast<size_t>((blow - kSheddingBlow) / kBlowPerPanel)));
  for (const auto& [gap, index] : near) throw_panel(state, car, index, contact.normal, blow);
}

/// The owner of the hazard or weapon that caused a wreck, or else the player if it happened close by.
Car* taker_of(World& world, World::State& state, const Car& car) {
  if (car.is_extra()) return nullptr;
  if (car.plight.culprit_seconds > 0) return world.edit_car(car.plight.culprit);
  Car& player = state.cars.front();
  const bool is_near = distance(car.body.pose.position, player.body.pose.position) < kTakedownReach;
  return !is_near || player.wrecked || (car.brawls && car.since_player_hit > kShoveSeconds) ? nullptr : &player;
}

/// Furniture is kicked on ahead of the car with its top falling away.
void smash(World::State& state, Car& car, Body& furniture, const Contact& contact) {
  constexpr float kTopple = 5;
  constexpr float kLoft = 0.12F;
  furniture.spin = cross(kUp, unit(flat(-contact.normal))) * kTopple;
  furniture.velocity.y += kLoft * contact.closing / furniture.high.y;
  car.boost.earn(kSmashBoost);
  state.events.push_back({EventKind::Smash, car.body.id, furniture.id, contact.point, contact.normal, contact.closing});
}

float blow_of(const Car& car, const Body* other, const Contact& contact) {
  constexpr float kEqualCarsShare = 0.7F;
  constexpr float kFloor = 0.7F;
  if (other == nullptr) return contact.closing * (dot(contact.normal, car.body.pose.up()) > kFloor ? kLandingShare : 1);
  return contact.closing * 2 * kEqualCarsShare * other->mass / (other->mass + car.body.mass);
}

float harm_of(const Car& car, const Contact& contact, float blow) {
  constexpr float kNoseOn = -0.7F;
  constexpr float kBrawlHarm = 7;
  constexpr float kMostBrawlHarm = 0.25F;
  constexpr float kNoseShare = 0.3F;
  const float harm = blow * blow / (kWriteOffBlow * kWriteOffBlow);
  if (!car.brawls) return harm;
  return std::min(kMostBrawlHarm, harm * kBrawlHarm) *
         (dot(contact.normal, car.body.pose.forward()) < kNoseOn ? kNoseShare : 1);
}

/// `car` is the contact's first body.
void strike(World& world, World::State& state, Car& car, const Contact& contact) {
  Body* other = state.find_body(contact.second);
  const bool fresh = other != nullptr && !other->disturbed;
  if (fresh && other->kind == BodyKind::Furniture) smash(state, car, *other, contact);
  const Car* other_car = world.find_car(contact.second);
  if (fresh && other_car != nullptr && other_car->role == Role::Parked) car.boost.earn(kSmashBoost);
  if (other_car == &world.player()) car.since_player_hit = 0;

  Event event{EventKind::Scrape, car.body.id, contact.second, contact.point, contact.normal, contact.sliding};
  if (contact.sliding > kScrapingSpeed && (other == nullptr || other_car != nullptr)) state.events.push_back(event);
  const float blow = blow_of(car, other, contact) * frailty(car);
  if (blow < kFeltBlow) return;
  const float before = car.damage;
  car.damage = std::min(1.0F, car.damage + harm_of(car, contact, blow));
  event = {EventKind::Impact, car.body.id,     contact.second,     contact.point,
           contact.normal,    contact.closing, car.damage - before};
  state.events.push_back(event);
  if (car.brawls && car.damage >= 1 && !car.wrecked) wreck(world, state, car, event);
  if (blow < kDentingBlow) return;

  const glm::vec3 local = car.body.pose.to_local(contact.point);
  dent(car.model->cage, local, conjugate(car.body.pose.rotation) * contact.normal * (blow * kDentPerBlow), car.dents);
  if (blow > kSheddingBlow) {
    car.since_crash = 0;
    shed_panels(state, car, contact, blow);
  }
  const bool shoved =
      car.role != Role::Player && (car.since_player_hit < kShoveSeconds || car.plight.culprit_seconds > 0);
  if (!car.wrecked && !car.brawls && blow > (shoved ? kTakedownBlow : kWreckingBlow)) wreck(world, state, car, event);
}

}  // namespace

void wreck(World& world, World::State& state, Car& car, Event event) {
  constexpr float kHop = 3;
  constexpr float kTumble = 2;
  car.wrecked = true;
  car.body.velocity.y += kHop;
  car.body.spin += car.body.pose.forward() * state.random.between(-kTumble, kTumble);
  event.kind = EventKind::Wreck;
  state.events.push_back(event);
  if (car.role == Role::Player) world.slow_motion(kSlowMotionSeconds);
  Car* taker = taker_of(world, state, car);
  if (taker == nullptr) return;
  taker->boost.reward_takedown();
  if (taker->role == Role::Player) world.slow_motion(kSlowMotionSeconds / 2);
  state.events.push_back(
      {EventKind::Takedown, taker->body.id, car.body.id, event.position, event.normal, event.strength});
}

void hurt(World& world, World::State& state, Car& car, float damage, Event event) {
  const float before = car.damage;
  car.damage = std::min(1.0F, before + damage * frailty(car));
  event.damage = car.damage - before;
  state.events.push_back(event);
  if (damage > 0 && car.damage >= 1 && car.races() && !car.wrecked) wreck(world, state, car, event);
}

void resolve_contacts(World& world, World::State& state, std::span<const Contact> contacts) {
  for (const Contact& contact : contacts) {
    const Contact mirrored{contact.second,  contact.first,   contact.point,
                           -contact.normal, contact.closing, contact.sliding};
    for (const Contact& side : {contact, mirrored}) {
      if (Car* car = world.edit_car(side.first)) strike(world, state, *car, side);
    }
    if (contact.second == kNobody) continue;
    for (const BodyId id : {contact.first, contact.second}) {
      if (Body* body = state.find_body(id)) body->disturbed = true;
    }
  }
}

}  // namespace bitumen::sim

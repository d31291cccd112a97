#include "runtime/sim/car_state.hpp"

#include "formats/json_values.hpp"
#include "runtime/sim/float_json.hpp"

namespace bitumen::sim {
namespace {

using Json = FloatJson;

template <class Value>
concept List = requires(Value& list) {
  list.size();
};
template <class Value>
concept Vector = requires {
  Value::length();
};

/// Each `field` writes a member of a constant car, or reads one of a car that is not. So one list serves both.
template <class Value>
void field(Json& json, const char* key, const Value& value);
template <class Value>
void field(const Json& json, const char* key, Value& value);

void list_wheel(auto& json, auto& wheel) {
  field(json, "lift", wheel.lift);
  field(json, "steer", wheel.steer);
  field(json, "roll", wheel.roll);
  field(json, "grounded", wheel.grounded);
  field(json, "contact", wheel.contact);
  field(json, "normal", wheel.normal);
  field(json, "surface", wheel.surface);
  field(json, "skid", wheel.skid);
}

void list_body(auto& json, auto& body) {
  field(json, "position", body.pose.position);
  field(json, "rotation", body.pose.rotation);
  field(json, "last_position", body.last_pose.position);
  field(json, "last_rotation", body.last_pose.rotation);
  field(json, "velocity", body.velocity);
  field(json, "spin", body.spin);
  field(json, "held", body.held);
  field(json, "disturbed", body.disturbed);
  field(json, "still_seconds", body.still_seconds);
  field(json, "ghost", body.ghost);
}

void list_driving(auto& json, auto& car) {
  field(json, "wheels", car.wheels);
  field(json, "throttle", car.controls.throttle);
  field(json, "brake", car.controls.brake);
  field(json, "steer", car.controls.steer);
  field(json, "drift_down", car.controls.drift);
  field(json, "boost_down", car.controls.boost);
  field(json, "reset_down", car.controls.reset);
  field(json, "use_down", car.controls.use);
  field(json, "steering", car.steering);
  field(json, "drift", car.drift);
  field(json, "revs", car.revs);
  field(json, "gear", car.gear);
  field(json, "pace", car.pace);
  field(json, "boost_length", car.boost.length);
  field(json, "boost_charge", car.boost.charge);
  field(json, "boosting", car.boost.burning);
  field(json, "odometer", car.odometer);
  field(json, "race_metres", car.race_metres);
  field(json, "resets", car.resets);
}

void list_damage(auto& json, auto& car) {
  field(json, "dents", car.dents.offsets);
  field(json, "dent_travel", car.dents.travel);
  field(json, "dent_revision", car.dents.revision);
  field(json, "shed", car.shed);
  field(json, "damage", car.damage);
  field(json, "wrecked", car.wrecked);
  field(json, "recovers", car.recovers);
  field(json, "brawls", car.brawls);
  field(json, "wrecked_seconds", car.wrecked_seconds);
  field(json, "ghost_seconds", car.ghost_seconds);
  field(json, "since_crash", car.since_crash);
  field(json, "since_player_hit", car.since_player_hit);
}

void list_battle(auto& json, auto& car) {
  field(json, "item", car.kit.item);
  field(json, "caught", car.kit.caught);
  field(json, "item_seconds", car.kit.held_seconds);
  field(json, "boost_seconds", car.kit.boost_seconds);
  field(json, "fuel", car.kit.fuel);
  field(json, "dry_seconds", car.kit.dry_seconds);
  field(json, "forced_spin", car.plight.spin);
  field(json, "spin_seconds", car.plight.spin_seconds);
  field(json, "oil_seconds", car.plight.oil_seconds);
  field(json, "blind_seconds", car.plight.blind_seconds);
  field(json, "culprit", car.plight.culprit);
  field(json, "culprit_seconds", car.plight.culprit_seconds);
  field(json, "hazards_met", car.met);
}

void list_car(auto& json, auto& car) {
  list_body(json, car.body);
  list_driving(json, car);
  list_damage(json, car);
  list_battle(json, car);
}

template <class Value>
Json written(const Value& value) {
  Json json;
  if constexpr (std::is_same_v<Value, Wheel>) {
    list_wheel(json, value);
  } else if constexpr (std::is_same_v<Value, Surface>) {
    json = kSurfaceNames[static_cast<size_t>(value)];
  } else if constexpr (std::is_same_v<Value, std::optional<Item>>) {
    if (value) json = kItemNames[static_cast<size_t>(*value)];
  } else if constexpr (Vector<Value>) {
    for (int i = 0; i < Value::length(); ++i) json.push_back(value[i]);
  } else if constexpr (List<Value>) {
    json = Json::array();
    for (const typename Value::value_type& item : value) json.push_back(written(item));
  } else {
    json = value;
  }
  return json;
}

void require(bool holds, std::string_view key) {
  if (!holds) throw DataError(fmt::format("`{}` is not one that this car can have", key));
}

template <class Value>
void read(const Json& json, const char* key, Value& value) {
  constexpr float kLargest = 1e7F;
  if constexpr (std::is_same_v<Value, Wheel>) {
    list_wheel(json, value);
  } else if constexpr (std::is_same_v<Value, Surface>) {
    value = choice_from<Surface>(json, key, kSurfaceNames);
  } else if constexpr (std::is_same_v<Value, std::optional<Item>>) {
    value = json.is_null() ? std::nullopt : std::optional(choice_from<Item>(json, key, kItemNames));
  } else if constexpr (Vector<Value>) {
    for (int i = 0; i < Value::length(); ++i) read(json.at(i), key, value[i]);
  } else if constexpr (List<Value>) {
    require(json.size() == value.size(), key);
    for (size_t i = 0; i < value.size(); ++i) {
      typename Value::value_type item{};
      read(json.at(i), key, item);
      value[i] = item;
    }
  } else {
    if constexpr (std::is_integral_v<Value>) require(!json.is_number_float(), key);
    value = json.get<Value>();
    if constexpr (std::is_floating_point_v<Value>) require(std::abs(value) < kLargest, key);
  }
}

template <class Value>
void field(Json& json, const char* key, const Value& value) {
  json[key] = written(value);
}

template <class Value>
void field(const Json& json, const char* key, Value& value) {
  read(json.at(key), key, value);
}

/// Refuses what the physics could not carry on from.
void check(const Car& car) {
  constexpr float kFastest = 1000;
  constexpr float kUnitTolerance = 0.01F;
  constexpr float kMostPace = 10;
  require(std::abs(length(car.body.pose.rotation) - 1) < kUnitTolerance, "rotation");
  require(car.body.speed() < kFastest, "velocity");
  require(length(car.body.spin) < kFastest, "spin");
  require(std::abs(car.plight.spin) < kFastest, "forced_spin");
  require(car.pace >= 0 && car.pace < kMostPace, "pace");
  require(car.drift >= 0 && car.drift <= 1, "drift");
  require(std::abs(car.steering) <= 1, "steering");
}

}  // namespace

std::string save_car(const Car& car) {
  Json json;
  list_car(json, car);
  return json.dump();
}

void restore_car(std::string_view state, Car& car) {
  Car restored = car;
  restored.shed.resize(car.model->pieces.size());
  try {
    const Json json = Json::parse(state);
    list_car(json, restored);
  } catch (const Json::exception& error) {
    throw DataError(fmt::format("not the state of a car: {}", error.what()));
  }
  check(restored);
  reshape(car.model->cage, restored.dents);
  car = std::move(restored);
}

}  // namespace bitumen::sim

#include <catch2/catch.hpp>

#include "runtime/sim/handling.hpp"
#include "tests/sim/ground.hpp"
#include "tests/support/car_spec.hpp"
#include "tests/support/workspace.hpp"

namespace bitumen::sim {
namespace {

CarStats of_class(CarClass car_class) {
  CarStats stats{.id = "box"};
  set_class(stats, car_class);
  return stats;
}

}  // namespace

TEST_CASE_METHOD(Ground, "a car stands still at its ride height, even on a hill") {
  start();
  run(3);
  CHECK(distance(position(), glm::vec3(0, 0.75, 0)) < 0.01);

  add_quad(Surface::Road, {{{-9, 0, 10}, {9, 0, 10}, {9, 3, -10}, {-9, 3, -10}}});
  scene.markers[0] = {"Spawn", {0, 1.5, 0}, {0, 0.15, -1}};
  start();
  const glm::vec3 before = position();
  run(5);
  CHECK(distance(position(), before) < 0.1);
}

TEST_CASE_METHOD(Ground, "a car reaches 100 km/h briskly, then its top speed, and brakes and reverses") {
  start();
  run(4, kFlatOut);
  CHECK(player().forward_speed() > 100 / 3.6);
  run(26, kFlatOut);
  CHECK(player().forward_speed() == Approx(180 / 3.6).margin(1));
  CHECK(player().gear == 5);
  CHECK(std::abs(position().x) < 0.1);
  run(2.5, {.brake = 1});
  CHECK(player().forward_speed() < 0.5);
  run(4, {.brake = 1});
  CHECK(player().forward_speed() == Approx(-12).margin(1.5));
  CHECK(player().gear == -1);
  run(1, {.brake = 1, .steer = 1});
  CHECK(position().x > 1);
}

TEST_CASE_METHOD(Ground, "steering is gentle at a crawl, quick in town and calm flat out") {
  const auto turn_at = [&](float speed) {
    start(speed);
    run(0.6F, {.throttle = 0.15F, .steer = 1});
    CHECK(player().body.pose.up().y > 0.98);
    CHECK(std::abs(player().slip()) < 0.2);
    return -player().body.spin.y;
  };
  CHECK(turn_at(0) < 0.3);
  CHECK(turn_at(2) == Approx(0.55).margin(0.15));
  CHECK(turn_at(13) == Approx(1.55).margin(0.2));
  CHECK(turn_at(50) == Approx(0.42).margin(0.1));
}

TEST_CASE_METHOD(Ground, "a drift can be held, turns tighter than grip, earns boost and ends cleanly") {
  start(30);
  player().boost.charge = 0;
  const Controls drifting{.throttle = 1, .steer = 1, .drift = true};
  run(1, drifting);
  run(8, drifting, [&] { REQUIRE(player().slip() == Approx(0.65).margin(0.2)); });
  CHECK(player().body.speed() > 25);
  CHECK(-player().body.spin.y > 1.2 * full_lock_turn(player(), player().body.speed()));
  CHECK(player().wheels[2].skid == 1);
  CHECK(player().boost.charge == player().boost.length);

  run(1.5, {.throttle = 1, .steer = -1, .drift = true});
  CHECK(player().slip() < -0.4);
  run(1.2F, kFlatOut);
  CHECK(std::abs(player().slip()) < 0.03);
  CHECK(player().forward_speed() > 25);
}

TEST_CASE_METHOD(Ground, "boost passes the top speed until the meter is empty") {
  start(50);
  player().boost.earn(99);
  run(2.9F, {.throttle = 1, .boost = true});
  CHECK(player().boost.burning);
  CHECK(player().forward_speed() > 58);
  run(5, {.throttle = 1, .boost = true});
  CHECK(!player().boost.burning);
  CHECK(player().forward_speed() < 51);
}

TEST_CASE_METHOD(Ground, "grass is slower and more slippery than road") {
  const auto stopping_distance = [&] {
    start(25);
    run(3, {.brake = 1}, [&] { player().body.velocity.z = std::min(player().body.velocity.z, 0.0F); });
    return -position().z;
  };
  const float on_road = stopping_distance();
  scene.chunks.clear();
  add_floor(Surface::Grass, 0, -3000, 3000);
  CHECK(stopping_distance() == Approx(on_road / 0.6).epsilon(0.1));
  run(20, kFlatOut);
  CHECK(player().forward_speed() == Approx(0.6 * 50).margin(1));
}

TEST_CASE_METHOD(Ground, "a kerb bumps and does not crash") {
  const float speed = GENERATE(3.0F, 20.0F, 60.0F);
  scene.markers[0].forward.x = GENERATE(0, 2);
  add_wall(-3, 0.15F, Surface::Kerb);
  add_floor(Surface::Footpath, 0.15F, -900, -3);
  start(speed);
  float rise = 0;
  run(3, kFlatOut, [&] { rise = std::max(rise, player().body.velocity.y); });
  CHECK(rise == Approx(1.5).margin(1.3));
  CHECK(position().y == Approx(0.9).margin(0.02));
  CHECK(player().damage == 0);
  CHECK(player().forward_speed() > 0.75 * speed);
}

TEST_CASE_METHOD(Ground, "nothing tunnels through a thin wall") {
  add_wall(-40, GENERATE(1.1F, 5.0F));
  for (int trial = 0; trial < 24; ++trial) {
    CAPTURE(trial);
    scene.markers[0] = {"Spawn", {0, 0, -0.13 * trial}, {0.4 * (trial % 6), 0, -1}};
    start(trial < 12 ? 65 : 90);
    // A wreck may fly over a low wall.
    bool cleared = false;
    run(1.9F, kFlatOut, [&] {
      cleared = cleared || position().y > 1.3;
      REQUIRE((position().z > -40 || cleared));
    });
    REQUIRE(count(EventKind::Impact) > 0);
  }
}

TEST_CASE_METHOD(Ground, "a glancing blow scrapes along a wall") {
  add_wall(-5);
  // The party walls of a terrace, which end flush with its front.
  for (int house = 0; house < 20; ++house) {
    const float x = 7.0F * static_cast<float>(house);
    add_quad(Surface::Structure, {{{x, 0, -5}, {x, 0, -15}, {x, 5, -15}, {x, 5, -5}}});
  }
  scene.markers[0].forward = {1, 0, -GENERATE(0.06, 0.15, 0.25)};
  start(40);
  run(3, {.throttle = 1, .steer = -0.2F});
  CHECK(count(EventKind::Scrape) > 10);
  CHECK(count(EventKind::Wreck) == 0);
  CHECK(player().forward_speed() > 35);
}

TEST_CASE_METHOD(Ground, "reset stands a car on the nearest lane, once for each press") {
  add_lane({{30, 0, 100}, {30, 0, -100}}, "Grey Street");
  start(10);
  CHECK(world->street_name().empty());
  run(0.5, {.reset = true});
  CHECK(player().resets == 1);
  CHECK(distance(position(), glm::vec3(30, 0.75, 0)) < 0.1);
  CHECK(player().body.ghost);
  CHECK(world->street_name() == "Grey Street");
  run(2);
  CHECK(!player().body.ghost);
}

TEST_CASE_METHOD(Ground, "a car on its roof, or off the edge of the world, comes back by itself") {
  start();
  SECTION("roof") { player().body.pose.rotation = glm::angleAxis(3.14F, glm::vec3(0, 0, 1)); }
  SECTION("edge") { player().body.pose.position.x = 3100; }
  run(6);
  CHECK(player().body.pose.up().y > 0.99);
  CHECK(position().y == Approx(0.75).margin(0.05));
}

TEST_CASE_METHOD(Ground, "a hard crash wrecks, sheds the nearest panel, slows time and then recovers") {
  CarModel& model = fleet.models[0];
  model.pieces.push_back({"det_front", PieceKind::Panel, {}, 0, {-0.8, -0.4, -2.2}, {0.8, -0.2, -2.0}});
  model.pieces.push_back({"det_rear", PieceKind::Panel, {}, 0, {-0.8, -0.4, 2.0}, {0.8, -0.2, 2.2}});
  add_wall(-10);
  start(7);
  run(2, {.throttle = 0.1F});
  CHECK(count(EventKind::Impact) > 0);
  CHECK(count(EventKind::Shed) + count(EventKind::Wreck) == 0);

  start(35);
  run(0.3F, kFlatOut);
  CHECK(player().wrecked);
  CHECK(world->time_scale() == Approx(0.25));
  REQUIRE(world->panels().size() == 1);
  CHECK(model.pieces[world->panels()[0].piece].name == "det_front");
  CHECK(player().shed[world->panels()[0].piece]);
  CHECK(player().damage > 0.3);
  CHECK(player().dents.travel > 0.1);
  run(8);
  CHECK(world->time_scale() == 1);
  CHECK(player().resets == 1);
  CHECK(world->panels()[0].body.held);
  CHECK(world->panels()[0].body.middle().y == Approx(0.1).margin(0.08));
}

TEST_CASE_METHOD(Ground, "a takedown fills and lengthens the meter, and dents only the cars that met") {
  start(22);
  const BodyId bystander = world->add_car(fleet.pick(0), Role::Rival, northward(20, 0)).body.id;
  const BodyId rival = world->add_car(fleet.pick(0), Role::Rival, northward(0, -10)).body.id;
  run(1);
  CHECK(count(EventKind::Takedown) == 1);
  CHECK(!player().wrecked);
  CHECK(player().boost.length == 6);
  CHECK(player().boost.charge == 6);
  CHECK(world->find_car(rival)->dents.travel > 0);
  CHECK(world->find_car(bystander)->dents.shifts[2].empty());
  for (int i = 0; i < 5; ++i) player().boost.reward_takedown();
  CHECK(player().boost.length == 4 * BoostMeter::kFirstLength);
}

TEST_CASE_METHOD(Ground, "a rival that wrecks far away is no takedown") {
  add_wall(-10);
  start();
  world->place(world->add_car(fleet.pick(0), Role::Rival, {}).body.id, northward(100, 0), 40);
  run(1);
  CHECK(count(EventKind::Wreck) == 1);
  CHECK(count(EventKind::Takedown) == 0);
}

TEST_CASE_METHOD(Ground, "a near miss and driving against the traffic earn boost") {
  const auto earned = [&](float gap) {
    start(30);
    player().boost.charge = 0;
    world->add_car(fleet.pick(0), Role::Traffic, northward(1.7F + gap, -20)).body.held = true;
    run(2, kFlatOut);
    return player().boost.charge;
  };
  CHECK(earned(0.5) == 0.5);
  CHECK(count(EventKind::NearMiss) == 1);
  add_lane({{0, 0, 100}, {0, 0, -900}});
  CHECK(earned(3) == 0);
  std::ranges::reverse(lanes.lanes[0].path);
  CHECK(earned(3) == Approx(0.8).margin(0.02));
  CHECK(world->oncoming());
}

TEST_CASE_METHOD(Ground, "furniture sleeps until it is hit, then topples without cartwheeling") {
  const std::string name = GENERATE("SL_1", "BO_1", "WB_1");
  const float speed = GENERATE(9.0F, 20.0F, 45.0F);
  CAPTURE(name, speed);
  scene.markers.push_back({name, {0.3, 0, -8}});
  scene.markers.push_back({"WB_2", {1.6, 0, -4}});
  start(speed);
  player().boost.charge = 0;
  float turned = 0;
  float lowest_up = 1;
  const auto watch = [&] {
    for (const LooseProp& prop : world->loose_props()) {
      if (prop.prop == 1) REQUIRE(prop.body.pose.position == level.props[1].pose.position);
      turned += distance(prop.body.pose.up(), prop.body.last_pose.up());
      lowest_up = std::min(lowest_up, prop.body.pose.up().y);
    }
  };
  run(1.2F, {.throttle = 0.2F}, watch);
  CHECK(player().forward_speed() > 0.75 * speed);
  run(speed / 22, {.brake = 1}, watch);
  run(8, {}, watch);
  CHECK(count(EventKind::Smash) == 1);
  CHECK(player().boost.charge > 0);
  CHECK(!player().wrecked);
  CHECK(!world->prop_in_place(0));
  const auto prop = std::ranges::find(world->loose_props(), 0, &LooseProp::prop);
  REQUIRE(prop != world->loose_props().end());
  CHECK(prop->body.held);
  CHECK(std::abs(prop->body.pose.up().y) < 0.2);
  CHECK(lowest_up > -0.8);
  CHECK(turned < 4);
}

TEST_CASE_METHOD(Ground, "a parked car can be shunted, and one that is not touched goes back to the level") {
  scene.markers.push_back({"PP_1", {0, 0, -40}});
  scene.markers.push_back({"PP_2", {3, 0, -10}});
  start(18);
  run(0.5);
  CHECK(world->prop_in_place(0));
  CHECK(!world->prop_in_place(1));
  run(8);
  CHECK(world->prop_in_place(1));
  REQUIRE(world->cars().size() == 2);
  const Car& parked = world->cars()[1];
  CHECK(parked.body.pose.position.z < -43);
  CHECK(parked.body.held);
  CHECK(parked.damage > 0);
}

TEST_CASE("a dent is local, is the weighted sum of the cage, and never turns a panel inside out") {
  const CarModel model = box_car(GENERATE(CarStats{}, CarStats{.length = 11, .width = 2.5, .height = 3}));
  const Cage& cage = model.cage;
  std::vector<glm::vec3> rest;
  for (const Vertex& vertex : model.pieces[0].parts[0].vertices) rest.push_back(vertex.position);
  Dents dents;
  dent(cage, cage.rest[4], {0, 0, 0.2}, dents);
  CHECK(dents.offsets[4].z > 0.2);
  CHECK(dents.offsets[40] == glm::vec3(0));
  CHECK(paint_wear(dents).dullness > 0);
  CHECK(paint_wear(dents).roughness > 0);
  CHECK(paint_wear(dents).scratches == 0);

  const std::vector<std::uint32_t>& order = model.pieces[0].parts[0].indices;
  const auto is_inside_out = [&] {
    for (size_t i = 0; i < order.size(); i += 3) {
      const auto moved = [&](size_t k) { return rest[order[i + k]] + dents.shift(order[i + k]); };
      const glm::vec3 normal = model.pieces[0].parts[0].vertices[order[i]].normal;
      if (dot(cross(moved(1) - moved(0), moved(2) - moved(0)), normal) <= 0) return true;
    }
    return false;
  };
  for (const glm::vec3 point : cage.rest) {
    dent(cage, point, 9.0F * (cage.middle - point), dents);
    REQUIRE(!is_inside_out());
  }
  CHECK(dents.travel == 1);
  CHECK(paint_wear(dents).scratches == 1);
  CHECK(paint_wear(dents).dullness < 1);
  for (size_t vertex = 0; vertex < rest.size(); ++vertex) {
    glm::vec3 sum(0);
    float total = 0;
    for (size_t point = 0; point < kCagePoints; ++point) {
      const float weight = 1 / (std::pow(distance(rest[vertex], cage.rest[point]), 2.0F) + 1e-6F);
      sum += dents.offsets[point] * weight;
      total += weight;
    }
    REQUIRE(distance(dents.shift(vertex), sum / total) < 1e-4);
  }
}

TEST_CASE("scratches start at 35% damage") {
  CHECK(paint_wear({.travel = 0.35F}).scratches == 0);
  CHECK(paint_wear({.travel = 0.36F}).scratches > 0);
}

TEST_CASE_METHOD(Ground, "a class multiplies acceleration, top speed, friction and grip") {
  const auto [car_class, acceleration, top, friction, grip] =
      GENERATE(table<CarClass, double, double, double, double>({{CarClass::Light, 1.12, 0.95, 1.2, 1.05},
                                                                {CarClass::Balanced, 1, 1, 1, 1},
                                                                {CarClass::Heavy, 0.9, 1.06, 0.8, 0.95}}));
  drive_a(of_class(car_class));
  start(25);
  run(kStep, kFlatOut);
  CHECK((player().forward_speed() - 25) / kStep == Approx(acceleration * 1.7 * 150'000 / 1100 / 25).epsilon(0.025));
  start(25);
  run(2);
  CHECK(25 - player().forward_speed() == Approx(2 * 1.5 * friction).epsilon(0.01));
  run(30, kFlatOut);
  CHECK(player().forward_speed() == Approx(50 * top).epsilon(0.005));
  CHECK(full_lock_turn(player(), 30) == Approx(21 * grip / 30));
}

TEST_CASE_METHOD(Ground, "each class has its own top speed on grass and on kerbs") {
  const auto [car_class, grass, kerb] = GENERATE(table<CarClass, double, double>(
      {{CarClass::Light, 0.5, 0.9}, {CarClass::Balanced, 0.6, 0.95}, {CarClass::Heavy, 0.72, 1}}));
  const Surface surface = GENERATE(Surface::Grass, Surface::Kerb);
  drive_a(of_class(car_class));
  add_floor(surface, 0.1, -3000, 3000);
  start(20);
  run(30, kFlatOut);
  CHECK(player().forward_speed() / top_speed(player()) ==
        Approx(surface == Surface::Grass ? grass : kerb).margin(0.005));
}

TEST_CASE("a car's class comes from its spec, and a stats file may have its own factors") {
  const testing::Workspace here;
  here.write("ute.toml", testing::kBanger + "class = 'heavy'\nstats = { grass_factor = 0.9 }");
  here.succeed({"cars", "ute.toml"});
  const CarStats built = read_car_stats(here.path("out/cars/ute/stats.json"));
  CHECK(std::tuple(built.car_class, built.top_speed_factor, built.grass_factor) ==
        std::tuple(CarClass::Heavy, 1.06, 0.9));
  here.write("stats.json", R"({"class": "light", "kerb_factor": 0.5})");
  const CarStats typed = read_car_stats(here.path("stats.json"));
  CHECK(std::tuple(typed.acceleration_factor, typed.kerb_factor) == std::tuple(1.12, 0.5));
  here.write("stats.json", R"({"class": "huge"})");
  CHECK_THROWS_WITH(read_car_stats(here.path("stats.json")),
                    Catch::Contains("`class` must be one of light, balanced, heavy"));
}

}  // namespace bitumen::sim

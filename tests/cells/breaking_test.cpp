#include <catch2/catch.hpp>

#include "pipeline/cells/split.hpp"
#include "pipeline/cells/support.hpp"
#include "pipeline/spec/cell_keys.hpp"
#include "runtime/sim/blast.hpp"
#include "runtime/sim/demolition.hpp"
#include "runtime/sim/game.hpp"
#include "tests/sim/ground.hpp"

namespace bitumen::sim {
namespace {

enum Made : std::uint8_t { kTimber, kConcrete, kReinforced, kArmour };
constexpr float kFront = -10;

/// A plain with one building, whose front is across the way north.
struct Lot : Ground {
  void add(std::vector<Cell> cells) {
    CellGraph graph{usual.materials, std::move(cells)};
    link_cells(graph);
    add_wall(kFront, 1, Surface::Structure);
    scene.chunks.back().cells = to_json(graph);
  }
  void add(const Prefab& room, Vec2 plan, int storeys) {
    const double top = storeys * room.size.z;
    const Box box{{-plan.x / 2, -kFront}, {plan.x / 2, plan.y - kFront}};
    std::vector<Cell> cells;
    REQUIRE(split_block({{{ring_of(box)}, -1, top}, top}, {0, 0}, room, cells));
    add(std::move(cells));
  }
  void add_hall(Made walls) {
    Prefab room = usual.shop;
    room.walls = {walls, 0.3};
    add(room, {18, 24}, 2);
  }

  [[nodiscard]] const Structure& built() const { return level.structures.all().at(0); }
  [[nodiscard]] const Demolition& buildings() const { return world->demolition(); }
  [[nodiscard]] size_t gone() const {
    return buildings().ruins().empty() ? 0 : std::ranges::count(buildings().ruins().at(0).standing, false);
  }
  /// With a share of the lowest cells gone, taken evenly from all round it.
  [[nodiscard]] std::vector<bool> without_share_of_footings(double share) const {
    std::vector<bool> standing(built().graph.cells.size(), true);
    double owed = 0;
    for (size_t cell = 0; cell < standing.size(); ++cell) {
      if (built().graph.cells[cell].grounded) owed += share;
      standing[cell] = owed < 1;
      if (owed >= 1) --owed;
    }
    return standing;
  }

  Destructibles usual = usual_destructibles();
};

TEST_CASE_METHOD(Lot, "a charge breaks a cubic metre of each material at its own power, and fades with distance") {
  const auto [material, power] =
      GENERATE(table<Made, float>({{kTimber, 0.1F}, {kConcrete, 0.4F}, {kReinforced, 0.8F}, {kArmour, 3.F}}));
  add({{{0, 0.5, -20}, glm::vec3(1), {1, 0, 0}, material, true}});
  const auto breaks = [&](float metres, float strength, int charges = 1) {
    start();
    for (int i = 0; i < charges; ++i) world->break_cells({{0, 0.5, -19.5 + metres}, 10, strength});
    run(kStep);
    return gone() == 1;
  };
  CHECK(breaks(0, power * 1.01F));
  CHECK_FALSE(breaks(0, power * 0.99F));
  CHECK(breaks(5, power * 4.04F));
  CHECK_FALSE(breaks(5, power * 3.96F));
  CHECK_FALSE(breaks(10.1, 1000));
  CHECK(breaks(0, power * 0.51F, 2));
}

TEST_CASE_METHOD(Lot, "a car goes through a wall if it is fast enough for the material") {
  const auto [material, speed, through] = GENERATE(table<Made, float, bool>({{kTimber, 15, true},
                                                                             {kConcrete, 10, false},
                                                                             {kConcrete, 28, true},
                                                                             {kReinforced, 22, false},
                                                                             {kReinforced, 38, true},
                                                                             {kArmour, 45, false}}));
  CAPTURE(material, speed);
  add_hall(material);
  start(speed);
  float farthest = 0;
  run(1.9, {}, [&] { farthest = std::min(farthest, position().z); });
  CHECK((farthest < kFront - 2) == through);
  CHECK(player().damage > 0);
}

TEST_CASE_METHOD(Lot, "a thrown bomb breaks the wall that it meets") {
  add_hall(kTimber);
  start(0, {.traffic = 0, .battle = true});
  player().kit.item = Item::Bomb;
  run(kStep, {.use = true});
  CHECK(gone() == 0);
  run(1.5);
  CHECK(count(EventKind::Blast) == 1);
  CHECK(gone() > 0);
}

TEST_CASE_METHOD(Lot, "a hole in one wall leaves the building standing, and is paid for") {
  add(usual.office, {18, 18}, 18);
  start(30);
  run(1.5);
  CHECK(gone() >= 4);
  CHECK(gone() <= 20);
  CHECK(count(EventKind::Collapse) == 0);
  CHECK_FALSE(buildings().cast({0, 0.8, 0}, {0, 0.8, kFront - 1}));
  CHECK(buildings().cast({0, 4, 0}, {0, 4, kFront - 1}));
  double paid = 0;
  double worth = 0;
  for (const Event& event : events) paid += dollars_of(*world, event);
  for (std::uint32_t cell = 0; cell < built().graph.cells.size(); ++cell) {
    if (!buildings().stands({0, cell})) worth += built().dollars(cell);
  }
  CHECK(paid == Approx(worth));
}

TEST_CASE_METHOD(Lot, "a car slides along a wall of cells without snagging or breaking it") {
  add(usual.shop, {120, 12}, 1);
  start();
  world->place(player().body.id, facing({-50, 0, kFront + 2}, {1, 0, -0.06}), 30);
  run(2.5, kFlatOut);
  CHECK(count(EventKind::Scrape) > 0);
  CHECK(player().body.speed() > 25);
  CHECK(gone() == 0);
}

TEST_CASE_METHOD(Lot, "a car that leans on a wall drives on once a blast has taken it away") {
  add_hall(kConcrete);
  start();
  world->place(player().body.id, northward(0, kFront + 2.4F));
  run(2, {.throttle = 0.4F});
  REQUIRE(position().z > kFront);
  REQUIRE(gone() == 0);
  world->break_cells({{0, 1, kFront}, 3, 2});
  run(2, kFlatOut);
  CHECK(position().z < kFront - 2);
}

TEST_CASE_METHOD(Lot, "what has no support falls, and so does what is too far from its footing") {
  std::vector<Cell> gallows{{{0, 1, -20}, {1, 2, 1}, {1, 0, 0}, kConcrete, true},
                            {{8, 1, -20}, {1, 2, 1}, {1, 0, 0}, kConcrete, true}};
  for (int x = 0; x <= 8; ++x) gallows.push_back({{x, 2.25, -20}, {1, 0.5, 1}, {1, 0, 0}, kConcrete});
  add(gallows);
  start();
  world->break_cells({{8, 0, -20}, 1, 2});
  run(3);
  // Concrete spans 4 m.
  for (std::uint32_t x = 0; x <= 8; ++x) CHECK(buildings().stands({0, 2 + x}) == (x <= 4));
  world->break_cells({{0, 0, -20}, 1, 2});
  run(3);
  CHECK(gone() == gallows.size());
  CHECK(count(EventKind::Collapse) == 2);
  REQUIRE(buildings().debris().rubble().size() == gallows.size());
  for (const Fragment& fragment : buildings().debris().rubble()) CHECK(fragment.pose.position.y < 1);
}

TEST_CASE_METHOD(Lot, "a tower stands until a third of a layer is gone, and a low building far longer") {
  usual.office.pillars.reset();
  const auto [storeys, stands, falls] = GENERATE(table<int, double, double>({{18, 0.3, 0.37}, {2, 0.6, 0.8}}));
  add(usual.office, {12, 12}, storeys);
  start();
  const Statics statics(built());
  CHECK(statics.overloaded(without_share_of_footings(stands)).empty());
  CHECK_FALSE(statics.overloaded(without_share_of_footings(falls)).empty());
}

TEST_CASE_METHOD(Lot, "2,000 cells come down within the budgets, and pour down the faces") {
  add(usual.office, {24, 18}, 19);
  const auto fall = [&] {
    start();
    REQUIRE(built().graph.cells.size() >= 2000);
    world->place(player().body.id, northward(0, 60));
    for (const float x : {-8.0F, 8.0F}) set_off_blast(*world, {x, 1, kFront - 9}, kNobody);
    size_t most_flying = 0;
    long most_landings = 0;
    long most_pouring = 0;
    run(11, {}, [&] {
      const auto flying = buildings().debris().flying();
      most_flying = std::max(most_flying, flying.size());
      most_landings = std::max(most_landings, std::ranges::count(world->events(), EventKind::Rubble, &Event::kind));
      most_pouring = std::max(most_pouring, std::ranges::count_if(flying, [](const Fragment& each) {
                                return each.pose.position.y > 8 && each.pose.position.z > kFront;
                              }));
    });
    CHECK(gone() == built().graph.cells.size());
    CHECK(most_flying <= 384);
    CHECK(most_landings == 4);
    CHECK(most_pouring >= 8);
    CHECK(buildings().sections().empty());
    CHECK(buildings().debris().flying().empty());
    std::vector<float> places;
    for (const Fragment& each : buildings().debris().rubble()) places.push_back(each.pose.position.x);
    CHECK(places.size() > 500);
    CHECK(places.size() <= 1024);
    return places;
  };
  CHECK(fall() == fall());

  world->place(player().body.id, northward(0, 20), 25);
  run(5, kFlatOut);
  CHECK(position().z < kFront - 30);
}

TEST_CASE_METHOD(Lot, "at a junction, going through a wall is the crash, and the blast then brings the place down") {
  add(usual.shop, {9, 30}, 2);
  const CrashEvent event{.id = "wall", .arrival = 1, .launch = {{{0, 0, 20}, {0, 0, kFront}}, 26}};
  scratch.write(kJunctionsFile, to_json(std::vector{event}));
  start();
  Game game(level, fleet, {.mode = "junction"});
  const auto dollars = [&] { return game.result().score.value_or(Figure()).value; };
  while (game.outcome() == Outcome::Playing && dollars() == 0) game.step(kFlatOut);
  CHECK(game.world().player().wrecked);
  const double hole = dollars();
  while (game.outcome() == Outcome::Playing) game.step({.boost = true});
  CHECK(dollars() > 10 * hole);
}

TEST_CASE_METHOD(Lot, "what falls on a car dents it, even at the tail of a bus") {
  const float length = GENERATE(4.3F, 14.0F);
  const glm::vec3 tail(0, 0, length / 2 - 0.5F);
  drive_a({.id = "box", .length = length});
  add({{{0, 10, -5}, {1, 20, 1}, {1, 0, 0}, kTimber, true}, {{0, 20.25, -2.5}, {6, 0.5, 6}, {1, 0, 0}, kArmour}});
  start();
  world->break_cells({{0, 0, -5}, 1, 10});
  run(3, {}, [&] {
    for (const Fragment& slab : buildings().debris().flying()) {
      if (slab.id.cell == 1 && slab.pose.position.y > 4)
        world->place(player().body.id, {flat(slab.pose.position) - tail});
    }
  });
  CHECK(player().damage > 0);
}

}  // namespace
}  // namespace bitumen::sim

#include <catch2/catch.hpp>
#include <random>

#include "pipeline/gameplay/street_names.hpp"
#include "tests/gameplay/playground.hpp"

namespace bitumen {
namespace {

using Catch::Contains;
using testing::metres_of;
using testing::Playground;

Box extent_of(const Path& path) {
  Box box;
  for (const Vec3 p : from_path(path)) box.add(p);
  return box;
}

size_t count_across(const CrashEvent& event) {
  const Polyline launch = from_path(event.launch.path);
  const Vec2 aim = heading_between(launch, length_of(launch) - 10, length_of(launch));
  return std::ranges::count_if(event.streams, [&](const Stream& stream) {
    const Polyline line = from_path(stream.path);
    const double centre = nearest_on(line, from_glb(event.centre)).along;
    return std::abs(glm::dot(aim, heading_between(line, centre - 3, centre + 3))) < 0.85;
  });
}

TEST_CASE("street names match whatever their case, accents and abbreviations") {
  CHECK(name_key("  ALBERT  st. ") == name_key("Albert Street"));
  CHECK(name_key("Saint Paul's Tce") == name_key("St Paul’s Terrace"));
  CHECK(name_key("Jülicher Str.") == name_key("JULICHER STRASSE"));
  CHECK(name_key("Friedrichstr") == name_key("Friedrichstraße"));
  CHECK(name_key("УЛИЦА ПОКРОВКА") == name_key("улица Покровка"));
  CHECK(name_key("Albert Road") != name_key("Albert Street"));
  CHECK(slug_of("Boulevard d'Italie/../x") == "boulevard_ditalie_x");
  CHECK(slug_of("早稲田通り").empty());
}

TEST_CASE_METHOD(Playground, "the spawn is on the correct side of the major street, facing a long run") {
  features().traffic_side = GENERATE(TrafficSide::Left, TrafficSide::Right);
  street("Back Lane", {{-300, 0}, {300, 0}}, WayClass::Residential);
  street("High Street", {{-300, 100}, {300, 100}});
  const Marker spawn = play().spawn;
  const Vec3 at = from_glb(spawn.position);
  const Vec2 ahead = unit(from_glb(spawn.forward));
  CHECK(cross(ahead, Vec2(at) - Vec2(0, 100)) == Approx(features().traffic_side == TrafficSide::Left ? 1.65 : -1.65));
  CHECK(std::abs((Vec2(at) + ahead * 250.0).x) < 300);
  CHECK(std::abs(play({.spawn_street = "back ln"}).spawn.position.z) < 2);
  street("Stub", {{0, -100}, {9, -100}});
  CHECK_THAT(play({.spawn_street = "Stub"}).warnings.at(0), Contains("no room"));
}

TEST_CASE_METHOD(Playground, "a name that is not in the map warns with the nearest, and the choice is automatic") {
  add_grid();
  const Gameplay automatic = play();
  const Gameplay wished = play({.spawn_street = "Colum 3 Rd", .race_streets = {"Nowhere"}, .drag_street = "Nowhere"});
  REQUIRE(wished.warnings.size() == 3);
  CHECK_THAT(wished.warnings[0], Contains("\"Colum 3 Rd\"") && Contains("nearest are \"Column 3 Road\""));
  CHECK(wished.spawn.position == automatic.spawn.position);
  CHECK(wished.race == automatic.race);
  CHECK(wished.drag == automatic.drag);
}

TEST_CASE_METHOD(Playground, "the race is a smooth loop of 1 to 4 km on the road") {
  add_grid();
  const Path race = closed(play().race);
  CHECK(metres_of(race) == Approx(2500).margin(1500));
  CHECK(on_road(race));
  for (size_t i = 2; i < race.size(); ++i) {
    CHECK(glm::dot(glm::normalize(race[i] - race[i - 1]), glm::normalize(race[i - 1] - race[i - 2])) > 0.7);
  }
}

TEST_CASE_METHOD(Playground, "the race takes wide streets first, and goes with one-way traffic") {
  const std::vector<Vec2> ring{{-250, -250}, {-250, 0}, {-250, 250}, {250, 250}, {250, 0}, {250, -250}, {-250, -250}};
  street("Ring Road", ring).lanes_backward = 0;
  street("Short Cut", {{-250, 0}, {250, 0}}, WayClass::Residential).width = 4;
  const Polyline race = from_path(play().race);
  CHECK(signed_area(Ring(race.begin(), race.end())) == Approx(-250000).epsilon(0.01));
}

TEST_CASE_METHOD(Playground, "the two halves of a dual carriageway are no race") {
  street("North Side", {{-380, 9}, {-300, 9}, {300, 9}, {380, 9}}).lanes_backward = 0;
  street("South Side", {{380, -9}, {300, -9}, {-300, -9}, {-380, -9}}).lanes_backward = 0;
  for (const double x : {-300, 300}) street("Gap", {{x, 9}, {x, -9}});
  CHECK(play().race.empty());
}

TEST_CASE_METHOD(Playground, "a race follows the streets that are listed, in their order") {
  add_grid();
  const Gameplay gameplay = play({.race_streets = {"Row 1 St", "Column 4 Rd", "Row 3 St", "Column 2 Rd"}});
  CHECK(gameplay.warnings.empty());
  const Box extent = extent_of(gameplay.race);
  CHECK(glm::distance(extent.min, Vec2(0, -150)) < 1);
  CHECK(glm::distance(extent.max, Vec2(300, 150)) < 1);
  const Polyline race = from_path(gameplay.race);
  CHECK(signed_area(Ring(race.begin(), race.end())) == Approx(90000).epsilon(0.01));
}

TEST_CASE_METHOD(Playground, "one short, narrow street has a spawn, and the summary says what it lacks") {
  street("Only Lane", {{0, 0}, {60, 0}}).width = 3.5;
  const Gameplay gameplay = play({.race_streets = {"Only Lane"}});
  CHECK_THAT(gameplay.warnings.at(0), Contains("no loop"));
  CHECK(markers_of(gameplay).size() == 1);
  CHECK(gameplay.events.empty());
  CHECK_THAT(summary_of(gameplay), Contains("no race") && Contains("no drag strip"));
}

TEST_CASE_METHOD(Playground, "the strip runs across way splits and junctions, and stops at a bend") {
  street("Narrow Lane", {{-380, 200}, {380, 200}}).width = 4;
  street("First Street", {{-300, 0}, {-100, 0.3}});
  street("Second Street", {{-100, 0.3}, {0, 0}, {150, 0}, {350, 60}});
  street("Side Street", {{0, 0}, {0, -200}});
  const Path strip = play().drag;
  REQUIRE(strip.size() == 2);
  CHECK(metres_of(strip) == Approx(445).margin(10));
  for (const double side : {-1.5, 1.5}) CHECK(on_road({strip[0] + Vec3(0, 0, side), strip[1] + Vec3(0, 0, side)}));
  CHECK(metres_of(play({.drag_street = "Side St"}).drag) == Approx(192));
  CHECK_THAT(play({.drag_street = "Narrow Lane"}).warnings.at(0), Contains("no straight of 150 m"));
}

TEST_CASE_METHOD(Playground, "a strip over a bridge carries its heights") {
  add({{0, -60}, {0, 60}});
  add_crossing(WayClass::Primary, Structure::Bridge);
  const std::vector<Marker> markers = markers_of(play());
  const auto start = std::ranges::find(markers, "DragStart", &Marker::name);
  REQUIRE(start != markers.end());
  REQUIRE(start->heights.size() > 100);
  CHECK(start->heights.front() == start->position.y);
  CHECK(start->heights[start->heights.size() / 2] > kHeadroom);
}

TEST_CASE_METHOD(Playground, "a launch walks back round bends and splits, and the convoys arrive with it") {
  street("Albert Street", {{-120, -150}, {-20, -70}});
  street("Albert Street", {{-20, -70}, {0, -40}, {0, 0}, {0, 200}});
  street("Adelaide Street", {{-200, 0}, {0, 0}, {200, 0}});
  for (Way& way : features().ways) std::tie(way.lanes_forward, way.lanes_backward, way.width) = std::tuple{3, 3, 20};
  features().ways[1].points.back().y = 30;
  const Gameplay gameplay = play({.junctions = {{{"albert st", "adelaide st"}}}});
  REQUIRE(gameplay.events.size() == 1);
  const CrashEvent& event = gameplay.events[0];
  CHECK(event.id == "albert_x_adelaide");
  CHECK(event.streets == std::vector<std::string>{"Albert Street", "Adelaide Street"});
  CHECK(metres_of(event.launch.path) == Approx(110));
  CHECK(event.launch.path.front().x < -30);
  CHECK(on_road(event.launch.path));
  CHECK(event.streams.size() == 6);
  CHECK(count_across(event) == 4);
  CHECK(metres_of(event.streams[0].path) == Approx(190));
  for (const Stream& stream : event.streams) {
    const double centre = nearest_on(from_path(stream.path), {0, 0}).along;
    const double tail = stream.lead - (stream.count - 1) * stream.gap;
    CHECK(tail >= 0);
    CHECK(stream.lead < centre);
    CHECK((stream.lead + tail) / 2 + stream.speed * event.arrival == Approx(centre).margin(stream.gap));
  }
}

TEST_CASE_METHOD(Playground, "a launch does not start in the mouth of another street") {
  street("A", {{0, -200}, {0, -108}, {0, 0}, {0, 20}});
  street("B", {{-200, 0}, {0, 0}, {200, 0}});
  street("C", {{0, -108}, {100, -108}});
  CHECK(metres_of(play({.junctions = {{{"A", "B"}}}}).events.at(0).launch.path) == Approx(99.5).margin(1));
}

TEST_CASE_METHOD(Playground, "a launch starts after a corner that is too sharp for its speed") {
  street("A", {{-200, -80}, {0, -80}, {0, 0}, {0, 20}});
  street("B", {{-200, 0}, {0, 0}, {200, 0}});
  const Path launch = play({.junctions = {{{"A", "B"}}}}).events.at(0).launch.path;
  CHECK(metres_of(launch) == Approx(75).margin(3));
  CHECK(launch.front().x == Approx(launch.back().x).margin(0.1));
}

TEST_CASE_METHOD(Playground, "of two shared nodes the busier is taken, and streets that never meet warn") {
  street("Main Street", {{-350, 0}, {-150, 0}, {150, 0}, {350, 0}});
  street("Loop Road", {{-150, 0}, {-150, 200}, {150, 200}, {150, 0}, {150, -200}});
  street("Far Road", {{-350, 300}, {350, 300}});
  CHECK(play({.junctions = {{{"Loop Road", "Main Street"}}}}).events.at(0).centre.x == 150);
  const Gameplay apart = play({.junctions = {{{"Far Road", "Main Street"}}}});
  CHECK_THAT(apart.warnings.at(0), Contains("do not cross"));
  CHECK(apart.events.size() == 1);
}

TEST_CASE_METHOD(Playground, "two single one-way lanes still make an event") {
  street("A", {{0, -200}, {0, 0}, {0, 200}}).lanes_backward = 0;
  street("B", {{-200, 0}, {0, 0}, {200, 0}}).lanes_backward = 0;
  CHECK(count_across(play().events.at(0)) == 2);
}

TEST_CASE("in a random town every route and lane is on the road, and events are apart and named apart") {
  std::mt19937 random(GENERATE(1, 2, 3));
  Playground town;
  town.add_grid();
  std::map<std::pair<double, double>, Vec2> moves;
  for (Way& way : town.features().ways) {
    for (Vec2& p : way.points)
      p += moves.try_emplace({p.x, p.y}, Vec2{random() % 60, random() % 60} - 30.0).first->second;
    way.lanes_forward = 1 + static_cast<int>(random() % 3);
    way.lanes_backward = static_cast<int>(random() % 3);
    way.width = 3.0 * (way.lanes_forward + way.lanes_backward);
    way.name = "Same Street";
  }
  const Gameplay gameplay = town.play();
  CHECK(metres_of(gameplay.race) > 1000);
  CHECK(town.on_road(closed(gameplay.race)));
  CHECK(std::ranges::all_of(gameplay.lanes.lanes, [&](const Lane& lane) { return town.on_road(lane.path); }));
  REQUIRE(gameplay.events.size() == 4);
  for (const CrashEvent& event : gameplay.events) {
    CHECK(town.on_road(event.launch.path));
    CHECK(std::ranges::all_of(event.streams, [&](const Stream& stream) { return town.on_road(stream.path); }));
    CHECK(count_across(event) == Approx(3).margin(1));
    CHECK(std::ranges::count(gameplay.events, event.id, &CrashEvent::id) == 1);
    const auto near = [&](const CrashEvent& other) { return glm::distance(other.centre, event.centre) < 150; };
    CHECK(std::ranges::count_if(gameplay.events, near) == 1);
  }
}

}  // namespace
}  // namespace bitumen

#include <catch2/catch.hpp>

#include "formats/glb_writer.hpp"
#include "runtime/viewer/draw/picture.hpp"
#include "tests/support/sketch.hpp"
#include "tests/support/workspace.hpp"

namespace bitumen::testing {
namespace {

using Catch::Contains;

constexpr const char* kDriver = BITUMEN_SOURCE_DIR "/tests/player/drive.sh";

/// A hand-made level: a yard whose spawn faces a wall 30 m away.
void write_yard(const std::filesystem::path& file) {
  const auto slab = [](glm::vec3 corner, glm::vec3 along, glm::vec3 up) {
    Primitive primitive{.indices = {0, 1, 2, 2, 1, 3}};
    for (const glm::vec3 point : {corner, corner + along, corner + up, corner + along + up}) {
      primitive.vertices.push_back({point, normalize(cross(along, up)), {0, 0}});
    }
    return primitive;
  };
  create_directories(file.parent_path());
  write_glb({.materials = {{.name = "concrete", .surface = Surface::Road, .colour = glm::dvec3(0.3)}},
             .chunks = {{"floor", Collision::Solid, {slab({-50, 0, 50}, {100, 0, 0}, {0, 0, -100})}},
                        {"wall", Collision::Solid, {slab({-50, 0, -30}, {100, 0, 0}, {0, 8, 0})}}},
             .markers = {{"Spawn"}, {"DragStart", {20, 0, 45}}, {"DragEnd", {20, 0, -15}}}},
            file);
}

Words shot(const Words& options) {
  Words words{"shot", "--size", "160x90", "--quality", "low", "--traffic", "0"};
  words.insert(words.end(), options.begin(), options.end());
  return words;
}

}  // namespace

TEST_CASE("keys drive the real window from the menu to a crash, through a rebuild and a drag race and out again") {
  const Workspace here;
  write_yard(here.path("out/levels/yard/level.glb"));
  write_yard(here.path("rebuilt.glb"));
  const Ran ran = here.run(
      {"SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=none", "xvfb-run", "--auto-servernum", kDriver, BITUMEN_PROGRAM});
  INFO(ran.out << ran.err);
  REQUIRE(ran.status == 0);
  CHECK_THAT(ran.out, Contains("menu\ndrive out/levels/yard"));
  CHECK(std::stod(ran.out.substr(ran.out.find("impact ") + 7)) > 10);
  CHECK_THAT(ran.out, Contains("refuse out/levels/yard/level.glb"));
  CHECK_THAT(ran.out, Contains("reload at "));
  CHECK_THAT(ran.out, Contains("lost\nreplay\nrestart\n"));
}

TEST_CASE("a shot of a sectored level reads only the sectors round the eye") {
  Sketch map(3000);
  map.way({{-2900, -2900}, {-2700, -2900}}, "highway=residential");
  const Workspace here;
  here.write("plain.osm", map.xml());
  CHECK_THAT(here.succeed({"build", "plain.osm", "-o", "plain", "--sector-size", "2304"}), Contains("in 9 sectors"));
  CHECK_THAT(here.succeed(shot({"plain", "-o", "a.png", "--json"})), Contains(R"("sectors":1,)"));
  CHECK_THAT(here.succeed(shot({"plain", "-o", "b.png", "--json", "--camera", "aerial"})),
             !Contains(R"("sectors":1,)"));
}

TEST_CASE("a shot needs no display, shows the game, and is the same each time") {
  const Workspace here;
  write_yard(here.path("yard/level.glb"));
  const std::string report =
      here.succeed(shot({"yard", "-o", "a.png", "--frames", "240", "--hold", "throttle,boost", "--json"}));
  here.succeed(shot({"yard", "-o", "b.png", "--frames", "240", "--hold", "throttle,boost"}));
  here.succeed(shot({"yard", "-o", "c.png"}));
  CHECK_THAT(report, Contains(R"("damage":)") && !Contains(R"("damage":0.000)"));
  CHECK(viewer::read_picture(here.path("a.png")).size == glm::ivec2(160, 90));
  CHECK(here.read("a.png") == here.read("b.png"));
  CHECK(here.read("a.png") != here.read("c.png"));

  here.succeed(shot({"--menu", "-o", "menu.JPG"}));
  CHECK(here.read("menu.JPG").starts_with("\xFF\xD8"));
}

TEST_CASE("a shot that cannot be taken says why") {
  const Workspace here;
  write_yard(here.path("yard/level.glb"));
  const auto [options, status, cause] = GENERATE(table<Words, int, std::string>({
      {{"nowhere", "-o", "a.png"}, 1, "nowhere"},
      {{"yard", "-o", "a.png", "--car", "nonesuch"}, 1, "nonesuch"},
      {{"yard", "-o", "a.png", "--from", "1,2"}, 2, "three numbers"},
      {{"yard", "-o", "a.png", "--from", "1,2,3", "--at", "1,2,3"}, 2, "where it stands"},
      {{"yard", "-o", "a.png", "--mode", "race"}, 1, "needs a RacePath"},
      {{"-o", "a.png"}, 2, "level's folder"},
  }));
  const Ran ran = here.bitumen(shot(options));
  CHECK(ran.status == status);
  CHECK_THAT(ran.err, Contains(cause));
  CHECK_FALSE(here.has("a.png"));
}

}  // namespace bitumen::testing

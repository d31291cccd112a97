#include <catch2/catch.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include "formats/file.hpp"
#include "formats/scratch_folder.hpp"
#include "runtime/viewer/battlefield.hpp"
#include "runtime/viewer/bests.hpp"
#include "runtime/viewer/draw/renderer.hpp"
#include "runtime/viewer/draw/scenery.hpp"
#include "runtime/viewer/input.hpp"
#include "runtime/viewer/signal_lamps.hpp"
#include "runtime/viewer/synth.hpp"
#include "runtime/viewer/window.hpp"
#include "tests/sim/ground.hpp"
#include "tests/support/scratch.hpp"

namespace bitumen::viewer {
namespace {

constexpr int kSide = 64;
constexpr glm::vec4 kRed{1, 0, 0, 1};
constexpr glm::vec4 kGreen{0, 1, 0, 1};

/// Adds a level square that faces up, with a material of its own. Its texture coordinates run from 0 to 1.
Asset::Part& add_square(Asset& asset, glm::vec3 centre, float half, const Asset::Material& material) {
  Asset::Part part;
  part.material = asset.materials.size();
  part.indices = {0, 2, 1, 1, 2, 3};
  for (const glm::vec2 uv : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(0, 1), glm::vec2(1, 1)}) {
    part.vertices.push_back({centre + half * glm::vec3(2 * uv.x - 1, 0, 2 * uv.y - 1), kUp, uv});
  }
  asset.materials.push_back(material);
  asset.nodes.push_back({.mesh = asset.meshes.size()});
  asset.meshes.push_back({.parts = {part}});
  return asset.meshes.back().parts[0];
}

/// A PNG whose left half is red and whose right half is green.
std::vector<unsigned char> two_tone_png() {
  Picture picture{{16, 1}, std::vector<Rgba>(8, Rgba(255, 0, 0, 255))};
  picture.pixels.resize(16, Rgba(0, 255, 0, 255));
  const ScratchFolder folder;
  write_picture(folder.path() / "a.png", picture);
  const std::string bytes = read_file(folder.path() / "a.png", SIZE_MAX);
  return {bytes.begin(), bytes.end()};
}

/// Looks down on the 20 m square round the origin, with north up.
struct Studio {
  Window window{Window::Kind::Offscreen, {1, 1}};
  Renderer renderer{Quality::Low};
  Target target{glm::ivec2(kSide), 0};
  Picture picture;

  DrawCount draw(const Asset& asset, const View& view = {{0, 10, 0}, -kUp, 90}) {
    const Scenery scenery = make_scenery(asset, "test.glb");
    const DrawCount count = renderer.draw({.view = view, .sceneries = {&scenery}}, target.framebuffer(), target.size());
    picture = target.read();
    REQUIRE(glGetError() == GL_NO_ERROR);
    return count;
  }
  [[nodiscard]] glm::ivec3 at(float x, float z) const {
    const glm::ivec2 pixel = (glm::vec2(x, z) / 20.F + 0.5F) * float{kSide};
    return picture.pixels[pixel.y * kSide + pixel.x];
  }
  [[nodiscard]] bool red_at(float x, float z) const { return at(x, z).r > at(x, z).g + 60; }
  [[nodiscard]] bool green_at(float x, float z) const { return at(x, z).g > at(x, z).r + 60; }
};

float loudness(Synth& synth, float seconds) {
  std::vector<float> samples(static_cast<size_t>(seconds * kSampleRate));
  synth.render(samples);
  REQUIRE(std::ranges::all_of(samples, [](float sample) { return std::abs(sample) <= 1; }));
  return std::ranges::max(std::span(samples).last(samples.size() / 2));
}

}  // namespace

TEST_CASE_METHOD(sim::Ground, "a signal shows what the traffic beside it obeys") {
  Studio studio;
  lanes.signals = {{0, 0, 0}};
  add_lane({{-100, 0, 3}, {0, 0, 3}});
  add_lane({{0, 0, 100}, {0, 0, 0}});
  lanes.lanes[0].light = Light{0, 0};
  lanes.lanes[1].light = Light{0, 1};
  start();
  Asset asset;
  add_square(asset, {0, 1, 0}, 2, {.name = "red_light", .colour = kRed, .emissive = kRed});
  const SignalLamps lamps(asset, level);
  studio.draw(asset);
  CHECK_FALSE(studio.red_at(0, 0));

  std::vector<glm::ivec3> seen;
  for (const sim::Aspect aspect : {sim::Aspect::Green, sim::Aspect::Amber, sim::Aspect::Red}) {
    for (int second = 0; second < 30 && world->aspect({0, 0}) != aspect; ++second) run(1);
    Frame frame{.view = {{0, 10, 0}, -kUp, 90}};
    lamps.add_to(frame, *world);
    studio.renderer.draw(frame, studio.target.framebuffer(), studio.target.size());
    studio.picture = studio.target.read();
    CHECK(studio.green_at(0, 0) == (aspect == sim::Aspect::Green));
    seen.push_back(studio.at(0, 0));
  }
  CHECK(studio.red_at(0, 0));
  CHECK(seen[1].g > seen[2].g + 60);
}

TEST_CASE("materials show their textures, vertex colours, glow, masks and backs") {
  Studio studio;
  Asset asset{.images = {two_tone_png()}};
  add_square(asset, {0, 0, 0}, 10, {.colour_image = 0, .uv_transform = glm::mat3x2(2, 0, 0, 1, 0.5, 0)});
  studio.draw(asset);
  CHECK((studio.green_at(-7.5, 0) && studio.red_at(-2.5, 0) && studio.green_at(2.5, 0) && studio.red_at(7.5, 0)));

  asset = {};
  add_square(asset, {0, -0.1, 0}, 10, {.colour = kGreen});
  add_square(asset, {-6, 0, -6}, 2, {}).colours.assign(4, kRed);
  add_square(asset, {0, 0, -6}, 2, {.colour = {0, 0, 0, 1}, .emissive = kRed});
  add_square(asset, {-6, 0, 0}, 2, {.colour = {1, 0, 0, 0.4}, .alpha = Asset::Alpha::Mask});
  add_square(asset, {0, 0, 0}, 2, {.colour = {1, 0, 0, 0.6}, .alpha = Asset::Alpha::Mask});
  std::ranges::reverse(add_square(asset, {-6, 0, 6}, 2, {.colour = kRed}).indices);
  std::ranges::reverse(add_square(asset, {0, 0, 6}, 2, {.emissive = kRed, .double_sided = true}).indices);
  studio.draw(asset);
  CHECK(studio.red_at(-6, -6));
  CHECK(studio.red_at(0, -6));
  CHECK(studio.green_at(-6, 0));
  CHECK(studio.red_at(0, 0));
  CHECK(studio.green_at(-6, 6));
  CHECK(studio.red_at(0, 6));
}

TEST_CASE("a roof casts its shadow away from the sun") {
  Studio studio;
  Asset asset;
  add_square(asset, {0, 0, 0}, 10, {.colour = {0.3, 0.3, 0.3, 1}});
  add_square(asset, glm::vec3(5, 0, 5) + kToSun * 7.F, 1.5, {});
  studio.draw(asset);
  CHECK(studio.at(5, 5).g + 40 < studio.at(-7, 7).g);
}

TEST_CASE("paint a centimetre above the road hides it from any distance") {
  Studio studio;
  Asset asset;
  const glm::vec3 far_out(9000, 0, -7000);
  add_square(asset, far_out, 700, {.colour = kGreen});
  add_square(asset, far_out + kUp * 0.01F, 600, {.surface = Surface::Paint, .colour = kRed});
  for (const glm::vec3 perch : {glm::vec3(0, 2, 5), glm::vec3(0, 20, 300), glm::vec3(200, 900, 900)}) {
    studio.draw(asset, {far_out + perch, normalize(-perch), 2, perch.y});
    CHECK(std::ranges::all_of(studio.picture.pixels, [](Rgba pixel) { return pixel.r > pixel.g; }));
  }
}

TEST_CASE("copies of a mesh cost no more calls than one, and those out of sight cost nothing") {
  Studio studio;
  Asset asset;
  add_square(asset, {0, 0, 0}, 1.5, {.colour = kRed});
  const DrawCount one = studio.draw(asset);
  for (int copy = 1; copy < 5000; ++copy) {
    asset.nodes.push_back({.world = translate(glm::dmat4(1), {copy * 6, 0, 0}), .mesh = 0});
  }
  const DrawCount many = studio.draw(asset);
  CHECK((studio.red_at(0, 0) && !studio.red_at(3, 0) && studio.red_at(6, 0)));
  CHECK(many.calls == one.calls);
  CHECK(many.triangles < 1000);
}

TEST_CASE("a gamepad that is plugged in steers, drives and works the menu") {
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  const Window window(Window::Kind::Offscreen, {1, 1});
  Input input;
  SDL_Joystick* pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
      SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
  REQUIRE(pad != nullptr);
  input.poll(0);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN / 2);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
  const Intent intent = input.poll(0);
  CHECK(intent.controls.steer == Approx(-0.43).margin(0.01));
  CHECK(intent.controls.throttle == Approx(1));
  CHECK(intent.controls.boost);
  CHECK(intent.menu_keys == std::vector{MenuKey::Accept});

  SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
  CHECK(input.poll(0).controls.throttle == 0);
}

TEST_CASE("the engine and tyres sound while they work, and a crash dies away") {
  Synth synth;
  CHECK(loudness(synth, 0.1) == 0);
  for (const Din& din : {Din{.engine = 1, .revs = 0.5}, Din{.squeal = 1}}) {
    synth.play({din});
    CHECK(loudness(synth, 0.6) > 0.05);
  }
  synth.play({.bangs = std::vector<Bang>(50, {1, 0.1, 100})});
  CHECK(loudness(synth, 0.1) > 0.5);
  CHECK(loudness(synth, 2) < 0.01);
}

TEST_CASE_METHOD(sim::Ground, "each item is heard and seen when it is used") {
  const Window window(Window::Kind::Offscreen, {1, 1});
  const BattleMeshes meshes;
  for (const Item item : {Item::Oil, Item::Smoke, Item::Bomb, Item::Boomerang}) {
    start();
    player().kit.item = item;
    world->step({.use = true});
    Sounds sounds;
    sounds.notice(*world);
    Synth synth;
    synth.play({.bangs = sounds.bangs});
    CHECK(loudness(synth, 0.1) > 0.03);
    Frame frame;
    add_battlefield(frame, meshes, *world, 1);
    CHECK_FALSE((item == Item::Smoke ? frame.veils.empty() : frame.actors.empty()));
  }
}

TEST_CASE_METHOD(sim::Ground, "the top-down camera looks down with the way ahead at the top, except in a tunnel") {
  add_floor(Surface::Road, 5, -900, -100);
  Camera camera;
  camera.set_kind(CameraKind::TopDown);
  start();
  camera.follow(player(), player().body.pose, level.solids, 1);
  const View& view = camera.view();
  CHECK(view.forward.y < -0.99);
  CHECK((view.to_clip(1) * glm::vec4(glm::vec3(0, 0, -15) - view.eye, 1)).y > 0);
  world->place(player().body.id, sim::northward(0, -200));
  camera.follow(player(), player().body.pose, level.solids, 1);
  CHECK(view.eye.y < 5);
}

TEST_CASE("figures are spelled in their units") {
  CHECK(spelled({.value = 1234567, .unit = sim::Unit::Dollars}) == "$1,234,567");
  CHECK(spelled({.value = 119.999, .unit = sim::Unit::Seconds}) == "2:00.00");
  CHECK(spelled({.value = 2, .unit = sim::Unit::Place, .out_of = 4}) == "2nd / 4");
}

TEST_CASE("the best result is kept for each level and game, and a broken file is left alone") {
  const Scratch scratch;
  const std::filesystem::path file = scratch.folder() / "bests.json";
  const auto keep = [&](const std::string& level, const sim::Offer& game, double value, sim::Unit unit) {
    const Best best = keep_best(file, {.folder = level}, game, {.value = value, .unit = unit});
    return std::pair(best.value, best.is_new);
  };
  CHECK(keep("town", {"race"}, 90, sim::Unit::Seconds) == std::pair(90.0, true));
  CHECK(keep("town", {"race"}, 95, sim::Unit::Seconds) == std::pair(90.0, false));
  CHECK(keep("town", {"race"}, 85, sim::Unit::Seconds) == std::pair(85.0, true));
  CHECK(keep("\xFFyard", {"race"}, 99, sim::Unit::Seconds) == std::pair(99.0, true));
  CHECK(keep("town", {"junction", "a"}, 500, sim::Unit::Dollars) == std::pair(500.0, true));
  CHECK(keep("town", {"junction", "b"}, 100, sim::Unit::Dollars) == std::pair(100.0, true));
  CHECK(keep("town", {"junction", "a"}, 400, sim::Unit::Dollars) == std::pair(500.0, false));

  write_file(file, "[1,");
  CHECK_THROWS_WITH(keep("town", {"race"}, 1, sim::Unit::Seconds), Catch::Contains("bests.json: is broken"));
  CHECK(read_file(file, 100) == "[1,");
}

}  // namespace bitumen::viewer

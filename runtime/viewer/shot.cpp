#include <fmt/core.h>

#include <chrono>

#include "formats/error.hpp"
#include "runtime/viewer/commands.hpp"
#include "runtime/viewer/screen.hpp"
#include "runtime/viewer/window.hpp"

namespace bitumen::viewer {
namespace {

View chosen_view(const ShotArguments& arguments, Session& session) {
  constexpr float kMetresRoundTarget = 120;
  constexpr glm::vec3 kNearerHalf{-0.04, 0, 0.16};  // which perspective makes the larger
  const sim::Pose car = session.player_pose();
  const auto placed = [&](glm::vec3 point) { return arguments.beside_car ? car.to_world(point) : point; };
  const glm::vec3 at = arguments.at ? placed(*arguments.at) : car.position;
  if (arguments.camera == CameraKind::Aerial && !arguments.from) {
    const Box box = session.stage()->box();
    return arguments.at
               ? aerial_view(at, kMetresRoundTarget)
               : aerial_view(box.centre() * glm::vec3(1, 0, 1) + kNearerHalf * box.radius(), 0.85F * box.radius());
  }
  if (!arguments.from && !arguments.at) return session.camera().view();
  const glm::vec3 from = arguments.from ? placed(*arguments.from) : session.camera().view().eye;
  if (sim::unit(at - from) == glm::vec3(0)) throw UsageError("the camera cannot look at the place where it stands");
  return view_between(from, at, session.stage()->level().solids);
}

double mean_seconds(int times, const std::function<void()>& draw) {
  glFinish();
  const auto start = std::chrono::steady_clock::now();
  for (int time = 0; time < times; ++time) {
    draw();
    glFinish();
  }
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / times;
}

void shoot_game(const ShotArguments& arguments, const sim::Fleet& fleet, Screen& screen, const Sheet& sheet,
                std::chrono::steady_clock::time_point start) {
  Garage garage;
  const auto stage = std::make_shared<Stage>(arguments.level);
  Session session(stage, fleet, garage, first_game(arguments, stage->level(), fleet));
  const std::chrono::duration<double> loading = std::chrono::steady_clock::now() - start;
  session.camera().set_kind(arguments.camera);
  session.advance(0, {});
  for (int frame = 0; frame < arguments.frames; ++frame) session.advance(sim::kStep, arguments.held);

  View view = chosen_view(arguments, session);
  view.field_degrees = arguments.field_degrees.value_or(view.field_degrees);
  session.stage()->settings(view, SectorStream::Wait::ForAll);
  const bool driving = arguments.camera <= CameraKind::TopDown && !arguments.from && !arguments.at;
  const auto draw = [&] {
    return screen.draw_game(sheet, session, view, {driving && !arguments.no_hud, arguments.overlay});
  };
  const DrawCount count = draw();
  if (!arguments.json) return;
  const sim::Car& car = session.game().world().player();
  const glm::vec3 place = car.body.pose.position;
  fmt::print(
      R"({{"load_seconds":{:.3f},"draw_calls":{},"triangles":{},"sectors":{},"car":[{:.2f},{:.2f},{:.2f}],"damage":{:.3f}{}}})"
      "\n",
      loading.count(), count.calls, count.triangles, session.stage()->sectors_shown(), place.x, place.y, place.z,
      car.damage,
      arguments.redraws > 0 ? fmt::format(R"(,"frame_seconds":{:.4f})", mean_seconds(arguments.redraws, draw)) : "");
}

void shoot_menu(const ShotArguments& arguments, const sim::Fleet& fleet, Screen& screen, const Sheet& sheet) {
  Garage garage;
  Menu menu(fleet, arguments.game);
  menu.open(arguments.levels_folder, arguments.level);
  screen.draw_menu(sheet, menu, garage, static_cast<float>(arguments.frames) * sim::kStep);
}

}  // namespace

void run_shot(const ShotArguments& arguments) {
  if (arguments.level.empty() && !arguments.menu) throw UsageError("name a level's folder, or give --menu; see --help");
  const auto start = std::chrono::steady_clock::now();
  const Window window(Window::Kind::Offscreen, {1, 1});
  const sim::Fleet fleet = sim::load_fleet(arguments.cars_folder);
  Screen screen(arguments.quality);
  const Target target(arguments.size, 0);
  const Sheet sheet{target.framebuffer(), arguments.size};
  arguments.menu ? shoot_menu(arguments, fleet, screen, sheet) : shoot_game(arguments, fleet, screen, sheet, start);
  write_picture(arguments.output, target.read());
}

}  // namespace bitumen::viewer

#include "runtime/viewer/screen.hpp"

#include "runtime/viewer/overlay.hpp"
#include "runtime/viewer/props.hpp"

namespace bitumen::viewer {
namespace {

/// Puts the car to the right of the menu's column.
View showroom_view(const sim::CarModel& model, float seconds, float aspect) {
  constexpr float kFirstBearing = -0.75;
  constexpr float kTurnRate = 0.25;
  constexpr float kField = 30;
  const float bearing = kFirstBearing - kTurnRate * seconds;
  const float range = (3 + 1.6F * distance(model.low, model.high)) * std::max(1.F, 16.F / 9 / aspect);
  const glm::vec3 eye = range * glm::vec3(std::sin(bearing), 0.2, -std::cos(bearing));
  const glm::vec3 left = sim::unit(cross(eye, kUp));
  const glm::vec3 aim = left * range * 0.1F * std::min(aspect, 16.F / 9) + kUp * model.high.y * 0.9F;
  return {.eye = eye, .forward = normalize(aim - eye), .field_degrees = kField};
}

}  // namespace

Screen::Screen(Quality quality) : renderer_(quality), forecourt_(forecourt_mesh()) {}

DrawCount Screen::draw_game(const Sheet& sheet, Session& session, const View& view, Trimmings trimmings) {
  DrawCount count = renderer_.draw(session.frame(view, trimmings.overlay), sheet.framebuffer, sheet.pixels);
  painter_.begin(sheet.pixels, sheet.pointer);
  if (trimmings.overlay) paint_overlay(painter_, session.stage()->level(), view);
  if (trimmings.hud) session.hud().paint(painter_, session.game(), view);
  paint_credit(painter_, session.stage()->level());
  count.calls += painter_.end();
  return count;
}

MenuAction Screen::draw_menu(const Sheet& sheet, Menu& menu, Garage& garage, float seconds) {
  const float aspect = static_cast<float>(sheet.pixels.x) / static_cast<float>(sheet.pixels.y);
  Frame frame{.view = showroom_view(menu.car(), seconds, aspect),
              .actors = {{&garage.whole(menu.car()), {sim::seated({}).matrix()}}, {&forecourt_}}};
  for (size_t variety = 0; const sim::Pose& bay : forecourt_bays()) {
    frame.actors.push_back({&garage.whole(menu.fleet().pick(variety++)), {seated(bay).matrix()}});
  }
  renderer_.draw(frame, sheet.framebuffer, sheet.pixels);
  painter_.begin(sheet.pixels, sheet.pointer);
  const MenuAction action = menu.paint(painter_);
  painter_.end();
  return action;
}

}  // namespace bitumen::viewer

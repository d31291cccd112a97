#include "runtime/viewer/ui/hud.hpp"

#include <fmt/core.h>

#include "runtime/viewer/ui/kit_panel.hpp"
#include "runtime/viewer/ui/minimap.hpp"

namespace bitumen::viewer {
namespace {

constexpr float kMapSide = 176;
constexpr float kDialRadius = 80;
constexpr float kBannerSeconds = 1.6;
constexpr float kRemarkSeconds = 6;
constexpr float kFadeSeconds = 0.3;

void paint_dial(const Painter& painter, glm::vec2 centre, const sim::Car& car) {
  constexpr float kRedLine = 0.9;
  constexpr glm::vec2 kSweep{glm::radians(140.F), glm::radians(400.F)};
  painter.disc(centre, kDialRadius, colours::kPanel);
  painter.arc(centre, kDialRadius - 10, kSweep, 7, colours::kFaint);
  painter.arc(centre, kDialRadius - 10, {kSweep.x, glm::mix(kSweep.x, kSweep.y, car.revs)}, 7,
              car.revs > kRedLine ? colours::kRed : colours::kGold);
  painter.text(centre + glm::vec2(-2, -8),
               fmt::format("{:.0f}", length(sim::flat(car.body.velocity)) * sim::kKilometresAnHour),
               {.size = 64, .anchor = kMiddle, .face = Face::Display});
  painter.text(centre + glm::vec2(0, 28), "km/h", {.size = 17, .colour = colours::kPale, .anchor = kMiddle});
  painter.text(centre + glm::vec2(0, 57), car.gear < 0 ? "R" : std::to_string(car.gear),
               {.size = 26, .colour = colours::kGold, .anchor = kMiddle, .face = Face::Display});
}

/// The bar grows to the left from `corner`, its bottom right, as takedowns lengthen the meter.
void paint_meters(const Painter& painter, glm::vec2 corner, const sim::Car& car) {
  constexpr float kWidthPerSecond = 45;
  constexpr float kLabelWidth = 76;
  const float width = kWidthPerSecond * car.boost.length;
  const Rect panel{corner - glm::vec2(width + kLabelWidth + 14, 54), {width + kLabelWidth + 14, 54}};
  painter.box(panel, colours::kPanel, 8);
  const auto meter = [&](float down, std::string_view label, float thickness, float share, Rgba colour) {
    painter.text(panel.corner + glm::vec2(12, down), label, {.size = 16, .colour = colours::kPale, .anchor = {0, 0.5}});
    painter.bar({panel.corner + glm::vec2(kLabelWidth, down - thickness / 2), {width, thickness}}, share, colour);
  };
  meter(17, "BOOST", 14, car.boost.charge / car.boost.length, car.boost.burning ? colours::kFlame : colours::kBlue);
  meter(39, "DAMAGE", 6, car.damage, colours::kRed);
}

void paint_hint(const Painter& painter, std::string_view words, float opacity) {
  if (words.empty()) return;
  const glm::vec2 centre = painter.sheet().at({0.5, 0.76});
  const Lettering lettering{26, faded(colours::kWhite, opacity), kMiddle};
  const glm::vec2 size = painter.measure(words, lettering) + glm::vec2(28, 12);
  painter.box({centre - size / 2.F, size}, faded(colours::kPanel, opacity), 8);
  painter.text(centre, words, lettering);
}

std::string_view stunt_of(const sim::World& world) {
  constexpr float kTrueDrift = 0.5;
  if (world.player().wrecked) return "";
  if (world.player().drift > kTrueDrift) return "DRIFT";
  return world.oncoming() ? "ONCOMING" : "";
}

}  // namespace

void Hud::notice(const sim::Game& game) {
  const sim::World& world = game.world();
  for (const sim::Event& event : world.events()) {
    if (event.car != world.player().body.id) continue;
    if (event.kind == sim::EventKind::Takedown) announce("TAKEDOWN!", colours::kFlame);
    if (event.kind == sim::EventKind::Entered && event.hazard == HazardKind::Oil) announce("OIL!", colours::kRed);
    if (event.kind == sim::EventKind::Wreck) announce("WRITTEN OFF", colours::kRed);
    if (event.kind == sim::EventKind::NearMiss && banner_.seconds_left <= 0) announce("NEAR MISS", colours::kGold);
  }
  if (!game.news().empty()) announce(game.news(), colours::kGold);
  if (const std::string_view hint = game.status().hint; hint != hint_.words) {
    hint_ = {std::string(hint), colours::kWhite, kRemarkSeconds};
  }
  if (game.outcome() != sim::Outcome::Playing && !over_seconds_) over_seconds_ = 0;
}

void Hud::announce(std::string words, Rgba colour) { banner_ = {std::move(words), colour, kBannerSeconds}; }

void Hud::remark(std::string words) { remark_ = {std::move(words), colours::kWhite, kRemarkSeconds}; }

bool Hud::shows_result() const {
  constexpr float kPauseSeconds = 1;
  return over_seconds_.value_or(0) > kPauseSeconds;
}

void Hud::age(float real_seconds) {
  if (over_seconds_) *over_seconds_ += real_seconds;
  banner_.seconds_left -= real_seconds;
  hint_.seconds_left -= real_seconds;
  remark_.seconds_left -= real_seconds;
}

void Hud::paint(const Painter& painter, const sim::Game& game, const View& view) const {
  const sim::World& world = game.world();
  const Rect sheet = painter.sheet();
  const Rect map{sheet.at({0, 1}) + glm::vec2(kInset, -kInset - kMapSide - 8), glm::vec2(kMapSide)};
  paint_murk(painter, world.player());
  paint_minimap(painter, map, world, view.forward);
  painter.text(map.corner + glm::vec2(-2, -10), world.street_name(), {.size = 27, .anchor = {0, 1}});

  const glm::vec2 dial = sheet.at({1, 1}) - kInset - kDialRadius;
  const glm::vec2 meters = dial + glm::vec2(-kDialRadius - 8, kDialRadius - 4);
  paint_dial(painter, dial, world.player());
  if (!poster_) paint_meters(painter, meters, world.player());
  painter.text(meters - glm::vec2(12, 58), stunt_of(world),
               {.size = 30, .colour = colours::kGold, .anchor = {1, 1}, .face = Face::Display});

  if (!over_seconds_) {
    paint_status(painter, game, view);
    paint_kit(painter, world);
    paint_hint(painter, hint_.words, hint_.seconds_left / kFadeSeconds);
  }
  const float pop = 1 + 0.4F * sim::ramp(banner_.seconds_left, kBannerSeconds - 0.12F, kBannerSeconds);
  painter.text(sheet.at({0.5, 0.2}), banner_.words,
               {68 * pop, faded(banner_.colour, banner_.seconds_left / kFadeSeconds), kMiddle, Face::Display});
  if (replaying_)
    painter.text(sheet.at({0.5, 1}) - glm::vec2(0, kInset), "REPLAY", {40, colours::kRed, {0.5, 1}, Face::Display});
  if (shows_result()) paint_result(painter, game, best_, poster_.value_or(0));
  paint_curtain(painter, game, poster_.value_or(0));
  painter.text(sheet.at({0.5, 0.03}), remark_.words,
               {.size = 22,
                .colour = faded(remark_.colour, remark_.seconds_left / kFadeSeconds),
                .anchor = {0.5, 0},
                .wrap = sheet.size.x - 2 * kInset});
}

void paint_credit(const Painter& painter, const sim::Level& level) {
  if (!level.info || level.ride) return;  // A track owes nothing to the map.
  painter.text(painter.sheet().at({0, 1}) + glm::vec2(kInset - 4, -7), level.info->credit,
               {.size = 16, .anchor = {0, 1}});
}

}  // namespace bitumen::viewer

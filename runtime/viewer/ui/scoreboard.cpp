#include "runtime/viewer/ui/scoreboard.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace bitumen::viewer {
namespace {

constexpr float kPosterAspect = 16.F / 9;

std::string spelled(double value, sim::Unit unit) {
  constexpr std::array<std::string_view, 4> kEndings = {"th", "st", "nd", "rd"};
  constexpr long kHundredthsAMinute = 6000;
  const long whole = std::lround(value);
  if (unit == sim::Unit::Metres) return fmt::format("{} m", whole);
  if (unit == sim::Unit::Place) return fmt::format("{}{}", whole, kEndings[whole < 4 ? whole : 0]);
  if (unit == sim::Unit::Seconds) {
    const long hundredths = std::lround(std::max(value, 0.0) * 100);
    return fmt::format("{}:{:02}.{:02}", hundredths / kHundredthsAMinute, hundredths / 100 % 60, hundredths % 100);
  }
  std::string digits = std::to_string(whole);
  if (unit == sim::Unit::Count) return digits;
  for (long at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(digits.begin() + at, ',');
  return fmt::format("${}", digits);
}

std::vector<sim::Figure> labelled(std::vector<sim::Figure> figures) {
  std::erase_if(figures, [](const sim::Figure& figure) { return figure.label.empty(); });
  return figures;
}

void paint_figures(const Painter& painter, const Rect& area, std::span<const sim::Figure> figures) {
  const float row = area.size.y / static_cast<float>(figures.size());
  glm::vec2 place = area.corner + glm::vec2(0, row / 2);
  for (const sim::Figure& figure : figures) {
    painter.text(place, figure.label, {.size = row / 2.3F, .colour = colours::kPale, .anchor = {0, 0.5}});
    painter.text(place + glm::vec2(area.size.x, 0), viewer::spelled(figure),
                 {.size = 0.85F * row, .anchor = {1, 0.5}, .face = Face::Display});
    place.y += row;
  }
}

void paint_gauge(const Painter& painter, const sim::Gauge& gauge) {
  constexpr glm::vec2 kSize{380, 56};
  const Rect panel{painter.sheet().at({0.5, 0}) + glm::vec2(-kSize.x / 2, kInset), kSize};
  const Rect track{panel.corner + glm::vec2(14, 30), {kSize.x - 28, 14}};
  const bool has_sweet = gauge.sweet.y > gauge.sweet.x;
  const bool is_sweet = has_sweet && gauge.share >= gauge.sweet.x && gauge.share <= gauge.sweet.y;
  painter.box(panel, colours::kPanel, 8);
  painter.text(panel.corner + glm::vec2(kSize.x / 2, 15), gauge.label, {.size = 19, .anchor = kMiddle});
  if (has_sweet) {
    painter.box({track.at({gauge.sweet.x, -0.4}), track.size * glm::vec2(gauge.sweet.y - gauge.sweet.x, 1.8)},
                faded(colours::kGreen, 0.7), 3);
  }
  painter.bar(track, std::clamp(gauge.share, 0.F, 1.F), is_sweet ? colours::kGreen : colours::kGold);
}

void paint_sign(const Painter& painter, std::string_view words) {
  const Lettering lettering{44, colours::kWhite, kMiddle, Face::Display};
  const glm::vec2 size = painter.measure(words, lettering) + glm::vec2(36, 12);
  const Rect panel{painter.sheet().at({1, 0}) + glm::vec2(-kInset - size.x, kInset), size};
  painter.box(panel, colours::kRed, 8);
  painter.text(panel.at(kMiddle), words, lettering);
}

/// A target that is out of sight waits at the side that is the shorter turn.
void paint_target(const Painter& painter, const View& view, glm::vec3 target, float metres) {
  constexpr float kHeight = 6;  // clear of a gate
  constexpr glm::vec2 kField{0.92, 0.55};
  const Rect sheet = painter.sheet();
  const glm::vec4 clip = view.to_clip(sheet.size.x / sheet.size.y) * glm::vec4(target + kUp * kHeight - view.eye, 1);
  const bool seen = std::abs(clip.x) < kField.x * clip.w;
  const float side = std::copysign(1.F, clip.x);
  const glm::vec2 spot =
      seen ? clamp(glm::vec2(clip.x, -clip.y) / clip.w, -kField, kField) : glm::vec2(side * kField.x, 0);
  const glm::vec2 place = sheet.at(spot / 2.F + 0.5F);
  const glm::vec2 way = seen ? glm::vec2(0, 1) : glm::vec2(side, 0);
  painter.arrow(place, way * 19.F, colours::kInk);
  painter.arrow(place, way * 14.F, colours::kGreen);
  painter.text(place - glm::vec2(0, 20), spelled(metres, sim::Unit::Metres), {.size = 20, .anchor = {0.5, 1}});
}

void paint_medal(const Painter& painter, glm::vec2 centre, sim::Medal medal) {
  constexpr float kRadius = 46;
  constexpr std::array<std::pair<std::string_view, Rgba>, 3> kMedals{
      {{"BRONZE", {214, 140, 74, 255}}, {"SILVER", colours::kPale}, {"GOLD", colours::kGold}}};
  const auto& [name, colour] = kMedals[static_cast<size_t>(medal) - 1];
  painter.disc(centre, kRadius + 5, colours::kInk);
  painter.disc(centre, kRadius, colour);
  painter.text(centre, name, {22, colours::kInk, kMiddle, Face::Display});
}

}  // namespace

std::string spelled(const sim::Figure& figure) {
  const std::string value = spelled(figure.value, figure.unit);
  return figure.out_of > 0 ? fmt::format("{} / {}", value, figure.out_of) : value;
}

void paint_status(const Painter& painter, const sim::Game& game, const View& view) {
  constexpr float kRow = 42;
  const sim::Status status = game.status();
  const Rect sheet = painter.sheet();
  if (status.target) {
    paint_target(painter, view, *status.target, distance(*status.target, game.world().player().body.pose.position));
  }
  if (const std::vector<sim::Figure> figures = labelled(status.figures); !figures.empty()) {
    const Rect panel{glm::vec2(kInset), {280, kRow * static_cast<float>(figures.size()) + 14}};
    painter.box(panel, colours::kPanel, 8);
    paint_figures(painter, {panel.corner + glm::vec2(14, 7), panel.size - glm::vec2(28, 14)}, figures);
  }
  if (status.gauge) paint_gauge(painter, *status.gauge);
  if (!status.sign.empty()) paint_sign(painter, status.sign);
  if (game.countdown() <= 0) return;
  const float count = std::ceil(game.countdown());
  painter.text(sheet.at({0.5, 0.22}), spelled(count, sim::Unit::Count),
               {130 - 40 * (count - game.countdown()), colours::kGold, kMiddle, Face::Display});
}

void paint_curtain(const Painter& painter, const sim::Game& game, GLuint poster) {
  const float down = glm::smoothstep(1.8F, 2.2F, game.countdown());
  if (poster == 0 || down == 0) return;
  const Rect curtain{painter.sheet().at({0, down - 1}), painter.sheet().size};
  const glm::vec2 size = glm::vec2(kPosterAspect, 1) * std::min(curtain.size.x / kPosterAspect, curtain.size.y);
  painter.box(curtain, colours::kInk);
  painter.image({curtain.at(kMiddle) - size / 2.F, size}, poster);
}

void paint_result(const Painter& painter, const sim::Game& game, const std::optional<Best>& best, GLuint poster) {
  constexpr float kRow = 44;
  constexpr float kHead = 124;
  constexpr float kFoot = 66;
  constexpr float kSide = 60;
  constexpr float kTallestPoster = 370;
  const sim::Result result = game.result();
  const bool lost = game.outcome() == sim::Outcome::Lost;
  std::vector<sim::Figure> figures = labelled(result.figures);
  if (best && result.score) {
    figures.push_back({"", best->value, best->is_new ? "NEW BEST!" : "YOUR BEST", result.score->unit});
  }
  const glm::vec2 rows{440, kRow * static_cast<float>(figures.size())};
  const glm::vec2 size = rows + glm::vec2(2 * kSide, kHead + kFoot + (result.footnote.empty() ? 0 : kRow));
  const glm::vec2 picture =
      glm::vec2(kPosterAspect, 1) * (poster == 0 ? 0 : std::min(size.y, kTallestPoster) - 2 * kInset);
  const glm::vec2 wing(poster == 0 ? 0 : picture.x + kInset, 0);
  const Rect card{painter.sheet().at(kMiddle) - (size - wing) / 2.F, size};
  painter.box({card.corner - wing, size + wing}, faded(colours::kInk, poster == 0 ? 0.88 : 1), 12);
  if (poster != 0) painter.image({card.at({0, 0.5}) - picture * glm::vec2(1, 0.5), picture}, poster);
  painter.text(card.at({0.5, 0}) + glm::vec2(0, 30), game.offer().title,
               {.size = 22, .colour = colours::kPale, .anchor = kMiddle});
  painter.text(card.at({0.5, 0}) + glm::vec2(0, 78),
               !result.headline.empty() ? result.headline
               : lost                   ? "YOU LOST"
                                        : "YOU WON",
               {58, lost ? colours::kRed : colours::kGold, kMiddle, Face::Display});
  paint_figures(painter, {card.corner + glm::vec2(kSide, kHead), rows}, figures);
  painter.text(card.corner + glm::vec2(size.x / 2, kHead + rows.y + kRow * 0.7F), result.footnote,
               {.size = 21, .anchor = kMiddle});
  if (result.medal != sim::Medal::None) paint_medal(painter, card.at({1, 0}), result.medal);
  painter.text(card.at({0.5, 1}) - glm::vec2(0, 30), "Enter plays again   ·   Esc opens the menu",
               {.size = 21, .colour = colours::kPale, .anchor = kMiddle});
}

}  // namespace bitumen::viewer

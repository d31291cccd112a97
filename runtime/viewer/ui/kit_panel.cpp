#include "runtime/viewer/ui/kit_panel.hpp"

namespace bitumen::viewer {
namespace {

constexpr std::array<std::string_view, kItemNames.size()> kLabels = {"BOOST", "OIL", "SMOKE", "BOMB", "BOOMERANG"};

/// About 50 units across.
void paint_icon(const Painter& painter, glm::vec2 centre, Item item) {
  const auto at = [&](float x, float y) { return centre + glm::vec2(x, y); };
  switch (item) {
    case Item::Boost:
      for (const float y : {-13.F, 0.F, 13.F}) {
        painter.line(std::array{at(-15, y + 7), at(0, y - 6), at(15, y + 7)}, 6, colours::kFlame);
      }
      break;
    case Item::Oil:
      painter.disc(at(0, 7), 15, colours::kInk);
      for (const float x : {-10.F, 0.F, 10.F}) painter.line(std::array{at(x, 0), at(0, -19)}, 7, colours::kInk);
      painter.arc(at(0, 7), 9, {0.2, 1.5}, 3, colours::kWhite);
      break;
    case Item::Smoke:
      for (const glm::vec2 puff : {at(-12, 6), at(0, 7), at(12, 6), at(-5, -6), at(6, -3)}) {
        painter.disc(puff, 11, {96, 100, 110, 255});
      }
      break;
    case Item::Bomb:
      painter.disc(at(-3, 5), 16, colours::kInk);
      painter.line(std::array{at(3, -4), at(13, -16)}, 6, colours::kInk);
      painter.disc(at(15, -18), 5, colours::kFlame);
      break;
    case Item::Boomerang:
      painter.line(std::array{at(-19, 13), at(-6, -10), at(0, -13), at(6, -10), at(19, 13)}, 9, {176, 84, 24, 255});
      break;
  }
}

}  // namespace

void paint_kit(const Painter& painter, const sim::World& world) {
  constexpr glm::vec2 kSize{290, 84};
  constexpr float kPopSeconds = 0.2;
  if (world.pickups().empty()) return;
  const sim::Kit& kit = world.player().kit;
  const Rect panel{painter.sheet().at({0.5, 0}) + glm::vec2(-kSize.x / 2, kInset), kSize};
  const glm::vec2 slot = panel.corner + kSize.y / 2;
  const glm::vec2 words = panel.corner + glm::vec2(kSize.y + 4, 28);
  const glm::vec2 gauge = words + glm::vec2(0, 34);
  painter.box(panel, colours::kPanel, 8);
  if (kit.item) {
    painter.disc(slot, 33 + 10 * sim::ramp(kit.held_seconds, kPopSeconds, 0), {244, 236, 214, 255});
    paint_icon(painter, slot, *kit.item);
    painter.text(words, kLabels[static_cast<size_t>(*kit.item)], {30, colours::kGold, {0, 0.5}, Face::Display});
    painter.disc(slot + 27.F, 12, colours::kGold);
    painter.text(slot + 27.F, "E", {19, colours::kInk, kMiddle, Face::Display});
  } else {
    painter.disc(slot, 33, colours::kFaint);
    painter.text(words, "NO ITEM", {30, faded(colours::kPale, 0.5), {0, 0.5}, Face::Display});
  }
  painter.text(gauge, "FUEL", {.size = 16, .colour = colours::kPale, .anchor = {0, 0.5}});
  painter.bar({gauge + glm::vec2(44, -6), {142, 12}}, kit.fuel, kit.is_low() ? colours::kRed : colours::kGreen);
}

void paint_murk(const Painter& painter, const sim::Car& car) {
  constexpr float kClearingSeconds = 1;
  painter.box(painter.sheet(), faded({150, 150, 156, 190}, car.plight.blind_seconds / kClearingSeconds));
}

}  // namespace bitumen::viewer

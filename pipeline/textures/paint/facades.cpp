#include <array>

#include "pipeline/textures/layout.hpp"
#include "pipeline/textures/paint/painters.hpp"

/// Every facade keeps the lowest 0.8 m of a storey free of windows, since a parapet shows that much of the next.
namespace bitumen::paint {
namespace {

constexpr Ink kWhiteFrame = ink(0xe8e6e0);
constexpr Ink kDarkFrame = ink(0x34373a);
constexpr std::array kBlinds{ink(0xb8b4a6), ink(0x9aa0a2), ink(0xa89c86), ink(0xc2c2bc)};

struct Window {
  Ink frame = kWhiteFrame;
  int across = 2;  ///< panes
  int up = 1;
};

template <class Visit>
void for_each_bay(Sheet& sheet, Visit&& visit) {
  for_each_cell(sheet.whole(), kFacadeBays, kFacadeStoreys, visit);
}

/// An opening of this width in the middle of a bay.
Rect opening(const Rect& bay, float width, float sill, float head) {
  return bay.inner({(bay.size().x - width) / 2, sill}, {(bay.size().x + width) / 2, head});
}

Rect wider(const Rect& rect, float margin) { return {rect.low - Spot(margin, 0), rect.high + Spot(margin, 0)}; }

/// Glass that mirrors the sky, with a blind or curtains behind some.
void glaze(Sheet& sheet, const Rect& glass) {
  const float light = sheet.roll(0.75F, 1.15F);
  sheet.gradient(glass, ink(0x2a343c) * light, ink(0x5c7384) * light);
  const float dressing = sheet.roll();
  const Ink cloth = sheet.one_of(kBlinds);
  const float drawn = sheet.roll(0.15F, 0.7F);
  if (dressing < 0.35F) {
    sheet.fill(glass.part({0, 1 - drawn}, {1, 1}), cloth, 0.6F);
  } else if (dressing < 0.6F) {
    sheet.fill(glass.part({0, 0}, {drawn / 2, 1}), cloth, 0.45F);
    sheet.fill(glass.part({1 - drawn / 2, 0}, {1, 1}), cloth, 0.45F);
  }
}

void frame(Sheet& sheet, const Rect& rect, float width, Ink colour) {
  sheet.fill(rect.band(0, width), colour);
  sheet.fill(rect.crown(-width, 0), colour);
  sheet.fill({rect.low, {rect.low.x + width, rect.high.y}}, colour);
  sheet.fill({{rect.high.x - width, rect.low.y}, rect.high}, colour);
}

void window(Sheet& sheet, const Rect& hole, const Window& kind) {
  sheet.fill(hole.grown(0.025F), kBlack, 0.35F);
  glaze(sheet, hole);
  for_each_cell(hole, kind.across, kind.up, [&](Rect pane, int, int) { frame(sheet, pane, 0.03F, kind.frame); });
  frame(sheet, hole, 0.06F, kind.frame);
  // The shadow of the reveal sets it back in the wall.
  sheet.fade(hole.crown(-0.26F, 0), kBlack, 0, 0.55F);
  sheet.fill(hole.inner({0, 0}, {0.08F, hole.size().y}), kBlack, 0.25F);
}

/// A moulding that stands out from the wall, and its shadow.
void ledge(Sheet& sheet, const Rect& rect, Ink colour) {
  sheet.fade(rect.band(-0.16F, 0), kBlack, 0, 0.35F);
  sheet.fill(rect, colour);
  sheet.fill(rect.crown(-0.025F, 0), kWhite, 0.35F);
}

void silled_window(Sheet& sheet, const Rect& hole, const Window& kind, Ink stone) {
  sheet.fade(hole.band(-0.7F, 0), kBlack, 0, sheet.roll(0.02F, 0.1F));
  window(sheet, hole, kind);
  ledge(sheet, wider(hole.band(-0.09F, 0), 0.08F), stone);
}

void door(Sheet& sheet, const Rect& bay, Ink colour) {
  const Rect hole = opening(bay, 1, 0, 2.3F);
  sheet.fill(wider(hole, 0.1F).band(0, 2.4F), kWhiteFrame);
  sheet.fill(hole, colour);
  for_each_cell(hole.grown(-0.08F), 2, 2, [&](Rect panel, int, int row) {
    sheet.fill(panel.grown(-0.06F), row == 0 ? colour * 0.75F : ink(0x4c5e6a));
  });
  sheet.fade(hole.crown(-0.26F, 0), kBlack, 0, 0.5F);
}

void render(Sheet& sheet) {
  plaster(sheet);
  for_each_bay(sheet, [&](Rect bay, int, int) {
    sheet.fill(bay.band(0, 0.04F), kBlack, 0.1F);
    silled_window(sheet, opening(bay, 1.5F, 0.95F, 2.6F), {}, ink(0xc8c6c0));
  });
}

void cottage(Sheet& sheet) {
  plaster(sheet);
  for_each_bay(sheet, [&](Rect bay, int column, int row) {
    if (row == 0 && column == 1) return door(sheet, bay, ink(0x6a4a34));
    const Rect hole = opening(bay, column == 2 ? 1.7F : 1.05F, 1, 2.3F);
    if (column != 2) {
      for_each_cell(wider(hole, 0.5F), 1, 14,
                    [&](Rect slat, int, int) { sheet.gradient(slat, ink(0x6e7468), ink(0x484e46)); });
    }
    silled_window(sheet, hole, {.across = column == 2 ? 3 : 2}, ink(0xb8b6b0));
  });
}

void brickwork(Sheet& sheet, const Masonry& masonry, Ink stone, const Window& kind, float width) {
  lay(sheet, masonry);
  weather(sheet, 0.045F);
  for_each_bay(sheet, [&](Rect bay, int, int) {
    const Rect hole = opening(bay, width, 0.95F, 2.6F);
    sheet.fill(wider(hole.crown(0, 0.22F), 0.14F), stone);
    silled_window(sheet, hole, kind, stone);
  });
}

void red_brick(Sheet& sheet) { brickwork(sheet, kRedBrick, ink(0xc4bcac), {.up = 2}, 1.3F); }

void pale_brick(Sheet& sheet) {
  brickwork(sheet, {kRedBrick.unit, ink(0xd8d2c8), ink(0xb0aca4), 0.016F, 0.08F}, ink(0xbcb8b0), {kDarkFrame, 3}, 1.9F);
}

void sandstone(Sheet& sheet) {
  constexpr Ink kDressed = ink(0xdcc49c);
  lay(sheet, {{1, 0.4F}, ink(0xceb184), ink(0x9a8260), 0.018F, 0.07F});
  weather(sheet, 0.05F);
  for_each_bay(sheet, [&](Rect bay, int, int) {
    const Rect hole = opening(bay, 1.2F, 0.9F, 2.25F);
    const Spot spring(hole.centre().x, hole.high.y);
    sheet.disc(spring, 0.82F, kBlack, 0.25F);
    sheet.disc(spring, 0.79F, kDressed);
    sheet.fill(wider(hole, 0.19F), kDressed);
    sheet.disc(spring, 0.6F, ink(0x4a4034));
    sheet.disc(spring, 0.53F, ink(0x3a4a56));
    sheet.fill(wider({spring, spring + Spot(0, 0.55F)}, 0.03F), ink(0x4a4034));
    silled_window(sheet, hole, {ink(0x5c5040), 2, 2}, kDressed);
    ledge(sheet, bay.band(0.1F, 0.26F), kDressed);
  });
}

void heritage(Sheet& sheet) {
  constexpr Ink kTrim = ink(0xf4f2ec);
  plaster(sheet);
  sheet.fill(sheet.whole(), kBlack, 0.06F);
  for_each_bay(sheet, [&](Rect bay, int, int row) {
    const Rect pilaster = bay.inner({-0.2F, 0}, {0.2F, bay.size().y});
    sheet.fill(wider(pilaster, 0.04F), kBlack, 0.16F);
    sheet.fill(pilaster, ink(0xe2e0da));
    ledge(sheet, wider(pilaster.crown(-0.35F, -0.2F), 0.06F), kTrim);
    const Rect hole = opening(bay, 1.15F, 0.9F, 2.65F);
    sheet.fill(hole.grown(0.17F), kBlack, 0.2F);
    sheet.fill(hole.grown(0.14F), kTrim);
    silled_window(sheet, hole, {.up = 3}, kTrim);
    ledge(sheet, wider(hole.crown(0.2F, 0.32F), row % 2 == 0 ? 0.28F : 0.16F), kTrim);
    frame(sheet, opening(bay, 1.3F, 0.36F, 0.66F), 0.03F, ink(0xaaa8a2));
  });
  for_each_cell(sheet.whole(), 1, kFacadeStoreys,
                [&](Rect row, int, int) { ledge(sheet, row.band(0.04F, 0.2F), kTrim); });
}

void office(Sheet& sheet) {
  lay(sheet, {{3, 3.2F}, ink(0xd0cec8), ink(0x8c8a86), 0.03F, 0.025F, 0});
  weather(sheet, 0.035F);
  for_each_bay(sheet, [&](Rect bay, int, int) {
    for_each_cell(opening(bay, 2.6F, 1, 2.75F), 2, 1, [&](Rect pane, int, int) {
      window(sheet, pane, {kDarkFrame, 1});
    });
    ledge(sheet, opening(bay, 2.6F, 0.92F, 1), ink(0xb4b2ac));
  });
}

void balconies(Sheet& sheet) {
  plaster(sheet);
  for_each_bay(sheet, [&](Rect bay, int column, int) {
    if (column == 0 || column == 3) {
      return silled_window(sheet, opening(bay, 1.7F, 1, 2.5F), {kDarkFrame}, ink(0xb4b2ac));
    }
    const Rect recess = opening(bay, 2.7F, 0.2F, 3);
    sheet.gradient(recess, ink(0x8c8a86), ink(0x4c4a48));
    window(sheet, opening(bay, 2.1F, 0.3F, 2.55F), {ink(0x777a7c)});
    if (sheet.roll() < 0.3F) sheet.disc(recess.low + Spot(sheet.roll(0.4F, 2.3F), 1.05F), 0.3F, ink(0x486a38));
    sheet.fill(recess.band(0, 0.6F), ink(0xeeece8));
    sheet.fill(recess.band(0.6F, 1.05F), ink(0x9cb4b8), 0.6F);
    sheet.fill(recess.band(1.03F, 1.08F), ink(0xdcdede));
  });
}

void curtain_wall(Sheet& sheet) {
  for_each_cell(sheet.whole(), 2 * kFacadeBays, kFacadeStoreys, [&](Rect panel, int, int) {
    const float light = sheet.roll(0.93F, 1.05F);
    sheet.gradient(panel.grown(0.01F), ink(0x7894a6) * light, ink(0x94b0c2) * light);
    if (sheet.roll() < 0.2F) sheet.fill(panel.crown(-sheet.roll(0.4F, 1.3F), 0), ink(0xc0c8cc), 0.3F);
    sheet.fill(panel.band(0, 0.85F), ink(0x566e80));
    frame(sheet, panel, 0.035F, ink(0x44505a));
    sheet.fill(panel.band(0.83F, 0.88F), ink(0xb0bac0));
  });
  sheet.mottle({4, 6}, Ink(0.05F));
}

void timber(Sheet& sheet) {
  weatherboards(sheet);
  for_each_bay(sheet, [&](Rect bay, int column, int row) {
    if (row == 0 && column == 1) return door(sheet, bay, ink(0x7a3028));
    const Rect hole = opening(bay, column == 3 ? 1.7F : 1, 0.95F, 2.35F);
    sheet.fill(hole.grown(0.11F), ink(0xf6f4ee));
    silled_window(sheet, hole, {.across = column == 3 ? 3 : 1, .up = 2}, kWhiteFrame);
    ledge(sheet, wider(hole.crown(0.08F, 0.3F), 0.2F), ink(0x8a9092));
  });
}

void industrial(Sheet& sheet) {
  lay(sheet, {{1, 6.4F}, ink(0xd0d2d2), ink(0xa0a2a2), 0.02F, 0.03F, 0});
  corrugate(sheet, 0.25F);
  weather(sheet, 0.04F);
  sheet.fill(sheet.whole().band(0, 0.9F), ink(0xa09e98));
  for_each_bay(sheet, [&](Rect bay, int column, int row) {
    if (row % 2 == 1) window(sheet, opening(bay, 2.4F, 1.3F, 2.2F), {ink(0x8a8e90), 4});
    if (row != 0 || column != 1) return;
    const Rect shutter = opening(bay, 2.7F, 0, 3.1F);
    sheet.fill(wider(shutter, 0.1F).band(0, 3.2F), kDarkFrame);
    for_each_cell(shutter, 1, 20, [&](Rect slat, int, int) { sheet.gradient(slat, ink(0x687480), ink(0x94a0aa)); });
  });
}

constexpr auto kFacadePainters = std::to_array<Painter>({
    {"facade_render", kLarge, render},
    {"facade_cottage", kLarge, cottage},
    {"facade_brick", kLarge, red_brick},
    {"facade_pale_brick", kLarge, pale_brick},
    {"facade_sandstone", kLarge, sandstone},
    {"facade_heritage", kLarge, heritage},
    {"facade_concrete", kLarge, office},
    {"facade_balconies", kMedium, balconies},
    {"facade_glass", kMedium, curtain_wall},
    {"facade_weatherboard", kLarge, timber},
    {"facade_industrial", kMedium, industrial},
});

}  // namespace

std::span<const Painter> facade_painters() { return kFacadePainters; }

}  // namespace bitumen::paint

#include <array>

#include "pipeline/textures/paint/painters.hpp"

namespace bitumen::paint {
namespace {

/// Blotches of every size from `largest` down, so that none stands out to show where the tile repeats.
void cloud(Sheet& sheet, float largest, int sizes, Ink strength) {
  for (int i = 0; i < sizes; ++i, largest *= 0.43F) sheet.mottle(Spot(largest), strength);
}

Spot anywhere(Sheet& sheet) { return sheet.whole().high * Spot{sheet.roll(), sheet.roll()}; }

void scatter(Sheet& sheet, int count, float radius, Ink colour, float opacity) {
  for (int i = 0; i < count; ++i) {
    const Spot at = anywhere(sheet);
    sheet.disc(at, radius * sheet.roll(0.5F, 1), colour, opacity);
  }
}

void blacktop(Sheet& sheet, Ink colour) {
  sheet.fill(sheet.whole(), colour);
  cloud(sheet, 2.4F, 5, Ink(0.028F));
  scatter(sheet, 5000, 0.016F, ink(0xb0aca4), 0.25F);
  sheet.grain(0.13F);
}

void asphalt(Sheet& sheet) { blacktop(sheet, ink(0x535458)); }
void busway(Sheet& sheet) { blacktop(sheet, ink(0x884c44)); }

void concrete(Sheet& sheet) {
  lay(sheet, {{3, 1.5F}, ink(0xc4c2bc), ink(0x9a9892), 0.02F, 0.025F, 0});
  for_each_cell(sheet.whole(), 8, 8, [&](Rect cell, int, int) { sheet.disc(cell.centre(), 0.025F, kBlack, 0.22F); });
  weather(sheet, 0.03F);
  sheet.grain(0.03F);
}

void slabs(Sheet& sheet) {
  lay(sheet, {{1, 1}, ink(0xc4c1ba), ink(0xa09d96), 0.02F, 0.035F, 0});
  cloud(sheet, 2, 4, Ink(0.02F));
  scatter(sheet, 50, 0.03F, kBlack, 0.12F);
  sheet.grain(0.045F);
}

void pavers(Sheet& sheet) {
  lay(sheet, {{0.4F, 0.2F}, ink(0xb39c88), ink(0x74675c), 0.014F, 0.11F});
  cloud(sheet, 1.3F, 2, {0.02F, 0.03F, 0.04F});
  sheet.grain(0.04F);
}

void stone(Sheet& sheet) {
  sheet.fill(sheet.whole(), ink(0xc8c6c0));
  cloud(sheet, 1.2F, 5, Ink(0.025F));
  sheet.grain(0.06F);
}

void grass(Sheet& sheet) {
  sheet.fill(sheet.whole(), ink(0x748654));
  cloud(sheet, 1.7F, 4, {0.065F, 0.04F, 0.05F});
  for (int i = 0; i < 30000; ++i) {
    const Spot at = anywhere(sheet);
    const Spot blade = i % 2 == 0 ? Spot(0.02F, 0.08F) : Spot(0.08F, 0.02F);
    sheet.fill({at, at + blade}, i % 3 == 0 ? ink(0xb0bc74) : ink(0x38521f), 0.3F);
  }
  sheet.grain(0.08F);
}

void gravel(Sheet& sheet) {
  sheet.fill(sheet.whole(), ink(0x4a443e));
  for (int i = 0; i < 8; ++i) scatter(sheet, 700, 0.04F, ink(0x8c8176) * sheet.roll(0.7F, 1.3F), 1);
}

void water(Sheet& sheet) {
  sheet.fill(sheet.whole(), ink(0x46686e));
  for (const float length : {6.0F, 2.2F, 0.9F}) sheet.mottle({length, length / 3}, Ink(0.05F));
}

void membrane(Sheet& sheet) {
  lay(sheet, {{8, 2}, ink(0xa8a7a4), ink(0x8a8986), 0.07F, 0.03F});
  cloud(sheet, 5, 4, Ink(0.035F));
  sheet.grain(0.04F);
}

void iron(Sheet& sheet) {
  lay(sheet, {{0.8F, 2.4F}, ink(0xd0d2d2), ink(0xa4a6a6), 0.015F, 0.03F, 0});
  corrugate(sheet, 0.16F);
  weather(sheet, 0.02F);
}

void tiles(Sheet& sheet) {
  lay(sheet, {{0.3F, 0.3F}, ink(0xd8d4d0), ink(0x8c8884), 0.02F, 0.1F, 0});
  for_each_cell(sheet.whole(), 1, 16, [&](Rect row, int, int) { sheet.fade(row.crown(-0.12F, 0), kBlack, 0, 0.35F); });
  weather(sheet, 0.04F);
}

void brick(Sheet& sheet) {
  lay(sheet, kRedBrick);
  weather(sheet, 0.03F);
}

void battens(Sheet& sheet) {
  sheet.fill(sheet.whole(), ink(0x24221f));
  for_each_cell(sheet.whole(), 16, 1, [&](Rect slat, int, int) {
    sheet.fill(slat.part({0.2F, 0}, {0.8F, 1}), ink(0xe6e3da) * sheet.roll(0.93F, 1));
  });
  sheet.fill(sheet.whole().inner({-0.14F, 0}, {0.14F, sheet.whole().high.y}), ink(0xd8d5cc));
  sheet.fill(sheet.whole().band(-0.1F, 0.1F), ink(0xece9e0));
}

void canvas(Sheet& sheet) {
  sheet.fill(sheet.whole(), ink(0xe4e2dc));
  for_each_cell(sheet.whole(), 4, 1, [&](Rect cloth, int, int) {
    sheet.fill(cloth.part({0.25F, 0}, {0.75F, 1}), kBlack, 0.2F);
  });
  weather(sheet, 0.02F);
  sheet.grain(0.03F);
}

constexpr auto kSurfacePainters = std::to_array<Painter>({
    {"asphalt", kMedium, asphalt},
    {"busway", kMedium, busway},
    {"concrete", kMedium, concrete},
    {"slabs", kMedium, slabs},
    {"pavers", kMedium, pavers},
    {"stone", kSmall, stone},
    {"grass", kMedium, grass},
    {"gravel", kSmall, gravel},
    {"water", kSmall, water},
    {"membrane", kSmall, membrane},
    {"iron", kSmall, iron},
    {"tiles", kSmall, tiles},
    {"plaster", kSmall, plaster},
    {"brick", kSmall, brick},
    {"weatherboard", kSmall, weatherboards},
    {"battens", kSmall, battens},
    {"canvas", kSmall, canvas},
});

}  // namespace

std::span<const Painter> surface_painters() { return kSurfacePainters; }

void lay(Sheet& sheet, const Masonry& masonry) {
  const glm::ivec2 units = glm::max(glm::ivec2(sheet.whole().size() / masonry.unit + 0.5F), 1);
  sheet.fill(sheet.whole(), masonry.joint);
  for_each_cell(sheet.whole(), units.x, units.y, [&](Rect unit, int, int row) {
    const Spot shift(unit.size().x * masonry.bond * (row % 2), 0);
    sheet.fill(Rect{unit.low + shift, unit.high + shift}.grown(-masonry.joint_width / 2),
               masonry.face * (1 + sheet.roll(-masonry.variety, masonry.variety)));
  });
}

void weather(Sheet& sheet, float strength) {
  sheet.mottle({1.7F, 1.7F}, Ink(strength * 0.7F));
  sheet.mottle({0.2F, 2.2F}, Ink(strength * 0.6F));
}

void plaster(Sheet& sheet) {
  sheet.fill(sheet.whole(), ink(0xdedcd6));
  sheet.mottle({0.08F, 0.08F}, Ink(0.012F));
  weather(sheet, 0.025F);
}

void weatherboards(Sheet& sheet) {
  sheet.fill(sheet.whole(), ink(0xe6e5e0));
  for_each_cell(sheet.whole(), 1, static_cast<int>(sheet.whole().high.y / 0.199F), [&](Rect board, int, int) {
    sheet.fill(board, kBlack, sheet.roll(0, 0.03F));
    sheet.fade(board.crown(-0.07F, 0), kBlack, 0, 0.4F);
  });
  weather(sheet, 0.012F);
}

void corrugate(Sheet& sheet, float pitch) {
  for_each_cell(sheet.whole(), static_cast<int>(sheet.whole().high.x / pitch), 1, [&](Rect wave, int, int) {
    sheet.fill(wave.part({0, 0}, {0.4F, 1}), kBlack, 0.15F);
    sheet.fill(wave.part({0.6F, 0}, {0.8F, 1}), kWhite, 0.2F);
  });
}

}  // namespace bitumen::paint

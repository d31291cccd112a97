#include <array>

#include "pipeline/textures/layout.hpp"
#include "pipeline/textures/paint/painters.hpp"

namespace bitumen::paint {
namespace {

enum class Display : std::uint8_t { Shelves, Tables, Clothes, Posters };

struct Shop {
  std::string_view name;
  Ink board;
  Ink letters;
  Display display;
};

using enum Display;
constexpr std::array<Shop, kShopColumns * kShopRows> kShops{{
    {"BIN CHICKEN CAFE", ink(0x22302c), ink(0xf0e6c8), Tables},
    {"CHEMIST", ink(0xe8eae6), ink(0x1c7a58), Shelves},
    {"Frock & Thong", ink(0x6a2848), ink(0xf6e8ee), Clothes},
    {"NEWS & LOTTO", ink(0x204a8c), ink(0xf8dc50), Posters},
    {"Hot Bread", ink(0xe6d2a4), ink(0x6a3418), Shelves},
    {"NOODLE BAR", ink(0xa82820), ink(0xfae8b0), Tables},
    {"Dog-Ear Books", ink(0x2a4a3a), ink(0xe8d8a0), Shelves},
    {"STUMPS REALTY", ink(0xf0efe8), ink(0x28303c), Posters},
    {"FISH & CHIPS", ink(0x2a7c9c), ink(0xffffff), Tables},
    {"BARBER", ink(0x1c1c20), ink(0xf0f0f0), Posters},
    {"Fruit & Veg", ink(0x4c8a34), ink(0xfff6d0), Shelves},
    {"SECOND WIND", ink(0xd8d4cc), ink(0x9a3020), Clothes},
    {"HARDWARE", ink(0xd88a20), ink(0x241c14), Shelves},
    {"Pizza Piccola", ink(0x3a2a22), ink(0xf0c060), Tables},
    {"FAR OFF TRAVEL", ink(0x3a3470), ink(0xf0f0f8), Posters},
    {"Hem & Haw", ink(0xe8c8c0), ink(0x40282c), Clothes},
}};

constexpr std::array kGoods{ink(0xb85040), ink(0xd8b858), ink(0x5080a8), ink(0xe0dcd0), ink(0x608858), ink(0x8a6a50)};

void stock_shelves(Sheet& sheet, const Rect& room) {
  for_each_cell(room.band(0, 1.6F), 22, 4, [&](Rect place, int, int) {
    sheet.fill(place.band(0, 0.04F), ink(0xb8b0a0));
    const float height = sheet.roll(0.4F, 0.85F);
    sheet.fill(place.part({0.1F, 0.1F}, {0.9F, height}), sheet.one_of(kGoods), 0.75F);
  });
}

void set_tables(Sheet& sheet, const Rect& room) {
  sheet.fill(room.part({0.1F, 0.5F}, {0.9F, 0.72F}), ink(0x20201e), 0.7F);
  for_each_cell(room, 3, 1, [&](Rect place, int, int) {
    const Rect table = place.part({0.2F, 0}, {0.8F, 0.17F});
    sheet.fill(table.crown(-0.06F, 0), ink(0xc8a878));
    sheet.fill(table.part({0.45F, 0}, {0.55F, 0.9F}), ink(0x181818));
    sheet.fill(place.part({0.49F, 0.75F}, {0.51F, 1}), ink(0x181818));
    sheet.disc(place.part({0, 0.5F}, {1, 1}).centre(), 0.11F, ink(0xffe0a0));
  });
}

void hang_clothes(Sheet& sheet, const Rect& room) {
  for_each_cell(room.band(0, 1.5F), 4, 1, [&](Rect place, int, int) {
    sheet.fill(place.part({0.36F, 0}, {0.64F, 0.5F}), sheet.one_of(kGoods) * 0.6F);
    sheet.fill(place.part({0.29F, 0.45F}, {0.71F, 0.84F}), sheet.one_of(kGoods));
    sheet.disc(place.part({0, 0.86F}, {1, 1}).centre(), 0.1F, ink(0xd8d0c4));
  });
}

void pin_posters(Sheet& sheet, const Rect& room) {
  for_each_cell(room.band(0.2F, 1.7F), 5, 2, [&](Rect place, int, int) {
    if (sheet.roll() < 0.25F) return;
    sheet.fill(place.grown(-0.12F), ink(0xdcdad2));
    sheet.fill(place.grown(-0.16F).part({0, 0.4F}, {1, 1}), sheet.one_of(kGoods));
  });
}

void paint_shop(Sheet& sheet, const Rect& front, const Shop& shop) {
  constexpr Ink kFrame = ink(0x2a2c2e);
  const float width = front.size().x;
  sheet.fill(front, ink(0xb4b0a6));
  const Rect glass = front.inner({0.25F, 0}, {width - 0.25F, 2.95F});
  sheet.gradient(glass, ink(0x302c28), ink(0x6c6252) * sheet.roll(0.8F, 1.3F));

  const bool door_left = sheet.roll() < 0.5F;
  const Rect door = glass.part({door_left ? 0 : 0.78F, 0}, {door_left ? 0.22F : 1, 1});
  const Rect window = glass.part({door_left ? 0.22F : 0, 0.15F}, {door_left ? 1 : 0.78F, 1});
  constexpr std::array kDressers{stock_shelves, set_tables, hang_clothes, pin_posters};
  kDressers[static_cast<size_t>(shop.display)](sheet, window);
  sheet.fade(glass, ink(0x8cacc4), 0.08F, 0.35F);

  sheet.fill(window.band(-0.45F, 0), shop.board * 0.45F + 30.0F);
  for (const float x : {window.low.x, window.centre().x, window.high.x, door.low.x, door.high.x}) {
    sheet.fill({{x - 0.035F, glass.low.y}, {x + 0.035F, glass.high.y}}, kFrame);
  }
  sheet.fill(glass.band(2.3F, 2.37F), kFrame);
  sheet.fill(door.band(0, 0.2F), kFrame);
  sheet.fill(door.part({0.15F, 0.3F}, {0.19F, 0.46F}), ink(0xd0d0d0));
  sheet.fill(door.part({0.35F, 0.5F}, {0.65F, 0.57F}), shop.board);
  sheet.fade(glass.crown(-0.4F, 0), kBlack, 0, 0.5F);

  const Rect board = front.inner({0.15F, 3.12F}, {width - 0.15F, 3.9F});
  sheet.fill(board.grown(0.04F), kFrame);
  sheet.fill(board, shop.board);
  sheet.text(board.part({0.07F, 0.27F}, {0.93F, 0.77F}), shop.name, shop.letters);
}

void shopfronts(Sheet& sheet) {
  for_each_cell(sheet.whole(), kShopColumns, kShopRows, [&](Rect front, int column, int row) {
    paint_shop(sheet, front, kShops[row * kShopColumns + column]);
  });
}

struct Poster {
  std::string_view headline;
  std::string_view slogan;
  Ink bottom;
  Ink top;
  Ink emblem;
};

constexpr std::array<Poster, kBillboardDesigns> kPosters{{
    {"MANGO FIZZ", "Summer in a can", ink(0xd84818), ink(0xf0a020), ink(0xffe070)},
    {"PRANG & SONS", "Smash repairs. See you soon.", ink(0x14244c), ink(0x2c5cb0), ink(0xf0c830)},
    {"DUGONG BAY", "Slow down. Stay a while.", ink(0x0c6c74), ink(0x48b8c8), ink(0xfff0c0)},
}};

void billboards(Sheet& sheet) {
  sheet.fill(sheet.whole(), ink(0x303234));
  for_each_cell(sheet.whole(), 1, kBillboardDesigns, [&](Rect board, int, int design) {
    const Poster& poster = kPosters[design];
    const Rect face = board.grown(-0.12F);
    sheet.gradient(face, poster.bottom, poster.top);
    const Spot middle = face.part({0, 0}, {0.3F, 1}).centre();
    for (int ring = 0; ring <= 2 * design; ++ring) {
      sheet.disc(middle, 1.05F - 0.2F * ring, ring % 2 == 0 ? poster.emblem : poster.bottom);
    }
    sheet.text(face.part({0.31F, 0.48F}, {0.96F, 0.8F}), poster.headline, kWhite);
    sheet.text(face.part({0.31F, 0.18F}, {0.96F, 0.32F}), poster.slogan, poster.emblem);
  });
}

constexpr auto kShopPainters = std::to_array<Painter>({
    {"shopfronts", {2048, 512}, shopfronts},
    {"billboards", kMedium, billboards},
});

}  // namespace

std::span<const Painter> shop_painters() { return kShopPainters; }

}  // namespace bitumen::paint

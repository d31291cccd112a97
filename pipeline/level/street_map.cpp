#include "pipeline/level/street_map.hpp"

#include <array>
#include <map>

namespace bitumen {
namespace {

constexpr Colour kLand{0xf1efe8};
constexpr Colour kBuilding{0xd5cdc3};

/// Painted in this order, so that the cover that wins on the ground wins on the map.
constexpr std::array<std::pair<Cover, Colour>, 9> kCovers = {{{Cover::Yard, Colour{0xe9e5df}},
                                                              {Cover::Park, Colour{0xcfe5bd}},
                                                              {Cover::Wood, Colour{0xb4d4a4}},
                                                              {Cover::Ballast, Colour{0xe0dbd6}},
                                                              {Cover::Sand, Colour{0xf3e6bf}},
                                                              {Cover::Footpath, Colour{0xe6e2dc}},
                                                              {Cover::CarPark, Colour{0xdedee2}},
                                                              {Cover::Mall, Colour{0xeadfd2}},
                                                              {Cover::Water, Colour{0xa9cfe3}}}};

/// Ways of one layer are painted in this order.
enum class Pen : std::uint8_t { Path, Rail, Tunnel, Mall, Minor, Major, Motorway };

struct PenStyle {
  Colour fill;
  std::optional<Colour> casing;
  double least_pixels = 0;
  double share_of_width = 1;
};

constexpr std::array<PenStyle, 7> kPens = {{{Colour{0xd9d1c2}, std::nullopt, 0.6, 0.6},
                                            {Colour{0x96918c}, std::nullopt, 0.7, 0.35},
                                            {Colour{0xe4e2e6}, Colour{0xbdbac2}, 1},
                                            {Colour{0xeadfd2}, Colour{0xcdc2b4}, 0.8},
                                            {Colour{0xffffff}, Colour{0xb5b0a8}, 0.8},
                                            {Colour{0xfdeeb3}, Colour{0xbfab72}, 1.8},
                                            {Colour{0xf8c98a}, Colour{0xb98c50}, 2.2}}};
constexpr double kCasingPixels = 1.4;

Pen pen_of(const Way& way) {
  if (!is_street(way.kind)) return way.kind == WayClass::Rail ? Pen::Rail : Pen::Path;
  if (way.structure == Structure::Tunnel) return Pen::Tunnel;
  if (way.kind == WayClass::Pedestrian) return Pen::Mall;
  if (way.kind <= WayClass::Trunk) return Pen::Motorway;
  return way.kind <= WayClass::Secondary ? Pen::Major : Pen::Minor;
}

void add_shape(MapSheet& sheet, const Shape& shape) {
  for (const Ring& ring : shape) sheet.add_ring(ring);
}

void draw_land(MapSheet& sheet, const Features& features) {
  for (const auto& [cover, colour] : kCovers) {
    for (const Area& area : features.areas) {
      if (area.cover == cover) add_shape(sheet, area.shape);
    }
    sheet.paint(colour);
  }
  // The rasteriser visits every row that a batch spans, so small things are quickest one at a time.
  for (const Building& building : features.buildings) {
    add_shape(sheet, building.footprint);
    sheet.paint(kBuilding);
  }
}

using WaysByPen = std::array<std::vector<const Way*>, kPens.size()>;

/// All casings go down before any fill, so that the streets of a layer run into each other.
void draw_layer(MapSheet& sheet, const WaysByPen& ways) {
  const auto stroke = [&](size_t pen, double extra_pixels, Colour colour) {
    for (const Way* way : ways[pen]) {
      const double pixels = way->width * kPens[pen].share_of_width * sheet.pixels_per_metre();
      sheet.add_line(way->points, std::max(pixels, kPens[pen].least_pixels) + extra_pixels);
      sheet.paint(colour);
    }
  };
  for (size_t pen = 0; pen < kPens.size(); ++pen) {
    if (kPens[pen].casing) stroke(pen, kCasingPixels, *kPens[pen].casing);
  }
  for (size_t pen = 0; pen < kPens.size(); ++pen) stroke(pen, 0, kPens[pen].fill);
}

}  // namespace

MapSheet draw_street_map(const Features& features) {
  MapSheet sheet(features.box.min, features.box.max, kLand);
  draw_land(sheet, features);
  std::map<int, WaysByPen> layers;
  for (const Way& way : features.ways) layers[way.layer][static_cast<size_t>(pen_of(way))].push_back(&way);
  for (const auto& [layer, ways] : layers) draw_layer(sheet, ways);
  return sheet;
}

}  // namespace bitumen

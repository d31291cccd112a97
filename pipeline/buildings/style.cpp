#include "pipeline/buildings/style.hpp"

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>
#include <initializer_list>

#include "pipeline/buildings/block.hpp"
#include "pipeline/geometry/variation.hpp"

namespace bitumen {
namespace {

// Footprints in square metres.
constexpr double kLargestShed = 35;
constexpr double kSmallestQueenslander = 60;
constexpr double kLargestHouse = 240;
constexpr double kLargestPitchedRoof = 600;
constexpr double kLargeBlock = 1000;

constexpr double kShedHeight = 2.8;
constexpr double kCanopyHeight = 5.4;
constexpr double kAtticHeight = 2.2;
constexpr double kTallestHouse = 13;
constexpr double kTallestPitchedBlock = 20;
constexpr double kTowerHeight = 36;
constexpr double kLowStumps = 1;
constexpr double kHighStumps = 2.3;

constexpr Rgb kSandstone{238, 208, 160};
constexpr Rgb kSlate{104, 108, 116};
constexpr std::array<Rgb, 4> kWeathering{{{255, 255, 255}, {232, 232, 236}, {255, 240, 224}, {208, 208, 204}}};

/// Most buildings are mapped with no use, so their size has to tell.
BuildingUse likely_use(const Building& building, double footprint) {
  if (building.use != BuildingUse::Unknown || building.part) return building.use;
  if (building.height.value_or(0) > kTallestHouse || footprint > kLargestHouse) return BuildingUse::Unknown;
  return footprint > kLargestShed ? BuildingUse::House : BuildingUse::Shed;
}

double usual_height(const Building& building) {
  const double footprint = area(building.footprint);
  const auto storeys = [&](std::initializer_list<int> choices) {
    return kStorey * pick(building.id.number, "storeys", choices);
  };
  switch (likely_use(building, footprint)) {
    case BuildingUse::Shed:
      return kShedHeight;
    case BuildingUse::Roof:
      return kCanopyHeight;
    case BuildingUse::House:
      return storeys({1, 2, 2}) + kAtticHeight;
    case BuildingUse::Industrial:
      return storeys({2, 2, 3});
    case BuildingUse::Apartments:
      return footprint > kLargestHouse ? storeys({4, 5, 5, 6, 7}) : storeys({3, 4, 4});
    default:
      if (footprint > kLargeBlock) return storeys({3, 4, 5, 6});
      return footprint > kLargestHouse ? storeys({3, 3, 4, 5}) : storeys({1, 2, 3});
  }
}

Facade usual_facade(const Building& building, BuildingUse use, double height, const BuildingRules& rules) {
  const auto one_of = [&](const std::vector<Facade>& choices) { return pick(building.id.number, "facade", choices); };
  if (height > kTowerHeight && use != BuildingUse::Civic) {
    return one_of(use == BuildingUse::Apartments ? rules.apartment_towers : rules.office_towers);
  }
  switch (use) {
    case BuildingUse::House:
    case BuildingUse::Shed:
      return one_of(height > kTallestHouse ? rules.apartments : rules.houses);
    case BuildingUse::Apartments:
      return one_of(rules.apartments);
    case BuildingUse::Industrial:
      return one_of(rules.industrial);
    case BuildingUse::Civic:
      return one_of(rules.civic);
    case BuildingUse::Roof:
      return Facade::Concrete;
    default:
      return one_of(rules.commercial);
  }
}

/// The usual facade, as far as the mapped material and colour allow.
Facade mapped_facade(const Appearance& mapped, Facade usual, BuildingUse use) {
  const Facade plaster = use == BuildingUse::House ? Facade::Cottage : Facade::Render;
  // Red brick and sandstone have colours of their own, which no tint can lighten.
  const bool painted = mapped.wall_colour.has_value();
  if (!mapped.walls) {
    if (painted && usual == Facade::Brick) return Facade::PaleBrick;
    return painted && usual == Facade::Sandstone ? Facade::Heritage : usual;
  }
  switch (*mapped.walls) {
    case Fabric::Brick:
      return painted ? Facade::PaleBrick : Facade::Brick;
    case Fabric::Stone:
      return painted ? Facade::Heritage : Facade::Sandstone;
    case Fabric::Concrete:
      return usual == Facade::Balconies ? usual : Facade::Concrete;
    case Fabric::Glass:
      return Facade::Glass;
    case Fabric::Wood:
      return Facade::Weatherboard;
    case Fabric::Metal:
      return Facade::Industrial;
    default:
      return usual == Facade::Heritage || usual == Facade::Balconies ? usual : plaster;
  }
}

Cladding cladding_of(const Building& building, Facade facade, const BuildingRules& rules) {
  struct Family {
    Material facade;
    Material plain;
    std::span<const Rgb> colours;
    bool has_doors = false;  ///< so its lowest storey belongs on the ground
  };
  using enum Material;
  const std::array<Family, kFacadeNames.size()> families{{
      {FacadeRender, WallPlaster, rules.wall_colours},
      {FacadeCottage, WallPlaster, rules.wall_colours, true},
      {FacadeBrick, WallBrick, kWeathering},
      {FacadePaleBrick, WallPlaster, rules.wall_colours},
      {FacadeSandstone, WallPlaster, kWeathering},
      {FacadeHeritage, WallPlaster, rules.wall_colours},
      {FacadeConcrete, WallPlaster, kWeathering},
      {FacadeBalconies, WallPlaster, rules.wall_colours},
      {FacadeGlass, FacadeGlass, rules.glass_colours},
      {FacadeWeatherboard, WallBoards, rules.timber_colours, true},
      {FacadeIndustrial, RoofIron, rules.wall_colours, true},
  }};
  const Family& family = families[static_cast<size_t>(facade)];
  const std::int64_t id = building.id.number;
  const Tint tint = tint_of(building.appearance.wall_colour.value_or(pick(id, "wall colour", family.colours)));
  const Vec2 shift(variation(id, "bay") * kFacadeBays, family.has_doors ? 0 : variation(id, "storey") * kFacadeStoreys);
  return {{family.facade, tint},
          {family.plain, facade == Facade::Sandstone ? tint_of(kSandstone) : tint},
          glm::floor(shift)};
}

RoofShape usual_roof(const Building& building, const Style& style, double height, const BuildingRules& rules) {
  using enum RoofShape;
  const std::int64_t id = building.id.number;
  if (building.part || height > kTallestPitchedBlock || area(building.footprint) > kLargestPitchedRoof) return Flat;
  if (style.queenslander) return pick(id, "roof form", std::array{Hipped, Hipped, Hipped, Gabled});
  const bool house = style.use == BuildingUse::House && height <= kTallestHouse;
  const bool block = style.use == BuildingUse::Apartments || style.use == BuildingUse::Unknown;
  const bool pitched = house || (block && variation(id, "pitched") < rules.pitched_blocks);
  return pitched ? pick(id, "roof form", std::array{Hipped, Gabled, Gabled}) : Flat;
}

Finish roofing_of(const Building& building, const Style& style, const BuildingRules& rules) {
  const Appearance& mapped = building.appearance;
  const std::int64_t id = building.id.number;
  const bool usually_iron =
      style.queenslander || mapped.roof == RoofShape::Dome || variation(id, "roofing") < rules.iron_roofs;
  const bool iron = mapped.roofing ? mapped.roofing == Fabric::Metal || mapped.roofing == Fabric::Glass : usually_iron;
  const Rgb usual = mapped.roofing == Fabric::Slate
                        ? kSlate
                        : pick(id, "roof colour", iron ? rules.iron_colours : rules.tile_colours);
  return {iron ? Material::RoofIron : Material::RoofTile, tint_of(mapped.roof_colour.value_or(usual))};
}

bool is_queenslander(const Building& building, BuildingUse use, double height, const BuildingRules& rules) {
  const Appearance& mapped = building.appearance;
  const double footprint = area(building.footprint);
  return use == BuildingUse::House && !building.part && building.min_height == 0 && height <= kTallestHouse &&
         footprint >= kSmallestQueenslander && footprint <= kLargestPitchedRoof &&
         mapped.walls.value_or(Fabric::Wood) == Fabric::Wood && mapped.roof != RoofShape::Flat &&
         variation(building.id.number, "queenslander") < rules.queenslanders;
}

double lift_of(const Building& building, const Style& style, double height) {
  const double stumps = std::lerp(kLowStumps, kHighStumps, variation(building.id.number, "stumps"));
  if (style.queenslander && !building.height) return stumps + kStorey + kAtticHeight - height;
  if (style.roof.shape == RoofShape::Flat || !building.appearance.height_to_eaves) return 0;
  return style.roof.rise.value_or(kAtticHeight) + (style.queenslander && height <= kStorey ? stumps : 0);
}

}  // namespace

double height_of(const Building& building) {
  if (building.height && *building.height > building.min_height) return *building.height;
  return building.min_height > 0 ? building.min_height + kStorey : usual_height(building);
}

Style style_of(const Building& building, const BuildingRules& rules) {
  const Appearance& mapped = building.appearance;
  const double height = height_of(building);
  Style style{.use = likely_use(building, area(building.footprint))};
  style.queenslander = is_queenslander(building, style.use, height, rules);
  const Facade usual = style.queenslander ? Facade::Weatherboard : usual_facade(building, style.use, height, rules);
  style.cladding = cladding_of(building, mapped_facade(mapped, usual, style.use), rules);
  if (style.use == BuildingUse::Shed || style.use == BuildingUse::Roof) style.cladding.facade = style.cladding.plain;
  if (style.use == BuildingUse::Roof) return style;

  const RoofShape shape = mapped.roof ? *mapped.roof : usual_roof(building, style, height, rules);
  if (shape != RoofShape::Flat) {
    style.roof = {.shape = shape,
                  .exact = mapped.roof || style.queenslander,
                  .roofing = roofing_of(building, style, rules),
                  .rise = mapped.roof_height,
                  .bearing = mapped.roof_bearing,
                  .ridge_across = mapped.ridge_across};
  }
  style.lift = lift_of(building, style, height);
  return style;
}

Tint tint_of(Rgb colour) {
  static const auto linear = [] {
    std::array<std::uint8_t, UINT8_MAX + 1> levels{};
    for (size_t i = 0; i < levels.size(); ++i) {
      levels[i] = std::lround(glm::convertSRGBToLinear(Vec3(static_cast<double>(i) / UINT8_MAX)).x * UINT8_MAX);
    }
    return levels;
  }();
  return {linear[colour.r], linear[colour.g], linear[colour.b], UINT8_MAX};
}

}  // namespace bitumen

#include "pipeline/buildings/style.hpp"

#include <initializer_list>

#include "pipeline/buildings/block.hpp"
#include "pipeline/geometry/variation.hpp"

namespace bitumen {
namespace {

// Footprints in square metres.
constexpr double kLargestShed = 35;
constexpr double kLargestHouse = 240;
constexpr double kLargestPitchedRoof = 600;
constexpr double kLargeBlock = 1000;

constexpr double kShedHeight = 2.8;
constexpr double kCanopyHeight = 5.4;
constexpr double kAtticHeight = 2.2;
constexpr double kTallestHouse = 13;
constexpr double kTowerHeight = 40;

template <class T>
T pick(const Building& building, std::string_view purpose, std::initializer_list<T> choices) {
  return choices
      .begin()[static_cast<size_t>(variation(building.id.number, purpose) * static_cast<double>(choices.size()))];
}

/// Most buildings are mapped with no use, so their size has to tell.
BuildingUse likely_use(const Building& building, double footprint) {
  if (building.use != BuildingUse::Unknown || building.part) return building.use;
  if (building.height.value_or(0) > kTallestHouse || footprint > kLargestHouse) return BuildingUse::Unknown;
  return footprint > kLargestShed ? BuildingUse::House : BuildingUse::Shed;
}

double usual_height(const Building& building) {
  const double footprint = area(building.footprint);
  const auto storeys = [&](std::initializer_list<int> choices) { return kStorey * pick(building, "storeys", choices); };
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

Material facade_of(const Building& building, BuildingUse use, double height) {
  using enum Material;
  const auto one_of = [&](std::initializer_list<Material> choices) { return pick(building, "facade", choices); };
  if (height > kTowerHeight && use != BuildingUse::Civic) {
    return use == BuildingUse::Apartments ? one_of({FacadeRender, FacadeConcrete, FacadeGlass})
                                          : one_of({FacadeGlass, FacadeGlass, FacadeConcrete, FacadeSandstone});
  }
  switch (use) {
    case BuildingUse::House:
    case BuildingUse::Shed:
      return one_of({FacadeWeatherboard, FacadeRender, FacadeBrick});
    case BuildingUse::Industrial:
      return one_of({FacadeConcrete, FacadeConcrete, FacadeBrick});
    case BuildingUse::Civic:
      return one_of({FacadeSandstone, FacadeSandstone, FacadeBrick});
    case BuildingUse::Roof:
      return FacadeConcrete;
    default:
      return one_of({FacadeRender, FacadeRender, FacadeBrick, FacadeSandstone, FacadeConcrete});
  }
}

}  // namespace

double height_of(const Building& building) {
  if (building.height && *building.height > building.min_height) return *building.height;
  return building.min_height > 0 ? building.min_height + kStorey : usual_height(building);
}

Style style_of(const Building& building) {
  const double footprint = area(building.footprint);
  const double height = height_of(building);
  const BuildingUse use = likely_use(building, footprint);
  Style style{.facade = facade_of(building, use, height)};
  if (use == BuildingUse::House && height <= kTallestHouse && footprint <= kLargestPitchedRoof) {
    style.form = pick(building, "roof form", {RoofForm::Hipped, RoofForm::Gabled});
    style.roofing = pick(building, "roofing", {Material::RoofTile, Material::RoofIron});
  }
  return style;
}

}  // namespace bitumen

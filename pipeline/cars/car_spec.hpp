#pragma once

#include <set>

#include "formats/car.hpp"
#include "pipeline/geometry/vec.hpp"

namespace bitumen::cars {

enum class Style : std::uint8_t { Sedan, Coupe, Hatch, Wagon, Ute, PanelVan, PeopleMover, Bus, Truck };
inline constexpr std::array<std::string_view, 9> kStyleNames = {"sedan",     "coupe",        "hatch", "wagon", "ute",
                                                                "panel_van", "people_mover", "bus",   "truck"};

enum class Lamps : std::uint8_t { Round, Twin, Square, Slim };
enum class Bumpers : std::uint8_t { Chrome, Black, Painted };
enum class Wheels : std::uint8_t { Hubcap, Steel, Mag, Alloy };

enum class Extra : std::uint8_t {
  Rust,
  PrimerDoor,
  OddBonnet,
  Stripe,
  BonnetStripes,
  TwoTone,
  VinylRoof,
  Chequers,
  RoofRack,
  Surfboard,
  Ladder,
  BullBar,
  RollBar,
  Louvres,
  Spoiler,
  Scoop,
  SunVisor,
  CoatHanger,
  TowBar,
  TaxiSign,
  LightBar
};

/// The side view. Each point is metres ahead of the car's middle and above the ground.
struct Profile {
  Vec2 nose;
  Vec2 cowl;  ///< the foot of the windscreen
  Vec2 roof_front;
  Vec2 roof_rear;
  Vec2 deck;  ///< the foot of the rear window
  Vec2 tail;
};

struct CarSpec {
  std::filesystem::path file;
  CarStats stats;
  Style style = Style::Sedan;
  Profile profile{};
  double roundness = 0.2;  ///< from 0, a brick, to 1, a jelly bean
  Vec3 paint{1};           ///< linear
  Vec3 accent{0.8};
  Lamps lamps = Lamps::Square;
  Bumpers bumpers = Bumpers::Chrome;
  Wheels wheels = Wheels::Hubcap;
  std::set<Extra> extras;

  [[nodiscard]] bool has(Extra extra) const { return extras.contains(extra); }
};

/// Throws a `DataError` with the line and key of whatever is wrong.
CarSpec read_car_spec(const std::filesystem::path& file);

}  // namespace bitumen::cars

#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

/// A car's folder. In `car.glb` the nose points along -Z, +X is the driver's right, and the origin is midway along the
/// car, `kCarOriginHeight` above the ground. A built car's nodes are all roots with a translation and no rotation; an
/// imported car's may be nested and turned, and it may have no wheels, panels or paint that go by these names.
namespace bitumen {

inline constexpr std::string_view kCarStatsFile = "stats.json";
inline constexpr std::string_view kCarResourceFile = "stats.tres";
inline constexpr std::string_view kCarGlbFile = "car.glb";
/// From above with the nose up, on a clear background.
inline constexpr std::string_view kCarSpriteFile = "sprite.png";
/// From the front quarter, on a clear background.
inline constexpr std::string_view kCarPortraitFile = "portrait.png";

inline constexpr double kCarOriginHeight = 0.75;  // metres

/// A node whose name starts so comes off in a crash. Its origin is in its middle.
inline constexpr std::string_view kDetachablePrefix = "det_";

/// Front left, front right, rear left and rear right. Each has its origin at its hub and spins about X. Godot would
/// take a name that ends in "wheel" for an import hint.
inline constexpr std::array<std::string_view, 4> kWheelNodes = {"wheel_fl", "wheel_fr", "wheel_rl", "wheel_rr"};

/// Damage dulls the materials whose names start so; the one with just this name is the body's main colour.
inline constexpr std::string_view kPaintMaterial = "paint";
/// Opaque, dark and glossy.
inline constexpr std::string_view kGlassMaterial = "glass";
/// Lamps, which a game may light.
inline constexpr std::string_view kHeadlightMaterial = "headlight";
inline constexpr std::string_view kTailLightMaterial = "tail_light";
inline constexpr std::string_view kRedBeaconMaterial = "beacon_red";
inline constexpr std::string_view kBlueBeaconMaterial = "beacon_blue";

/// Players, rivals, traffic and parked cars come from the fleet.
enum class CarRole : std::uint8_t { Fleet, Police, Bus, Truck };
inline constexpr std::array<std::string_view, 4> kCarRoleNames = {"fleet", "police", "bus", "truck"};

enum class CarClass : std::uint8_t { Light, Balanced, Heavy };
inline constexpr std::array<std::string_view, 3> kCarClassNames = {"light", "balanced", "heavy"};

/// `stats.json` has these under the same names. It may leave out any.
struct CarStats {
  std::string id;    ///< by default the folder's name
  std::string name;  ///< by default the id
  std::string blurb;
  CarRole role = CarRole::Fleet;
  CarClass car_class = CarClass::Balanced;  ///< `class` in the file
  double mass = 1100;                       ///< kg
  double power = 150;                       ///< kW; the fleet has 110 to 260
  double top_speed = 180;                   ///< km/h; the fleet has 150 to 240
  double grip = 1;                          ///< a multiple of an ordinary car's; the fleet has 0.8 to 1.3
  double drift = 0.5;                       ///< how readily the tail slides, from 0 to 1
  double toughness = 0.5;                   ///< from 0, which crumples at a touch, to 1
  double length = 4.3;                      ///< metres, as are the rest
  double width = 1.7;                       ///< without mirrors
  double height = 1.4;                      ///< from the ground to the roof
  double wheelbase = 2.58;
  double front_axle = 1.29;  ///< how far ahead of the origin; by default half the wheelbase
  double track = 1.46;       ///< between the middles of an axle's tyres
  double wheel_radius = 0.3;

  // What the class multiplies by, unless the car has its own.
  double acceleration_factor = 1;
  double top_speed_factor = 1;
  double friction_factor = 1;  ///< of what slows it as it coasts or drifts
  double grip_factor = 1;
  double grass_factor = 0.6;  ///< of its top speed there
  double kerb_factor = 0.95;  ///< the same, on kerbs and footpaths
};

/// One of the numbers of `CarStats`, and the range that it must lie in.
struct CarFigure {
  std::string_view key;
  double CarStats::*member;
  double least;
  double most;
};

inline constexpr std::array<CarFigure, 19> kCarFigures = {{
    {"mass", &CarStats::mass, 50, 60'000},
    {"power", &CarStats::power, 1, 5000},
    {"top_speed", &CarStats::top_speed, 10, 500},
    {"grip", &CarStats::grip, 0.1, 5},
    {"drift", &CarStats::drift, 0, 1},
    {"toughness", &CarStats::toughness, 0, 1},
    {"length", &CarStats::length, 1, 30},
    {"width", &CarStats::width, 0.3, 6},
    {"height", &CarStats::height, 0.2, 6},
    {"wheelbase", &CarStats::wheelbase, 0.5, 25},
    {"front_axle", &CarStats::front_axle, 0, 15},
    {"track", &CarStats::track, 0.2, 6},
    {"wheel_radius", &CarStats::wheel_radius, 0.05, 1.5},
    {"acceleration_factor", &CarStats::acceleration_factor, 0.25, 4},
    {"top_speed_factor", &CarStats::top_speed_factor, 0.25, 2},
    {"friction_factor", &CarStats::friction_factor, 0.25, 4},
    {"grip_factor", &CarStats::grip_factor, 0.25, 4},
    {"grass_factor", &CarStats::grass_factor, 0.1, 1},
    {"kerb_factor", &CarStats::kerb_factor, 0.1, 1},
}};

/// Sets the class, and all its factors.
void set_class(CarStats& stats, CarClass car_class);

/// Sets the wheelbase, front axle and track to what is usual for the car's length and width.
void fit_wheels_to_body(CarStats& stats);

std::string to_json(const CarStats& stats);
/// A Godot 4 resource that holds each value as metadata, so that it needs no script.
std::string to_godot_resource(const CarStats& stats);

/// Reads a `stats.json`. Throws `DataError` if it is broken or a number is out of its range.
CarStats read_car_stats(const std::filesystem::path& path);

}  // namespace bitumen

#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <glm/vec3.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace bitumen {

inline constexpr std::string_view kBattleFile = "battle.json";

enum class HazardKind : std::uint8_t { Oil, Smoke, Crater };
inline constexpr std::array<std::string_view, 3> kHazardNames = {"oil", "smoke", "crater"};

enum class Item : std::uint8_t { Boost, Oil, Smoke, Bomb, Boomerang };
inline constexpr std::array<std::string_view, 5> kItemNames = {"boost", "oil", "smoke", "bomb", "boomerang"};

struct HazardTraits {
  float radius = 2.6F;  ///< metres, at full size
  float life = 14;      ///< seconds, as are the next three
  float fade = 1.5F;
  float grow = 0.25F;
  float effect = 0.8F;  ///< for which oil spins a car, smoke blinds one that has left it, or a crater jolts one
  float spin = 7;       ///< radians a second
  float damage = 0;     ///< of the 100 that write a car off
};

/// One of the numbers of `HazardTraits`, and the range that it must lie in.
struct HazardFigure {
  std::string_view key;
  float HazardTraits::*member;
  double least;
  double most;
};

inline constexpr std::array<HazardFigure, 7> kHazardFigures = {{
    {"radius", &HazardTraits::radius, 0.2, 20},
    {"life", &HazardTraits::life, 0.1, 86'400},
    {"fade", &HazardTraits::fade, 0.01, 60},
    {"grow", &HazardTraits::grow, 0.01, 60},
    {"effect", &HazardTraits::effect, 0, 10},
    {"spin", &HazardTraits::spin, 0, 20},
    {"damage", &HazardTraits::damage, 0, 100},
}};

struct PlacedHazard {
  HazardKind kind = HazardKind::Oil;
  glm::dvec3 position{0};
  HazardTraits traits;
  bool lasts = true;  ///< for the whole game, whatever its `life`
  bool battle_only = false;
};
/// Of each kind.
inline constexpr size_t kMostPlacedHazards = 32;

inline constexpr double kLeastTank = 50;
inline constexpr double kMostTank = 1e6;

/// The content of `battle.json`. Points are on the road.
struct BattlePlan {
  double tank = 1500;  ///< metres that a full one lasts
  /// What a pick-up may hold. An item that is listed twice is twice as likely.
  std::vector<Item> items = {Item::Boost, Item::Oil, Item::Smoke, Item::Bomb, Item::Boomerang};
  /// Of the hazards that cars leave, by kind.
  std::array<HazardTraits, kHazardNames.size()> traits = {
      {{},
       {.effect = 1.2F, .spin = 0},
       {.radius = 2.2F, .life = 30, .fade = 2, .effect = 0.3F, .spin = 3, .damage = 12}}};
  std::vector<PlacedHazard> hazards;
  std::vector<glm::dvec3> pickups;
  std::vector<glm::dvec3> cans;

  [[nodiscard]] const HazardTraits& traits_of(HazardKind kind) const { return traits[static_cast<size_t>(kind)]; }
};

std::string to_json(const BattlePlan& plan);
/// Any key but `format` may be left out. Throws `DataError`.
BattlePlan read_battle(const std::filesystem::path& path);

}  // namespace bitumen

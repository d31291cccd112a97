#include "pipeline/spec/battle_keys.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/asset.hpp"

namespace bitumen {
namespace {

constexpr double kLeastSpacing = 30;
constexpr double kMostAside = 50;
constexpr size_t kMostBattleItems = 100;

std::vector<std::string> with_traits(std::vector<std::string> keys) {
  for (const HazardFigure& figure : kHazardFigures) keys.emplace_back(figure.key);
  return keys;
}

void read_traits(const TomlValue& table, HazardTraits& traits) {
  for (const auto& [key, member, least, most] : kHazardFigures) {
    if (const auto value = table.find(key)) traits.*member = static_cast<float>(value->number(least, most));
  }
}

void read_rules(const TomlValue& table, BattleWishes& wishes) {
  table.allow_keys({"pickup_spacing", "can_spacing", "tank", "items", "oil", "smoke", "crater"});
  if (const auto gap = table.find("pickup_spacing")) wishes.pickup_spacing = gap->number(kLeastSpacing, kFarthestPoint);
  if (const auto gap = table.find("can_spacing")) wishes.can_spacing = gap->number(kLeastSpacing, kFarthestPoint);
  if (const auto tank = table.find("tank")) wishes.rules.tank = tank->number(kLeastTank, kMostTank);
  if (const auto items = table.find("items")) {
    wishes.rules.items.clear();
    for (const TomlValue& item : items->list(1, kMostBattleItems))
      wishes.rules.items.push_back(item.choice<Item>(kItemNames));
  }
  for (size_t kind = 0; kind < kHazardNames.size(); ++kind) {
    const auto traits = table.find(kHazardNames[kind]);
    if (!traits) continue;
    traits->allow_keys(with_traits({}));
    read_traits(*traits, wishes.rules.traits[kind]);
  }
}

void read_place(const TomlValue& table, HazardWish& wish) {
  const auto at = table.find("at");
  const auto along = table.find("along");
  if (at.has_value() == along.has_value()) table.reject("needs either `at` or `along`");
  if (along) wish.along = along->number(0, kFarthestPoint);
  if (const auto aside = table.find("aside")) {
    if (!along) aside->reject("goes only with `along`");
    wish.aside = aside->number(-kMostAside, kMostAside);
  }
  if (!at) return;
  const std::vector<TomlValue> point = at->list(2, 3);
  const auto metres = [](const TomlValue& value) { return value.number(-kFarthestPoint / 2, kFarthestPoint / 2); };
  wish.has_height = point.size() == 3;
  wish.hazard.position = {metres(point.front()), wish.has_height ? metres(point[1]) : 0, metres(point.back())};
}

HazardWish read_hazard(const TomlValue& table, const BattlePlan& rules) {
  table.allow_keys(with_traits({"kind", "at", "along", "aside", "battle_only"}));
  const auto kind = table.at("kind").choice<HazardKind>(kHazardNames);
  HazardWish wish{{.kind = kind, .traits = rules.traits_of(kind), .lasts = !table.find("life")}};
  read_traits(table, wish.hazard.traits);
  read_place(table, wish);
  if (const auto only = table.find("battle_only")) wish.hazard.battle_only = only->flag();
  return wish;
}

}  // namespace

BattleWishes read_battle_keys(const TomlValue& top) {
  BattleWishes wishes;
  if (const auto table = top.find("battle")) read_rules(*table, wishes);
  const auto tables = top.find("hazard");
  if (!tables) return wishes;
  std::array<size_t, kHazardNames.size()> counts{};
  for (const TomlValue& table : tables->list()) {
    const HazardKind kind = wishes.hazards.emplace_back(read_hazard(table, wishes.rules)).hazard.kind;
    if (++counts[static_cast<size_t>(kind)] > kMostPlacedHazards) {
      table.reject(fmt::format("is one more than the {} of a kind that a level may have", kMostPlacedHazards));
    }
  }
  return wishes;
}

}  // namespace bitumen

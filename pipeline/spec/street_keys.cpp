#include "pipeline/spec/street_keys.hpp"

namespace bitumen {
namespace {

constexpr double kClosestSpacing = 10;
constexpr double kWidestTreeSpacing = 200;
constexpr double kWidestPoleSpacing = 60;
constexpr double kMostTreesPerHectare = 100;
constexpr double kGreatestWeight = 1000;

TreeMix read_mix(const TomlValue& table) {
  constexpr std::array kNames = {"fig", "palm", "jacaranda", "broadleaf", "conifer"};
  table.allow_keys({kNames.begin(), kNames.end()});
  TreeMix mix{};
  for (size_t species = 0; species < mix.size(); ++species) {
    if (const auto weight = table.find(kNames.at(species))) mix[species] = weight->number(0, kGreatestWeight);
  }
  if (mix == TreeMix{}) table.reject("must give some tree a weight above 0");
  return mix;
}

}  // namespace

void read_street_keys(const TomlValue& table, StreetRules& rules) {
  table.allow_keys({"street_trees", "park_trees", "wood_trees", "tree_spacing", "kerb_share", "garden_share",
                    "park_density", "wood_density", "power_lines", "pole_spacing"});
  const auto number = [&](std::string_view key, double least, double most, double& rule) {
    if (const auto value = table.find(key)) rule = value->number(least, most);
  };
  if (const auto mix = table.find("street_trees")) rules.street_trees = read_mix(*mix);
  if (const auto mix = table.find("park_trees")) rules.park_trees = read_mix(*mix);
  if (const auto mix = table.find("wood_trees")) rules.wood_trees = read_mix(*mix);
  if (const auto lines = table.find("power_lines")) rules.power_lines = lines->flag();
  number("tree_spacing", kClosestSpacing, kWidestTreeSpacing, rules.tree_spacing);
  number("kerb_share", 0, 1, rules.kerb_share);
  number("garden_share", 0, 1, rules.garden_share);
  number("park_density", 0, kMostTreesPerHectare, rules.park_density);
  number("wood_density", 0, kMostTreesPerHectare, rules.wood_density);
  number("pole_spacing", kClosestSpacing, kWidestPoleSpacing, rules.pole_spacing);
}

}  // namespace bitumen

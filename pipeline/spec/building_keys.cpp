#include "pipeline/spec/building_keys.hpp"

#include "pipeline/spec/common_keys.hpp"

namespace bitumen {
namespace {

constexpr size_t kMostChoices = 100;

Facade read_facade(const TomlValue& value) { return value.choice<Facade>(kFacadeNames); }

template <class Item>
void read_list(const TomlValue& table, std::string_view key, std::vector<Item>& list, Item (*read)(const TomlValue&)) {
  const auto value = table.find(key);
  if (!value) return;
  list.clear();
  for (const TomlValue& item : value->list(1, kMostChoices)) list.push_back(read(item));
}

void read_share(const TomlValue& table, std::string_view key, double& share) {
  if (const auto value = table.find(key)) share = value->number(0, 1);
}

}  // namespace

void read_building_keys(const TomlValue& table, BuildingRules& rules) {
  table.allow_keys({"houses", "apartments", "commercial", "civic", "industrial", "apartment_towers", "office_towers",
                    "wall_colours", "timber_colours", "glass_colours", "iron_colours", "tile_colours", "awning_colours",
                    "queenslanders", "iron_roofs", "pitched_blocks", "awnings", "billboards"});
  read_list(table, "houses", rules.houses, read_facade);
  read_list(table, "apartments", rules.apartments, read_facade);
  read_list(table, "commercial", rules.commercial, read_facade);
  read_list(table, "civic", rules.civic, read_facade);
  read_list(table, "industrial", rules.industrial, read_facade);
  read_list(table, "apartment_towers", rules.apartment_towers, read_facade);
  read_list(table, "office_towers", rules.office_towers, read_facade);
  read_list(table, "wall_colours", rules.wall_colours, read_colour);
  read_list(table, "timber_colours", rules.timber_colours, read_colour);
  read_list(table, "glass_colours", rules.glass_colours, read_colour);
  read_list(table, "iron_colours", rules.iron_colours, read_colour);
  read_list(table, "tile_colours", rules.tile_colours, read_colour);
  read_list(table, "awning_colours", rules.awning_colours, read_colour);
  read_share(table, "queenslanders", rules.queenslanders);
  read_share(table, "iron_roofs", rules.iron_roofs);
  read_share(table, "pitched_blocks", rules.pitched_blocks);
  read_share(table, "awnings", rules.awnings);
  read_share(table, "billboards", rules.billboards);
}

}  // namespace bitumen

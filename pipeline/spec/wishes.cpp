#include "pipeline/spec/wishes.hpp"

#include "pipeline/spec/battle_keys.hpp"

namespace bitumen {
namespace {

constexpr double kShortestLaunch = 45;
constexpr double kLongestLaunch = 500;
constexpr size_t kMostRaceStreets = 64;
constexpr size_t kMostJunctions = 32;

JunctionWish read_junction(const TomlValue& table) {
  table.allow_keys({"streets", "name", "launch_length"});
  const std::vector<TomlValue> streets = table.at("streets").list(2);
  JunctionWish wish{.streets = {streets[0].text(), streets[1].text()}};
  if (const auto name = table.find("name")) wish.name = name->text();
  if (const auto length = table.find("launch_length"))
    wish.launch_length = length->number(kShortestLaunch, kLongestLaunch);
  return wish;
}

}  // namespace

Wishes read_wishes(const TomlValue& top) {
  Wishes wishes{.battle = read_battle_keys(top)};
  if (const auto street = top.find("spawn")) wishes.spawn_street = street->text();
  if (const auto street = top.find("drag")) wishes.drag_street = street->text();
  for (const TomlValue& street : top.list_at("race", kMostRaceStreets)) wishes.race_streets.push_back(street.text());
  for (const TomlValue& table : top.list_at("junction", kMostJunctions))
    wishes.junctions.push_back(read_junction(table));
  return wishes;
}

}  // namespace bitumen

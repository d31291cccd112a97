#include "pipeline/spec/cell_keys.hpp"

#include <fmt/core.h>

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

#include "formats/json_text.hpp"
#include "pipeline/osm/values.hpp"
#include "pipeline/spec/common_keys.hpp"

namespace bitumen {
namespace {

constexpr std::string_view kCellsToml =
#include "cells.toml.inc"
    ;

constexpr size_t kMostTables = 64;
constexpr size_t kMostTiers = 16;
constexpr int kMostRooms = 20;
constexpr int kMostStoreys = 100;
constexpr double kFarthest = 40'000;
constexpr double kKilo = 1000;
constexpr std::array<std::string_view, 7> kUseNames = {"unknown",    "house", "apartments", "commercial",
                                                       "industrial", "civic", "shed"};
constexpr std::array<std::string_view, 7> kFabricNames = {"plaster", "brick", "stone", "concrete",
                                                          "glass",   "wood",  "metal"};

template <class Named>
size_t index_of(const TomlValue& name, const std::vector<Named>& all) {
  std::vector<std::string_view> names(all.size());
  for (size_t i = 0; i < all.size(); ++i) names[i] = all[i].name;
  return name.choice<size_t>(names);
}

/// A table that changes the entry of its name, or else adds one.
class Entry {
 public:
  template <class Named>
  Entry(const TomlValue& table, std::vector<Named>& all) : table_(table) {
    const std::string name = in_lower_case(table.at("name").text());
    index_ = std::ranges::find(all, name, &Named::name) - all.begin();
    is_new_ = index_ == all.size();
    if (is_new_) all.push_back({name});
  }

  [[nodiscard]] size_t index() const { return index_; }
  /// A key that a new entry must have.
  [[nodiscard]] std::optional<TomlValue> needed(std::string_view key) const {
    return is_new_ ? table_.at(key) : table_.find(key);
  }

 private:
  const TomlValue& table_;
  size_t index_ = 0;
  bool is_new_ = false;
};

/// The materials, rooms and items that a spec can name.
struct Stock {
  std::vector<CellMaterial> materials;
  std::vector<Prefab> rooms;
  std::vector<Attachment> items;

  void read(const TomlValue& top) {
    for (const TomlValue& table : top.list_at("cell_material", kMostTables)) read_material(table);
    for (const TomlValue& table : top.list_at("room", kMostTables)) read_room(table);
    for (const TomlValue& table : top.list_at("item", kMostTables)) read_item(table);
  }

  [[nodiscard]] Destructibles with_no_buildings() const {
    const auto room = [&](std::string_view name) { return *std::ranges::find(rooms, name, &Prefab::name); };
    return {materials, room("shed"), room("house"), room("shop"), room("office")};
  }

 private:
  void read_material(const TomlValue& table) {
    table.allow_keys({"name", "density", "toughness", "bearing", "span", "dollars", "colour"});
    const Entry entry(table, materials);
    CellMaterial& material = materials[entry.index()];
    if (const auto value = entry.needed("density")) material.density = value->number(10, 25'000);
    if (const auto value = entry.needed("toughness")) material.toughness = value->number(0.1, 100'000) * kKilo;
    if (const auto value = entry.needed("bearing")) material.bearing = value->number(0.01, 100'000) * kKilo;
    if (const auto value = entry.needed("span")) material.span = value->number(0, 100);
    if (const auto value = entry.needed("dollars")) material.dollars = value->number(0, 10'000);
    if (const auto value = entry.needed("colour")) {
      material.colour = glm::convertSRGBToLinear(glm::vec3(read_colour(*value)) / float{UINT8_MAX});
    }
  }

  [[nodiscard]] Stuff read_stuff(const TomlValue& value) const {
    const std::vector<TomlValue> pair = value.list(2);
    return {static_cast<std::uint8_t>(index_of(pair[0], materials)), pair[1].number(0.05, 1)};
  }

  void read_room(const TomlValue& table) {
    table.allow_keys(
        {"name", "size", "walls", "ceiling", "partitions", "pillars", "panel", "street_panel", "use", "facade"});
    const Entry entry(table, rooms);
    Prefab& room = rooms[entry.index()];
    if (const auto value = entry.needed("size")) room.size = read_numbers<3>(*value, 2, 30);
    if (const auto value = entry.needed("walls")) room.walls = read_stuff(*value);
    if (const auto value = entry.needed("ceiling")) room.ceiling = read_stuff(*value);
    if (const auto value = table.find("partitions")) room.partitions = read_stuff(*value);
    if (const auto value = table.find("pillars")) room.pillars = read_stuff(*value);
    if (const auto value = table.find("panel")) room.panel = read_numbers<2>(*value, 0.5, 10);
    if (const auto value = table.find("street_panel")) room.street_panel = read_numbers<2>(*value, 0.5, 10);
    if (const auto value = table.find("use")) room.use = value->choice<BuildingUse>(kUseNames);
    if (const auto value = table.find("facade")) room.facade = value->choice<Fabric>(kFabricNames);
  }

  void read_item(const TomlValue& table) {
    table.allow_keys({"name", "material", "size"});
    const Entry entry(table, items);
    Attachment& item = items[entry.index()];
    if (const auto value = entry.needed("material")) item.material = index_of(*value, materials);
    if (const auto value = entry.needed("size")) item.size = read_numbers<3>(*value, 0.05, 30);
  }
};

const Stock& usual_stock() {
  static const Stock stock = [] {
    Stock read;
    read.read(TomlValue::parse(kCellsToml, "specs/tables/cells.toml"));
    return read;
  }();
  return stock;
}

Floors read_tier(const TomlValue& table, const Stock& stock) {
  table.allow_keys({"room", "repeat", "storeys"});
  Floors tier{stock.rooms[index_of(table.at("room"), stock.rooms)]};
  if (const auto repeat = table.find("repeat")) {
    const std::vector<TomlValue> counts = repeat->list(2);
    tier.repeat = {counts[0].whole_number(1, kMostRooms), counts[1].whole_number(1, kMostRooms)};
  }
  if (const auto storeys = table.find("storeys")) tier.storeys = storeys->whole_number(1, kMostStoreys);
  return tier;
}

Attachment read_placed_item(const TomlValue& table, const Stock& stock) {
  constexpr double kReach = 1000;
  table.allow_keys({"item", "on", "at"});
  Attachment item = stock.items[index_of(table.at("item"), stock.items)];
  if (const auto on = table.find("on")) item.on = on->choice<Mount>(kMountNames);
  if (const auto at = table.find("at")) item.at = read_numbers<2>(*at, -kReach, kReach);
  return item;
}

Edifice read_edifice(const TomlValue& table, const Stock& stock, const std::string& file) {
  table.allow_keys({"name", "at", "facing", "colour", "stack", "items"});
  const Vec2 at = read_numbers<2>(table.at("at"), -kFarthest, kFarthest);
  Edifice edifice{fmt::format("{}: structure {}", file, json_string(table.at("name").text())), {at.x, 0.0 - at.y}};
  if (const auto facing = table.find("facing")) edifice.facing = read_bearing(*facing);
  if (const auto colour = table.find("colour")) edifice.colour = read_colour(*colour);
  for (const TomlValue& tier : table.at("stack").list(1, kMostTiers)) edifice.stack.push_back(read_tier(tier, stock));
  for (const TomlValue& item : table.list_at("items", kMostTables))
    edifice.items.push_back(read_placed_item(item, stock));
  return edifice;
}

Marking read_marking(const TomlValue& table, const Stock& stock) {
  table.allow_keys({"osm", "tag", "name", "name_starts", "room"});
  Marking marking{read_selectors(table)};
  if (const auto room = table.find("room")) marking.room = stock.rooms[index_of(*room, stock.rooms)];
  return marking;
}

}  // namespace

Destructibles usual_destructibles() { return usual_stock().with_no_buildings(); }

Destructibles read_destructibles(const TomlValue& top, const std::string& file) {
  Stock stock = usual_stock();
  stock.read(top);
  Destructibles all = stock.with_no_buildings();
  if (const auto sheds = top.find("destructible_sheds")) all.sheds = sheds->flag();
  for (const TomlValue& table : top.list_at("structure", kMostTables))
    all.edifices.push_back(read_edifice(table, stock, file));
  for (const TomlValue& table : top.list_at("destructible", kMostTables))
    all.markings.push_back(read_marking(table, stock));
  return all;
}

}  // namespace bitumen

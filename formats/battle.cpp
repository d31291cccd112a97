#include "formats/battle.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/path_json.hpp"

namespace bitumen {
namespace {

using Json = nlohmann::json;

constexpr size_t kMostPickups = 4096;

std::string traits_text(const HazardTraits& traits) {
  return joined(kHazardFigures, ", ", [&](const HazardFigure& figure) {
    return fmt::format(R"("{}": {})", figure.key, traits.*figure.member);
  });
}

std::string hazard_text(const PlacedHazard& hazard) {
  return fmt::format("\n  {{\"kind\": \"{}\", \"at\": {}, \"lasts\": {}, \"battle_only\": {}, {}}}",
                     kHazardNames[static_cast<size_t>(hazard.kind)], rounded_json(hazard.position), hazard.lasts,
                     hazard.battle_only, traits_text(hazard.traits));
}

HazardTraits traits_from(const Json& object, HazardTraits traits) {
  for (const auto& [key, member, least, most] : kHazardFigures) read_number(object, key, least, most, traits.*member);
  return traits;
}

std::vector<glm::dvec3> places_from(const Json& document, const std::string& key) {
  std::vector<glm::dvec3> points;
  for (const Json& item : document.value(key, Json::array())) points.push_back(point_from(item));
  if (points.size() > kMostPickups) throw DataError(fmt::format("has more than {} `{}`", kMostPickups, key));
  return points;
}

void add_hazard(const Json& item, BattlePlan& plan) {
  const auto kind = choice_from<HazardKind>(item.at("kind"), "kind", kHazardNames);
  if (std::cmp_equal(std::ranges::count(plan.hazards, kind, &PlacedHazard::kind), kMostPlacedHazards)) {
    throw DataError(fmt::format("places more than {} hazards of one kind", kMostPlacedHazards));
  }
  plan.hazards.push_back({kind, point_from(item.at("at")), traits_from(item, plan.traits_of(kind)),
                          item.value("lasts", !item.contains("life")), item.value("battle_only", false)});
}

BattlePlan plan_from(const Json& document) {
  BattlePlan plan{.pickups = places_from(document, "pickups"), .cans = places_from(document, "cans")};
  read_number(document, "tank", kLeastTank, kMostTank, plan.tank);
  if (document.contains("items")) {
    plan.items.clear();
    for (const Json& item : document["items"]) plan.items.push_back(choice_from<Item>(item, "items", kItemNames));
    if (plan.items.empty()) throw DataError("`items` is empty");
  }
  for (size_t kind = 0; kind < kHazardNames.size(); ++kind) {
    plan.traits[kind] = traits_from(document.value(std::string(kHazardNames[kind]), Json::object()), plan.traits[kind]);
  }
  for (const Json& item : document.value("hazards", Json::array())) add_hazard(item, plan);
  return plan;
}

}  // namespace

std::string to_json(const BattlePlan& plan) {
  const auto item_text = [](Item item) { return fmt::format(R"("{}")", kItemNames[static_cast<size_t>(item)]); };
  std::string text = fmt::format(R"({{"format": {}, "tank": {}, "items": [{}])", kRoutesFormat, plan.tank,
                                 joined(plan.items, ", ", item_text));
  for (size_t kind = 0; kind < kHazardNames.size(); ++kind) {
    text += fmt::format(",\n \"{}\": {{{}}}", kHazardNames[kind], traits_text(plan.traits[kind]));
  }
  return text + fmt::format(",\n \"hazards\": [{}],\n \"pickups\": {},\n \"cans\": {}}}\n",
                            joined(plan.hazards, ",", hazard_text), rounded_json(plan.pickups),
                            rounded_json(plan.cans));
}

BattlePlan read_battle(const std::filesystem::path& path) { return read_routes(path, plan_from); }

}  // namespace bitumen

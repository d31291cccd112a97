#include "pipeline/osm/appearance.hpp"

#include <array>
#include <charconv>
#include <string>

#include "pipeline/osm/tags.hpp"
#include "pipeline/osm/values.hpp"

namespace bitumen {
namespace {

constexpr Measure kRoofHeight{parse_metres, 0, 300, FaultKind::BadHeight};

constexpr auto kFabrics = std::to_array<TagRow<Fabric>>(
    {{"plaster", Fabric::Plaster},   {"render", Fabric::Plaster},    {"stucco", Fabric::Plaster},
     {"brick", Fabric::Brick},       {"bricks", Fabric::Brick},      {"stone", Fabric::Stone},
     {"sandstone", Fabric::Stone},   {"limestone", Fabric::Stone},   {"granite", Fabric::Stone},
     {"marble", Fabric::Stone},      {"concrete", Fabric::Concrete}, {"cement_block", Fabric::Concrete},
     {"glass", Fabric::Glass},       {"mirror", Fabric::Glass},      {"wood", Fabric::Wood},
     {"weatherboard", Fabric::Wood}, {"timber", Fabric::Wood},       {"metal", Fabric::Metal},
     {"steel", Fabric::Metal},       {"metal_sheet", Fabric::Metal}, {"tin", Fabric::Metal},
     {"copper", Fabric::Metal},      {"zinc", Fabric::Metal},        {"corrugated_iron", Fabric::Metal},
     {"tile", Fabric::Tiles},        {"tiles", Fabric::Tiles},       {"roof_tiles", Fabric::Tiles},
     {"slate", Fabric::Slate},       {"tar_paper", Fabric::Slate},   {"eternit", Fabric::Slate}});

using enum RoofShape;
constexpr auto kShapes = std::to_array<TagRow<RoofShape>>({{"flat", Flat},
                                                           {"hipped", Hipped},
                                                           {"half-hipped", Hipped},
                                                           {"side_hipped", Hipped},
                                                           {"gabled", Gabled},
                                                           {"pitched", Gabled},
                                                           {"saltbox", Gabled},
                                                           {"round", Gabled},
                                                           {"cone", Pyramidal},
                                                           {"pyramidal", Pyramidal},
                                                           {"dome", Dome},
                                                           {"onion", Dome},
                                                           {"skillion", Skillion},
                                                           {"lean_to", Skillion},
                                                           {"mansard", Mansard},
                                                           {"gambrel", Mansard}});

constexpr auto kBearings = std::to_array<TagRow<double>>(
    {{"N", 0}, {"NE", 45}, {"E", 90}, {"SE", 135}, {"S", 180}, {"SW", 225}, {"W", 270}, {"NW", 315}});

constexpr auto kColours = std::to_array<TagRow<std::uint32_t>>(
    {{"white", 0xffffff},  {"black", 0x383838},  {"grey", 0xa0a0a0},  {"gray", 0xa0a0a0},   {"silver", 0xd0d0d0},
     {"red", 0xc05c48},    {"maroon", 0x8c4038}, {"brown", 0x987058}, {"orange", 0xe89858}, {"yellow", 0xf8e090},
     {"gold", 0xe8c060},   {"beige", 0xf0e4c8},  {"cream", 0xfff4d8}, {"ivory", 0xfffcec},  {"tan", 0xd8bc98},
     {"green", 0x78a080},  {"olive", 0x909060},  {"teal", 0x589898},  {"blue", 0x80a4d0},   {"navy", 0x48587c},
     {"purple", 0x906c98}, {"pink", 0xf4c4c0},   {"salmon", 0xf0a088}});

Rgb unpacked(std::uint32_t rgb) { return {rgb >> 16U, (rgb >> 8U) & 0xffU, rgb & 0xffU}; }

std::optional<Rgb> parse_hex(std::string_view digits) {
  std::uint32_t value = 0;
  const char* end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), end, value, 16).ptr != end) return std::nullopt;
  if (digits.size() == 3) return unpacked(((value & 0xf00U) << 8U | (value & 0xf0U) << 4U | (value & 0xfU)) * 0x11U);
  return digits.size() == 6 ? std::optional(unpacked(value)) : std::nullopt;
}

std::optional<Rgb> colour_of(const Tags& tags, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (tags.has(key)) return parse_colour(tags[key]);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Rgb> parse_colour(std::string_view text) {
  std::string plain;
  for (const unsigned char letter : text.substr(0, text.find(';'))) {
    if (std::isalnum(letter) != 0) plain += static_cast<char>(std::tolower(letter));
  }
  for (const auto& [name, rgb] : kColours) {
    if (!plain.ends_with(name)) continue;
    const std::string_view shade(plain.data(), plain.size() - name.size());
    const glm::uvec3 colour = unpacked(rgb);
    if (shade.empty()) return colour;
    if (shade == "light") return (colour + 255U) / 2U;
    if (shade == "dark") return colour * 2U / 3U;
  }
  return parse_hex(plain);
}

Appearance describe_appearance(OsmId id, const Tags& tags, Faults& faults) {
  const auto describes_looks = [](const auto& tag) {
    return tag.first.starts_with("roof:") || tag.first.starts_with("building:") || tag.first == "colour";
  };
  if (std::none_of(tags.begin(), tags.end(), describes_looks)) return {};
  const std::optional<double> compass = tags.look_up("roof:direction", kBearings);
  return {
      .walls = tags.look_up(tags.has("building:material") ? "building:material" : "building:facade:material", kFabrics),
      .wall_colour = colour_of(tags, {"building:colour", "building:color", "building:facade:colour", "colour"}),
      .roofing = tags.look_up("roof:material", kFabrics),
      .roof_colour = colour_of(tags, {"roof:colour", "roof:color"}),
      .roof = tags.look_up("roof:shape", kShapes),
      .roof_height = tags.measure("roof:height", kRoofHeight, id, faults),
      .roof_bearing = compass ? compass : parse_number(tags["roof:direction"]),
      .ridge_across = tags["roof:orientation"] == "across",
      .height_to_eaves = tags.has("building:levels") && !tags.has("height") && !tags.has("building:height") &&
                         !tags.says("roof:levels")};
}

}  // namespace bitumen

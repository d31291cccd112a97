#include "pipeline/spec/common_keys.hpp"

#include <glm/gtc/color_space.hpp>
#include <glm/trigonometric.hpp>

#include "pipeline/osm/ids.hpp"
#include "pipeline/osm/values.hpp"

namespace bitumen {
namespace {

Selector read_id(const TomlValue& value) {
  const std::string text = clean_text(value.text());
  const std::optional<OsmId> id = id_from_path(text);
  if (!id) value.reject(R"(must be as in "node/123", "way/123" or "relation/123")");
  return {.by = Selector::By::Id, .text = text, .id = *id};
}

Selector read_tag(const TomlValue& value) {
  const std::string text = value.text();
  const size_t equals = std::min(text.find('='), text.size());
  Selector selector{.by = Selector::By::Tag,
                    .text = clean_text(text.substr(std::min(equals + 1, text.size()))),
                    .key = clean_text(text.substr(0, equals))};
  if (selector.key.empty() || selector.text.empty()) value.reject(R"(must be as in "attraction=big_wheel")");
  return selector;
}

Selector read_name(const TomlValue& value, Selector::By by) {
  Selector selector{.by = by, .text = clean_text(value.text())};
  if (selector.text.empty()) value.reject("must not be empty");
  return selector;
}

}  // namespace

Rgb read_colour(const TomlValue& value) {
  const std::optional<Rgb> colour = parse_colour(value.text());
  if (!colour) value.reject("is not a colour such as \"#e8dcc0\" or \"white\"");
  return *colour;
}

Vec3 read_linear_colour(const TomlValue& value) {
  return glm::convertSRGBToLinear(read_numbers<3>(value, 0, UINT8_MAX) / double{UINT8_MAX});
}

std::vector<Selector> read_selectors(const TomlValue& table) {
  std::vector<Selector> selectors;
  if (const auto id = table.find("osm")) selectors.push_back(read_id(*id));
  if (const auto tag = table.find("tag")) selectors.push_back(read_tag(*tag));
  if (const auto name = table.find("name")) selectors.push_back(read_name(*name, Selector::By::Name));
  if (const auto start = table.find("name_starts")) selectors.push_back(read_name(*start, Selector::By::NameStart));
  if (selectors.empty()) table.reject("needs one of the keys `name`, `name_starts`, `tag` and `osm`");
  return selectors;
}

Vec2 read_bearing(const TomlValue& degrees) {
  constexpr double kFullTurn = 360;
  const double bearing = glm::radians(degrees.number(0, kFullTurn));
  return {std::sin(bearing), std::cos(bearing)};
}

}  // namespace bitumen

#include "pipeline/spec/styles.hpp"

#include <fmt/format.h>

#include "formats/error.hpp"
#include "pipeline/osm/bounds.hpp"
#include "pipeline/osm/values.hpp"
#include "pipeline/spec/building_keys.hpp"
#include "pipeline/spec/street_keys.hpp"

namespace bitumen {
namespace {

constexpr GeoBounds kQueensland{138, -28.5, 154.5, -10};

enum class BuiltIn : std::uint8_t { Neutral, Brisbane };
constexpr std::array<std::string_view, 2> kBuiltInNames = {"neutral", "brisbane"};
constexpr std::array<std::string_view, 2> kBuiltInTexts = {
#include "neutral.toml.inc"
    ,
#include "brisbane.toml.inc"
};

CityStyle with_keys_of(const TomlValue& top, CityStyle style) {
  if (const auto table = top.find("buildings")) read_building_keys(*table, style.buildings);
  if (const auto table = top.find("streets")) read_street_keys(*table, style.streets);
  return style;
}

TomlValue parse_built_in(BuiltIn which) {
  const auto index = static_cast<size_t>(which);
  return TomlValue::parse(kBuiltInTexts.at(index), fmt::format("specs/styles/{}.toml", kBuiltInNames.at(index)));
}

CityStyle built_in(BuiltIn which) {
  static const CityStyle neutral = with_keys_of(parse_built_in(BuiltIn::Neutral), {});
  return which == BuiltIn::Neutral ? neutral : with_keys_of(parse_built_in(which), neutral);
}

CityStyle read_style(const std::filesystem::path& file) {
  const TomlValue top = TomlValue::read(file, {"base"}, {"buildings", "streets"});
  const auto base = top.find("base");
  return with_keys_of(top, built_in(base ? base->choice<BuiltIn>(kBuiltInNames) : BuiltIn::Neutral));
}

}  // namespace

std::filesystem::path style_file(const std::string& choice, const std::filesystem::path& folder) {
  return std::filesystem::path(choice).has_extension() ? folder / choice : folder / "styles" / (choice + ".toml");
}

CityStyle find_style(const std::string& choice, const std::filesystem::path& folder) {
  const std::filesystem::path own = style_file(choice, folder);
  if (std::filesystem::path(choice).has_extension() || std::filesystem::exists(own)) return read_style(own);
  const auto* name = std::ranges::find(kBuiltInNames, in_lower_case(choice));
  if (name != kBuiltInNames.end()) return built_in(static_cast<BuiltIn>(name - kBuiltInNames.begin()));
  throw DataError(
      fmt::format("{}: no such style; the built-in ones are {}", own.string(), fmt::join(kBuiltInNames, ", ")));
}

DefaultStyles::DefaultStyles() : neutral_(built_in(BuiltIn::Neutral)), brisbane_(built_in(BuiltIn::Brisbane)) {}

const CityStyle& DefaultStyles::at(LonLat place) const { return holds(kQueensland, place) ? brisbane_ : neutral_; }

}  // namespace bitumen

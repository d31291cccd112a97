#include "pipeline/spec/spec.hpp"

#include <glm/vec4.hpp>

#include "pipeline/osm/bounds.hpp"
#include "pipeline/spec/cell_keys.hpp"
#include "pipeline/spec/common_keys.hpp"
#include "pipeline/spec/landmark_keys.hpp"
#include "pipeline/spec/layout_keys.hpp"
#include "pipeline/spec/sector_size.hpp"
#include "pipeline/spec/styles.hpp"
#include "pipeline/spec/terrain_keys.hpp"
#include "pipeline/spec/track_keys.hpp"
#include "pipeline/spec/wishes.hpp"

namespace bitumen {
namespace {

GeoBounds read_bounds(const TomlValue& value) {
  constexpr double kFullTurn = 360;
  const glm::dvec4 sides = read_numbers<4>(value, -kFullTurn, kFullTurn);
  const GeoBounds bounds{sides[0], sides[1], sides[2], sides[3]};
  if (const auto problem = objection_to(bounds)) value.reject(*problem);
  return bounds;
}

}  // namespace

Spec read_spec(const std::filesystem::path& file) {
  const TomlValue top =
      TomlValue::read(file,
                      {"name", "bbox", "extract", "traffic_side", "spawn", "race", "drag", "terrain", "fetch_terrain",
                       "terrain_smoothing", "style", "detail", "sector_size", "textures", "destructible_sheds"},
                      {"junction", "battle", "hazard", "layout", "terrain_polygon", "landmark", "track", "structure",
                       "destructible", "room", "item", "cell_material"});
  Spec spec{.id = file.stem(), .name = file.stem(), .file = file};
  if (const auto name = top.find("name"); name && !name->text().empty()) spec.name = name->text();
  if (top.find("track")) spec.track = read_track(top);
  if (const auto box = top.find("bbox")) spec.bounds = read_bounds(*box);
  if (const auto extract = top.find("extract")) spec.extract = file.parent_path() / extract->text();
  if (const auto side = top.find("traffic_side")) spec.traffic_side = side->choice<TrafficSide>(kTrafficSideNames);
  if (const auto size = top.find("sector_size")) {
    spec.sector_metres = size->whole_number(kNarrowestSector, kWidestSector);
    if (!is_sector_size(*spec.sector_metres)) size->reject(kSectorSizeRule);
  }
  if (const auto layout = top.find("layout")) {
    if (spec.bounds || !spec.extract.empty())
      layout->reject("draws the whole level, so it cannot go with `bbox` or `extract`");
    spec.layout = read_layout(*layout);
  }
  if (const auto style = top.find("style")) {
    spec.style = find_style(style->text(), file.parent_path());
    spec.style_file = style_file(style->text(), file.parent_path());
  }
  if (const auto textures = top.find("textures")) spec.textures = file.parent_path() / textures->text();
  if (const auto detail = top.find("detail")) spec.detail = detail->choice<Detail>(kDetailNames);
  if (const auto tables = top.find("landmark")) spec.landmarks = read_landmarks(*tables, file.parent_path());
  spec.wishes = read_wishes(top);
  spec.destructibles = read_destructibles(top, file.string());
  read_terrain_keys(top, spec);
  return spec;
}

Spec spec_of_extract(const std::filesystem::path& extract) {
  std::filesystem::path id = extract.stem();
  if (id.extension() == ".osm" || id.extension() == ".json") id = id.stem();
  return {.id = id, .name = id, .extract = extract, .destructibles = usual_destructibles()};
}

}  // namespace bitumen

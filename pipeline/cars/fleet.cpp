#include "pipeline/cars/fleet.hpp"

#include <fmt/core.h>

#include <map>

#include "formats/file.hpp"
#include "formats/spelling.hpp"
#include "pipeline/cars/assembly.hpp"
#include "pipeline/geometry/primitives.hpp"
#include "pipeline/picture/canvas.hpp"
#include "pipeline/picture/png.hpp"
#include "pipeline/spec/catalogue.hpp"

namespace bitumen::cars {
namespace {

namespace fs = std::filesystem;

constexpr glm::ivec2 kPortraitSize{320, 180};
constexpr glm::ivec2 kRearSize{192, 108};
constexpr glm::ivec2 kSpriteSize{96, 160};

}  // namespace

std::vector<fs::path> fleet_files() {
  std::map<fs::path, fs::path> by_id;
  for (const fs::path& file : bundled_car_files()) by_id[file.stem()] = file;
  for (const fs::path& file : project_car_files()) by_id[file.stem()] = file;
  std::vector<fs::path> files;
  files.reserve(by_id.size());
  for (const auto& [id, file] : by_id) files.push_back(file);
  return files;
}

fs::path find_car_file(const std::string& source) {
  if (!is_level_id(source)) return source;
  std::vector<std::string> ids;
  for (const fs::path& file : fleet_files()) {
    if (file.stem() == source) return file;
    ids.push_back(file.stem());
  }
  const std::vector<std::string> nearest = nearest_spellings(source, ids, 1);
  throw DataError(
      fmt::format("{}: no such car{}", source, nearest.empty() ? "" : "; the nearest is " + nearest.front()));
}

Scene model_car(const CarSpec& spec) {
  Assembly car(spec);
  add_shell(car);
  cut_panels(car);
  glaze(car);
  add_trim(car);
  add_wheels(car);
  add_extras(car);
  add_paintwork(car);
  return {.materials = palette_of(spec), .chunks = car.chunks(), .name = "car"};
}

Photo write_stats_and_pictures(const Scene& model, const CarStats& stats, const fs::path& folder) {
  Photo portrait = photograph(model, stats, View::FrontQuarter, kPortraitSize);
  replace_file(folder / kCarPortraitFile, encode_png(portrait.rgba, portrait.size));
  replace_file(folder / kCarSpriteFile,
               encode_png(photograph(model, stats, View::Above, kSpriteSize).rgba, kSpriteSize));
  replace_file(folder / kCarResourceFile, to_godot_resource(stats));
  replace_file(folder / kCarStatsFile, to_json(stats));
  return portrait;
}

BuiltCar build_car(const CarSpec& spec, const fs::path& folder) {
  const Scene model = model_car(spec);
  make_folder(folder);
  const DraftFile glb(folder / kCarGlbFile);
  write_glb(model, glb.path());
  glb.publish();
  return {spec.stats, count_triangles(model), write_stats_and_pictures(model, spec.stats, folder),
          photograph(model, spec.stats, View::RearQuarter, kRearSize)};
}

std::string contact_sheet(std::span<const BuiltCar> cars) {
  constexpr int kColumns = 3;
  constexpr glm::ivec2 kCell{kPortraitSize.x + kRearSize.x - 12, kPortraitSize.y + 10};
  constexpr double kNameHeight = 12;
  constexpr double kFigureHeight = 8;
  const int count = static_cast<int>(cars.size());
  Canvas sheet(kCell * glm::ivec2(kColumns, std::max((count + kColumns - 1) / kColumns, 1)), Colour{0xD9D6CE});
  for (int i = 0; i < count; ++i) {
    const auto& [stats, triangles, front, rear] = cars[i];
    const glm::ivec2 corner = kCell * glm::ivec2(i % kColumns, i / kColumns);
    sheet.paste(corner + kCell - rear.size - glm::ivec2(0, 10), rear.rgba, rear.size.x);
    sheet.paste(corner + glm::ivec2(0, 10), front.rgba, front.size.x);
    const std::string figures =
        fmt::format("{:.0f} km/h  {:.0f} kW  {:.0f} kg", stats.top_speed, stats.power, stats.mass);
    const auto add_right_aligned = [&](std::string_view text, double height, double y) {
      sheet.add_text(Vec2(corner) + Vec2(kCell.x - 16 - Canvas::text_width(text, height), y), text, height);
    };
    add_right_aligned(stats.name, kNameHeight, 34);
    add_right_aligned(figures, kFigureHeight, 52);
    sheet.paint(Colour{0x26282B});
  }
  return sheet.to_png();
}

}  // namespace bitumen::cars

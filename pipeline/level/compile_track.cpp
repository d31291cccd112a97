#include "pipeline/level/compile_track.hpp"

#include <fmt/format.h>

#include "formats/credit.hpp"
#include "formats/file.hpp"
#include "formats/godot_scene.hpp"
#include "formats/junctions.hpp"
#include "formats/level_folder.hpp"
#include "pipeline/geometry/primitives.hpp"
#include "pipeline/osm/projection.hpp"
#include "pipeline/osm/values.hpp"
#include "pipeline/parallel/parallel.hpp"
#include "pipeline/spec/materials.hpp"
#include "pipeline/textures/texture_set.hpp"
#include "pipeline/tracks/coins.hpp"
#include "pipeline/tracks/meshes.hpp"
#include "pipeline/tracks/pictures.hpp"
#include "pipeline/tracks/rules.hpp"
#include "pipeline/tracks/waypoints.hpp"

namespace bitumen {
namespace {

using namespace tracks;

/// A track is nowhere, but every level has a place: this is Brisbane's showground.
constexpr LonLat kOrigin{153.0327, -27.4503};
constexpr double kLawnMetres = 600;

/// The name in the capitals that the gate and the pictures can show.
std::string title_of(const Spec& spec, std::vector<std::string>& warnings) {
  constexpr size_t kMostLetters = 40;
  std::string title;
  std::string_view rest = spec.name;
  bool whole = true;
  while (!rest.empty() && title.size() < kMostLetters) {
    const std::string_view character = take_character(rest);
    const bool ascii = character.size() == 1;
    whole = whole && ascii;
    title += ascii ? static_cast<char>(std::toupper(character.front())) : '?';
  }
  if (!whole || !rest.empty()) {
    warnings.push_back(fmt::format("{}: the gate and the pictures show up to {} letters of ASCII, so they say {}",
                                   spec.file.string(), kMostLetters, title));
  }
  return title;
}

Scene model_of(const Spec& spec, const Line& line, const Envelope& envelope, const Box& ground,
               const std::string& title) {
  Scene scene{.copyright = std::string(kDrawnCredit),
              .materials = track_material_looks(),
              .chunks = build_bed(line),
              .markers = {spawn_of(line), race_path_of(line)},
              .textures = load_textures(spec.textures)};
  scene.chunks.push_back(build_markings(line));
  scene.chunks.push_back(build_pillars(line, envelope));
  scene.chunks.push_back(build_station(line, title));
  add_park(envelope, ground, scene);
  return scene;
}

void write_routes(const LevelDraft& draft, const Ride& ride, const Marker& race_path) {
  Path race;
  for (const Marker& child : race_path.children) race.push_back(child.position);
  write_file(draft.path(kRideFile), to_json(ride));
  write_file(draft.path(kJunctionsFile), to_json(std::vector<CrashEvent>()));
  write_file(draft.path(kGodotSceneFile), godot_scene(race));
}

std::string summary_of(const Ride& ride, const Line& line, const std::vector<tracks::Run>& runs) {
  double fastest = 0;
  for (const tracks::Run& run : runs)
    fastest = std::max(fastest, std::ranges::max(run.steps, {}, &Motion::speed).speed);
  return fmt::format("ride: {} x {:.0f} m at {} speed, {} coins; proved at {} settings, up to {:.0f} km/h",
                     ride.setting.laps, line.length(), kPaceNames[static_cast<size_t>(ride.setting.pace)],
                     ride.coins.size(), runs.size(), fastest * kKilometresAnHour);
}

LevelInfo describe(const Spec& spec, const Box& ground) {
  constexpr double kInside = 10;  // metres, since the box of degrees is not quite that of metres
  const Projection projection = Projection::about(kOrigin);
  const LonLat low = projection.to_globe(ground.min + kInside);
  const LonLat high = projection.to_globe(ground.max - kInside);
  return {.id = spec.id,
          .name = spec.name,
          .origin = kOrigin,
          .bounds = {low.lon, low.lat, high.lon, high.lat},
          .credit = std::string(kDrawnCredit)};
}

}  // namespace

BuildReport compile_track(const Spec& spec, const Design& design, const CompileOptions& options) {
  Stages stages(options.progress);
  BuildReport report{.id = spec.id, .folder = options.folder, .warnings = warnings_of(design)};
  const Line line(design.circuit);
  stages.run("layout", [&] { check_layout(design, line); });
  const std::vector<tracks::Run> runs = stages.run("proof", [&] { return prove(design, line); });
  const std::vector<std::optional<double>> flights = flight_heights(line, runs);
  const Envelope envelope(line, flights);
  stages.run("clearance", [&] { envelope.check(design); });
  const std::string title = title_of(spec, report.warnings);
  if (options.strict) refuse_warnings(report);

  const Ride ride{design.circuit, design.setting, waypoints_of(line, design.setting.laps),
                  design.coins ? coins_of(line, flights) : std::vector<Coin>()};
  const Box ground = envelope.box().grown(kLawnMetres);
  LevelDraft draft(options.folder);
  side_by_side(
      [&] {
        const Scene scene = stages.run("meshes", [&] { return model_of(spec, line, envelope, ground, title); });
        stages.run("write glb", [&] { write_glb(scene, draft.path(kLevelGlbFile)); });
        write_routes(draft, ride, scene.markers.back());
        report.triangles = count_triangles(scene);
      },
      [&] {
        stages.run("pictures", [&] {
          write_file(draft.path(kMapFile), draw_map(line, ride));
          write_file(draft.path(kLoadingFile), draw_loading(line, title));
          write_file(draft.path(kProfileFile), draw_profile(line, runs, title));
        });
      });
  report.street_metres = line.length();
  report.glb_bytes = std::filesystem::file_size(draft.path(kLevelGlbFile));
  report.gameplay = summary_of(ride, line, runs);
  stages.run("publish", [&] { draft.publish(describe(spec, ground)); });
  report.stages = stages.times();
  report.seconds = stages.elapsed_seconds();
  return report;
}

}  // namespace bitumen

#include "pipeline/level/compile.hpp"

#include <fmt/format.h>

#include "formats/credit.hpp"
#include "formats/file.hpp"
#include "formats/glb_writer.hpp"
#include "formats/godot_scene.hpp"
#include "formats/level_folder.hpp"
#include "pipeline/buildings/buildings.hpp"
#include "pipeline/dressing/dressing.hpp"
#include "pipeline/gameplay/bays.hpp"
#include "pipeline/gameplay/settling.hpp"
#include "pipeline/geometry/tiling.hpp"
#include "pipeline/ground/ground.hpp"
#include "pipeline/landmarks/landmarks.hpp"
#include "pipeline/layout/fixtures.hpp"
#include "pipeline/layout/layout_features.hpp"
#include "pipeline/layout/layout_gameplay.hpp"
#include "pipeline/level/compile_track.hpp"
#include "pipeline/level/fault_text.hpp"
#include "pipeline/level/gameplay_map.hpp"
#include "pipeline/level/street_map.hpp"
#include "pipeline/medals/medals.hpp"
#include "pipeline/osm/bounds.hpp"
#include "pipeline/osm/load.hpp"
#include "pipeline/parallel/parallel.hpp"
#include "pipeline/spec/catalogue.hpp"
#include "pipeline/spec/materials.hpp"
#include "pipeline/spec/styles.hpp"
#include "pipeline/streets/site.hpp"
#include "pipeline/textures/texture_set.hpp"

namespace bitumen {
namespace {

template <class Item>
void append(std::vector<Item>& list, std::vector<Item> more) {
  list.insert(list.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

/// One build. `run` is the table of contents of the pipeline.
class Build {
 public:
  Build(const Spec& spec, const CompileOptions& options)
      : spec_(spec), options_(options), stages_(options.progress), report_{.id = spec.id, .folder = options.folder} {}

  BuildReport run() {
    const Features features = stages_.run("read", [&] { return read_features(); });
    const Landform landform = stages_.run("land", [&] { return Landform(features, read_terrain(features)); });

    style_ = spec_.style ? *spec_.style : style_at(features.origin);

    Streets streets;
    std::optional<MapSheet> map;
    side_by_side(
        [&] { streets = stages_.run("streets", [&] { return lay_out_streets(features, landform, report_.faults); }); },
        [&] { map = stages_.run("map", [&] { return draw_street_map(features); }); });
    const Site site = stages_.run("keep clear", [&] { return Site(features, landform, streets); });

    Scene scene{.copyright = credit(), .materials = material_looks(), .textures = load_textures(spec_.textures)};
    Gameplay gameplay;
    side_by_side([&] { gameplay = stages_.run("gameplay", [&] { return play(site); }); },
                 [&] { scene.chunks = mesh_tiles(site); });
    stages_.run("markers", [&] { settle_markers(scene.chunks, gameplay); });
    stages_.run("dressing", [&] { add_dressing(site, gameplay, scene); });
    scene.markers = markers_of(gameplay);
    append(report_.warnings, gameplay.warnings);
    report_.gameplay = summary_of(gameplay);
    review_faults();

    LevelDraft draft(options_.folder);
    side_by_side([&] { stages_.run("write glb", [&] { write_glb(scene, draft.path(kLevelGlbFile)); }); },
                 [&] { stages_.run("write rest", [&] { write_companions(draft, gameplay, *map); }); });
    stages_.run("medals", [&] { append(report_.warnings, carry_medals(options_.folder, draft.path(kLevelGlbFile))); });
    enforce_strictness();
    measure(features, scene, draft);
    stages_.run("publish", [&] { draft.publish(describe(features)); });

    report_.stages = stages_.times();
    report_.seconds = stages_.elapsed_seconds();
    return std::move(report_);
  }

 private:
  [[nodiscard]] std::string credit() const { return std::string(spec_.layout ? kDrawnCredit : kOsmCredit); }

  Features read_features() {
    if (spec_.layout) return features_of(*spec_.layout, spec_.traffic_side.value_or(TrafficSide::Right));
    const std::filesystem::path extract = find_extract(spec_);
    Features features =
        load_features(extract, {spec_.bounds, spec_.traffic_side, selectors_of(spec_.landmarks)}, report_.faults);
    clear_sites(spec_.landmarks, features);
    if (spec_.bounds && to_text(*spec_.bounds) != to_text(features.bounds)) {
      report_.warnings.push_back(fmt::format("{} covers only part of the box {}; built that part, {}", extract.string(),
                                             to_text(*spec_.bounds), to_text(features.bounds)));
    }
    return features;
  }

  [[nodiscard]] Terrain read_terrain(const Features& features) const {
    try {
      return load_terrain(spec_.terrain, features);
    } catch (const DataError& error) {
      if (!spec_.fetch_terrain) throw;
      throw DataError(fmt::format("{}; run `bitumen fetch {}`", error.what(), spec_.id));
    }
  }

  [[nodiscard]] Gameplay play(const Site& site) const {
    return find_gameplay(site, spec_.wishes, spec_.layout ? drawn_gameplay(*spec_.layout, site) : Drawn());
  }

  /// Tiles are meshed in any order and merged in a fixed one.
  std::vector<Chunk> mesh_tiles(const Site& site) {
    const std::vector<Tile> tiles = tiles_of(site.features().world());
    std::vector<std::vector<Chunk>> chunks(tiles.size());
    std::vector<Faults> faults(tiles.size());
    const Buildings buildings =
        stages_.run("buildings", [&] { return Buildings(site, style_.buildings, spec_.detail); });
    const Ground ground(site, spec_.detail, spec_.layout ? std::vector<std::array<Vec2, 2>>() : car_park_lines(site));
    stages_.run_each("tiles", tiles.size(), [&](size_t index) {
      append(chunks[index], ground.build(tiles[index]));
      append(chunks[index], buildings.build(tiles[index], faults[index]));
    });
    std::vector<Chunk> merged;
    for (std::vector<Chunk>& some : chunks) append(merged, std::move(some));
    for (Faults& some : faults) append(report_.faults, std::move(some));
    if (spec_.layout) append(merged, build_fixtures(*spec_.layout, site));
    return merged;
  }

  void add_dressing(const Site& site, Gameplay& gameplay, Scene& scene) {
    const Room room(site, gameplay, scene);
    Monuments monuments = place_landmarks(room, spec_.landmarks, scene);
    Dressing dressing = dress(room, style_.streets, spec_.detail, std::move(monuments.fixtures));
    std::erase_if(gameplay.props,
                  [&](const Marker& prop) { return contains(monuments.grounds, from_glb(prop.position)); });
    append(scene.materials, std::move(monuments.materials));
    append(scene.textures, std::move(monuments.textures));
    scene.crowds = std::move(dressing.crowds);
    append(scene.chunks, std::move(dressing.chunks));
    append(scene.chunks, std::move(monuments.chunks));
    append(report_.warnings, std::move(monuments.warnings));
  }

  /// A contradiction is the one fault that can leave a street undrivable, so it is also a warning.
  void review_faults() {
    put_in_order(report_.faults);
    for (const DataFault& fault : report_.faults) {
      if (fault.kind != FaultKind::Contradiction) continue;
      report_.warnings.push_back(fmt::format("{}: {}", culprit_of(fault), words_for(fault.kind).meaning));
    }
    enforce_strictness();
  }

  void enforce_strictness() const {
    if (options_.strict) refuse_warnings(report_);
  }

  /// The files beside the GLB.
  void write_companions(const LevelDraft& draft, const Gameplay& gameplay, MapSheet& map) const {
    write_file(draft.path(kJunctionsFile), to_json(gameplay.events));
    write_file(draft.path(kBattleFile), to_json(gameplay.battle));
    write_file(draft.path(kLanesFile), to_json(gameplay.lanes));
    write_file(draft.path(kGodotSceneFile), godot_scene(gameplay.race));
    draw_gameplay(gameplay, map);
    write_file(draft.path(kMapFile), map.finish(credit()));
  }

  void measure(const Features& features, const Scene& scene, const LevelDraft& draft) {
    for (const Way& way : features.ways) {
      for (size_t i = 1; is_street(way.kind) && i < way.points.size(); ++i) {
        report_.street_metres += glm::distance(way.points[i - 1], way.points[i]);
      }
    }
    for (const Chunk& chunk : scene.chunks) {
      for (const Primitive& primitive : chunk.primitives) report_.triangles += primitive.indices.size() / 3;
    }
    report_.buildings = std::ranges::count(features.buildings, false, &Building::part);
    report_.glb_bytes = std::filesystem::file_size(draft.path(kLevelGlbFile));
  }

  [[nodiscard]] LevelInfo describe(const Features& features) const {
    return {.id = spec_.id,
            .name = spec_.name,
            .origin = features.origin,
            .bounds = features.bounds,
            .drives_on_left = features.traffic_side == TrafficSide::Left,
            .credit = credit()};
  }

  const Spec& spec_;
  const CompileOptions& options_;
  CityStyle style_;
  Stages stages_;
  BuildReport report_;
};

}  // namespace

BuildReport compile_level(const Spec& spec, const CompileOptions& options) {
  return spec.track ? compile_track(spec, *spec.track, options) : Build(spec, options).run();
}

}  // namespace bitumen

#include "pipeline/level/compile.hpp"

#include <fmt/format.h>

#include <atomic>

#include "formats/credit.hpp"
#include "formats/file.hpp"
#include "formats/file_stamp.hpp"
#include "formats/glb_writer.hpp"
#include "formats/godot_scene.hpp"
#include "formats/level_folder.hpp"
#include "pipeline/cells/choosing.hpp"
#include "pipeline/gameplay/bays.hpp"
#include "pipeline/gameplay/settling.hpp"
#include "pipeline/geometry/primitives.hpp"
#include "pipeline/layout/fixtures.hpp"
#include "pipeline/layout/layout_features.hpp"
#include "pipeline/layout/layout_gameplay.hpp"
#include "pipeline/level/archive.hpp"
#include "pipeline/level/build_cache.hpp"
#include "pipeline/level/compile_track.hpp"
#include "pipeline/level/fault_text.hpp"
#include "pipeline/level/gameplay_map.hpp"
#include "pipeline/level/monuments.hpp"
#include "pipeline/level/sector_works.hpp"
#include "pipeline/level/street_map.hpp"
#include "pipeline/medals/medals.hpp"
#include "pipeline/osm/bounds.hpp"
#include "pipeline/osm/load.hpp"
#include "pipeline/parallel/parallel.hpp"
#include "pipeline/spec/catalogue.hpp"
#include "pipeline/spec/styles.hpp"
#include "pipeline/streets/site.hpp"
#include "pipeline/textures/texture_set.hpp"

namespace bitumen {
namespace {

/// All that the streets are laid out from.
Features without_buildings(Features features) {
  features.buildings.clear();
  features.scenery = {};
  return features;
}

/// One build. `run` is the table of contents of the pipeline.
class Build {
 public:
  Build(const Spec& spec, const CompileOptions& options)
      : spec_(spec), options_(options), stages_(options.progress), report_{.id = spec.id, .folder = options.folder} {}

  BuildReport run() {
    Features features;
    Scene scene;
    std::optional<DefaultStyles> styles;
    side_by_side([&] { features = stages_.run("read", [&] { return with_destructibles(read_features()); }); },
                 [&] {
                   scene = blank_scene(credit(), load_textures(spec_.textures));
                   if (!spec_.style) styles.emplace();
                 });
    const Landform landform = stages_.run("land", [&] { return Landform(features, read_terrain(features)); });
    recipe_.style = spec_.style ? *spec_.style : styles->at(features.origin);

    Gameplay gameplay;
    std::optional<MapSheet> map;
    side_by_side(
        [&] {
          const Streets streets = stages_.run("streets", [&] { return lay_out(features, landform); });
          const Site site = stages_.run("keep clear", [&] { return Site(features, landform, streets); });
          spec_.sector_metres ? fill_sectors(site, *spec_.sector_metres, gameplay, scene)
                              : fill_one_file(site, gameplay, scene);
        },
        [&] { map = stages_.run("map", [&] { return draw_street_map(features); }); });
    scene.markers = markers_of(gameplay);
    append(report_.warnings, gameplay.warnings);
    report_.gameplay = summary_of(gameplay);
    review_faults();

    LevelDraft draft(options_.folder);
    if (works_) works_->hand_over(draft);
    side_by_side(
        [&] { stages_.run("write glb", [&] { write_glb(scene, draft.path(kLevelGlbFile), for_each_in_parallel); }); },
        [&] { stages_.run("write rest", [&] { write_companions(draft, gameplay, *map); }); });
    stages_.run("medals",
                [&] { append(report_.warnings, carry_medals(options_.folder, draft.path(kLevelGlbFile), sectors())); });
    enforce_strictness();
    measure(features, scene, draft);
    stages_.run("publish", [&] { draft.publish(describe(features)); });
    if (options_.cache != nullptr) {
      options_.cache->forget_unused();
    } else if (works_) {
      works_->clear();
    }

    report_.stages = stages_.times();
    report_.seconds = stages_.elapsed_seconds();
    return std::move(report_);
  }

 private:
  [[nodiscard]] std::string credit() const { return std::string(spec_.layout ? kDrawnCredit : kOsmCredit); }

  /// What `make` returns, from the cache if there is one. `key` digests all that `make` reads.
  template <class Key, class Make>
  auto kept(const std::string& stage, const Key& key, const Make& make) const {
    return options_.cache == nullptr ? make() : options_.cache->recall(key_of(stage, key()), make);
  }

  Features read_features() {
    if (spec_.layout) return features_of(*spec_.layout, spec_.traffic_side.value_or(TrafficSide::Right));
    const std::filesystem::path extract = find_extract(spec_);
    const LoadOptions wanted{spec_.bounds, spec_.traffic_side,
                             with_markings(selectors_of(spec_.landmarks), spec_.destructibles)};
    auto [features, faults] = kept(
        "read", [&] { return key_of(extract.string(), stamp_of(extract), wanted); },
        [&] {
          Faults found;
          Features read = load_features(extract, wanted, found);
          return std::pair(std::move(read), std::move(found));
        });
    append(report_.faults, std::move(faults));
    clear_sites(spec_.landmarks, features);
    if (spec_.bounds && to_text(*spec_.bounds) != to_text(features.bounds)) {
      report_.warnings.push_back(fmt::format("{} covers only part of the box {}; built that part, {}", extract.string(),
                                             to_text(*spec_.bounds), to_text(features.bounds)));
    }
    return std::move(features);
  }

  Features with_destructibles(Features features) {
    const size_t others = selectors_of(spec_.landmarks).size();
    append(report_.warnings, choose_destructibles(recipe_.destructibles, others, features));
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

  Streets lay_out(const Features& features, const Landform& landform) {
    auto [streets, faults] = kept(
        "streets", [&] { return key_of(without_buildings(features), landform.within(features.world(), {})); },
        [&] {
          Faults found;
          Streets laid = lay_out_streets(features, landform, found);
          return std::pair(std::move(laid), std::move(found));
        });
    append(report_.faults, std::move(faults));
    return std::move(streets);
  }

  Gameplay play(const Site& site) {
    const Features& features = site.features();
    return stages_.run("gameplay", [&] {
      return kept(
          "gameplay",
          [&] { return key_of(features, site.landform().within(features.world(), {}), spec_.wishes, spec_.layout); },
          [&] {
            return find_gameplay(site, spec_.wishes, spec_.layout ? drawn_gameplay(*spec_.layout, site) : Drawn());
          });
    });
  }

  [[nodiscard]] std::vector<BayLine> bay_lines(const Site& site) const {
    return spec_.layout ? std::vector<BayLine>() : car_park_lines(site);
  }

  [[nodiscard]] std::vector<Chunk> drawn_fixtures(const Site& site) const {
    return spec_.layout ? build_fixtures(*spec_.layout, site) : std::vector<Chunk>();
  }

  Meshes mesh(const Site& site, const std::vector<BayLine>& lines, std::span<const Tile> tiles) {
    const Mesher mesher = stages_.run("buildings", [&] { return Mesher(site, lines, recipe_); });
    std::optional<Excerpter> excerpter;
    if (options_.cache != nullptr) excerpter.emplace(site, lines);
    const auto build = [&](const Tile& tile) {
      return kept(
          "tile", [&] { return key_of(tile, excerpter->cut(tile.box), recipe_); },
          [&] {
            ++tiles_meshed_;
            return mesher.build(tile);
          });
    };
    return mesh_tiles(site, tiles, build, stages_, options_.most_glb_bytes);
  }

  /// Meshes and dresses the whole level into its scene.
  void fill_one_file(const Site& site, Gameplay& gameplay, Scene& scene) {
    const Features& features = site.features();
    Meshes meshes;
    side_by_side([&] { gameplay = play(site); },
                 [&] { meshes = mesh(site, bay_lines(site), tiles_of(features.world())); });
    append(report_.faults, std::move(meshes.faults));
    report_.destructible = meshes.destructible;
    scene.chunks = std::move(meshes.chunks);
    append(scene.chunks, drawn_fixtures(site));
    const Surfaces surfaces = stages_.run("surfaces", [&] { return Surfaces(scene); });
    stages_.run("markers", [&] { settle_markers(surfaces, gameplay); });
    stages_.run("dressing", [&] {
      const Room room(site, gameplay, surfaces);
      Monuments monuments = place_landmarks(room, spec_.landmarks, scene);
      add_to(scene,
             dress(room, {features.world()}, recipe_.style.streets, recipe_.detail, clearings_of(monuments.fixtures)));
      give_way_to(monuments, gameplay);
      add_to(scene, features, std::move(monuments));
    });
  }

  /// Has each sector meshed and dressed into a file of its own, and what belongs to no one sector into another.
  void fill_sectors(const Site& site, int metres, Gameplay& gameplay, const Scene& blank) {
    const Features& features = site.features();
    gameplay = play(site);
    const std::vector<BayLine> lines = bay_lines(site);
    const std::vector<Chunk> fixtures = drawn_fixtures(site);
    Scene rest = blank;
    if (!spec_.landmarks.empty()) rest.chunks = mesh(site, lines, tiles_round_landmarks(features)).chunks;
    append(rest.chunks, fixtures);
    Monuments monuments = place_landmarks(Room(site, gameplay, Surfaces(rest)), spec_.landmarks, rest);

    works_.emplace(options_.folder, metres, options_.slurm);
    SectorTotals totals = works_->build(
        {site, lines, recipe_, blank, gameplay, clearings_of(monuments.fixtures), fixtures, places_to_settle(gameplay)},
        stages_);
    stand_on(totals.footings, gameplay);
    give_way_to(monuments, gameplay);
    rest.chunks = fixtures;
    add_to(rest, features, std::move(monuments));
    works_->add("landmarks", rest);
    append(report_.faults, std::move(totals.faults));
    report_.triangles = totals.triangles + count_triangles(rest);
    report_.destructible = totals.destructible;
    report_.sectors = totals.sectors;
    report_.sectors_built = totals.built;
  }

  void give_way_to(const Monuments& monuments, Gameplay& gameplay) {
    std::erase_if(gameplay.props,
                  [&](const Marker& prop) { return contains(monuments.grounds, from_glb(prop.position)); });
    append(report_.warnings, monuments.warnings);
  }

  [[nodiscard]] std::vector<SectorEntry> sectors() const {
    return works_ ? works_->entries() : std::vector<SectorEntry>();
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
    side_by_side(
        [&] {
          draw_gameplay(gameplay, map);
          write_file(draft.path(kMapFile), map.finish(credit()));
        },
        [&] {
          write_file(draft.path(kJunctionsFile), to_json(gameplay.events));
          write_file(draft.path(kBattleFile), to_json(gameplay.battle));
          write_file(draft.path(kLanesFile), to_json(gameplay.lanes));
          write_file(draft.path(kGodotSceneFile), godot_scene(gameplay.race, sectors()));
        });
  }

  void measure(const Features& features, const Scene& scene, const LevelDraft& draft) {
    for (const Way& way : features.ways) {
      for (size_t i = 1; is_street(way.kind) && i < way.points.size(); ++i) {
        report_.street_metres += glm::distance(way.points[i - 1], way.points[i]);
      }
    }
    report_.triangles += count_triangles(scene);
    report_.tiles_meshed = tiles_meshed_;
    report_.buildings = std::ranges::count(features.buildings, false, &Building::part);
    report_.glb_bytes = std::filesystem::file_size(draft.path(kLevelGlbFile));
    for (const SectorEntry& sector : sectors()) report_.glb_bytes += file_size(draft.path(sector.file));
  }

  [[nodiscard]] LevelInfo describe(const Features& features) const {
    return {.id = spec_.id,
            .name = spec_.name,
            .origin = features.origin,
            .bounds = features.bounds,
            .drives_on_left = features.traffic_side == TrafficSide::Left,
            .credit = credit(),
            .sectors = sectors()};
  }

  const Spec& spec_;
  const CompileOptions& options_;
  Recipe recipe_{.detail = spec_.detail, .destructibles = spec_.destructibles};
  std::optional<SectorWorks> works_;
  std::atomic<size_t> tiles_meshed_ = 0;
  Stages stages_;
  BuildReport report_;
};

}  // namespace

BuildReport compile_level(const Spec& spec, const CompileOptions& options) {
  return spec.track ? compile_track(spec, *spec.track, options) : Build(spec, options).run();
}

}  // namespace bitumen

#include <atomic>
#include <catch2/catch.hpp>
#include <numbers>
#include <regex>
#include <set>

#include "formats/error.hpp"
#include "pipeline/level/build_cache.hpp"
#include "pipeline/level/compile.hpp"
#include "runtime/sim/game.hpp"
#include "tests/support/random_town.hpp"
#include "tests/support/workspace.hpp"

namespace bitumen::testing {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;

const std::string kDistrict = BITUMEN_SOURCE_DIR "/specs/ibis_reach.toml";

/// With a wood, a lake and a fence that each cross several sectors.
RandomTown wooded_town(unsigned seed) {
  constexpr int kShorePoints = 200;
  RandomTown town(seed);
  town.map().way(Sketch::box({-330, 200}, {330, 300}), "natural=wood");
  town.map().way({{-340, -230}, {340, -235}}, "barrier=fence");
  Sketch::Line shore;
  for (int i = 0; i < kShorePoints; ++i) {
    const double angle = 2 * std::numbers::pi * i / kShorePoints;
    shore.emplace_back(300 * std::cos(angle), -290 + (30 + i % 2) * std::sin(angle));
  }
  shore.push_back(shore.front());
  town.map().way(shore, "natural=water");
  return town;
}

void write_town(const Workspace& here, const RandomTown& town) {
  here.write("town.osm", town.extract());
  here.write("town.toml", town.spec());
}

/// What a level holds, however it is divided among files.
struct Contents {
  std::map<std::string, size_t> chunks;                       ///< a digest of each one's vertices
  std::multiset<std::tuple<std::string, long, long>> copies;  ///< each one's model, and its place in plan
  std::map<std::string, std::array<double, 3>> markers;

  explicit Contents(const fs::path& folder) {
    add(read_asset(folder / kLevelGlbFile));
    for (const SectorEntry& sector : read_level_info(folder / kLevelInfoFile).sectors)
      add(read_asset(folder / sector.file));
  }

  void add(const Asset& asset) {
    for (const Asset::Node& node : asset.nodes) {
      const Marker& marker = node.marker;
      const glm::dvec3 at = marker.position;
      if (!node.mesh) {
        if (node.children.empty()) markers[marker.name] = {at.x, at.y, at.z};
      } else if (node.parent) {
        const std::string& crowd = asset.nodes[*node.parent].marker.name;
        copies.emplace(crowd.substr(0, crowd.find("_in_")), std::lround(at.x * 1000), std::lround(at.z * 1000));
      } else {
        REQUIRE(chunks.emplace(marker.name, digest_of(asset.meshes[*node.mesh])).second);
      }
    }
  }

  static size_t digest_of(const Asset::Mesh& mesh) {
    std::string bytes;
    for (const Asset::Part& part : mesh.parts)
      bytes.append(reinterpret_cast<const char*>(part.vertices.data()), part.vertices.size() * sizeof(Vertex));
    return std::hash<std::string>()(bytes);
  }
};

void check_same_level(const Workspace& here) {
  const Contents whole(here.path("whole"));
  Contents parts(here.path("parts"));
  for (const auto& [name, digest] : whole.chunks) {
    CAPTURE(name);
    CHECK(parts.chunks.contains(name));
    // The far end of a wire or a fence stands on the margin's own ground, which may differ by a hair.
    if (!std::regex_search(name, std::regex("^(wires|posts|walls)_"))) CHECK(parts.chunks[name] == digest);
  }
  CHECK(parts.chunks.size() == whole.chunks.size());
  CHECK(parts.copies.size() == whole.copies.size());
  CHECK((parts.copies == whole.copies));
  CHECK((parts.markers == whole.markers));
  for (const std::string file : {"junctions.json", "lanes.json", "map.png"})
    CHECK((here.read("parts/" + file) == here.read("whole/" + file)));
}

std::vector<fs::path> works_ending(const Workspace& here, const std::string& extension) {
  std::vector<fs::path> files;
  for (const fs::path& file : fs::directory_iterator(here.path("parts/.bitumen-sectors"))) {
    if (file.extension() == extension) files.push_back(file);
  }
  std::ranges::sort(files);
  return files;
}

/// Replaces one of the places that match.
std::string with_one_changed(RandomTown& town, const std::string& text, const std::string& pattern,
                             const std::function<std::string(const std::string&)>& change) {
  const std::regex sought(pattern);
  const std::vector<std::smatch> places(std::sregex_iterator(text.begin(), text.end(), sought), {});
  const std::smatch& place = places.at(town.pick(static_cast<int>(places.size())));
  return std::string(text).replace(place.position(1), place.length(1), change(place[1]));
}

std::string with_random_edit(RandomTown& town, const std::string& extract) {
  const auto scaled = [&](const std::string& number) {
    return std::to_string(std::stod(number) * town.between(0.5, 2));
  };
  const auto moved = [&](const std::string& degrees) {
    return fmt::format("{:.7f}", std::stod(degrees) + town.between(-2e-4, 2e-4));
  };
  const auto to = [](const char* text) { return [text](const std::string&) { return text; }; };
  switch (town.pick(5)) {
    case 0:
      return with_one_changed(town, extract, R"(k=.height. v=.([0-9.]+))", scaled);
    case 1:
      return with_one_changed(town, extract, R"(k=.highway. v=.(\w+))", to("primary"));
    case 2:
      return with_one_changed(town, extract, R"(k=.(highway|building).)", to("disused"));
    default:
      return with_one_changed(town, extract, R"(<node [^>]*lat=.([-0-9.]+))", moved);
  }
}

}  // namespace

TEST_CASE("the sectors of a random town hold just what its one file does") {
  const unsigned seed = GENERATE(range(0U, 4U));
  CAPTURE(seed);
  const Workspace here;
  write_town(here, wooded_town(seed));
  here.succeed({"build", "town.toml", "-o", "whole", "--style", "brisbane"});
  here.succeed({"build", "town.toml", "-o", "parts", "--style", "brisbane", "--sector-size", "256"});
  check_same_level(here);
}

TEST_CASE("a sectored district keeps its landmarks, verifies, and keeps the medals of its one file") {
  const Workspace here;
  here.succeed({"build", kDistrict, "-o", "whole"});
  here.succeed({"build", kDistrict, "-o", "parts", "--sector-size", "512", "--threads", "1"});
  here.succeed({"build", kDistrict, "-o", "again", "--sector-size", "512", "--threads", "4"});
  check_same_level(here);
  CHECK(here.files_in("parts") == here.files_in("again"));
  CHECK_FALSE(here.has("parts/.bitumen-sectors"));
  CHECK(read_asset(here.path("parts/level.glb")).meshes.empty());
  CHECK_THAT(here.read("parts/level.tscn"), Contains(R"(path="sectors/1_1.glb")") && Contains("sectors/landmarks.glb"));
  CHECK_THAT(here.gltf_problems("parts/level.glb") + here.gltf_problems("parts/sectors/1_1.glb"), Catch::Equals(""));
  CHECK_THAT(here.succeed({"verify", "parts"}), Catch::EndsWith("no faults\n"));

  const auto structures = [&](const std::string& folder) {
    const sim::Level level = sim::load_level(here.path(folder), AssetDetail::Outline);
    std::map<std::string, size_t> cells;
    for (const sim::Structure& each : level.structures.all()) cells[each.node] = each.graph.cells.size();
    return cells;
  };
  CHECK_FALSE(structures("parts").empty());
  CHECK(structures("parts") == structures("whole"));
  fs::remove(here.path("again/cells.json"));
  CHECK(structures("again") == structures("whole"));

  // The same faces give the same key.
  CAPTURE(here.bitumen({"tune", "parts", "--runs", "3"}).err);
  const std::string tuned = here.read("parts/junctions.json");
  CHECK_THAT(tuned, Contains("gold"));
  here.succeed({"build", kDistrict, "-o", "parts"});
  CHECK(here.read("parts/junctions.json") == tuned);
  CHECK_FALSE(here.has("parts/sectors"));

  fs::copy_file(here.path("again/sectors/0_0.glb"), here.path("again/sectors/1_1.glb"),
                fs::copy_options::overwrite_existing);
  CHECK_THAT(here.bitumen({"verify", "again"}).out, Contains("no ground"));
  fs::remove(here.path("again/sectors/1_1.glb"));
  for (const std::string command : {"verify", "sim"})
    CHECK_THAT(here.bitumen({command, "again"}).err, Contains("sectors/1_1.glb"));
}

TEST_CASE("a build carries on from the sectors that are done") {
  const Workspace here;
  write_town(here, wooded_town(1));
  const Words build{"build", "town.toml", "-o", "parts", "--sector-size", "512"};
  here.succeed({"build", "town.toml", "-o", "clean", "--sector-size", "512"});
  here.write("parts/map.png", "the author's own");
  REQUIRE(here.bitumen(build).status == 1);
  fs::remove(here.path("parts/map.png"));

  const std::vector<fs::path> inputs = works_ending(here, ".input");
  REQUIRE(inputs.size() == 4);
  fs::remove(works_ending(here, ".result")[0]);
  fs::resize_file(works_ending(here, ".glb")[1], 100);

  SECTION("by itself") {
    CHECK_THAT(here.succeed(build), Contains("in 4 sectors, 2 of them done already"));
    CHECK(here.files_in("parts") == here.files_in("clean"));
  }
  SECTION("and a job needs nothing but its input") {
    const Workspace elsewhere;
    const std::string input = here.read(inputs[0]);
    elsewhere.write("job.input", input);
    elsewhere.succeed({"sector", "job.input"});
    CHECK((elsewhere.read("job.glb") == here.read("clean/sectors/0_0.glb")));
    elsewhere.write("cut.input", input.substr(0, input.size() - 1));
    CHECK_THAT(elsewhere.bitumen({"sector", "cut.input"}).err, Contains("cut.input: not a whole sector's input"));
  }
}

TEST_CASE("a sector's input holds nothing of a town far away") {
  const auto input_with = [](int far_buildings) {
    Sketch map(1000);
    map.way({{-900, -900}, {-700, -880}}, "highway=residential");
    map.way({{0, 400}, {900, 400}}, "highway=primary");
    for (int i = 0; i < far_buildings; ++i) map.way(Sketch::box({i * 20, 420}, {i * 20 + 15, 440}), "building=yes");
    const Workspace here;
    here.write("town.osm", map.xml());
    here.write("parts/map.png", "stops the build from clearing its works away");
    CHECK(here.bitumen({"build", "town.osm", "-o", "parts", "--sector-size", "768"}).status == 1);
    return here.read(works_ending(here, ".input").at(0));
  };
  CHECK((input_with(0) == input_with(40)));
}

TEST_CASE("check records each sector of a spec that asks for them") {
  const Workspace here;
  here.write("specs/town.toml", "extract = 'town.osm'\nsector_size = 512\n");
  here.write("specs/town.osm", grid_town().xml());
  here.succeed({"check", "--update"});
  here.succeed({"check"});
  here.write("specs/town.osm", grid_town(30).xml());
  CHECK_THAT(here.bitumen({"check"}).out, Contains("file sectors/0_0.glb") && Contains("square metres"));
  here.write("specs/town.toml", "extract = 'town.osm'\nsector_size = 500\n");
  CHECK_THAT(here.bitumen({"build", "town"}).err, Contains("town.toml:2") && Contains("multiple of 256"));
}

TEST_CASE("sectors that cannot be had are refused") {
  const Workspace here;
  here.write("town.osm", grid_town().xml());
  CHECK(here.bitumen({"build", "town.osm", "--sector-size", "300"}).status == 2);
  CHECK_THAT(here.run({"PATH=/nowhere", BITUMEN_PROGRAM, "build", "town.osm", "--slurm"}).err, Contains("sbatch"));
  here.succeed({"build", "town.osm", "--sectors", "-o", "parts"});
  here.write("parts/level.json",
             std::regex_replace(here.read("parts/level.json"), std::regex("sectors/0_0"), "sectors/../../0_0"));
  CHECK_THAT(here.bitumen({"verify", "parts"}).err, Contains("is not in the level's folder"));
}

TEST_CASE("a level too large for one file is refused from a sample of its tiles") {
  Sketch map(6000);
  map.way({{-100, 0}, {100, 0}}, "highway=residential");
  const Workspace here;
  here.write("plain.osm", map.xml());
  std::atomic<size_t> meshed = 0;
  const CompileOptions options{.folder = here.path("level"),
                               .progress = [&](std::string_view, size_t done, size_t) { meshed += done > 0 ? 1 : 0; },
                               .most_glb_bytes = 200'000};
  CHECK_THROWS_WITH(compile_level(spec_of_extract(here.path("plain.osm")), options), Contains("--sectors"));
  CHECK(meshed < 100);  // of 2,304
  here.write("town.osm", grid_town().xml());
  CHECK_THROWS_WITH(compile_level(spec_of_extract(here.path("town.osm")), options), Contains("--sectors"));
  CHECK_FALSE(here.has("level"));
}

TEST_CASE("the autopilot drives across seams, with only the sectors round it in memory") {
  Sketch map(1500);
  for (const double y : {0, 120}) map.way({{-1400, y}, {1400, y}}, "highway=primary");
  for (const double x : {-1400, 1400}) map.way({{x, 0}, {x, 120}}, "highway=primary");
  const Workspace here;
  here.write("town.osm", map.xml());
  here.succeed({"build", "town.osm", "-o", "parts", "--sector-size", "256", "--detail", "low"});
  const sim::Level level = sim::load_level(here.path("parts"), AssetDetail::Outline);
  const sim::Fleet fleet = sim::load_fleet({});
  sim::Game game(level, fleet, {.mode = "cruise"});
  std::set<long> columns;
  while (game.world().seconds() < 150) {
    game.step(game.autopilot());
    columns.insert(std::lround(game.world().player().body.pose.position.x / 256));
  }
  CHECK(columns.size() >= 5);
  CHECK(game.world().player().damage == 0);
  CHECK(level.solids.sectors_loaded() < level.sectors().size() / 6);
}

TEST_CASE("a rebuild after a random edit is the same as a cold build") {
  const unsigned seed = GENERATE(range(0U, 3U));
  RandomTown town = wooded_town(seed);
  const Workspace here;
  write_town(here, town);
  BuildCache cache;
  const auto rebuild = [&] {
    Spec spec = read_spec(here.path("town.toml"));
    if (seed == 2) spec.sector_metres = 256;
    const BuildReport warm = compile_level(spec, {.folder = here.path("warm"), .cache = &cache});
    const BuildReport cold = compile_level(spec, {.folder = here.path("cold")});
    auto files = here.files_in("warm");
    std::erase_if(files, [](const auto& file) { return file.first.starts_with(".bitumen-sectors"); });
    CHECK(files == here.files_in("cold"));
    CHECK(warm.faults.size() == cold.faults.size());
    return warm.tiles_meshed + warm.sectors_built;
  };
  constexpr size_t kEdits = 6;
  const size_t tiles = rebuild();
  CHECK(rebuild() == 0);
  size_t redone = 0;
  for (size_t edit = 0; edit < kEdits; ++edit) {
    CAPTURE(seed, edit);
    here.write("town.osm", with_random_edit(town, here.read("town.osm")));
    redone += rebuild();
  }
  CHECK(redone > 0);
  CHECK(redone < kEdits * tiles * 2 / 3);
  here.write("town.toml", "style = 'brisbane'\n" + town.spec());
  CHECK(rebuild() == tiles);
}

TEST_CASE("watch rebuilds on each kind of change, and outlasts a mistake") {
  const Workspace here;
  here.write("town.osm", grid_town().xml());
  here.write("taller.osm", grid_town(30).xml());
  here.write("town.toml", "extract = 'town.osm'\nstyle = 'own.toml'\ntextures = 'textures'\n");
  here.write("own.toml", "base = 'neutral'\n");
  fs::create_directory(here.path("textures"));
  const Ran ran = here.run({BITUMEN_SOURCE_DIR "/tests/sectors/watch.sh", BITUMEN_PROGRAM});
  CAPTURE(ran.out, ran.err);
  CHECK(ran.status == 0);
}

}  // namespace bitumen::testing

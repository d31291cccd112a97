#include <algorithm>
#include <catch2/catch.hpp>
#include <csignal>
#include <nlohmann/json.hpp>

#include "tests/support/sketch.hpp"
#include "tests/support/workspace.hpp"

namespace bitumen::testing {

using Catch::Contains;
using nlohmann::json;

TEST_CASE("a drawn level does not claim the map's data") {
  const Workspace here;
  here.succeed({"build", "woolies_carpark", "-o", "park"});
  for (const char* file : {"park/level.json", "park/level.glb"}) {
    CHECK(here.read(file).find("none of it is © OpenStreetMap contributors") != std::string::npos);
  }
}

TEST_CASE("a build writes the whole folder, with its credit") {
  const Workspace here;
  here.write("town.osm", grid_town().xml());
  const Ran ran = here.bitumen({"build", "town.osm", "--timings", "--traffic-side", "left"});
  REQUIRE(ran.status == 0);
  CHECK(ran.err.empty());
  CHECK_THAT(ran.out, Contains("built town") && Contains("2.9 km of street, 1 buildings") && Contains("tiles"));

  const json info = json::parse(here.read("out/levels/town/level.json"));
  CHECK(info["format"] == 1);
  CHECK(info["origin"]["lon"].get<double>() == Approx(20));
  CHECK(info["origin"]["lat"].get<double>() == Approx(10));
  CHECK(info["bounds"][1].get<double>() == Approx(9.9976494).margin(1e-6));
  CHECK(info["traffic_side"] == "left");
  CHECK(info["files"] ==
        json{"battle.json", "junctions.json", "lanes.json", "level.glb", "level.json", "level.tscn", "map.png"});
  CHECK(here.files_in("out/levels/town").size() == 7);
  CHECK_THAT(info["credit"], Contains("© OpenStreetMap contributors") && Contains("ODbL"));
  CHECK(here.read("out/levels/town/level.glb").find("© OpenStreetMap contributors") != std::string::npos);
  CHECK(here.read("out/levels/town/map.png").substr(1, 3) == "PNG");
  CHECK_THAT(here.read("out/levels/town/level.tscn"),
             Contains("format=3") && Contains(R"(path="level.glb")") && Contains(R"(name="RacePath" type="Path3D")"));
}

TEST_CASE("every bundled level is valid glTF, drives, and has the same bytes on one thread as on many") {
  const Workspace here;
  size_t built = 0;
  for (const json& level : json::parse(here.succeed({"build", "--all", "--json", "--strict", "--threads", "7"}))) {
    if (level["result"] != "built") {
      // Only a level with a box can be waiting for its extract.
      CHECK_THAT(here.read(BITUMEN_SOURCE_DIR "/specs/" + level["id"].get<std::string>() + ".toml"), Contains("bbox"));
      continue;
    }
    ++built;
    const std::string id = level["id"];
    CAPTURE(id);
    here.succeed({"build", id, "-o", "alone", "--threads", "1"});
    CHECK(here.files_in("alone") == here.files_in("out/levels/" + id));
    CHECK_THAT(here.gltf_problems("alone/level.glb"), Catch::Equals(""));
    CHECK_THAT(here.succeed({"verify", "alone"}), Contains("no faults"));
  }
  CHECK(built > 0);
}

TEST_CASE("faults in the data are tallied by kind and id") {
  const Workspace here;
  Sketch town = grid_town();
  const std::string way =
      "way/" + std::to_string(town.way(Sketch::box({-70, 30}, {-30, 60}), "building=yes height=tall"));
  here.write("town.osm", town.xml());
  CHECK_THAT(here.succeed({"build", "town.osm"}), Contains("1  height that makes no sense: " + way));
  const json faults = json::parse(here.succeed({"build", "town.osm", "--json"}))["faults"];
  REQUIRE(faults.size() == 1);
  CHECK(faults[0]["kind"] == "bad_height");
  CHECK(faults[0]["osm"] == way);
}

TEST_CASE("a bad extract gets one line that names it, and the last good level stays") {
  const Workspace here;
  const std::string good = grid_town().xml();
  here.write("town.osm", good);
  here.succeed({"build", "town.osm", "-o", "level"});
  const auto before = here.files_in("level");

  here.write("empty.osm", "");
  here.write("cut.osm", good.substr(0, good.size() / 2));
  here.write("words.osm.pbf", "not a map\nat all\n");
  here.write("fields.osm", Sketch().xml());
  for (const std::string name : {"missing.osm", "empty.osm", "cut.osm", "words.osm.pbf", "fields.osm"}) {
    const Ran ran = here.bitumen({"build", name, "-o", "level"});
    CAPTURE(name, ran.err);
    CHECK(ran.status == 1);
    CHECK(ran.out.empty());
    CHECK(ran.err.starts_with("error: " + name + ": "));
    CHECK(std::ranges::count(ran.err, '\n') == 1);
    CHECK(here.files_in("level") == before);
  }
}

TEST_CASE("bad usage has status 2 and says why") {
  const auto [arguments, reason] = GENERATE(table<Words, std::string>({
      {Words{}, "Subcommands"},
      {Words{"compile"}, "compile"},
      {Words{"build"}, "needs a level"},
      {Words{"build", "a.osm", "--all"}, "excludes"},
      {Words{"build", "a.osm", "--threads", "0"}, "--threads"},
      {Words{"build", "a.osm", "--traffic-side", "middle"}, "middle"},
      {Words{"build", "a.osm", "--bbox", "1,2,3"}, "not four numbers"},
      {Words{"build", "a.osm", "--bbox", "1,2,1.1,2.1,5"}, "not four numbers"},
      {Words{"new", "a", "--bbox", "-27.47,153.02,-27.46,153.03"}, "latitude"},
      {Words{"new", "a", "--bbox", "140,-40,150,-20"}, "limit"},
      {Words{"new", "../a", "--bbox", "1,2,1.01,2.01"}, "cannot be a level's id"},
  }));
  const Ran ran = Workspace().bitumen(arguments);
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, Contains(reason));
}

TEST_CASE("help has examples, and there is a version") {
  const Workspace here;
  CHECK_THAT(here.succeed({"--help"}), Contains("Examples:"));
  CHECK_THAT(here.succeed({"build", "--help"}), Contains("bitumen build --all"));
  CHECK(here.succeed({"--version"}) == "bitumen " BITUMEN_VERSION "\n");
}

TEST_CASE("paths may have spaces and any letters") {
  const Workspace here;
  here.write("my maps/東京 \"1\".osm", grid_town().xml());
  here.succeed({"build", "my maps/東京 \"1\".osm"});
  CHECK(json::parse(here.read("out/levels/東京 \"1\"/level.json"))["id"] == "東京 \"1\"");
}

TEST_CASE("files that bitumen did not write are never touched") {
  const Workspace here;
  here.write("town.osm", grid_town().xml());
  here.write("level/notes.txt", "mine");

  SECTION("beside a level") {
    here.succeed({"build", "town.osm", "-o", "level"});
    here.succeed({"build", "town.osm", "-o", "level"});
    CHECK(here.read("level/notes.txt") == "mine");
  }
  SECTION("even with the name of a level's file") {
    const std::string name = GENERATE("map.png", "level.glb", "level.json");
    here.write("level/" + name, "also mine");
    const auto before = here.files_in("level");
    const Ran ran = here.bitumen({"build", "town.osm", "-o", "level"});
    CHECK(ran.status == 1);
    CHECK_THAT(ran.err, Contains("level/" + name + ": not a file that bitumen wrote"));
    CHECK(here.files_in("level") == before);
  }
  SECTION("even if level.json is made to list one outside its folder") {
    here.succeed({"build", "town.osm", "-o", "level"});
    json info = json::parse(here.read("level/level.json"));
    info["files"].push_back("../town.osm");
    here.write("level/level.json", info.dump());
    here.succeed({"build", "town.osm", "-o", "level"});
    CHECK(here.has("town.osm"));
  }
}

/// Two levels that differ in their model, map, lanes and description.
struct TwoLevels {
  TwoLevels() {
    Sketch bigger = grid_town(30);
    bigger.way({{120, 120}, {200, 200}}, "highway=residential");
    here.write("old.osm", grid_town().xml());
    here.write("new.osm", bigger.xml());
    here.succeed({"build", "new.osm", "-o", "level"});
    new_files = here.files_in("level");
    here.succeed({"build", "old.osm", "-o", "level"});
    old_files = here.files_in("level");
  }

  /// The folder holds one whole level, or else no GLB and files of only one.
  void check_unmixed() const {
    auto files = here.files_in("level");
    std::erase_if(files, [](const auto& file) { return file.first.starts_with(".bitumen-draft"); });
    CHECK((std::ranges::includes(old_files, files) || std::ranges::includes(new_files, files)));
    if (files.contains("level.glb")) CHECK(files.size() == old_files.size());
  }

  Workspace here;
  std::map<std::string, size_t> old_files;
  std::map<std::string, size_t> new_files;
};

TEST_CASE_METHOD(TwoLevels, "a build with no room to write leaves the last level") {
  const std::string limit = GENERATE("--fsize=1000", "--fsize=60000");
  const Ran ran = here.run({"prlimit", limit, BITUMEN_PROGRAM, "build", "new.osm", "-o", "level"});
  CHECK(ran.status == 1);
  CHECK_THAT(ran.err, Contains("cannot write"));
  CHECK(here.files_in("level") == old_files);
}

TEST_CASE_METHOD(TwoLevels, "a build that is killed at any step of publishing mixes no levels, and the next mends it") {
  const size_t renames = old_files.size() + new_files.size();
  for (size_t step = 1; step <= renames; ++step) {
    CAPTURE(step);
    const Ran ran = here.run({std::string("LD_PRELOAD=") + FATAL_RENAME_LIBRARY, "FATAL_RENAME=" + std::to_string(step),
                              BITUMEN_PROGRAM, "build", "new.osm", "-o", "level"});
    REQUIRE(ran.status == -SIGKILL);
    check_unmixed();
    here.succeed({"build", "old.osm", "-o", "level"});
    CHECK(here.files_in("level") == old_files);
  }
}

TEST_CASE_METHOD(TwoLevels, "two builds into one folder leave one whole level") {
  for (int round = 0; round < 5; ++round) {
    Process first = here.start({BITUMEN_PROGRAM, "build", "old.osm", "-o", "level"});
    Process second = here.start({BITUMEN_PROGRAM, "build", "new.osm", "-o", "level"});
    CHECK(first.wait().status == 0);
    CHECK(second.wait().status == 0);
    CHECK((here.files_in("level") == old_files || here.files_in("level") == new_files));
  }
}

TEST_CASE("an installed bitumen builds its bundled level from any folder") {
  const Workspace here;
  REQUIRE(here.run({CMAKE_PROGRAM, "--install", BITUMEN_BINARY_DIR, "--prefix", here.path("usr")}).status == 0);
  CHECK_THAT(here.run({"usr/bin/bitumen", "build", "ibis_reach"}).out, Contains("built ibis_reach"));
}

}  // namespace bitumen::testing

#include <catch2/catch.hpp>
#include <regex>

#include "formats/junctions.hpp"
#include "formats/level_info.hpp"
#include "tests/support/sketch.hpp"
#include "tests/support/workspace.hpp"

namespace bitumen::testing {

using Catch::Contains;

/// A project with one level, `town`, whose extract is in its cache.
struct Project {
  Project() {
    here.write("specs/town.toml", "name = \"Town\"\n");
    here.write("osm_cache/town.osm", grid_town().xml());
  }
  Workspace here;
};

TEST_CASE("a new spec builds once its extract is there, and is never overwritten") {
  const Workspace here;
  const Words start = {"new", "town", "--bbox", grid_town().bbox(200)};
  here.succeed(start);
  CHECK_THAT(here.bitumen({"build", "town"}).err, Contains("no extract in osm_cache; run `bitumen fetch town`"));
  here.write("osm_cache/town.osm", grid_town().xml());
  here.succeed({"build", "town", "--strict"});
  CHECK(read_level_info(here.path("out/levels/town/level.json")).bounds.north == Approx(10.0018082).margin(1e-7));

  here.write("specs/town.toml", "# edited");
  CHECK(here.bitumen(start).status == 1);
  CHECK(here.read("specs/town.toml") == "# edited");
}

TEST_CASE_METHOD(Project, "a mistake in a spec is told with its file and line") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"\ntrafic_side = 'left'", R"(2: unknown key "trafic_side"; the nearest valid one is `traffic_side`)"},
      {"[[junction]]\nstreet = ['a', 'b']",
       R"(2: unknown key "junction.street"; the nearest valid one is `junction.streets`)"},
      {"[[junction]]\nstreets = ['a', 'b']\n\nspawn = 'a'",
       "4: `spawn` belongs above the first table; here TOML takes it as a key of `junction`"},
      {"[battle]\nbbox = [1, 2, 3, 4]", "2: `bbox` belongs above the first table"},
      {"battle = {spawn = 'a'}", R"(1: unknown key "battle.spawn")"},
      {"[[structure]]\nroom = 'shop'", R"(2: unknown key "structure.room")"},
      {"[[junction]]\nname = 'a'", "1: `junction` needs the key `streets`"},
      {"[junction]\nstreets = ['a', 'b']", "1: `junction` must be a list in square brackets, or [[junction]] tables"},
      {"name = 3", "1: `name` must be text in quotes"},
      {"traffic_side = 'port'", R"(1: `traffic_side` must be one of "left", "right")"},
      {"bbox = [1, 2, 3]", "1: `bbox` must be a list of 4"},
      {"bbox = [1, 2, 3, nan]", "1: `bbox` must be a number"},
      {"bbox = [-27.47, 153.02, -27.46, 153.03]", "1: `bbox` has a latitude past 90"},
      {"\n\nname = Town", "3: not valid TOML"},
  }));
  here.write("specs/town.toml", text);
  const Ran ran = here.bitumen({"build", "town"});
  CHECK(ran.status == 1);
  CHECK_THAT(ran.err, Contains("error: specs/town.toml:" + message));
}

TEST_CASE_METHOD(Project, "a spec saved on Windows steers the same level") {
  const std::string spec = "name = \"Tøwn\"\n[[junction]]\nstreets = [\"north st\", \"EAST AVE\"]\n";
  here.write("specs/town.toml", spec);
  here.succeed({"build", "town", "--strict", "-o", "clean"});
  const std::vector<CrashEvent> events = read_junctions(here.path("clean/junctions.json"));
  REQUIRE(events.size() == 1);
  CHECK(events[0].streets == Words{"North Street", "East Avenue"});

  here.write("specs/town.toml", "\xEF\xBB\xBF" + std::regex_replace(spec, std::regex("\n"), "\r\n"));
  here.succeed({"build", "specs/town.toml", "-o", "windows"});
  CHECK(here.files_in("windows") == here.files_in("clean"));
}

TEST_CASE_METHOD(Project, "a choice may be in any case, and an empty name is the id") {
  here.write("specs/town.toml", "name = ''\ntraffic_side = 'Left'");
  here.succeed({"build", "town", "-o", "level"});
  const LevelInfo info = read_level_info(here.path("level/level.json"));
  CHECK(info.drives_on_left);
  CHECK(info.name == "town");
}

TEST_CASE_METHOD(Project, "an unknown street warns, and fails a strict build before anything is written") {
  here.write("specs/town.toml", "spawn = 'Midle Street'");
  CHECK(here.bitumen({"build", "town", "--strict"}).status == 1);
  CHECK_FALSE(here.has("out"));
  const Ran ran = here.bitumen({"build", "town"});
  CHECK(ran.status == 0);
  CHECK_THAT(ran.err, Contains("warning: ") && Contains("Middle Street"));
}

TEST_CASE_METHOD(Project, "an extract that covers part of the box gives that part, and says so") {
  here.write("specs/town.toml", "bbox = [" + grid_town().bbox(900) + "]");
  CHECK_THAT(here.bitumen({"build", "town"}).err, Contains("osm_cache/town.osm covers only part of the box"));
  CHECK(read_level_info(here.path("out/levels/town/level.json")).bounds.north == Approx(10.0023506).margin(1e-6));
}

TEST_CASE_METHOD(Project, "a misspelt level is told the nearest") {
  CHECK_THAT(here.bitumen({"build", "towm"}).err, Contains("towm: no such level or file; the nearest level is town"));
}

TEST_CASE("the cache is $OSM_CACHE, else outside a project the user's") {
  const Workspace here;
  here.write("town.toml", "");
  here.write(".cache/bitumen/town.osm", grid_town().xml());
  here.write("elsewhere/town.osm", "");
  CHECK(here.bitumen({"build", "town.toml"}).status == 0);
  CHECK_THAT(here.run({"OSM_CACHE=elsewhere", BITUMEN_PROGRAM, "build", "town.toml"}).err,
             Contains("error: elsewhere/town.osm"));
}

TEST_CASE_METHOD(Project, "a batch carries on past a bad level, and names those that it skips") {
  here.write("specs/absent.toml", "");
  here.write("specs/broken.toml", "nmae = 'x'");
  const Ran ran = here.bitumen({"build", "--all"});
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out, Contains("absent  skipped") && Contains("broken  failed") && Contains("town    built"));
  CHECK(here.has("out/levels/town/level.glb"));
  remove(here.path("specs/broken.toml"));
  CHECK(here.bitumen({"build", "--all"}).status == 0);
}

TEST_CASE_METHOD(Project, "check tells what changed, and by how much") {
  here.write("specs/absent.toml", "");
  CHECK(here.bitumen({"check"}).status == 1);
  here.succeed({"check", "--update"});
  CHECK(here.succeed({"check"}) == "absent: unrecorded: it has no extract\ntown: same\n");
  const std::string record = here.read("specs/record.json");

  SECTION("a taller building") {
    here.write("osm_cache/town.osm", grid_town(13).xml());
    const Ran ran = here.bitumen({"check"});
    CHECK(ran.status == 1);
    // A metre more of a wall just over 140 m long, between totals that are each rounded.
    CHECK_THAT(ran.out, Contains("input extract: ") && Contains("material facade_") && Contains("(+141)"));
    CHECK_THAT(ran.out, !Contains("input spec") && !Contains("asphalt"));
    CHECK(here.read("specs/record.json") == record);
    here.succeed({"check", "--update"});
    here.succeed({"check"});
  }
  SECTION("a moved spawn") {
    here.write("specs/town.toml", "spawn = 'West Avenue'");
    CHECK_THAT(here.bitumen({"check"}).out, Contains("input spec: ") && Contains("marker Spawn: x: "));
  }
  SECTION("a recorded level that has lost its extract") {
    remove(here.path("osm_cache/town.osm"));
    const Ran ran = here.bitumen({"check"});
    CHECK(ran.status == 1);
    CHECK_THAT(ran.out, Contains("town: failed"));
  }
  SECTION("a level that cannot be built is not accepted") {
    here.write("osm_cache/town.osm", "");
    CHECK(here.bitumen({"check", "--update"}).status == 1);
    CHECK(here.read("specs/record.json") == record);
  }
  SECTION("an extract that git ignores is left out") {
    REQUIRE(here.run({"git", "init"}).status == 0);
    here.write(".gitignore", "osm_cache/absent.osm\n");
    here.write("osm_cache/absent.osm", grid_town().xml());
    CHECK_THAT(here.succeed({"check"}), Contains("absent: unrecorded: osm_cache/absent.osm is not committed"));
  }
}

}  // namespace bitumen::testing

#include <catch2/catch.hpp>
#include <cstdlib>

#include "tests/support/random_town.hpp"
#include "tests/support/workspace.hpp"

namespace bitumen::testing {
namespace {

/// A longer hunt is `BITUMEN_SEEDS=1000 build/test_hazards 'random*'`.
unsigned seed_count() {
  const char* asked = std::getenv("BITUMEN_SEEDS");
  return asked != nullptr ? std::stoul(asked) : 12;
}

}  // namespace

TEST_CASE("random towns compile, verify clean, and repeat byte for byte") {
  // In towns 64 and 110, steep streets join. In the others listed, a building raised over a street reaches a bridge.
  const unsigned seed = GENERATE(range(0U, seed_count()), values({64U, 74U, 110U, 111U, 153U, 203U, 244U}));
  CAPTURE(seed);
  const RandomTown town(seed);
  const Workspace here;
  here.write("town.osm", town.extract());
  here.write("town.toml", town.spec());
  here.succeed({"build", "town.toml", "-o", "one", "--threads", "1"});
  here.succeed({"build", "town.toml", "-o", "many", "--threads", "4"});
  CHECK(here.files_in("one") == here.files_in("many"));
  CHECK_THAT(here.bitumen({"verify", "one"}).out, Catch::EndsWith("no faults\n"));
}

}  // namespace bitumen::testing

#include <catch2/catch.hpp>

#include "tests/support/workspace.hpp"

namespace bitumen::testing {

TEST_CASE("real extracts give valid glTF, the same bytes on one thread as on many, and a race that can be lapped") {
  // The validator is slow over a whole city.
  constexpr std::uintmax_t kMostExtractBytes = 500'000;
  if (!std::filesystem::is_directory(BITUMEN_CITIES)) {
    WARN("skipped: no real extracts");
    return;
  }
  for (const std::filesystem::path& extract : std::filesystem::directory_iterator(BITUMEN_CITIES)) {
    if (extract.extension() != ".pbf" || file_size(extract) > kMostExtractBytes) continue;
    CAPTURE(extract);
    const Workspace here;
    here.succeed({"build", extract, "-o", "one", "--threads", "1"});
    here.succeed({"build", extract, "-o", "many", "--threads", "5"});
    CHECK(here.files_in("one") == here.files_in("many"));
    CHECK_THAT(here.gltf_problems("one/level.glb"), Catch::Equals(""));
    const std::string drive = here.succeed({"sim", "one", "--seconds", "400"});
    CHECK_THAT(drive, Catch::Contains(R"("resets":0)") && !Catch::Contains(R"("laps":0,"lap_m")"));
  }
}

}  // namespace bitumen::testing

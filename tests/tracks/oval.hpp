#pragma once

#include <fmt/core.h>

#include "formats/error.hpp"
#include "pipeline/level/compile.hpp"
#include "tests/support/scratch.hpp"

namespace bitumen::tracks {

/// A spec of two legs, each 200 m and a half turn. Its legs are on lines 4 and 6.
struct Oval {
  std::string first = "{straight = 10}, {end = 6}, {straight = 20}, {station = 30}, {straight = 134}";
  std::string second = "{straight = 200}";
  std::string last = "{corner = 'right', angle = 180, radius = 30}";
  std::string options;

  [[nodiscard]] std::string text() const {
    return fmt::format(
        "[track]\n{}\n[[track.leg]]\npieces = [{}, {{corner = 'right', angle = 180, radius = 30, bank = 20}}]\n"
        "[[track.leg]]\npieces = [{}, {}]\n",
        options, first, second, last);
  }
};

/// A second leg with a jump that is `landing` metres before the corner.
inline std::string jump_leg(double gap, double landing) {
  return fmt::format("{{straight = {}}}, {{jump = 10, rise = 1}}, {{gap = {}, rise = -1}}, {{straight = {}}}",
                     190 - gap - landing, gap, landing);
}

struct Yard {
  [[nodiscard]] std::filesystem::path folder() const { return scratch.folder() / "level"; }
  BuildReport build(const std::string& spec) const {
    return compile_level(read_spec(scratch.write("oval.toml", spec)), {.folder = folder()});
  }
  /// Empty if it builds.
  [[nodiscard]] std::string refusal(const std::string& spec) const {
    try {
      build(spec);
      return "";
    } catch (const DataError& error) {
      return error.what();
    }
  }

  Scratch scratch;
};

}  // namespace bitumen::tracks

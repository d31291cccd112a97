#include "formats/path.hpp"

#include <fmt/compile.h>

#include <array>
#include <cmath>

namespace bitumen {

void append_json(std::string& text, double number) {
  const long long hundredths = std::llrint(number * 100);
  const long long size = std::abs(hundredths);
  std::array<char, 32> digits{'-'};
  char* end = fmt::format_to(digits.data() + (hundredths < 0 ? 1 : 0), FMT_COMPILE("{}"), size / 100);
  if (size % 100 != 0) end = fmt::format_to(end, FMT_COMPILE(".{}{}"), size / 10 % 10, size % 10);
  text.append(digits.data(), end);
}

void append_json(std::string& text, glm::dvec3 point) {
  for (int axis = 0; axis < 3; ++axis) {
    text += axis == 0 ? '[' : ',';
    append_json(text, point[axis]);
  }
  text += ']';
}

void append_json(std::string& text, const Path& path) {
  text += '[';
  for (size_t i = 0; i < path.size(); ++i) {
    if (i > 0) text += ',';
    append_json(text, path[i]);
  }
  text += ']';
}

}  // namespace bitumen

#include "pipeline/layout/lettering.hpp"

#include <stb/stb_easy_font.h>

#include <array>

namespace bitumen {

std::vector<Box> strokes_of(std::string text) {
  // The library writes quads whose corners are x, y, z and a packed colour.
  using Quad = std::array<std::array<float, 4>, 4>;
  constexpr size_t kMostStrokesPerLetter = 32;
  std::vector<Quad> quads(text.size() * kMostStrokesPerLetter);
  quads.resize(
      stb_easy_font_print(0, 0, text.data(), nullptr, quads.data(), static_cast<int>(quads.size() * sizeof(Quad))));
  std::vector<Box> strokes;
  Box whole;
  for (const Quad& quad : quads) {
    strokes.push_back(Box::around({quad[0][0], -quad[0][1]}, {quad[2][0], -quad[2][1]}));
    whole.add(strokes.back().min);
    whole.add(strokes.back().max);
  }
  for (Box& stroke : strokes)
    stroke = {(stroke.min - whole.centre()) / whole.size().x, (stroke.max - whole.centre()) / whole.size().x};
  return strokes;
}

}  // namespace bitumen

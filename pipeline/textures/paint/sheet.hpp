#pragma once

#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <string_view>
#include <vector>

#include "pipeline/picture/bitmap.hpp"

namespace bitumen::paint {

/// Metres right of and above a sheet's bottom left corner.
using Spot = glm::vec2;
/// sRGB, from 0 to 255.
using Ink = glm::vec3;

constexpr Ink ink(std::uint32_t rgb) { return {rgb >> 16U, (rgb >> 8U) & 255U, rgb & 255U}; }
inline constexpr Ink kBlack = ink(0x000000);
inline constexpr Ink kWhite = ink(0xffffff);

struct Rect {
  Spot low;
  Spot high;

  [[nodiscard]] Spot size() const { return high - low; }
  [[nodiscard]] Spot centre() const { return (low + high) / 2.0F; }
  [[nodiscard]] Rect grown(float margin) const { return {low - margin, high + margin}; }
  /// Between these shares of its width and height.
  [[nodiscard]] Rect part(Spot from, Spot to) const { return {low + size() * from, low + size() * to}; }
  /// Between these distances from its bottom left corner.
  [[nodiscard]] Rect inner(Spot from, Spot to) const { return {low + from, low + to}; }
  /// Strips of its whole width, between these heights above its bottom or its top.
  [[nodiscard]] Rect band(float from, float to) const { return {{low.x, low.y + from}, {high.x, low.y + to}}; }
  [[nodiscard]] Rect crown(float from, float to) const { return {{low.x, high.y + from}, {high.x, high.y + to}}; }
};

/// One tile of a texture. Whatever is painted over an edge comes back on the other side, so it has no seam.
class Sheet {
 public:
  Sheet(glm::ivec2 pixels, Spot metres);

  [[nodiscard]] Rect whole() const { return {{0, 0}, metres_}; }

  void fill(const Rect& rect, Ink colour, float opacity = 1) { blend(rect, {colour, opacity}, {colour, opacity}); }
  void gradient(const Rect& rect, Ink bottom, Ink top) { blend(rect, {bottom, 1}, {top, 1}); }
  void fade(const Rect& rect, Ink colour, float bottom, float top) { blend(rect, {colour, bottom}, {colour, top}); }
  void disc(Spot centre, float radius, Ink colour, float opacity = 1);
  /// Centred, and as large as fits.
  void text(const Rect& rect, std::string_view words, Ink colour);

  /// Lightens and darkens each channel by up to `strength`, in smooth blotches of about this size.
  void mottle(Spot blotch, Ink strength);
  /// The same for each pixel on its own.
  void grain(float strength);

  /// The next number of a fixed sequence, from `least` up to `most`.
  float roll(float least = 0, float most = 1);
  template <class Choices>
  auto one_of(const Choices& choices) {
    return choices[static_cast<size_t>(roll() * choices.size())];
  }

  [[nodiscard]] Bitmap bitmap() const;

 private:
  struct Coat {
    Ink colour;
    float opacity;
  };

  void blend(const Rect& rect, Coat bottom, Coat top);
  void dab(int x, int y, Ink colour, float opacity);

  glm::ivec2 size_;
  Spot metres_;
  Spot per_metre_;
  std::vector<Ink> pixels_;  ///< from the bottom row up
  std::uint64_t state_ = 0;
};

/// Calls `visit(cell, column, row)` for each cell of a grid over `rect`, from the bottom left.
template <class Visit>
void for_each_cell(const Rect& rect, int columns, int rows, Visit&& visit) {
  const Spot cells(columns, rows);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      visit(rect.part(Spot(column, row) / cells, Spot(column + 1, row + 1) / cells), column, row);
    }
  }
}

}  // namespace bitumen::paint

#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bitumen {

/// An sRGB colour as 0xRRGGBB.
enum class Colour : std::uint32_t {};

/// A picture to draw on with smooth edges. Positions are pixels right of and below its top left corner.
class Canvas {
 public:
  using Point = glm::dvec2;

  Canvas(glm::ivec2 size, Colour background);
  Canvas(Canvas&&) noexcept;
  Canvas& operator=(Canvas&&) noexcept;
  ~Canvas();

  [[nodiscard]] glm::ivec2 size() const;
  /// Three bytes a pixel, row by row from the top.
  [[nodiscard]] std::span<const std::uint8_t> rgb() const;

  /// These gather outlines for the next `paint`. A ring that runs against the one around it is a hole.
  void add_ring(std::span<const Point> ring);
  void add_box(Point corner, Point opposite);
  void add_line(std::span<const Point> line, double width);
  void add_disc(Point centre, double radius);
  /// Printable ASCII and the copyright sign, from the left end of the baseline. Returns the right end.
  Point add_text(Point start, std::string_view text, double height);

  void paint(Colour colour);
  /// Lays a picture of four bytes a pixel over what is there.
  void paste(glm::ivec2 corner, std::span<const std::uint8_t> rgba, int width);

  [[nodiscard]] static double text_width(std::string_view text, double height);
  [[nodiscard]] std::string to_png() const;

 private:
  struct Raster;
  std::unique_ptr<Raster> raster_;
};

}  // namespace bitumen

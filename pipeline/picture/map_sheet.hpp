#pragma once

#include "pipeline/picture/canvas.hpp"

namespace bitumen {

/// A north-up picture of a box, drawn on in metres east and north.
class MapSheet {
 public:
  using Point = glm::dvec2;

  MapSheet(Point south_west, Point north_east, Colour land);

  [[nodiscard]] double pixels_per_metre() const { return pixels_per_metre_; }

  /// These gather outlines for the next `paint`. Widths and radii are pixels.
  void add_ring(std::span<const Point> ring) { canvas_.add_ring(to_pixels(ring)); }
  void add_line(std::span<const Point> line, double width) { canvas_.add_line(to_pixels(line), width); }
  void paint(Colour colour) { canvas_.paint(colour); }

  /// A disc with a white rim and a short label, which stands out on any ground.
  void pin(Point at, Colour colour, std::string_view label);
  /// Names a colour in the margin.
  void add_key(Colour colour, std::string_view meaning) { keys_.emplace_back(colour, meaning); }

  /// Draws the margin, with its scale bar, keys and credit, and returns the PNG file.
  std::string finish(std::string_view credit);

 private:
  [[nodiscard]] Point to_pixel(Point metres) const;
  std::span<const Point> to_pixels(std::span<const Point> metres);
  /// Returns the right end of its label.
  Point draw_scale_bar(Point start);

  double pixels_per_metre_;
  Point centre_;
  Canvas canvas_;
  std::vector<Point> pixels_;
  std::vector<std::pair<Colour, std::string>> keys_;
};

}  // namespace bitumen

#include "pipeline/picture/map_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace bitumen {
namespace {

// Sizes in pixels.
constexpr double kLongSide = 1200;
constexpr int kLeastWidth = 800;  ///< room for the keys and the credit
constexpr int kLeastHeight = 64;
constexpr int kMargin = 52;
constexpr double kFinestDetail = 0.7;
constexpr double kPadding = 12;
constexpr double kTextHeight = 9;
constexpr double kLineSpacing = 21;
constexpr double kLongestScaleBar = 140;
constexpr double kPinRadius = 8;
constexpr double kPinRim = 2;

constexpr Colour kPaper{0xffffff};
constexpr Colour kInk{0x30343a};

glm::ivec2 sheet_size(glm::dvec2 map_pixels) {
  return glm::max(glm::ivec2(glm::round(map_pixels)), {kLeastWidth, kLeastHeight}) + glm::ivec2(0, kMargin);
}

/// The longest of 1, 2, 5, 10, 20... metres that is within `most`.
double round_length(double most) {
  double power = 1;
  while (power * 10 <= most) power *= 10;
  for (const double multiple : {5, 2}) {
    if (power * multiple <= most) return power * multiple;
  }
  return power;
}

}  // namespace

MapSheet::MapSheet(Point south_west, Point north_east, Colour land)
    : pixels_per_metre_(kLongSide / std::max({north_east.x - south_west.x, north_east.y - south_west.y, 1.0})),
      centre_((south_west + north_east) / 2.0),
      canvas_(sheet_size((north_east - south_west) * pixels_per_metre_), land) {}

MapSheet::Point MapSheet::to_pixel(Point metres) const {
  const Point middle = Point(canvas_.size() - glm::ivec2(0, kMargin)) / 2.0;
  return middle + (metres - centre_) * Point(pixels_per_metre_, -pixels_per_metre_);
}

std::span<const MapSheet::Point> MapSheet::to_pixels(std::span<const Point> metres) {
  pixels_.clear();
  for (const Point& point : metres) {
    const Point pixel = to_pixel(point);
    const bool is_end = pixels_.empty() || &point == &metres.back();
    if (is_end || glm::distance(pixel, pixels_.back()) >= kFinestDetail) pixels_.push_back(pixel);
  }
  return pixels_;
}

void MapSheet::pin(Point at, Colour colour, std::string_view label) {
  const Point centre = to_pixel(at);
  canvas_.add_disc(centre, kPinRadius + kPinRim);
  paint(kPaper);
  canvas_.add_disc(centre, kPinRadius);
  paint(colour);
  canvas_.add_text(centre + Point(-Canvas::text_width(label, kTextHeight), kTextHeight) / 2.0, label, kTextHeight);
  paint(kPaper);
}

MapSheet::Point MapSheet::draw_scale_bar(Point start) {
  const double metres = round_length(kLongestScaleBar / pixels_per_metre_);
  const Point end = start + Point(metres * pixels_per_metre_, 0);
  const Point tick(0, -kTextHeight);
  canvas_.add_line(std::vector{start + tick, start, end, end + tick}, 2);
  const std::string label = metres < 1000 ? fmt::format("{} m", metres) : fmt::format("{} km", metres / 1000);
  const Point label_end = canvas_.add_text(end + Point(kPadding / 2, 0), label, kTextHeight);
  paint(kInk);
  return label_end;
}

std::string MapSheet::finish(std::string_view credit) {
  const Point size = canvas_.size();
  canvas_.add_box({0, size.y - kMargin}, size);
  paint(kPaper);
  const Point first_line(kPadding, size.y - kMargin + kLineSpacing);
  Point pen = draw_scale_bar(first_line) + Point(kPadding, 0);
  for (const auto& [colour, meaning] : keys_) {
    canvas_.add_disc(pen + Point(1.5 * kPadding, -kTextHeight / 2), kPadding / 2);
    paint(colour);
    pen = canvas_.add_text(pen + Point(2.5 * kPadding, 0), meaning, kTextHeight);
    paint(kInk);
  }
  canvas_.add_text(first_line + Point(0, kLineSpacing), credit, kTextHeight);
  paint(kInk);
  return canvas_.to_png();
}

}  // namespace bitumen

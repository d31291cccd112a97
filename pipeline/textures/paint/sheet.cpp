#include "pipeline/textures/paint/sheet.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "pipeline/geometry/variation.hpp"
#include "pipeline/picture/canvas.hpp"

namespace bitumen::paint {
namespace {

int wrapped(int index, int count) { return index >= 0 && index < count ? index : (index % count + count) % count; }

/// The share of a pixel that lies between two places along its axis.
float cover(int pixel, float low, float high) {
  return std::min(high, static_cast<float>(pixel + 1)) - std::max(low, static_cast<float>(pixel));
}

/// Where a pixel lies between two points of a lattice that wraps round.
struct Between {
  int first;
  int second;
  float share;
};

std::vector<Between> along_lattice(int pixels, int points, float shift) {
  std::vector<Between> places;
  for (int pixel = 0; pixel < pixels; ++pixel) {
    const float at = static_cast<float>(pixel * points) / pixels + shift;
    const int first = static_cast<int>(at);
    places.push_back({first % points, (first + 1) % points, glm::smoothstep(0.0F, 1.0F, at - first)});
  }
  return places;
}

}  // namespace

Sheet::Sheet(glm::ivec2 pixels, Spot metres)
    : size_(pixels), metres_(metres), per_metre_(Spot(pixels) / metres), pixels_(pixels.x * pixels.y) {}

float Sheet::roll(float least, float most) {
  constexpr float kUnderOne = 0.99999F;
  return least + (most - least) * kUnderOne * static_cast<float>(variation(static_cast<std::int64_t>(++state_), ""));
}

void Sheet::dab(int x, int y, Ink colour, float opacity) {
  Ink& pixel = pixels_[wrapped(y, size_.y) * size_.x + wrapped(x, size_.x)];
  pixel += (colour - pixel) * opacity;
}

void Sheet::blend(const Rect& rect, Coat bottom, Coat top) {
  const Spot low = rect.low * per_metre_;
  const Spot high = rect.high * per_metre_;
  const glm::ivec2 first(glm::floor(low));
  for (int y = first.y; y < high.y; ++y) {
    const float up = std::clamp((y + 0.5F - low.y) / (high.y - low.y), 0.0F, 1.0F);
    const Ink colour = glm::mix(bottom.colour, top.colour, up);
    const float opacity = glm::mix(bottom.opacity, top.opacity, up) * cover(y, low.y, high.y);
    for (int x = first.x; x < high.x; ++x) dab(x, y, colour, opacity * cover(x, low.x, high.x));
  }
}

void Sheet::disc(Spot centre, float radius, Ink colour, float opacity) {
  const glm::ivec2 low(glm::floor((centre - radius) * per_metre_));
  const glm::ivec2 high(glm::ceil((centre + radius) * per_metre_));
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      const float inside = (radius - glm::distance((Spot(x, y) + 0.5F) / per_metre_, centre)) * per_metre_.x;
      dab(x, y, colour, opacity * std::clamp(inside + 0.5F, 0.0F, 1.0F));
    }
  }
}

void Sheet::text(const Rect& rect, std::string_view words, Ink colour) {
  constexpr int kMargin = 8;
  const glm::dvec2 room = rect.size() * per_metre_;
  const double height = std::min(room.y, room.y * room.x / Canvas::text_width(words, room.y));
  const glm::ivec2 size = glm::ivec2(room) + 2 * kMargin;
  Canvas canvas(size, Colour{0});
  const Canvas::Point start((size.x - Canvas::text_width(words, height)) / 2, (size.y + height) / 2);
  // Written twice, a little apart, for a bold face.
  for (const double shift : {-0.04, 0.04}) {
    canvas.add_text(start + Canvas::Point(shift * height, 0), words, height);
    canvas.paint(Colour{0xffffff});
  }
  const glm::ivec2 corner = glm::ivec2(rect.low * per_metre_) - kMargin;
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      dab(corner.x + x, corner.y + size.y - 1 - y, colour, canvas.rgb()[(y * size.x + x) * 3] / kWhite.r);
    }
  }
}

void Sheet::mottle(Spot blotch, Ink strength) {
  const glm::ivec2 points = glm::max(glm::ivec2(metres_ / blotch + 0.5F), 1);
  std::vector<float> lattice(points.x * points.y);
  for (float& value : lattice) value = roll(-1, 1);
  const std::vector<Between> columns = along_lattice(size_.x, points.x, roll());
  std::vector<float> line(points.x);
  auto pixel = pixels_.begin();
  for (const Between row : along_lattice(size_.y, points.y, roll())) {
    for (int x = 0; x < points.x; ++x) {
      line[x] = glm::mix(lattice[row.first * points.x + x], lattice[row.second * points.x + x], row.share);
    }
    for (const Between x : columns) *pixel++ *= 1.0F + strength * glm::mix(line[x.first], line[x.second], x.share);
  }
}

void Sheet::grain(float strength) {
  for (Ink& pixel : pixels_) pixel *= 1 + roll(-strength, strength);
}

Bitmap Sheet::bitmap() const {
  Bitmap bitmap{size_, std::vector<std::uint8_t>(pixels_.size() * 3)};
  auto byte = bitmap.rgb.begin();
  for (int y = size_.y - 1; y >= 0; --y) {
    for (const Ink pixel : std::span(pixels_).subspan(y * size_.x, size_.x)) {
      for (const float channel : {pixel.r, pixel.g, pixel.b}) {
        *byte++ = static_cast<std::uint8_t>(std::clamp(channel + 0.5F, 0.0F, kWhite.r));
      }
    }
  }
  return bitmap;
}

}  // namespace bitumen::paint

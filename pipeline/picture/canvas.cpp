#include "pipeline/picture/canvas.hpp"

#include <agg_conv_stroke.h>
#include <agg_ellipse.h>
#include <agg_gsv_text.h>
#include <agg_pixfmt_rgb.h>
#include <agg_rasterizer_scanline_aa.h>
#include <agg_renderer_base.h>
#include <agg_renderer_scanline.h>
#include <agg_scanline_p.h>

#include <array>

#include "pipeline/picture/png.hpp"

namespace bitumen {
namespace {

constexpr int kChannels = 3;
constexpr std::string_view kCopyrightSign = "©";
constexpr double kPenPerTextHeight = 0.13;

agg::rgba8 to_agg(Colour colour) { return agg::rgb8_packed(static_cast<unsigned>(colour)); }

/// Points as one of AGG's vertex sources.
struct Polyline {
  std::span<const Canvas::Point> points;
  size_t next = 0;

  void rewind(unsigned /*path*/) { next = 0; }
  unsigned vertex(double* x, double* y) {
    if (next == points.size()) return agg::path_cmd_stop;
    *x = points[next].x;
    *y = points[next].y;
    return next++ == 0 ? agg::path_cmd_move_to : agg::path_cmd_line_to;
  }
};

/// A run of ASCII in AGG's pen font.
class Lettering {
 public:
  Lettering(std::string_view text, double height) : text_(text) {
    glyphs_.size(height);
    glyphs_.flip(true);
    glyphs_.text(text_.c_str());
  }
  double width() { return glyphs_.text_width(); }
  agg::gsv_text& from(Canvas::Point start) {
    glyphs_.start_point(start.x, start.y);
    return glyphs_;
  }

 private:
  std::string text_;
  agg::gsv_text glyphs_;
};

}  // namespace

struct Canvas::Raster {
  glm::ivec2 size;
  std::vector<std::uint8_t> pixels = std::vector<std::uint8_t>(static_cast<size_t>(size.x) * size.y * kChannels);
  agg::rendering_buffer rows{pixels.data(), static_cast<unsigned>(size.x), static_cast<unsigned>(size.y),
                             size.x* kChannels};
  agg::pixfmt_rgb24 format{rows};
  agg::renderer_base<agg::pixfmt_rgb24> renderer{format};
  agg::rasterizer_scanline_aa<agg::rasterizer_sl_clip_dbl> outlines;
  agg::scanline_p8 scanline;
  Polyline line;
  agg::conv_stroke<Polyline> line_pen{line};

  template <class Source>
  void add_stroke(Source& source, double width) {
    agg::conv_stroke<Source> pen(source);
    pen.width(width);
    pen.line_cap(agg::round_cap);
    pen.line_join(agg::round_join);
    outlines.add_path(pen);
  }
};

Canvas::Canvas(glm::ivec2 size, Colour background) : raster_(new Raster{size}) {
  raster_->renderer.clear(to_agg(background));
  raster_->outlines.clip_box(0, 0, size.x, size.y);
  raster_->line_pen.line_cap(agg::round_cap);
  raster_->line_pen.line_join(agg::round_join);
}

Canvas::Canvas(Canvas&&) noexcept = default;
Canvas& Canvas::operator=(Canvas&&) noexcept = default;
Canvas::~Canvas() = default;

glm::ivec2 Canvas::size() const { return raster_->size; }
std::span<const std::uint8_t> Canvas::rgb() const { return raster_->pixels; }

void Canvas::add_ring(std::span<const Point> ring) {
  Polyline source{ring};
  raster_->outlines.add_path(source);
}

void Canvas::add_box(Point corner, Point opposite) {
  add_ring(std::array{corner, Point(corner.x, opposite.y), opposite, Point(opposite.x, corner.y)});
}

void Canvas::add_line(std::span<const Point> line, double width) {
  raster_->line.points = line;
  raster_->line_pen.width(width);
  raster_->outlines.add_path(raster_->line_pen);
}

void Canvas::add_disc(Point centre, double radius) {
  agg::ellipse disc(centre.x, centre.y, radius, radius);
  raster_->outlines.add_path(disc);
}

Canvas::Point Canvas::add_text(Point start, std::string_view text, double height) {
  const double pen = height * kPenPerTextHeight;
  const size_t sign = text.find(kCopyrightSign);
  Lettering letters(text.substr(0, sign), height);
  const Point end = start + Point(letters.width(), 0);
  raster_->add_stroke(letters.from(start), pen);
  if (sign == std::string_view::npos) return end;

  // The font has no such sign, so it is a small c in a ring.
  const Point centre = end + Point(height, -height) / 2.0;
  agg::ellipse ring(centre.x, centre.y, height * 0.6, height * 0.6);
  raster_->add_stroke(ring, pen);
  Lettering c("c", height * 0.75);
  raster_->add_stroke(c.from(centre + Point(-0.3, 0.27) * height), pen);
  return add_text(end + Point(height, 0), text.substr(sign + kCopyrightSign.size()), height);
}

double Canvas::text_width(std::string_view text, double height) {
  const size_t sign = text.find(kCopyrightSign);
  const double width = Lettering(text.substr(0, sign), height).width();
  if (sign == std::string_view::npos) return width;
  return width + height + text_width(text.substr(sign + kCopyrightSign.size()), height);
}

void Canvas::paint(Colour colour) {
  agg::render_scanlines_aa_solid(raster_->outlines, raster_->scanline, raster_->renderer, to_agg(colour));
  raster_->outlines.reset();
}

void Canvas::paste(glm::ivec2 corner, std::span<const std::uint8_t> rgba, int width) {
  for (int i = 0; i < std::ssize(rgba) / 4; ++i) {
    const auto pixel = rgba.subspan(i * 4, 4);
    raster_->renderer.blend_pixel(corner.x + i % width, corner.y + i / width,
                                  agg::rgba8(pixel[0], pixel[1], pixel[2], pixel[3]), agg::cover_full);
  }
}

std::string Canvas::to_png() const { return encode_png(raster_->pixels, raster_->size); }

}  // namespace bitumen

#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "runtime/viewer/draw/flat.hpp"

struct ImGuiContext;

namespace bitumen::viewer {

namespace colours {
inline constexpr Rgba kWhite{255, 255, 255, 255};
inline constexpr Rgba kPale{200, 207, 218, 255};
inline constexpr Rgba kFaint{255, 255, 255, 44};
inline constexpr Rgba kInk{14, 17, 24, 255};
inline constexpr Rgba kPanel{14, 17, 24, 190};
inline constexpr Rgba kGold{255, 196, 46, 255};
inline constexpr Rgba kFlame{255, 112, 36, 255};
inline constexpr Rgba kRed{245, 66, 60, 255};
inline constexpr Rgba kBlue{70, 176, 255, 255};
inline constexpr Rgba kGreen{92, 226, 120, 255};
}  // namespace colours

/// A colour with a share of its opacity.
inline Rgba faded(Rgba colour, float share) { return {glm::u8vec3(colour), colour.a * glm::clamp(share, 0.F, 1.F)}; }

/// Of a `Rect` or of text.
inline constexpr glm::vec2 kMiddle{0.5, 0.5};
/// Between the edge of the sheet and what is painted over a game.
inline constexpr float kInset = 28;

struct Rect {
  glm::vec2 corner{0};  ///< top left
  glm::vec2 size{0};

  /// `{0, 0}` is the corner, and `{1, 1}` the opposite one.
  [[nodiscard]] glm::vec2 at(glm::vec2 share) const { return corner + size * share; }
};

/// `Display` is for big words and figures, and has only Latin-1. `Text` has Latin, Greek and Cyrillic.
enum class Face : std::uint8_t { Text, Display };

struct Lettering {
  float size = 20;
  Rgba colour = colours::kWhite;
  glm::vec2 anchor{0};  ///< which point of the text is placed, as in `Rect::at`
  Face face = Face::Text;
  float wrap = 0;  ///< the width of a line; 0 for one line
};

struct Pointer {
  glm::vec2 pixel{-1};
  bool clicked = false;
};

/// Draws the interface through Dear ImGui, on a sheet of at least 1280 by 720 units whatever the window's size.
class Painter {
 public:
  Painter();

  void begin(glm::ivec2 pixels, const Pointer& pointer = {});
  /// Draws it all into the bound framebuffer. Returns the number of draw calls.
  int end();

  [[nodiscard]] Rect sheet() const { return {{0, 0}, glm::vec2(pixels_) / scale_}; }
  [[nodiscard]] bool hovered(const Rect& area) const;
  [[nodiscard]] bool clicked(const Rect& area) const { return pointer_.clicked && hovered(area); }

  [[nodiscard]] glm::vec2 measure(std::string_view words, const Lettering& lettering) const;
  /// Light letters get a shadow, so that they read on any background.
  void text(glm::vec2 place, std::string_view words, const Lettering& lettering) const;
  void box(const Rect& area, Rgba colour, float rounding = 0) const;
  /// A track that is filled from the left to `share`.
  void bar(const Rect& area, float share, Rgba colour) const;
  void disc(glm::vec2 centre, float radius, Rgba colour) const;
  /// Angles are radians clockwise from the right.
  void arc(glm::vec2 centre, float radius, glm::vec2 angles, float width, Rgba colour) const;
  void line(std::span<const glm::vec2> points, float width, Rgba colour) const;
  /// An arrowhead that points along `reach`, and is about twice as long.
  void arrow(glm::vec2 centre, glm::vec2 reach, Rgba colour) const;
  void image(const Rect& area, GLuint texture) const;
  /// Cuts off all that follows outside `area`, until `unclip`.
  void clip(const Rect& area) const;
  void unclip() const;

 private:
  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
  Texture letters_;
  FlatPen pen_;
  glm::ivec2 pixels_{1};
  float scale_ = 1;
  Pointer pointer_;
};

}  // namespace bitumen::viewer

#include "runtime/viewer/ui/painter.hpp"

#include <imgui.h>

#include <array>
#include <glm/gtc/matrix_transform.hpp>
#include <limits>

#include "runtime/viewer/draw/assets.hpp"

namespace bitumen::viewer {
namespace {

constexpr glm::vec2 kSmallestSheet{1280, 720};

ImVec2 im(glm::vec2 point) { return {point.x, point.y}; }
ImU32 im(Rgba colour) { return IM_COL32(colour.r, colour.g, colour.b, colour.a); }
ImDrawList& canvas() { return *ImGui::GetBackgroundDrawList(); }
ImFont* font_of(Face face) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)]; }

ImTextureID texture_id(GLuint texture) { return const_cast<void*>(buffer_offset(texture)); }

void add_font(std::string_view file, float pixels, const ImWchar* ranges) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 1;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()), file.size(), pixels, &config, ranges);
}

Texture bake_letters() {
  static constexpr std::array<ImWchar, 9> kAlphabets{0x20, 0x24F, 0x370, 0x4FF, 0x1EA0, 0x1EF9, 0x2010, 0x2026, 0};
  constexpr float kTextPixels = 40;
  constexpr float kDisplayPixels = 104;
  constexpr int kMipmapPadding = 4;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.TexGlyphPadding = kMipmapPadding;
  atlas.Flags |= ImFontAtlasFlags_NoBakedLines | ImFontAtlasFlags_NoPowerOfTwoHeight;
  add_font(assets::kTextFont, kTextPixels, kAlphabets.data());
  add_font(assets::kDisplayFont, kDisplayPixels, atlas.GetGlyphRangesDefault());
  unsigned char* bytes = nullptr;
  glm::ivec2 size;
  atlas.GetTexDataAsRGBA32(&bytes, &size.x, &size.y);
  const auto* first = reinterpret_cast<const Rgba*>(bytes);
  Texture letters = make_texture({size, {first, first + size.x * size.y}}, Decoding::None);
  // Letters are nearly always shrunk, and plain mipmaps would blur them.
  glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.7F);
  atlas.SetTexID(texture_id(letters));
  return letters;
}

}  // namespace

Painter::Painter() : context_(ImGui::CreateContext(), ImGui::DestroyContext), letters_(bake_letters()) {
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
}

void Painter::begin(glm::ivec2 pixels, const Pointer& pointer) {
  pixels_ = pixels;
  pointer_ = pointer;
  const glm::vec2 fit = glm::vec2(pixels) / kSmallestSheet;
  scale_ = std::min(fit.x, fit.y);
  ImGui::GetIO().DisplaySize = im(glm::vec2(pixels));
  ImGui::NewFrame();
}

int Painter::end() {
  ImGui::Render();
  pen_.begin(glm::ortho<float>(0, pixels_.x, pixels_.y, 0), glm::vec3(0));
  glViewport(0, 0, pixels_.x, pixels_.y);
  glDisable(GL_DEPTH_TEST);
  glEnable(GL_SCISSOR_TEST);
  int calls = 0;
  std::vector<FlatVertex> vertices;
  const ImDrawData& data = *ImGui::GetDrawData();
  for (const ImDrawList* list : std::span(data.CmdLists, data.CmdListsCount)) {
    for (const ImDrawCmd& command : list->CmdBuffer) {
      vertices.clear();
      for (const ImDrawIdx index : std::span(list->IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
        const ImDrawVert& vertex = list->VtxBuffer[static_cast<int>(command.VtxOffset + index)];
        const Rgba colour(vertex.col, vertex.col >> 8, vertex.col >> 16, vertex.col >> 24);
        vertices.push_back({{vertex.pos.x, vertex.pos.y, 0}, {vertex.uv.x, vertex.uv.y}, colour});
      }
      const glm::ivec4 clip(command.ClipRect.x, command.ClipRect.y, command.ClipRect.z, command.ClipRect.w);
      glScissor(clip.x, pixels_.y - clip.w, clip.z - clip.x, clip.w - clip.y);
      glBindTexture(GL_TEXTURE_2D, reinterpret_cast<std::uintptr_t>(command.TextureId));
      pen_.draw(GL_TRIANGLES, vertices);
      ++calls;
    }
  }
  glDisable(GL_SCISSOR_TEST);
  return calls;
}

bool Painter::hovered(const Rect& area) const {
  const glm::vec2 place = pointer_.pixel / scale_;
  return place == glm::clamp(place, area.corner, area.corner + area.size);
}

glm::vec2 Painter::measure(std::string_view words, const Lettering& lettering) const {
  if (words.empty()) return {0, 0};
  const ImVec2 size = font_of(lettering.face)
                          ->CalcTextSizeA(lettering.size * scale_, std::numeric_limits<float>::max(),
                                          lettering.wrap * scale_, words.data(), words.data() + words.size());
  return glm::vec2(size.x, size.y) / scale_;
}

void Painter::text(glm::vec2 place, std::string_view words, const Lettering& lettering) const {
  if (words.empty()) return;
  const glm::vec2 corner = (place - measure(words, lettering) * lettering.anchor) * scale_;
  const auto write = [&](glm::vec2 at, Rgba colour) {
    canvas().AddText(font_of(lettering.face), lettering.size * scale_, im(at), im(colour), words.data(),
                     words.data() + words.size(), lettering.wrap * scale_);
  };
  if (lettering.colour != colours::kInk) {
    write(corner + std::max(1.F, lettering.size * scale_ / 22), Rgba(0, 0, 0, lettering.colour.a * 2 / 3));
  }
  write(corner, lettering.colour);
}

void Painter::box(const Rect& area, Rgba colour, float rounding) const {
  canvas().AddRectFilled(im(area.corner * scale_), im(area.at({1, 1}) * scale_), im(colour), rounding * scale_);
}

void Painter::bar(const Rect& area, float share, Rgba colour) const {
  const float rounding = area.size.y / 2;
  box(area, colours::kFaint, rounding);
  if (share > 0) box({area.corner, area.size * glm::vec2(std::min(share, 1.F), 1)}, colour, rounding);
}

void Painter::disc(glm::vec2 centre, float radius, Rgba colour) const {
  canvas().AddCircleFilled(im(centre * scale_), radius * scale_, im(colour));
}

void Painter::arc(glm::vec2 centre, float radius, glm::vec2 angles, float width, Rgba colour) const {
  canvas().PathArcTo(im(centre * scale_), radius * scale_, angles.x, angles.y);
  canvas().PathStroke(im(colour), ImDrawFlags_None, width * scale_);
}

void Painter::line(std::span<const glm::vec2> points, float width, Rgba colour) const {
  for (const glm::vec2 point : points) canvas().PathLineTo(im(point * scale_));
  canvas().PathStroke(im(colour), ImDrawFlags_None, width * scale_);
}

void Painter::arrow(glm::vec2 centre, glm::vec2 reach, Rgba colour) const {
  const glm::vec2 aside = 0.8F * glm::vec2(-reach.y, reach.x);
  const glm::vec2 tail = centre - 0.8F * reach;
  canvas().AddTriangleFilled(im((centre + reach) * scale_), im((tail + aside) * scale_), im((tail - aside) * scale_),
                             im(colour));
}

void Painter::image(const Rect& area, GLuint texture) const {
  canvas().AddImage(texture_id(texture), im(area.corner * scale_), im(area.at({1, 1}) * scale_));
}

void Painter::clip(const Rect& area) const {
  canvas().PushClipRect(im(area.corner * scale_), im(area.at({1, 1}) * scale_), true);
}

void Painter::unclip() const { canvas().PopClipRect(); }

}  // namespace bitumen::viewer

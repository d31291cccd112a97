#include "pipeline/cars/photo.hpp"

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>
#include <glm/glm.hpp>
#include <numbers>

namespace bitumen::cars {
namespace {

using glm::vec2;
using glm::vec3;
using glm::vec4;

constexpr int kSamplesPerSide = 2;
constexpr float kFullByte = 255;

/// A corner as the camera sees it.
struct Dot {
  vec2 at;
  float nearness;
  vec4 colour;  ///< sRGB and opacity, from 0 to 1
};

class Camera {
 public:
  Camera(const CarStats& stats, View view, vec2 size) : centre_(size / 2.0F) {
    const auto length = static_cast<float>(stats.length);
    const vec3 target(0, stats.height * 0.36 - kCarOriginHeight, 0);
    const float end = view == View::FrontQuarter ? -1 : 1;
    const bool above = view == View::Above;
    // Small cars look small, though not so small as they are.
    const float span = std::max({length * 0.95F + 1, static_cast<float>(stats.height) * 2.7F, 4.7F});
    eye_ = target + (above ? vec3(0, 40 * length, 0) : vec3(-1.45F * end, 0.55F, 1.3F * end) * span);
    to_view_ = glm::lookAt(eye_, target, above ? vec3(0, 0, -1) : vec3(0, 1, 0));
    zoom_ = glm::distance(eye_, target) * (above ? size.y / (length * 1.1F) : size.x / span);
    sun_ = glm::normalize(vec3(-0.55F * end, 0.8F, 0.3F * end));
  }

  [[nodiscard]] Dot project(vec3 position, vec4 colour) const {
    const vec3 seen = to_view_ * vec4(position, 1);
    return {centre_ + vec2(seen.x, -seen.y) * zoom_ / -seen.z, 1 / -seen.z, colour};
  }

  /// A sun, a sky and the sky's reflection.
  [[nodiscard]] vec4 shade(vec3 position, vec3 normal, const MaterialLook& look) const {
    const vec3 colour(look.colour);
    const vec3 ray = glm::normalize(position - eye_);
    const vec3 bounce = glm::reflect(ray, normal);
    const vec3 sky = glm::mix(vec3(0.16, 0.15, 0.14), vec3(0.75, 0.88, 1.05), glm::smoothstep(-0.35F, 0.45F, bounce.y));
    const auto gloss = static_cast<float>((1 - look.roughness) * (1 - look.roughness));
    const float glancing = 1 - std::abs(glm::dot(ray, normal));
    const float light = 0.32F + 0.12F * normal.y + 0.68F * std::max(glm::dot(normal, sun_), 0.0F);
    const vec3 lit = glm::mix(colour * light, colour * (sky + 0.2F), static_cast<float>(look.metallic)) +
                     sky * gloss * (0.04F + 0.3F * glancing * glancing * glancing);
    // The square root is near enough to sRGB's curve.
    return {glm::sqrt(glm::clamp(look.glows ? colour : lit, 0.0F, 1.0F)), 1};
  }

 private:
  vec2 centre_;
  vec3 eye_;
  vec3 sun_;
  glm::mat4 to_view_;
  float zoom_;
};

class Film {
 public:
  explicit Film(glm::ivec2 size) : size_(size), nearness_(size.x * size.y), colours_(nearness_.size(), Bytes(0)) {}

  /// Draws the triangle if it faces the camera.
  void expose(const Dot& a, const Dot& b, const Dot& c) {
    const auto side = [](vec2 from, vec2 to, vec2 p) {
      return (to.y - from.y) * (p.x - from.x) - (to.x - from.x) * (p.y - from.y);
    };
    const float area = side(a.at, b.at, c.at);
    if (area <= 0) return;
    const glm::ivec2 low = glm::clamp(glm::ceil(glm::min(a.at, glm::min(b.at, c.at))), vec2(0), vec2(size_));
    const glm::ivec2 high = glm::clamp(glm::max(a.at, glm::max(b.at, c.at)), vec2(-1), vec2(size_ - 1));
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        const vec2 p(x, y);
        vec3 share(side(b.at, c.at, p), side(c.at, a.at, p), side(a.at, b.at, p));
        if (share.x < 0 || share.y < 0 || share.z < 0) continue;
        share /= area;
        const float nearness = glm::dot(share, vec3(a.nearness, b.nearness, c.nearness));
        const size_t i = y * size_.x + x;
        if (nearness <= nearness_[i]) continue;
        nearness_[i] = nearness;
        colours_[i] = glm::min(a.colour * share.x + b.colour * share.y + c.colour * share.z, 1.0F) * kFullByte + 0.5F;
      }
    }
  }

  /// Averages the samples of each pixel. Those that are not opaque are black.
  [[nodiscard]] Photo develop() const {
    Photo photo{size_ / kSamplesPerSide};
    photo.rgba.resize(static_cast<size_t>(photo.size.x) * photo.size.y * 4);
    for (int y = 0; y < photo.size.y; ++y) {
      for (int x = 0; x < photo.size.x; ++x) {
        const size_t first = (y * size_.x + x) * kSamplesPerSide;
        const glm::ivec4 sum = glm::ivec4(colours_[first]) + glm::ivec4(colours_[first + 1]) +
                               glm::ivec4(colours_[first + size_.x]) + glm::ivec4(colours_[first + size_.x + 1]);
        if (sum.a == 0) continue;
        const glm::ivec4 pixel(glm::ivec3(sum) * UINT8_MAX / sum.a, sum.a / 4);
        for (int i = 0; i < 4; ++i) photo.rgba[(y * photo.size.x + x) * 4 + i] = pixel[i];
      }
    }
    return photo;
  }

 private:
  using Bytes = glm::vec<4, std::uint8_t>;

  glm::ivec2 size_;
  std::vector<float> nearness_;
  std::vector<Bytes> colours_;
};

/// A dark patch on the ground that fades at its edge.
void draw_shadow(Film& film, const Camera& camera, const CarStats& stats) {
  constexpr int kSides = 24;
  constexpr float kDarkness = 0.6;
  const auto dot = [&](int i, double margin, float opacity) {
    const double angle = 2 * std::numbers::pi * (i + 0.5) / kSides;
    const glm::dvec2 way(std::cos(angle), -std::sin(angle));
    const glm::dvec2 p = glm::sign(way) * (glm::dvec2(stats.width, stats.length) / 2.0 - 0.3) + way * margin;
    return camera.project(vec3(p.x, -kCarOriginHeight, p.y), vec4(0, 0, 0, opacity));
  };
  const Dot middle = camera.project(vec3(0, -kCarOriginHeight, 0), vec4(0, 0, 0, kDarkness));
  for (int i = 0; i < kSides; ++i) {
    const Dot a = dot(i, 0.2, kDarkness);
    const Dot b = dot(i + 1, 0.2, kDarkness);
    film.expose(middle, a, b);
    film.expose(a, dot(i, 0.55, 0), dot(i + 1, 0.55, 0));
    film.expose(a, dot(i + 1, 0.55, 0), b);
  }
}

}  // namespace

Photo photograph(const Scene& car, const CarStats& stats, View view, glm::ivec2 size) {
  const Camera camera(stats, view, size * kSamplesPerSide);
  Film film(size * kSamplesPerSide);
  std::vector<Dot> dots;
  for (const Chunk& chunk : car.chunks) {
    for (const auto& [material, vertices, indices, tints] : chunk.primitives) {
      dots.clear();
      for (const Vertex& vertex : vertices) {
        const vec3 position = vertex.position + chunk.origin;
        dots.push_back(camera.project(position, camera.shade(position, vertex.normal, car.materials[material])));
      }
      for (size_t i = 0; i < indices.size(); i += 3)
        film.expose(dots[indices[i]], dots[indices[i + 1]], dots[indices[i + 2]]);
    }
  }
  if (view != View::Above) draw_shadow(film, camera, stats);
  return film.develop();
}

}  // namespace bitumen::cars

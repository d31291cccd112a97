#include "runtime/viewer/draw/shadows.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace bitumen::viewer {
namespace {

constexpr int kSkyLayer = Shadows::kLayers - 1;
/// Metres from the eye that each layer serves, in the street and for each metre above it.
constexpr glm::vec4 kReach{20, 90, 480, 150};
constexpr glm::vec4 kReachPerMetreUp{1.5, 2.6, 5, 4};
/// Metres toward the light in which a caster is still found.
constexpr float kCasterRange = 900;

}  // namespace

Shadows::Shadows(int pixels) : pixels_(pixels) {
  glBindTexture(GL_TEXTURE_2D_ARRAY, depths_);
  glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT32F, pixels, pixels, kLayers, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
               nullptr);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glBindFramebuffer(GL_FRAMEBUFFER, target_);
  glDrawBuffer(GL_NONE);
  glReadBuffer(GL_NONE);
}

void Shadows::fit(const View& view, float aspect) {
  // In steps, since shadows crawl while their scale changes.
  constexpr float kAltitudeStep = 8;
  reach_ = kReach + kReachPerMetreUp * (std::floor(view.altitude / kAltitudeStep) * kAltitudeStep);
  // All that is seen within a distance lies in a cone with a round end, and this share of it gives the ball round that.
  const float to_corner = std::atan(std::tan(glm::radians(view.field_degrees) / 2) * std::hypot(1.F, aspect));
  const float ahead = std::min(std::cos(to_corner), 0.5F);
  constexpr float kShareStep = 0.1;
  const float share = std::ceil(std::max(std::sin(to_corner), 0.7F) / kShareStep) * kShareStep;
  for (int layer = 0; layer < kLayers; ++layer) {
    fit_layer(layer, view.eye, view.forward * ahead * reach_[layer], share * reach_[layer],
              layer == kSkyLayer ? kUp : kToSun);
  }
}

void Shadows::fit_layer(int layer, glm::vec3 eye, glm::vec3 offset, float radius, glm::vec3 to_light) {
  texel_[layer] = 2 * radius / static_cast<float>(pixels_);
  const glm::mat4 turn = look_along(-to_light);
  const glm::dvec3 turned_eye = glm::dmat3(turn) * glm::dvec3(eye);
  // On a grid of whole texels, so that edges stand still as the eye moves.
  const double texel = texel_[layer];
  const glm::vec3 middle = glm::round((turned_eye + glm::dvec3(glm::mat3(turn) * offset)) / texel) * texel - turned_eye;
  to_clip_[layer] = glm::ortho(middle.x - radius, middle.x + radius, middle.y - radius, middle.y + radius,
                               -middle.z - radius - kCasterRange, -middle.z + radius) *
                    turn;
}

const glm::mat4& Shadows::begin_layer(int layer) const {
  glBindFramebuffer(GL_FRAMEBUFFER, target_);
  glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depths_, 0, layer);
  glViewport(0, 0, pixels_, pixels_);
  glClear(GL_DEPTH_BUFFER_BIT);
  return to_clip_[layer];
}

void Shadows::lend_to(const Program& program, int unit) const {
  const glm::mat4 clip_to_texture = glm::scale(glm::translate(glm::mat4(1), glm::vec3(0.5)), glm::vec3(0.5));
  std::array<glm::mat4, kLayers> to_texture = to_clip_;
  for (glm::mat4& matrix : to_texture) matrix = clip_to_texture * matrix;
  program.set("to_shadow", to_texture);
  program.set("shadow_reach", reach_);
  program.set("shadow_texel", texel_);
  program.set("shadow_map", unit);
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D_ARRAY, depths_);
}

}  // namespace bitumen::viewer

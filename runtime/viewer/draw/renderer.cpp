#include "runtime/viewer/draw/renderer.hpp"

#include <algorithm>

#include "runtime/viewer/draw/assets.hpp"

namespace bitumen::viewer {
namespace {

enum TextureUnit : int { kColourUnit, kGlowUnit, kNoiseUnit, kShadowUnit };

constexpr std::string_view kMasked = "#define MASKED\n";
constexpr int kSamples = 4;
constexpr int kFineShadowPixels = 2048;
constexpr int kCoarseShadowPixels = 512;
/// The metres of air that hide two thirds of what is behind them, in the street and for each metre above it.
constexpr float kHazeDistance = 3600;
constexpr float kHazeDistancePerMetreUp = 22;

void bind_texture(TextureUnit unit, GLuint texture) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, texture);
}

Picture spot_picture() {
  constexpr int kSide = 32;
  Picture picture{glm::ivec2(kSide), {}};
  for (int index = 0; index < kSide * kSide; ++index) {
    const glm::vec2 at = (glm::vec2(index % kSide, index / kSide) + 0.5F) / float{kSide};
    picture.pixels.emplace_back(255, 255, 255, 255 * (1 - glm::smoothstep(0.05F, 0.48F, distance(at, kSpotCentre))));
  }
  return picture;
}

}  // namespace

Renderer::Renderer(Quality quality)
    : quality_(quality),
      surface_{assets::kAtmosphereShader, assets::kMeshShader, assets::kSurfaceShader},
      masked_surface_{kMasked, assets::kAtmosphereShader, assets::kMeshShader, assets::kSurfaceShader},
      shadow_{assets::kMeshShader, assets::kShadowShader},
      masked_shadow_{kMasked, assets::kMeshShader, assets::kShadowShader},
      sky_{assets::kAtmosphereShader, assets::kSkyShader},
      shadows_(quality == Quality::High ? kFineShadowPixels : kCoarseShadowPixels),
      white_(make_texture({}, Decoding::Srgb)),
      noise_(make_texture(noise_picture(), Decoding::None)),
      spot_(make_texture(spot_picture(), Decoding::None)) {
  for (const Program* program : {&surface_, &masked_surface_, &sky_}) {
    program->use();
    program->set("to_sun", kToSun);
    program->set("glow_map", kGlowUnit);
    program->set("noise_map", kNoiseUnit);
  }
}

DrawCount Renderer::draw(const Frame& frame, GLuint framebuffer, glm::ivec2 size) {
  count_ = {};
  const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glDisable(GL_BLEND);
  glEnable(GL_POLYGON_OFFSET_FILL);
  bind_texture(kNoiseUnit, noise_);
  draw_shadows(frame, aspect);

  if (!target_ || target_->size() != size) target_.emplace(size, quality_ == Quality::High ? kSamples : 0);
  target_->bind();
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  const glm::mat4 to_clip = frame.view.to_clip(aspect);
  draw_surfaces(frame, to_clip);
  draw_effects(frame, to_clip);
  glDepthMask(GL_TRUE);
  target_->copy_to(framebuffer);
  return count_;
}

void Renderer::draw_shadows(const Frame& frame, float aspect) {
  shadows_.fit(frame.view, aspect);
  glDisable(GL_CULL_FACE);
  glPolygonOffset(1.5, 2);
  for (int layer = 0; layer < Shadows::kLayers; ++layer) {
    const glm::mat4& to_clip = shadows_.begin_layer(layer);
    for (const Program* program : {&shadow_, &masked_shadow_}) {
      program->use();
      program->set("eye", frame.view.eye);
      program->set("to_clip", to_clip);
    }
    const Frustum frustum(to_clip, frame.view.eye);
    find_sightings(frame, frustum);
    draw_layer(frame, frustum, Pass::Shadow, Layer::Opaque);
  }
}

void Renderer::draw_surfaces(const Frame& frame, const glm::mat4& to_clip) {
  for (const Program* program : {&surface_, &masked_surface_}) {
    program->use();
    program->set("eye", frame.view.eye);
    program->set("to_clip", to_clip);
    program->set("far_distance", frame.view.far_distance());
    program->set("haze_distance", kHazeDistance + kHazeDistancePerMetreUp * frame.view.altitude);
    program->set("seconds", frame.seconds);
    shadows_.lend_to(*program, kShadowUnit);
  }
  const Frustum frustum(to_clip, frame.view.eye);
  find_sightings(frame, frustum);
  glPolygonOffset(0, 0);
  draw_layer(frame, frustum, Pass::Surface, Layer::Opaque);
  draw_sky(to_clip);
  glPolygonOffset(-0.5, -4);
  draw_layer(frame, frustum, Pass::Surface, Layer::Decal);
  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  glDepthMask(GL_FALSE);
  draw_layer(frame, frustum, Pass::Surface, Layer::Blended);
  glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
}

void Renderer::draw_sky(const glm::mat4& to_clip) {
  sky_.use();
  sky_.set("clip_to_ray", glm::inverse(to_clip));
  glBindVertexArray(empty_array_);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  ++count_.calls;
}

void Renderer::draw_effects(const Frame& frame, const glm::mat4& to_clip) {
  flat_.begin(to_clip, frame.view.eye);
  bind_texture(kColourUnit, spot_);
  draw_flat(GL_TRIANGLES, frame.veils);
  draw_flat(GL_LINES, frame.lines);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE);
  draw_flat(GL_TRIANGLES, frame.glows);
}

void Renderer::draw_flat(GLenum shape, const std::vector<FlatVertex>& vertices) {
  if (vertices.empty()) return;
  flat_.draw(shape, vertices);
  ++count_.calls;
}

void Renderer::find_sightings(const Frame& frame, const Frustum& frustum) {
  std::vector<Instance> seen(1);  // The first leaves the fixed mesh where it is.
  sightings_.clear();
  const auto consider = [&](const Mesh& mesh, const Instance& instance) {
    if (!frustum.shows(mesh.box().placed(glm::mat4(instance.placement)))) return;
    if (sightings_.empty() || sightings_.back().mesh != &mesh) sightings_.push_back({&mesh, seen.size()});
    ++sightings_.back().count;
    seen.push_back(instance);
  };
  // Each mesh's actors come together, in an order that does not depend on addresses.
  std::vector<std::vector<const Actor*>> troupes;
  std::map<const Mesh*, size_t> troupe_of;
  for (const Actor& actor : frame.actors) {
    const auto [entry, is_new] = troupe_of.emplace(actor.mesh, troupes.size());
    if (is_new) troupes.emplace_back();
    troupes[entry->second].push_back(&actor);
  }
  for (const auto& troupe : troupes) {
    for (const Actor* actor : troupe) consider(*actor->mesh, actor->instance);
  }
  for (const Scenery* scenery : frame.sceneries) {
    for (const Crowd& crowd : scenery->crowds) {
      for (const Crowd::Group& group : crowd.groups) {
        if (!frustum.touches(group.box)) continue;
        for (const Instance& instance : group.instances) consider(crowd.mesh, instance);
      }
    }
  }
  upload(GL_ARRAY_BUFFER, instances_, seen, GL_STREAM_DRAW);
}

void Renderer::draw_layer(const Frame& frame, const Frustum& frustum, Pass pass, Layer layer) {
  for (const Sighting& sighting : sightings_) {
    for (const Mesh::Batch& batch : sighting.mesh->batches()) {
      if (batch.state.layer != layer) continue;
      sighting.mesh->bind(instances_, sighting.first);
      apply(batch.state, pass).set("hubs", sighting.mesh->hubs());
      glDrawElementsInstanced(GL_TRIANGLES, batch.whole.count, GL_UNSIGNED_INT,
                              buffer_offset(batch.whole.first * sizeof(GLuint)), sighting.count);
      ++count_.calls;
      count_.triangles += static_cast<size_t>(batch.whole.count / 3) * sighting.count;
    }
  }
  for (const Scenery* scenery : frame.sceneries) {
    scenery->fixed.bind(instances_, 0);
    for (const Mesh::Batch& batch : scenery->fixed.batches()) {
      if (batch.state.layer == layer) draw_chunks(batch, frustum, pass);
    }
  }
}

void Renderer::draw_chunks(const Mesh::Batch& batch, const Frustum& frustum, Pass pass) {
  std::vector<GLsizei> counts;
  std::vector<const void*> starts;
  for (const Mesh::Run& run : batch.chunks) {
    if (!frustum.touches(run.box)) continue;
    counts.push_back(run.count);
    starts.push_back(buffer_offset(run.first * sizeof(GLuint)));
    count_.triangles += run.count / 3;
  }
  if (counts.empty()) return;
  apply(batch.state, pass);
  glMultiDrawElements(GL_TRIANGLES, counts.data(), GL_UNSIGNED_INT, starts.data(), counts.size());
  ++count_.calls;
}

const Program& Renderer::apply(const DrawState& state, Pass pass) const {
  const bool masked = state.alpha_cutoff > 0;
  const Program& plain_program = pass == Pass::Shadow ? shadow_ : surface_;
  const Program& masked_program = pass == Pass::Shadow ? masked_shadow_ : masked_surface_;
  const Program& program = masked ? masked_program : plain_program;
  program.use();
  if (masked) program.set("alpha_cutoff", state.alpha_cutoff);
  bind_texture(kColourUnit, state.colour_map != 0 ? state.colour_map : white_);
  if (pass == Pass::Shadow) return program;
  bind_texture(kGlowUnit, state.glow_map != 0 ? state.glow_map : white_);
  set_enabled(GL_CULL_FACE, !state.double_sided);
  set_enabled(GL_SAMPLE_ALPHA_TO_COVERAGE, masked);
  return program;
}

}  // namespace bitumen::viewer

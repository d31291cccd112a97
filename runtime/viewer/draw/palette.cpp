#include "runtime/viewer/draw/palette.hpp"

#include <glm/gtc/matrix_inverse.hpp>

namespace bitumen::viewer {
namespace {

Rgba to_bytes(glm::vec4 shares) { return {glm::clamp(shares, 0.F, 1.F) * 255.F + 0.5F}; }

/// The square root spends a byte's steps about as the eye does.
Rgba pack_colour(glm::vec4 linear) { return to_bytes({glm::sqrt(glm::max(glm::vec3(linear), 0.F)), linear.a}); }

Layer layer_of(const Asset::Material& material) {
  if (material.alpha == Asset::Alpha::Blend) return Layer::Blended;
  return material.surface == Surface::Paint ? Layer::Decal : Layer::Opaque;
}

}  // namespace

Palette::Palette(const std::vector<Asset::Material>& materials, const Images& images, const std::string& file,
                 TextureShelf* shelf) {
  TextureShelf own;
  const auto texture_of = [&](std::optional<size_t> image) -> GLuint {
    if (!image || images[*image].empty()) return 0;
    std::shared_ptr<const Texture>& texture = (shelf == nullptr ? own : *shelf)[images[*image]];
    if (!texture)
      texture = std::make_shared<Texture>(make_texture(decode_picture(images[*image], file), Decoding::Srgb));
    return *textures_.emplace_back(texture);
  };
  for (const Asset::Material& material : materials) {
    swatches_.push_back({.state = {.layer = layer_of(material),
                                   .alpha_cutoff = material.alpha == Asset::Alpha::Mask ? material.alpha_cutoff : 0,
                                   .double_sided = material.double_sided,
                                   .colour_map = texture_of(material.colour_image),
                                   .glow_map = texture_of(material.emissive_image)},
                         .colour = material.colour,
                         .finish = to_bytes({material.roughness, material.metallic, 0, 0}),
                         .glow = pack_colour({material.emissive / kBrightestGlow, 0}),
                         .uv_transform = material.uv_transform});
    if (material.surface == Surface::Water) set_shading(swatches_.size() - 1, Shading::Water);
  }
}

void Palette::set_shading(size_t material, Shading shading) {
  swatches_[material].finish.z = static_cast<std::uint8_t>(shading);
}

void Palette::add(MeshDraft& draft, const Asset::Part& part, const glm::dmat4& placement, size_t chunk) const {
  if (part.indices.empty()) return;
  const Swatch& swatch = swatches_[part.material];
  MeshDraft::Chunk& target = draft.chunks[swatch.state][chunk];
  const auto first = static_cast<std::uint32_t>(draft.vertices.size());
  const glm::mat3 turn(glm::inverseTranspose(glm::dmat3(placement)));
  const Rgba plain_colour = pack_colour(swatch.colour);
  for (size_t i = 0; i < part.vertices.size(); ++i) {
    const Vertex& vertex = part.vertices[i];
    draft.vertices.push_back({placement * glm::dvec4(vertex.position, 1), pack_normal(turn * vertex.normal),
                              swatch.uv_transform * glm::vec3(vertex.uv, 1),
                              part.colours.empty() ? plain_colour : pack_colour(swatch.colour * part.colours[i]),
                              swatch.finish, swatch.glow});
    target.box.add(draft.vertices.back().position);
  }
  const bool mirrored = glm::determinant(placement) < 0;
  for (size_t i = 0; i < part.indices.size(); ++i) {
    target.indices.push_back(first + part.indices[mirrored ? part.indices.size() - 1 - i : i]);
  }
}

}  // namespace bitumen::viewer

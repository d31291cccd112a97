#pragma once

#include <memory>
#include <string>

#include "formats/asset.hpp"
#include "runtime/viewer/draw/mesh.hpp"

namespace bitumen::viewer {

/// Pictures on the graphics card by the bytes of their files, so that the sectors of a level share theirs.
using TextureShelf = std::map<std::vector<unsigned char>, std::shared_ptr<const Texture>>;

/// The materials of one GLB, with their pictures on the graphics card. It must outlive the meshes that it drafts.
class Palette {
 public:
  using Images = std::vector<std::vector<unsigned char>>;

  /// Throws a `DataError` that names `file` if a picture is broken.
  Palette(const std::vector<Asset::Material>& materials, const Images& images, const std::string& file,
          TextureShelf* shelf = nullptr);

  void set_shading(size_t material, Shading shading);
  /// Adds a part to a draft's chunk. Its vertices keep their order.
  void add(MeshDraft& draft, const Asset::Part& part, const glm::dmat4& placement = glm::dmat4(1),
           size_t chunk = 0) const;

 private:
  struct Swatch {
    DrawState state;
    glm::vec4 colour;
    Rgba finish;
    Rgba glow;
    glm::mat3x2 uv_transform;
  };

  std::vector<std::shared_ptr<const Texture>> textures_;
  std::vector<Swatch> swatches_;
};

}  // namespace bitumen::viewer

#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "formats/marker.hpp"
#include "formats/material_look.hpp"
#include "formats/mesh.hpp"

namespace bitumen {

/// All that goes into one GLB.
struct Scene {
  std::string copyright;
  std::vector<MaterialLook> materials;  ///< by `Primitive::material`; only those in use are written
  std::vector<Chunk> chunks;            ///< those with no triangles are left out
  std::vector<Marker> markers;
  std::vector<Crowd> crowds;
  std::string name = "level";
  std::vector<Texture> textures;  ///< only those in use are written
};

/// Calls `job` with each index below `count`, perhaps on several threads.
using Loop = std::function<void(size_t count, const std::function<void(size_t)>& job)>;
void one_by_one(size_t count, const std::function<void(size_t)>& job);

/// Writes a few primitives at a time, with no copy of the whole buffer. Throws `DataError` past the format's 4 GiB.
void write_glb(const Scene& scene, const std::filesystem::path& path, const Loop& loop = one_by_one);

}  // namespace bitumen

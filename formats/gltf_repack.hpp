#pragma once

#include <filesystem>
#include <glm/mat4x4.hpp>
#include <string>

namespace bitumen {

/// A `.gltf` or `.glb` file, with the buffers and images that it refers to, as the bytes of one self-contained GLB.
/// Its default scene hangs from a new node that has `placement`. Throws `DataError` if any part cannot be read.
std::string repack_gltf(const std::filesystem::path& path, const glm::dmat4& placement);

}  // namespace bitumen

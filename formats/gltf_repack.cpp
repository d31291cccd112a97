#include "formats/gltf_repack.hpp"

#include <fmt/core.h>
#include <tiny_gltf.h>

#include <glm/gtc/type_ptr.hpp>
#include <sstream>
#include <utility>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/glb_document.hpp"

namespace bitumen {
namespace {

using Bytes = std::vector<unsigned char>;

constexpr size_t kMostGltfBytes = size_t{1} << 30U;
constexpr unsigned char kJpegStart = 0xFF;

[[noreturn]] void reject(const std::filesystem::path& path, std::string_view problem) {
  throw DataError(fmt::format("{}: not a whole glTF model: {}", path.string(), problem));
}

tinygltf::Model load(const std::filesystem::path& path) {
  const std::string text = read_file(path, kMostGltfBytes);
  const auto keep_encoded = [](tinygltf::Image* image, int, std::string*, std::string*, int, int,
                               const unsigned char* data, int size, void*) {
    image->image.assign(data, data + size);
    return true;
  };
  tinygltf::TinyGLTF loader;
  loader.SetImageLoader(keep_encoded, nullptr);
  tinygltf::Model model;
  std::string error;
  std::string warning;
  const std::string folder = absolute(path).parent_path();
  const bool loaded =
      text.starts_with("glTF")
          ? loader.LoadBinaryFromMemory(&model, &error, &warning, reinterpret_cast<const unsigned char*>(text.data()),
                                        text.size(), folder)
          : loader.LoadASCIIFromString(&model, &error, &warning, text.data(), text.size(), folder);
  if (!loaded) reject(path, error.substr(0, error.find('\n')));
  return model;
}

/// Returns where `more` starts.
size_t append(Bytes& bytes, const Bytes& more) {
  const size_t start = aligned(bytes.size());
  bytes.resize(start);
  bytes.insert(bytes.end(), more.begin(), more.end());
  return start;
}

void gather_into_one_buffer(tinygltf::Model& model, const std::filesystem::path& path) {
  tinygltf::Buffer whole;
  std::vector<size_t> starts;
  starts.reserve(model.buffers.size());
  for (const tinygltf::Buffer& buffer : model.buffers) starts.push_back(append(whole.data, buffer.data));
  for (tinygltf::BufferView& view : model.bufferViews) {
    if (view.buffer < 0 || std::cmp_greater_equal(view.buffer, starts.size())) reject(path, "a buffer is missing");
    view.byteOffset += starts[std::exchange(view.buffer, 0)];
  }
  for (tinygltf::Image& image : model.images) {
    if (image.bufferView >= 0) continue;
    if (image.image.empty()) reject(path, fmt::format("cannot read its image {}", image.uri));
    if (image.mimeType.empty()) image.mimeType = image.image.front() == kJpegStart ? "image/jpeg" : "image/png";
    image.uri.clear();
    image.bufferView = static_cast<int>(model.bufferViews.size());
    tinygltf::BufferView& view = model.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = append(whole.data, image.image);
    view.byteLength = image.image.size();
  }
  if (whole.data.empty()) reject(path, "it has no geometry");
  model.buffers = {std::move(whole)};
}

void hang_from_new_root(tinygltf::Model& model, const glm::dmat4& placement, const std::filesystem::path& path) {
  const size_t chosen = std::max(model.defaultScene, 0);
  if (chosen >= model.scenes.size()) reject(path, "it has no scene");
  tinygltf::Scene scene = model.scenes[chosen];
  tinygltf::Node root;
  root.name = "placement";
  root.children = std::exchange(scene.nodes, {static_cast<int>(model.nodes.size())});
  if (placement != glm::dmat4(1)) root.matrix.assign(glm::value_ptr(placement), glm::value_ptr(placement) + 16);
  // The library would write a node with no members as null.
  for (tinygltf::Node& node : model.nodes) {
    if (node.name.empty()) node.name = "node";
  }
  model.nodes.push_back(std::move(root));
  model.scenes = {std::move(scene)};
  model.defaultScene = 0;
}

}  // namespace

std::string repack_gltf(const std::filesystem::path& path, const glm::dmat4& placement) {
  tinygltf::Model model = load(path);
  gather_into_one_buffer(model, path);
  hang_from_new_root(model, placement, path);
  tinygltf::TinyGLTF writer;
  writer.SetImageWriter(nullptr, nullptr);
  std::ostringstream bytes;
  if (!writer.WriteGltfSceneToStream(&model, bytes, false, true)) reject(path, "it cannot be written again");
  return std::move(bytes).str();
}

}  // namespace bitumen

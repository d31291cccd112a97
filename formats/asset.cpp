#include "formats/asset.hpp"

#include <fmt/core.h>
#include <tiny_gltf.h>

#include <algorithm>
#include <cstring>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <limits>
#include <numeric>
#include <utility>

#include "formats/error.hpp"
#include "formats/file.hpp"

namespace bitumen {
namespace {

/// A fault of the file, which `read_asset` then names.
struct Malformed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

tinygltf::Model parse(const std::string& bytes, AssetDetail detail) {
  tinygltf::TinyGLTF loader;
  const auto keep_encoded = [](tinygltf::Image* image, int, std::string*, std::string*, int, int,
                               const unsigned char* data, int size, void* wanted) {
    if (*static_cast<AssetDetail*>(wanted) == AssetDetail::Look) image->image.assign(data, data + size);
    return true;
  };
  loader.SetImageLoader(keep_encoded, &detail);
  loader.SetFsCallbacks({.FileExists = [](const std::string&, void*) { return false; },
                         .ExpandFilePath = tinygltf::ExpandFilePath,
                         .ReadWholeFile = tinygltf::ReadWholeFile});
  tinygltf::Model file;
  std::string error;
  std::string warning;
  if (!loader.LoadBinaryFromMemory(&file, &error, &warning, reinterpret_cast<const unsigned char*>(bytes.data()),
                                   bytes.size())) {
    throw Malformed(error.substr(0, error.find('\n')));
  }
  return file;
}

template <class Item>
const Item& item(const std::vector<Item>& list, int index, std::string_view what) {
  if (index < 0 || std::cmp_greater_equal(index, list.size())) throw Malformed(fmt::format("no {} {}", what, index));
  return list[index];
}

/// The elements of an accessor, each `Stored` in the file.
template <class Stored, class Value = Stored>
std::vector<Value> elements(const tinygltf::Model& file, const tinygltf::Accessor& accessor) {
  if (accessor.sparse.isSparse) throw Malformed("sparse accessors are not supported");
  const tinygltf::BufferView& view = item(file.bufferViews, accessor.bufferView, "buffer view");
  const std::vector<unsigned char>& data = item(file.buffers, view.buffer, "buffer").data;
  const size_t stride = view.byteStride > 0 ? view.byteStride : sizeof(Stored);
  const size_t start = view.byteOffset + accessor.byteOffset;
  if (std::max({view.byteOffset, accessor.byteOffset, accessor.count}) > data.size() || accessor.count == 0 ||
      start + (accessor.count - 1) * stride + sizeof(Stored) > data.size()) {
    throw Malformed("an accessor runs past its buffer");
  }
  std::vector<Value> values(accessor.count);
  for (size_t i = 0; i < values.size(); ++i) {
    Stored stored;
    std::memcpy(&stored, &data[start + i * stride], sizeof(Stored));
    values[i] = stored;
  }
  return values;
}

glm::dvec3 within_reach(glm::dvec3 point) {
  if (!glm::all(glm::lessThan(glm::abs(point), glm::dvec3(kFarthestPoint)))) {
    throw Malformed(fmt::format("a point is not within {} m of the origin", kFarthestPoint));
  }
  return point;
}

std::vector<glm::vec3> positions(const tinygltf::Model& file, int index) {
  const tinygltf::Accessor& accessor = item(file.accessors, index, "accessor");
  if (accessor.type != TINYGLTF_TYPE_VEC3 || accessor.componentType != TINYGLTF_COMPONENT_TYPE_FLOAT) {
    throw Malformed("positions are not three floats");
  }
  return elements<glm::vec3>(file, accessor);
}

template <int kSize, class Stored>
std::vector<glm::vec<kSize, float>> fractions(const tinygltf::Model& file, const tinygltf::Accessor& accessor) {
  auto values = elements<glm::vec<kSize, Stored>, glm::vec<kSize, float>>(file, accessor);
  for (auto& value : values) value /= static_cast<float>(std::numeric_limits<Stored>::max());
  return values;
}

/// An attribute of `kSize` floats or fractions for each vertex, or nothing if the primitive has none such.
template <int kSize>
std::vector<glm::vec<kSize, float>> attribute(const tinygltf::Model& file, const tinygltf::Primitive& primitive,
                                              const std::string& name, size_t vertices) {
  if (!primitive.attributes.contains(name)) return {};
  const tinygltf::Accessor& accessor = item(file.accessors, primitive.attributes.at(name), "accessor");
  if (accessor.count != vertices || accessor.type != kSize) return {};
  switch (accessor.componentType) {
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
      return elements<glm::vec<kSize, float>>(file, accessor);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
      return fractions<kSize, std::uint8_t>(file, accessor);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
      return fractions<kSize, std::uint16_t>(file, accessor);
    default:
      return {};
  }
}

std::vector<std::uint32_t> indices(const tinygltf::Model& file, int index, size_t vertices) {
  if (index < 0) {
    std::vector<std::uint32_t> each(vertices);
    std::iota(each.begin(), each.end(), 0);
    return each;
  }
  const tinygltf::Accessor& accessor = item(file.accessors, index, "accessor");
  switch (accessor.componentType) {
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
      return elements<std::uint8_t, std::uint32_t>(file, accessor);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
      return elements<std::uint16_t, std::uint32_t>(file, accessor);
    default:
      return elements<std::uint32_t>(file, accessor);
  }
}

glm::dmat4 local_matrix(const tinygltf::Node& node) {
  if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
  glm::dmat4 matrix(1);
  if (node.translation.size() == 3) matrix = glm::translate(matrix, glm::make_vec3(node.translation.data()));
  if (const std::vector<double>& q = node.rotation; q.size() == 4) {
    matrix *= glm::mat4_cast(glm::dquat(q[3], q[0], q[1], q[2]));
  }
  if (node.scale.size() == 3) matrix = glm::scale(matrix, glm::make_vec3(node.scale.data()));
  return matrix;
}

tinygltf::Value extra(const tinygltf::Value& extras, const std::string& key) {
  return extras.Has(key) ? extras.Get(key) : tinygltf::Value();
}

Marker marker_of(const tinygltf::Node& node, const glm::dmat4& world) {
  Marker marker{.name = node.name, .position = within_reach(world[3]), .forward = -world[2]};
  const tinygltf::Value heights = extra(node.extras, "heights");
  for (size_t i = 0; i < heights.ArrayLen(); ++i) {
    marker.heights.push_back(heights.Get(static_cast<int>(i)).GetNumberAsDouble());
  }
  const tinygltf::Value jump = extra(node.extras, "jump");
  marker.jump = jump.IsBool() ? jump.Get<bool>() : jump.IsNumber() && jump.GetNumberAsDouble() != 0;
  return marker;
}

Collision collision_of(std::string_view name) {
  if (name.ends_with("-colonly") || name.ends_with("-convcolonly")) return Collision::SolidUnseen;
  return name.ends_with("-col") || name.ends_with("-convcol") ? Collision::Solid : Collision::None;
}

std::optional<size_t> image_of(const tinygltf::Model& file, int texture) {
  if (texture < 0) return std::nullopt;
  const int source = item(file.textures, texture, "texture").source;
  if (source < 0 || item(file.images, source, "image").image.empty()) return std::nullopt;
  return source;
}

glm::mat3x2 uv_transform_of(const tinygltf::TextureInfo& texture) {
  const auto transform = texture.extensions.find("KHR_texture_transform");
  if (transform == texture.extensions.end()) return glm::mat3x2(1);
  const auto pair = [&](const char* key, glm::vec2 usual) {
    const tinygltf::Value value = extra(transform->second, key);
    return value.ArrayLen() == 2 ? glm::vec2(value.Get(0).GetNumberAsDouble(), value.Get(1).GetNumberAsDouble())
                                 : usual;
  };
  const glm::vec2 scale = pair("scale", {1, 1});
  const double angle = extra(transform->second, "rotation").GetNumberAsDouble();
  return {scale.x * glm::vec2(std::cos(angle), -std::sin(angle)), scale.y * glm::vec2(std::sin(angle), std::cos(angle)),
          pair("offset", {0, 0})};
}

Asset::Material material_of(const tinygltf::Model& file, const tinygltf::Material& source) {
  const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
  const tinygltf::Value surface = extra(source.extras, "surface");
  Asset::Material material{.name = source.name,
                           .has_surface = surface.IsString(),
                           .roughness = static_cast<float>(pbr.roughnessFactor),
                           .metallic = static_cast<float>(pbr.metallicFactor),
                           .alpha_cutoff = static_cast<float>(source.alphaCutoff),
                           .double_sided = source.doubleSided,
                           .colour_image = image_of(file, pbr.baseColorTexture.index),
                           .emissive_image = image_of(file, source.emissiveTexture.index),
                           .roughness_image = image_of(file, pbr.metallicRoughnessTexture.index),
                           .uv_transform = uv_transform_of(pbr.baseColorTexture)};
  const auto* known = std::ranges::find(kSurfaceNames, surface.Get<std::string>());
  if (known != kSurfaceNames.end()) material.surface = static_cast<Surface>(known - kSurfaceNames.begin());
  if (pbr.baseColorFactor.size() == 4) material.colour = glm::make_vec4(pbr.baseColorFactor.data());
  if (source.emissiveFactor.size() == 3) material.emissive = glm::make_vec3(source.emissiveFactor.data());
  if (source.alphaMode == "MASK") material.alpha = Asset::Alpha::Mask;
  if (source.alphaMode == "BLEND") material.alpha = Asset::Alpha::Blend;
  return material;
}

void work_out_normals(Asset::Part& part) {
  for (size_t i = 0; i < part.indices.size(); i += 3) {
    const auto corner = [&](size_t k) -> Vertex& { return part.vertices[part.indices[i + k]]; };
    const glm::vec3 area = cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
    for (size_t k = 0; k < 3; ++k) corner(k).normal += area;
  }
  for (Vertex& vertex : part.vertices) {
    vertex.normal = length(vertex.normal) > 0 ? normalize(vertex.normal) : glm::vec3(0, 1, 0);
  }
}

void add_look(const tinygltf::Model& file, const tinygltf::Primitive& primitive, Asset::Part& part) {
  const size_t count = part.vertices.size();
  const std::vector<glm::vec3> normals = attribute<3>(file, primitive, "NORMAL", count);
  for (size_t i = 0; i < normals.size(); ++i) part.vertices[i].normal = normals[i];
  if (normals.empty()) work_out_normals(part);
  const std::vector<glm::vec2> uvs = attribute<2>(file, primitive, "TEXCOORD_0", count);
  for (size_t i = 0; i < uvs.size(); ++i) part.vertices[i].uv = uvs[i];
  part.colours = attribute<4>(file, primitive, "COLOR_0", count);
  for (const glm::vec3 colour : attribute<3>(file, primitive, "COLOR_0", count)) part.colours.emplace_back(colour, 1);
}

Asset::Mesh mesh_of(const tinygltf::Model& file, const tinygltf::Mesh& source, AssetDetail detail) {
  Asset::Mesh mesh;
  for (const tinygltf::Primitive& primitive : source.primitives) {
    if (primitive.mode > TINYGLTF_MODE_TRIANGLES) throw Malformed("triangle strips and fans are not supported");
    if (primitive.mode == TINYGLTF_MODE_POINTS || !primitive.attributes.contains("POSITION")) continue;
    const std::vector<glm::vec3> points = positions(file, primitive.attributes.at("POSITION"));
    std::vector<std::uint32_t> order = indices(file, primitive.indices, points.size());
    if (std::ranges::max(order) >= points.size()) throw Malformed("an index is past the last vertex");
    if (primitive.mode != TINYGLTF_MODE_TRIANGLES) {
      for (const std::uint32_t index : order) {
        if (mesh.line.empty() || mesh.line.back() != points[index]) mesh.line.push_back(points[index]);
      }
      continue;
    }
    if (mesh.parts.empty()) mesh.low = mesh.high = points.front();
    Asset::Part& part = mesh.parts.emplace_back();
    if (primitive.material >= 0) item(file.materials, primitive.material, "material");
    part.material = primitive.material >= 0 ? primitive.material : file.materials.size();
    order.resize(order.size() / 3 * 3);
    part.indices = std::move(order);
    part.vertices.reserve(points.size());
    for (const glm::vec3 point : points) {
      part.vertices.push_back({point, glm::vec3(0), glm::vec2(0)});
      mesh.low = glm::min(mesh.low, point);
      mesh.high = glm::max(mesh.high, point);
    }
    if (detail == AssetDetail::Look) add_look(file, primitive, part);
  }
  return mesh;
}

void check_reach(const Asset::Mesh& mesh, const glm::dmat4& world) {
  for (const Asset::Part& part : mesh.parts) {
    for (const Vertex& vertex : part.vertices) within_reach(world * glm::dvec4(vertex.position, 1));
  }
  for (const glm::vec3 point : mesh.line) within_reach(world * glm::dvec4(point, 1));
}

void add_scene(const tinygltf::Model& file, Asset& asset) {
  struct Visit {
    int node;
    std::optional<size_t> parent;
  };
  std::vector<Visit> queue;
  for (const int root : item(file.scenes, std::max(file.defaultScene, 0), "scene").nodes) queue.push_back({root});
  for (size_t next = 0; next < queue.size(); ++next) {
    if (queue.size() > file.nodes.size()) throw Malformed("a node is in the scene twice");
    const Visit visit = queue[next];
    const tinygltf::Node& source = item(file.nodes, visit.node, "node");
    const glm::dmat4 world = (visit.parent ? asset.nodes[*visit.parent].world : glm::dmat4(1)) * local_matrix(source);
    if (visit.parent) asset.nodes[*visit.parent].children.push_back(next);
    for (const int child : source.children) queue.push_back({child, next});
    asset.nodes.push_back({marker_of(source, world), world, std::nullopt, collision_of(source.name), visit.parent});
    if (source.mesh < 0) continue;
    check_reach(item(asset.meshes, source.mesh, "mesh"), world);
    asset.nodes.back().mesh = source.mesh;
    asset.nodes.back().cells = extra(source.extras, "cells").Get<std::string>();
  }
}

}  // namespace

Asset read_asset(const std::filesystem::path& path, AssetDetail detail) try {
  tinygltf::Model file = parse(read_file(path, UINT32_MAX), detail);
  Asset asset{.required_extensions = file.extensionsRequired};
  for (const tinygltf::Material& material : file.materials) asset.materials.push_back(material_of(file, material));
  asset.materials.emplace_back();
  for (const tinygltf::Mesh& mesh : file.meshes) asset.meshes.push_back(mesh_of(file, mesh, detail));
  for (tinygltf::Image& image : file.images) asset.images.push_back(std::move(image.image));
  add_scene(file, asset);
  return asset;
} catch (const Malformed& error) {
  throw DataError(fmt::format("{}: not a whole, self-contained GLB: {}", path.string(), error.what()));
}

}  // namespace bitumen

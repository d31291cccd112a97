#include "formats/glb_reader.hpp"

#include <fmt/core.h>
#include <tiny_gltf.h>

#include <algorithm>
#include <cstring>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <numeric>
#include <utility>

#include "formats/error.hpp"
#include "formats/file.hpp"

namespace bitumen {
namespace {

/// A fault of the file, which `read_glb` then names.
struct Malformed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

tinygltf::Model parse(const std::string& bytes) {
  tinygltf::TinyGLTF loader;
  loader.SetImageLoader([](auto...) { return true; }, nullptr);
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

std::vector<glm::vec3> positions(const tinygltf::Model& file, int index, const glm::dmat4& world) {
  const tinygltf::Accessor& accessor = item(file.accessors, index, "accessor");
  if (accessor.type != TINYGLTF_TYPE_VEC3 || accessor.componentType != TINYGLTF_COMPONENT_TYPE_FLOAT) {
    throw Malformed("positions are not three floats");
  }
  std::vector<glm::vec3> points = elements<glm::vec3>(file, accessor);
  for (glm::vec3& point : points) point = within_reach(world * glm::dvec4(point, 1));
  return points;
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

Model::Part part_of(const tinygltf::Model& file, const std::string& node, int material_index) {
  constexpr std::array<std::string_view, 4> kSolidSuffixes = {"-col", "-colonly", "-convcol", "-convcolonly"};
  Model::Part part{.node = node};
  part.solid = std::ranges::any_of(kSolidSuffixes, [&](std::string_view suffix) { return node.ends_with(suffix); });
  if (material_index < 0) return part;
  const tinygltf::Material& material = item(file.materials, material_index, "material");
  part.material = material.name;
  const tinygltf::Value surface = extra(material.extras, "surface");
  part.has_surface = surface.IsString();
  const auto* known = std::ranges::find(kSurfaceNames, surface.Get<std::string>());
  if (known != kSurfaceNames.end()) part.surface = static_cast<Surface>(known - kSurfaceNames.begin());
  return part;
}

void add_mesh(const tinygltf::Model& file, const tinygltf::Node& node, const glm::dmat4& world, Model& model) {
  const bool mirrored = glm::determinant(world) < 0;
  for (const tinygltf::Primitive& primitive : item(file.meshes, node.mesh, "mesh").primitives) {
    if (primitive.mode > TINYGLTF_MODE_TRIANGLES) throw Malformed("triangle strips and fans are not supported");
    if (primitive.mode != TINYGLTF_MODE_TRIANGLES || !primitive.attributes.contains("POSITION")) continue;
    const std::vector<glm::vec3> points = positions(file, primitive.attributes.at("POSITION"), world);
    const std::vector<std::uint32_t> order = indices(file, primitive.indices, points.size());
    if (std::ranges::max(order) >= points.size()) throw Malformed("an index is past the last vertex");
    const auto part = static_cast<std::uint32_t>(model.parts.size());
    model.parts.push_back(part_of(file, node.name, primitive.material));
    for (size_t i = 0; i + 2 < order.size(); i += 3) {
      Model::Face face{{points[order[i]], points[order[i + 1]], points[order[i + 2]]}, part};
      if (mirrored) std::swap(face.corners[1], face.corners[2]);
      model.faces.push_back(face);
    }
  }
}

void add_scene(const tinygltf::Model& file, Model& model) {
  struct Visit {
    int node;
    glm::dmat4 parent_world;
    std::optional<size_t> parent;
  };
  std::vector<Visit> queue;
  for (const int root : item(file.scenes, std::max(file.defaultScene, 0), "scene").nodes) {
    queue.push_back({root, glm::dmat4(1)});
  }
  for (size_t next = 0; next < queue.size(); ++next) {
    if (queue.size() > file.nodes.size()) throw Malformed("a node is in the scene twice");
    const Visit visit = queue[next];
    const tinygltf::Node& node = item(file.nodes, visit.node, "node");
    const glm::dmat4 world = visit.parent_world * local_matrix(node);
    if (visit.parent) model.nodes[*visit.parent].children.push_back(model.nodes.size());
    for (const int child : node.children) queue.push_back({child, world, model.nodes.size()});
    model.nodes.push_back({marker_of(node, world), node.mesh >= 0});
    if (node.mesh >= 0) add_mesh(file, node, world, model);
  }
}

}  // namespace

void read_glb(const std::filesystem::path& path, Model& model) {
  // About what a welded triangle takes in a file, so that the list of faces seldom has to move.
  constexpr size_t kBytesPerFace = 24;
  try {
    const tinygltf::Model file = parse(read_file(path, UINT32_MAX));
    if (model.faces.empty() && !file.buffers.empty()) model.faces.reserve(file.buffers[0].data.size() / kBytesPerFace);
    add_scene(file, model);
    std::ranges::copy(file.extensionsRequired, std::back_inserter(model.required_extensions));
  } catch (const Malformed& error) {
    throw DataError(fmt::format("{}: not a whole, self-contained GLB: {}", path.string(), error.what()));
  }
}

}  // namespace bitumen

#include "formats/glb_document.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/ext/quaternion_double.hpp>
#include <glm/ext/quaternion_trigonometric.hpp>
#include <span>
#include <utility>

#include "formats/credit.hpp"
#include "formats/json_text.hpp"

namespace bitumen {
namespace {

constexpr int kUnsignedByte = 5121;
constexpr int kUnsignedShort = 5123;
constexpr int kUnsignedInt = 5125;
constexpr int kFloat = 5126;
constexpr int kVertexBuffer = 34962;
constexpr int kIndexBuffer = 34963;
constexpr int kLinear = 9729;
constexpr int kLinearMipmaps = 9987;

size_t bytes_of_indices(const Primitive& primitive) {
  return aligned(primitive.indices.size() * (has_short_indices(primitive) ? 2 : 4));
}

/// Short to print, and never minus zero.
double rounded(double value, double steps_per_unit) {
  return std::round(value * steps_per_unit) / steps_per_unit + 0.0;
}
double to_millimetre(double metres) { return rounded(metres, 1e3); }
double to_millionth(double value) { return rounded(value, 1e6); }

std::string_view suffix_of(Collision collision) {
  if (collision == Collision::None) return "";
  return collision == Collision::Solid ? "-col" : "-colonly";
}

/// The turn, with no roll, that points -Z along `forward`.
glm::dquat facing(glm::dvec3 forward) {
  const double yaw = std::atan2(0.0 - forward.x, 0.0 - forward.z);
  const double pitch = std::atan2(forward.y, std::hypot(forward.x, forward.z));
  return glm::angleAxis(yaw, glm::dvec3(0, 1, 0)) * glm::angleAxis(pitch, glm::dvec3(1, 0, 0));
}

/// The members that give the box round a primitive's positions.
std::string range_of(const Primitive& primitive) {
  glm::vec3 low(INFINITY);
  glm::vec3 high(-INFINITY);
  for (const Vertex& vertex : primitive.vertices) {
    low = glm::min(low, vertex.position);
    high = glm::max(high, vertex.position);
  }
  return fmt::format(FMT_COMPILE(R"(,"min":[{},{},{}],"max":[{},{},{}])"), low.x, low.y, low.z, high.x, high.y, high.z);
}

/// How much of the accessors and of each buffer view the primitives so far have taken.
struct Cursor {
  size_t accessors = 0;
  size_t vertex_bytes = 0;
  size_t index_bytes = 0;
  size_t tint_bytes = 0;

  void pass(const Primitive& primitive) {
    accessors += primitive.tints.empty() ? 4 : 5;
    vertex_bytes += primitive.vertices.size() * sizeof(Vertex);
    index_bytes += bytes_of_indices(primitive);
    tint_bytes += primitive.tints.size() * sizeof(Tint);
  }
};

/// Adds positions, normals, texture coordinates, indices and any tints.
void add_accessors(const Primitive& primitive, const Cursor& at, JsonList& accessors) {
  const auto add = [&](int view, size_t offset, int component, size_t count, std::string_view type,
                       std::string_view members) {
    accessors.add(FMT_COMPILE(R"({{"bufferView":{},"byteOffset":{},"componentType":{},"count":{},"type":"{}"{}}})"),
                  view, offset, component, count, type, members);
  };
  const size_t count = primitive.vertices.size();
  add(0, at.vertex_bytes + offsetof(Vertex, position), kFloat, count, "VEC3", range_of(primitive));
  add(0, at.vertex_bytes + offsetof(Vertex, normal), kFloat, count, "VEC3", "");
  add(0, at.vertex_bytes + offsetof(Vertex, uv), kFloat, count, "VEC2", "");
  add(1, at.index_bytes, has_short_indices(primitive) ? kUnsignedShort : kUnsignedInt, primitive.indices.size(),
      "SCALAR", "");
  if (!primitive.tints.empty()) add(2, at.tint_bytes, kUnsignedByte, count, "VEC4", R"(,"normalized":true)");
}

/// A chunk or a crowd's model that has triangles. Once its place is known, any thread can write its text.
struct Mesh {
  const Chunk* chunk = nullptr;
  const Crowd* crowd = nullptr;
  Cursor start;
  JsonList accessors, mesh, nodes;
};

JsonList node_of(const Chunk& chunk, size_t mesh) {
  const std::string name = json_string(chunk.name + std::string(suffix_of(chunk.collision)));
  const glm::vec3 at = chunk.origin;
  const std::string place = at == glm::vec3(0) ? "" : fmt::format(R"(,"translation":[{},{},{}])", at.x, at.y, at.z);
  const std::string extras =
      chunk.cells.empty() ? "" : fmt::format(R"(,"extras":{{"cells":{}}})", json_string(chunk.cells));
  JsonList node;
  node.add(FMT_COMPILE(R"({{"name":{},"mesh":{}{}{}}})"), name, mesh, place, extras);
  return node;
}

/// A node for each copy.
JsonList nodes_of(const Crowd& crowd, size_t mesh) {
  const std::string name = json_string(crowd.model.name);
  const std::string_view open_name = std::string_view(name).substr(0, name.size() - 1);
  JsonList nodes;
  for (const auto& [at, yaw, scale] : crowd.copies) {
    nodes.add(FMT_COMPILE(R"({{"name":{}_{}","mesh":{},"translation":[{},{},{}],)"
                          R"("rotation":[0,{},0,{}],"scale":[{},{},{}]}})"),
              open_name, nodes.size(), mesh, to_millimetre(at.x), to_millimetre(at.y), to_millimetre(at.z),
              to_millionth(std::sin(yaw / 2)), to_millionth(std::cos(yaw / 2)), to_millimetre(scale.x),
              to_millimetre(scale.y), to_millimetre(scale.z));
  }
  return nodes;
}

class Document {
 public:
  Document(const Scene& scene, const Loop& loop) : scene_(scene), material_slots_(scene.materials.size(), kUnused) {
    std::vector<Mesh> meshes;
    for (const Chunk& chunk : scene.chunks) place(chunk, nullptr, meshes);
    for (const Crowd& crowd : scene.crowds) place(crowd.model, &crowd, meshes);
    loop(meshes.size(), [&](size_t i) { describe(meshes[i], i); });
    for (Mesh& mesh : meshes) {
      const size_t first = nodes_.size();
      nodes_.add_all(std::move(mesh.nodes));
      roots_.add(FMT_COMPILE("{}"), mesh.crowd != nullptr ? add_parent(mesh.chunk->name, first) : first);
      accessors_.add_all(std::move(mesh.accessors));
      meshes_.add_all(std::move(mesh.mesh));
    }
    for (const Marker& marker : scene.markers) roots_.add(FMT_COMPILE("{}"), add_marker(marker));
  }

  [[nodiscard]] std::vector<GlbPiece> pieces() const {
    using Kind = GlbPiece::Kind;
    std::vector<GlbPiece> pieces;
    pieces.reserve(3 * primitives_.size() + textures_.size());
    for (const Primitive* primitive : primitives_) {
      pieces.push_back({Kind::Vertices,
                        primitive->vertices.size() * sizeof(Vertex),
                        {},
                        primitive,
                        texture_of(primitive->material)});
    }
    for (const Primitive* primitive : primitives_)
      pieces.push_back({Kind::Indices, bytes_of_indices(*primitive), {}, primitive});
    for (const Primitive* primitive : primitives_) {
      if (!primitive->tints.empty())
        pieces.push_back({Kind::Tints, primitive->tints.size() * sizeof(Tint), {}, primitive});
    }
    for (const Texture* texture : textures_)
      pieces.push_back({Kind::Bytes, aligned(texture->file.size()), texture->file});
    return pieces;
  }

  TextParts take_json() {
    TextParts text{fmt::format(R"({{"asset":{{"version":"2.0","generator":{},"copyright":{}}},)"
                               R"("scene":0,"scenes":[{{"name":{}{}}}])",
                               json_string(kGenerator), json_string(scene_.copyright), json_string(scene_.name),
                               roots_.member("nodes")),
                   buffer_members()};
    materials_.move_member_to(text, "materials");
    meshes_.move_member_to(text, "meshes");
    accessors_.move_member_to(text, "accessors");
    nodes_.move_member_to(text, "nodes");
    text.emplace_back("}");
    size_t bytes = 0;
    for (const std::string& part : text) bytes += part.size();
    text.back().append(aligned(bytes) - bytes, ' ');
    return text;
  }

 private:
  static constexpr size_t kUnused = SIZE_MAX;

  [[nodiscard]] const Texture* texture_of(std::uint32_t material) const {
    const std::optional<size_t> texture = scene_.materials[material].texture;
    return texture ? &scene_.textures.at(*texture) : nullptr;
  }

  void place(const Chunk& chunk, const Crowd* crowd, std::vector<Mesh>& meshes) {
    const Cursor start = end_;
    for (const Primitive& primitive : chunk.primitives) {
      if (primitive.indices.empty()) continue;
      end_.pass(primitive);
      add_material(primitive.material);
      primitives_.push_back(&primitive);
    }
    if (end_.accessors > start.accessors) meshes.push_back({&chunk, crowd, start});
  }

  void describe(Mesh& mesh, size_t index) const {
    JsonList parts;
    Cursor at = mesh.start;
    for (const Primitive& primitive : mesh.chunk->primitives) {
      if (primitive.indices.empty()) continue;
      add_accessors(primitive, at, mesh.accessors);
      const size_t first = at.accessors;
      parts.add(
          FMT_COMPILE(R"({{"attributes":{{"POSITION":{},"NORMAL":{},"TEXCOORD_0":{}{}}},"indices":{},"material":{}}})"),
          first, first + 1, first + 2, primitive.tints.empty() ? "" : fmt::format(R"(,"COLOR_0":{})", first + 4),
          first + 3, material_slots_[primitive.material]);
      at.pass(primitive);
    }
    mesh.mesh.add(FMT_COMPILE(R"({{"name":{}{}}})"), json_string(mesh.chunk->name), parts.member("primitives"));
    mesh.nodes = mesh.crowd != nullptr ? nodes_of(*mesh.crowd, index) : node_of(*mesh.chunk, index);
  }

  /// Of the nodes from `first` on. This and the next return the index of the node.
  size_t add_parent(const std::string& name, size_t first) {
    JsonList children;
    for (size_t child = first; child < nodes_.size(); ++child) children.add(FMT_COMPILE("{}"), child);
    return nodes_.add(FMT_COMPILE(R"({{"name":{}{}}})"), json_string(name), children.member("children"));
  }

  size_t add_marker(const Marker& marker) {
    JsonList children;
    for (const Marker& child : marker.children) children.add(FMT_COMPILE("{}"), add_marker(child));
    return nodes_.add(FMT_COMPILE(R"({{"name":{}{}{}}})"), json_string(marker.name),
                      marker.children.empty() ? pose_members(marker) : children.member("children"),
                      extras_member(marker));
  }

  /// Returns the material's member, if it has a texture.
  std::string add_texture(const Texture* texture) {
    if (texture == nullptr) return "";
    const size_t slot = std::find(textures_.begin(), textures_.end(), texture) - textures_.begin();
    if (slot == textures_.size()) textures_.push_back(texture);
    return fmt::format(R"("baseColorTexture":{{"index":{}}},)", slot);
  }

  void add_material(std::uint32_t material) {
    size_t& slot = material_slots_.at(material);
    if (slot != kUnused) return;
    const MaterialLook& look = scene_.materials[material];
    const std::string colour =
        fmt::format("{},{},{}", to_millionth(look.colour.r), to_millionth(look.colour.g), to_millionth(look.colour.b));
    slot =
        materials_.add(FMT_COMPILE(R"({{"name":{},"pbrMetallicRoughness":{{"baseColorFactor":[{},1],)"
                                   R"({}"metallicFactor":{},"roughnessFactor":{}}}{},"extras":{{"surface":"{}"}}}})"),
                       json_string(look.name), colour, add_texture(texture_of(material)), look.metallic, look.roughness,
                       look.glows ? fmt::format(R"(,"emissiveFactor":[{}])", colour) : "", name_of(look.surface));
  }

  static std::string pose_members(const Marker& marker) {
    const glm::dvec3 at = marker.position;
    const glm::dquat turn = facing(marker.forward);
    return fmt::format(FMT_COMPILE(R"(,"translation":[{},{},{}],"rotation":[{},{},{},{}])"), to_millimetre(at.x),
                       to_millimetre(at.y), to_millimetre(at.z), to_millionth(turn.x), to_millionth(turn.y),
                       to_millionth(turn.z), to_millionth(turn.w));
  }

  static std::string extras_member(const Marker& marker) {
    JsonList heights;
    for (const double height : marker.heights) heights.add(FMT_COMPILE("{}"), to_millimetre(height));
    const std::string members = heights.member("heights") + (marker.jump ? R"(,"jump":true)" : "");
    return members.empty() ? "" : fmt::format(R"(,"extras":{{{}}})", members.substr(1));
  }

  [[nodiscard]] std::string buffer_members() const {
    if (primitives_.empty()) return "";
    JsonList views;
    size_t offset = 0;
    const auto add_view = [&](size_t bytes, std::string_view members) {
      return views.add(FMT_COMPILE(R"({{"buffer":0,"byteOffset":{},"byteLength":{}{}}})"),
                       std::exchange(offset, offset + aligned(bytes)), bytes, members);
    };
    const auto strided = [](size_t bytes) {
      return fmt::format(R"(,"byteStride":{},"target":{})", bytes, kVertexBuffer);
    };
    add_view(end_.vertex_bytes, strided(sizeof(Vertex)));
    add_view(end_.index_bytes, fmt::format(R"(,"target":{})", kIndexBuffer));
    if (end_.tint_bytes > 0) add_view(end_.tint_bytes, strided(sizeof(Tint)));
    JsonList images, textures, samplers;
    for (const Texture* texture : textures_) {
      const size_t image =
          images.add(FMT_COMPILE(R"({{"name":{},"mimeType":"image/{}","bufferView":{}}})"), json_string(texture->name),
                     is_png(texture->file) ? "png" : "jpeg", add_view(texture->file.size(), ""));
      textures.add(FMT_COMPILE(R"({{"sampler":0,"source":{}}})"), image);
    }
    if (!textures_.empty()) samplers.add(FMT_COMPILE(R"({{"magFilter":{},"minFilter":{}}})"), kLinear, kLinearMipmaps);
    return fmt::format(R"({}{}{}{},"buffers":[{{"byteLength":{}}}])", textures.member("textures"),
                       samplers.member("samplers"), images.member("images"), views.member("bufferViews"), offset);
  }

  const Scene& scene_;
  std::vector<size_t> material_slots_;
  std::vector<const Primitive*> primitives_;
  std::vector<const Texture*> textures_;
  JsonList roots_, nodes_, meshes_, materials_, accessors_;
  Cursor end_;
};

}  // namespace

GlbDocument describe_glb(const Scene& scene, const Loop& loop) {
  Document document(scene, loop);
  return {document.take_json(), document.pieces()};
}

}  // namespace bitumen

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

constexpr size_t kAlignment = 4;

constexpr int kUnsignedByte = 5121;
constexpr int kUnsignedShort = 5123;
constexpr int kUnsignedInt = 5125;
constexpr int kFloat = 5126;
constexpr int kVertexBuffer = 34962;
constexpr int kIndexBuffer = 34963;
constexpr int kLinear = 9729;
constexpr int kLinearMipmaps = 9987;

size_t aligned(size_t bytes) { return (bytes + kAlignment - 1) / kAlignment * kAlignment; }

size_t index_bytes(const Primitive& primitive) {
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

/// The items of a JSON array, as text: a city has too many for a document tree to be quick.
class JsonList {
 public:
  /// Returns the new item's index.
  template <class Format, class... Args>
  size_t add(const Format& format, const Args&... args) {
    if (size_ > 0) text_.push_back(',');
    item_.clear();
    fmt::format_to(fmt::appender(item_), format, args...);
    text_.append(item_.data(), item_.size());
    return size_++;
  }
  void add_all(const JsonList& more) {
    if (size_ > 0 && more.size_ > 0) text_.push_back(',');
    text_ += more.text_;
    size_ += more.size_;
  }
  void reserve(size_t bytes) { text_.reserve(bytes); }
  [[nodiscard]] size_t size() const { return size_; }
  [[nodiscard]] size_t bytes() const { return text_.size(); }
  /// `,"key":[...]`, or nothing, since glTF allows no empty array.
  [[nodiscard]] std::string member(std::string_view key) const {
    std::string json;
    append_member(json, key);
    return json;
  }
  void append_member(std::string& json, std::string_view key) const {
    if (size_ > 0) json.append(",\"").append(key).append("\":[").append(text_).append("]");
  }

 private:
  std::string text_;
  fmt::memory_buffer item_;
  size_t size_ = 0;
};

/// The members that give the box round each primitive's positions.
std::vector<std::string> ranges_of(const Chunk& chunk) {
  std::vector<std::string> ranges;
  for (const Primitive& primitive : chunk.primitives) {
    glm::vec3 low(INFINITY);
    glm::vec3 high(-INFINITY);
    for (const Vertex& vertex : primitive.vertices) {
      low = glm::min(low, vertex.position);
      high = glm::max(high, vertex.position);
    }
    ranges.push_back(
        fmt::format(FMT_COMPILE(R"(,"min":[{},{},{}],"max":[{},{},{}])"), low.x, low.y, low.z, high.x, high.y, high.z));
  }
  return ranges;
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
    std::vector<std::vector<std::string>> ranges(scene.chunks.size());
    loop(ranges.size(), [&](size_t i) { ranges[i] = ranges_of(scene.chunks[i]); });
    for (size_t i = 0; i < ranges.size(); ++i) add_chunk(scene.chunks[i], ranges[i]);
    add_crowds(scene.crowds, loop);
    for (const Marker& marker : scene.markers) roots_.add(FMT_COMPILE("{}"), add_marker(marker));
  }

  [[nodiscard]] std::vector<GlbPiece> pieces() const {
    using Kind = GlbPiece::Kind;
    std::vector<GlbPiece> pieces;
    pieces.reserve(3 * primitives_.size() + textures_.size());
    for (const Primitive* primitive : primitives_) {
      pieces.push_back(
          {Kind::Vertices, primitive->vertices.size() * sizeof(Vertex), primitive, texture_of(primitive->material)});
    }
    for (const Primitive* primitive : primitives_)
      pieces.push_back({Kind::Indices, index_bytes(*primitive), primitive});
    for (const Primitive* primitive : primitives_) {
      if (!primitive->tints.empty()) pieces.push_back({Kind::Tints, primitive->tints.size() * sizeof(Tint), primitive});
    }
    for (const Texture* texture : textures_)
      pieces.push_back({Kind::Picture, aligned(texture->file.size()), nullptr, texture});
    return pieces;
  }

  [[nodiscard]] std::string json() const {
    std::string json = fmt::format(R"({{"asset":{{"version":"2.0","generator":{},"copyright":{}}},)"
                                   R"("scene":0,"scenes":[{{"name":{}{}}}])",
                                   json_string(kGenerator), json_string(scene_.copyright), json_string(scene_.name),
                                   roots_.member("nodes"));
    json += buffer_members();
    json.reserve(json.size() + materials_.bytes() + meshes_.bytes() + accessors_.bytes() + nodes_.bytes() + kKeyBytes);
    materials_.append_member(json, "materials");
    meshes_.append_member(json, "meshes");
    accessors_.append_member(json, "accessors");
    nodes_.append_member(json, "nodes");
    json += '}';
    json.resize(aligned(json.size()), ' ');
    return json;
  }

 private:
  static constexpr size_t kUnused = SIZE_MAX;
  /// Room for the keys and brackets round the lists.
  static constexpr size_t kKeyBytes = 128;

  [[nodiscard]] const Texture* texture_of(std::uint32_t material) const {
    const std::optional<size_t> texture = scene_.materials[material].texture;
    return texture ? &scene_.textures.at(*texture) : nullptr;
  }

  /// `kUnused` for one with no triangles.
  size_t add_mesh(const Chunk& chunk, std::span<const std::string> ranges) {
    JsonList parts;
    for (const Primitive& primitive : chunk.primitives) {
      if (primitive.indices.empty()) continue;
      const size_t first = add_accessors(primitive, ranges[&primitive - chunk.primitives.data()]);
      parts.add(
          FMT_COMPILE(R"({{"attributes":{{"POSITION":{},"NORMAL":{},"TEXCOORD_0":{}{}}},"indices":{},"material":{}}})"),
          first, first + 1, first + 2, add_tints(primitive), first + 3, material_slot(primitive.material));
    }
    if (parts.size() == 0) return kUnused;
    return meshes_.add(FMT_COMPILE(R"({{"name":{}{}}})"), json_string(chunk.name), parts.member("primitives"));
  }

  void add_crowds(std::span<const Crowd> crowds, const Loop& loop) {
    std::vector<size_t> meshes(crowds.size());
    std::ranges::transform(crowds, meshes.begin(),
                           [&](const Crowd& crowd) { return add_mesh(crowd.model, ranges_of(crowd.model)); });
    std::vector<JsonList> copies(crowds.size());
    loop(crowds.size(), [&](size_t i) { copies[i] = nodes_of(crowds[i], meshes[i]); });
    size_t bytes = nodes_.bytes();
    for (const JsonList& list : copies) bytes += list.bytes();
    // Twice as much leaves room for the markers, and what is not used is never touched.
    nodes_.reserve(2 * bytes);
    for (size_t i = 0; i < crowds.size(); ++i) {
      if (meshes[i] == kUnused) continue;
      JsonList children;
      for (size_t copy = 0; copy < copies[i].size(); ++copy) children.add(FMT_COMPILE("{}"), nodes_.size() + copy);
      nodes_.add_all(copies[i]);
      roots_.add(FMT_COMPILE("{}"), nodes_.add(FMT_COMPILE(R"({{"name":{}{}}})"), json_string(crowds[i].model.name),
                                               children.member("children")));
    }
  }

  void add_chunk(const Chunk& chunk, std::span<const std::string> ranges) {
    const size_t mesh = add_mesh(chunk, ranges);
    if (mesh == kUnused) return;
    const std::string name = json_string(chunk.name + std::string(suffix_of(chunk.collision)));
    const glm::vec3 at = chunk.origin;
    const std::string place = at == glm::vec3(0) ? "" : fmt::format(R"(,"translation":[{},{},{}])", at.x, at.y, at.z);
    const std::string extras =
        chunk.cells.empty() ? "" : fmt::format(R"(,"extras":{{"cells":{}}})", json_string(chunk.cells));
    roots_.add(FMT_COMPILE("{}"), nodes_.add(FMT_COMPILE(R"({{"name":{},"mesh":{}{}{}}})"), name, mesh, place, extras));
  }

  /// Adds positions, normals, texture coordinates and indices, and returns the first.
  size_t add_accessors(const Primitive& primitive, std::string_view range) {
    const auto add = [&](int view, size_t offset, int component, size_t count, std::string_view type,
                         std::string_view members) {
      return accessors_.add(
          FMT_COMPILE(R"({{"bufferView":{},"byteOffset":{},"componentType":{},"count":{},"type":"{}"{}}})"), view,
          offset, component, count, type, members);
    };
    const size_t count = primitive.vertices.size();
    const size_t first = add(0, vertex_bytes_ + offsetof(Vertex, position), kFloat, count, "VEC3", range);
    add(0, vertex_bytes_ + offsetof(Vertex, normal), kFloat, count, "VEC3", "");
    add(0, vertex_bytes_ + offsetof(Vertex, uv), kFloat, count, "VEC2", "");
    add(1, index_bytes_, has_short_indices(primitive) ? kUnsignedShort : kUnsignedInt, primitive.indices.size(),
        "SCALAR", "");
    vertex_bytes_ += count * sizeof(Vertex);
    index_bytes_ += index_bytes(primitive);
    primitives_.push_back(&primitive);
    return first;
  }

  /// Returns the attribute, if the primitive has tints.
  std::string add_tints(const Primitive& primitive) {
    if (primitive.tints.empty()) return "";
    const size_t accessor = accessors_.add(
        FMT_COMPILE(
            R"({{"bufferView":2,"byteOffset":{},"componentType":{},"normalized":true,"count":{},"type":"VEC4"}})"),
        tint_bytes_, kUnsignedByte, primitive.tints.size());
    tint_bytes_ += primitive.tints.size() * sizeof(Tint);
    return fmt::format(R"(,"COLOR_0":{})", accessor);
  }

  /// Returns the material's member, if it has a texture.
  std::string add_texture(const Texture* texture) {
    if (texture == nullptr) return "";
    const size_t slot = std::find(textures_.begin(), textures_.end(), texture) - textures_.begin();
    if (slot == textures_.size()) textures_.push_back(texture);
    return fmt::format(R"("baseColorTexture":{{"index":{}}},)", slot);
  }

  size_t material_slot(std::uint32_t material) {
    size_t& slot = material_slots_.at(material);
    if (slot != kUnused) return slot;
    const MaterialLook& look = scene_.materials[material];
    const std::string colour =
        fmt::format("{},{},{}", to_millionth(look.colour.r), to_millionth(look.colour.g), to_millionth(look.colour.b));
    slot =
        materials_.add(FMT_COMPILE(R"({{"name":{},"pbrMetallicRoughness":{{"baseColorFactor":[{},1],)"
                                   R"({}"metallicFactor":{},"roughnessFactor":{}}}{},"extras":{{"surface":"{}"}}}})"),
                       json_string(look.name), colour, add_texture(texture_of(material)), look.metallic, look.roughness,
                       look.glows ? fmt::format(R"(,"emissiveFactor":[{}])", colour) : "", name_of(look.surface));
    return slot;
  }

  size_t add_marker(const Marker& marker) {
    JsonList children;
    for (const Marker& child : marker.children) children.add(FMT_COMPILE("{}"), add_marker(child));
    return nodes_.add(FMT_COMPILE(R"({{"name":{}{}{}}})"), json_string(marker.name),
                      marker.children.empty() ? pose_members(marker) : children.member("children"),
                      extras_member(marker));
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
    add_view(vertex_bytes_, strided(sizeof(Vertex)));
    add_view(index_bytes_, fmt::format(R"(,"target":{})", kIndexBuffer));
    if (tint_bytes_ > 0) add_view(tint_bytes_, strided(sizeof(Tint)));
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
  size_t vertex_bytes_ = 0;
  size_t index_bytes_ = 0;
  size_t tint_bytes_ = 0;
};

}  // namespace

GlbDocument describe_glb(const Scene& scene, const Loop& loop) {
  const Document document(scene, loop);
  return {document.json(), document.pieces()};
}

}  // namespace bitumen

#include "pipeline/cars/assembly.hpp"

#include <array>
#include <utility>

#include "pipeline/geometry/mesh_builder.hpp"

namespace bitumen::cars {
namespace {

constexpr Vec3 kOrigin{0, 0, kCarOriginHeight};

glm::vec3 middle_of(const Chunk& chunk) {
  glm::vec3 low(std::numeric_limits<float>::max());
  glm::vec3 high = -low;
  for (const Primitive& primitive : chunk.primitives) {
    for (const Vertex& vertex : primitive.vertices) {
      low = glm::min(low, vertex.position);
      high = glm::max(high, vertex.position);
    }
  }
  return (low + high) / 2.0F;
}

}  // namespace

Sheet::Sheet(Skin skin, Finish finish, Part part) {
  for (Facet& facet : skin) pieces.push_back({std::move(facet), finish, part});
}

Sheet Sheet::take(const Volume& volume) {
  Sheet taken;
  Sheet rest;
  Skin offcuts;
  for (Piece& piece : pieces) {
    offcuts.clear();
    if (Facet inside = split(piece.facet, volume, offcuts); inside.empty()) {
      rest.pieces.push_back(std::move(piece));
    } else {
      taken.pieces.push_back({std::move(inside), piece.finish, piece.part});
      rest.add({std::move(offcuts), piece.finish, piece.part});
    }
  }
  *this = std::move(rest);
  return taken;
}

void Sheet::add(Sheet other) { std::ranges::move(other.pieces, std::back_inserter(pieces)); }

void Sheet::colour(const Volume& volume, Finish finish) {
  Sheet inside = take(volume);
  for (Piece& piece : inside.pieces) piece.finish = finish;
  add(std::move(inside));
}

void Sheet::respray(const Volume& volume, Finish finish) {
  Sheet painted;
  for (Piece& piece : std::exchange(pieces, {})) {
    (piece.finish == Finish::Paint ? painted.pieces : pieces).push_back(std::move(piece));
  }
  painted.colour(volume, finish);
  add(std::move(painted));
}

Assembly::Assembly(const CarSpec& car_spec) : spec(car_spec), hull(car_spec), nodes_{{"body", kOrigin}} {}

Part Assembly::detachable(std::string_view name) {
  const std::string full = std::string(kDetachablePrefix).append(name);
  const auto known = std::ranges::find(nodes_, full, &Node::name);
  return known == nodes_.end() ? add_part(full, {}) : static_cast<Part>(known - nodes_.begin());
}

Part Assembly::add_part(std::string name, std::optional<Vec3> origin) {
  nodes_.push_back({std::move(name), origin});
  return static_cast<Part>(nodes_.size() - 1);
}

void Assembly::add_box(Vec3 corner, Vec3 opposite, Finish finish, Part part) {
  add(cuboid(corner, opposite), finish, part);
}

void Assembly::add_tube(const Curve& path, Vec3 normal, double radius, Finish finish, Part part) {
  const std::array<Vec2, 4> section = {{{radius, 0}, {0, radius}, {-radius, 0}, {0, -radius}}};
  add(sweep(section, path, normal), finish, part);
}

std::vector<Chunk> Assembly::chunks() const {
  std::vector<MeshBuilder> builders(nodes_.size());
  for (const Sheet* sheet : {&tub, &cabin, &fittings}) {
    for (const auto& [facet, finish, part] : sheet->pieces)
      builders[static_cast<size_t>(part)].skin(finish, {&facet, 1});
  }
  std::vector<Chunk> chunks;
  for (size_t i = 0; i < nodes_.size(); ++i) {
    Chunk chunk = builders[i].finish(nodes_[i].name, Collision::None);
    if (chunk.primitives.empty()) continue;
    const std::optional<Vec3>& given = nodes_[i].origin;
    const glm::vec3 origin = given ? glm::vec3(to_glb(*given)) : middle_of(chunk);
    for (Primitive& primitive : chunk.primitives) {
      for (Vertex& vertex : primitive.vertices) vertex.position -= origin;
    }
    chunk.origin = origin - glm::vec3(to_glb(kOrigin));
    chunks.push_back(std::move(chunk));
  }
  return chunks;
}

}  // namespace bitumen::cars

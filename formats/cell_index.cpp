#include "formats/cell_index.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "formats/error.hpp"
#include "formats/file.hpp"

namespace bitumen {

using Json = nlohmann::json;

std::vector<NodeCells> cells_of(std::span<const Chunk> chunks) {
  std::vector<NodeCells> index;
  for (const Chunk& chunk : chunks) {
    if (chunk.collision == Collision::Solid && !chunk.cells.empty())
      index.push_back({chunk.name + "-col", chunk.cells});
  }
  return index;
}

std::string to_json(std::span<const NodeCells> index) {
  Json json = Json::array();
  for (const auto& [node, cells] : index) json.push_back({{"node", node}, {"cells", cells}});
  return json.dump() + '\n';
}

Asset read_cell_index(const std::filesystem::path& path) {
  try {
    Asset asset;
    for (const Json& entry : Json::parse(read_file(path, UINT32_MAX))) {
      Asset::Node& node = asset.nodes.emplace_back();
      node.marker.name = entry.at("node");
      node.cells = entry.at("cells");
    }
    return asset;
  } catch (const Json::exception& error) {
    throw DataError(fmt::format("{}: not a list of nodes and their cells: {}", path.string(), error.what()));
  }
}

}  // namespace bitumen

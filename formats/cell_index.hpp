#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "formats/asset.hpp"

/// The cells of a sectored level's nodes in one small file, so that a game need not read every sector to learn them.
namespace bitumen {

inline constexpr std::string_view kCellIndexFile = "cells.json";

struct NodeCells {
  std::string node;
  std::string cells;  ///< as in the node's extras
};

/// Those of the solid chunks.
std::vector<NodeCells> cells_of(std::span<const Chunk> chunks);

std::string to_json(std::span<const NodeCells> index);
/// As an asset whose nodes have only names and cells. Throws `DataError`.
Asset read_cell_index(const std::filesystem::path& path);

}  // namespace bitumen

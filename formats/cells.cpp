#include "formats/cells.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "formats/asset.hpp"
#include "formats/error.hpp"
#include "formats/json_text.hpp"

namespace bitumen {
namespace {

using Json = nlohmann::json;

constexpr int kCellsFormat = 1;
/// Lengths are whole millimetres and turns whole milliradians, which are quick to write and to read.
constexpr float kSteps = 1000;
constexpr size_t kNumbersInCell = 9;
constexpr float kLongestSide = 100;
constexpr float kLargestNumber = 1e9;

long steps(float value) { return std::lround(value * kSteps); }

void append_pairs(fmt::memory_buffer& text, std::string_view key, const std::vector<CellPair>& pairs) {
  fmt::format_to(fmt::appender(text), R"(],"{}":[)", key);
  for (const CellPair& pair : pairs) {
    if (&pair != pairs.data()) text.push_back(',');
    fmt::format_to(fmt::appender(text), FMT_COMPILE("{},{}"), pair.first, pair.second);
  }
}

float within(const Json& number, float least, float most) {
  const float value = number;
  if (value < least || value > most) throw DataError(fmt::format("{} is not from {} to {}", value, least, most));
  return value;
}

std::uint32_t index_from(const Json& number, size_t count) {
  return static_cast<std::uint32_t>(within(number, 0, static_cast<float>(count) - 1));
}

CellMaterial material_from(const Json& item) {
  const auto amount = [&](const char* key, float least) { return within(item.at(key), least, kLargestNumber); };
  const Json& colour = item.at("colour");
  return {item.at("name"),
          amount("density", 1),
          amount("toughness", 1),
          amount("bearing", 1),
          amount("span", 0),
          amount("dollars", 0),
          {within(colour.at(0), 0, 1), within(colour.at(1), 0, 1), within(colour.at(2), 0, 1)}};
}

Cell cell_from(const Json& numbers, size_t first, size_t materials) {
  const auto triple = [&](size_t start, float least, float most) {
    const auto one = [&](size_t k) { return within(numbers.at(first + start + k), least, most) / kSteps; };
    return glm::vec3{one(0), one(1), one(2)};
  };
  const float yaw = within(numbers.at(first + 6), -kLargestNumber, kLargestNumber) / kSteps;
  constexpr float kFarthest = kFarthestPoint * kSteps;
  return {triple(0, -kFarthest, kFarthest),
          triple(3, 1, kLongestSide * kSteps),
          {std::cos(yaw), 0, -std::sin(yaw)},
          static_cast<std::uint8_t>(index_from(numbers.at(first + 7), std::min<size_t>(materials, UINT8_MAX))),
          numbers.at(first + 8) != 0};
}

std::vector<CellPair> pairs_from(const Json& numbers, size_t cells) {
  std::vector<CellPair> pairs;
  for (size_t i = 0; i < numbers.size(); i += 2) {
    pairs.push_back({index_from(numbers.at(i), cells), index_from(numbers.at(i + 1), cells)});
  }
  return pairs;
}

}  // namespace

std::string to_json(const CellGraph& graph) {
  fmt::memory_buffer text;
  const fmt::appender out(text);
  fmt::format_to(out, R"({{"format":{},"materials":[)", kCellsFormat);
  for (const CellMaterial& each : graph.materials) {
    if (&each != graph.materials.data()) text.push_back(',');
    fmt::format_to(out,
                   R"({{"name":{},"density":{},"toughness":{},"bearing":{},"span":{},"dollars":{},)"
                   R"("colour":[{:.3f},{:.3f},{:.3f}]}})",
                   json_string(each.name), each.density, each.toughness, each.bearing, each.span, each.dollars,
                   each.colour.r, each.colour.g, each.colour.b);
  }
  fmt::format_to(out, R"(],"cells":[)");
  for (const Cell& cell : graph.cells) {
    if (&cell != graph.cells.data()) text.push_back(',');
    fmt::format_to(out, FMT_COMPILE("{},{},{},{},{},{},{},{},{}"), steps(cell.centre.x), steps(cell.centre.y),
                   steps(cell.centre.z), steps(cell.size.x), steps(cell.size.y), steps(cell.size.z),
                   steps(std::atan2(-cell.along.z, cell.along.x)), cell.material, cell.grounded ? 1 : 0);
  }
  append_pairs(text, "rests", graph.rests);
  append_pairs(text, "beside", graph.beside);
  return fmt::to_string(text) + "]}";
}

CellGraph parse_cells(std::string_view text) try {
  const Json document = Json::parse(text);
  if (document.at("format") != kCellsFormat) throw DataError(fmt::format("not format {}", kCellsFormat));
  CellGraph graph;
  for (const Json& item : document.at("materials")) graph.materials.push_back(material_from(item));
  const Json& numbers = document.at("cells");
  if (numbers.size() > kMostCells * kNumbersInCell) throw DataError(fmt::format("more than {} cells", kMostCells));
  for (size_t first = 0; first < numbers.size(); first += kNumbersInCell) {
    graph.cells.push_back(cell_from(numbers, first, graph.materials.size()));
  }
  graph.rests = pairs_from(document.at("rests"), graph.cells.size());
  graph.beside = pairs_from(document.at("beside"), graph.cells.size());
  return graph;
} catch (const Json::exception& error) {
  throw DataError(error.what());
}

}  // namespace bitumen

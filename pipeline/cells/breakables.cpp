#include "pipeline/cells/breakables.hpp"

#include <fmt/core.h>

#include "pipeline/buildings/style.hpp"
#include "pipeline/cells/edifices.hpp"
#include "pipeline/cells/split.hpp"
#include "pipeline/cells/support.hpp"

namespace bitumen {
namespace {

constexpr double kLargestKiosk = 35;  // square metres
constexpr double kTallestKiosk = 4.5;
constexpr double kTallestShop = 13;

bool is_kiosk(const Building& building) {
  const bool may_be = building.use == BuildingUse::Shed || building.use == BuildingUse::Unknown;
  return may_be && !building.part && building.min_height == 0 && area(building.footprint) <= kLargestKiosk &&
         height_of(building) <= kTallestKiosk;
}

/// The meshes and cells of one node.
struct Batch {
  MeshBuilder solid, trim;
  CellGraph graph;

  void add(const LoneBuilding& built, const CellGraph& more) {
    solid.add(built.solid);
    trim.add(built.trim);
    const auto first = static_cast<std::uint32_t>(graph.cells.size());
    if (first == 0) graph.materials = more.materials;
    graph.cells.insert(graph.cells.end(), more.cells.begin(), more.cells.end());
    for (const auto& [upper, lower] : more.rests) graph.rests.push_back({first + upper, first + lower});
    for (const auto& [one, other] : more.beside) graph.beside.push_back({first + one, first + other});
  }

  /// Leaves it empty.
  void hand_over(const Tile& tile, std::vector<Chunk>& chunks) {
    if (graph.cells.empty()) return;
    const std::string name = fmt::format("{}_{}", tile.name("breakable"), chunks.size());
    chunks.push_back(solid.finish(name, Collision::Solid));
    chunks.back().cells = to_json(std::exchange(graph, {}));
    Chunk dressing = trim.finish(name + std::string(kTrimSuffix), Collision::None);
    if (!dressing.primitives.empty()) chunks.push_back(std::move(dressing));
  }
};

}  // namespace

const Marking* Breakables::marking_of(OsmId id) const {
  const auto marks = [&](const Marking& marking) { return std::ranges::binary_search(marking.buildings, id); };
  const auto found = std::ranges::find_if(wanted_.markings, marks);
  return found == wanted_.markings.end() ? nullptr : &*found;
}

const Edifice* Breakables::edifice_of(OsmId id) const {
  for (size_t i = 0; i < wanted_.edifices.size(); ++i) {
    if (id == id_of_edifice(i)) return &wanted_.edifices[i];
  }
  return nullptr;
}

const Prefab& Breakables::room_for(const Building& building) const {
  const Marking* marking = marking_of(building.id);
  if (marking != nullptr && marking->room) return *marking->room;
  if (is_kiosk(building) || building.use == BuildingUse::Shed) return wanted_.shed;
  if (height_of(building) > kTallestShop) return wanted_.office;
  return building.use == BuildingUse::House ? wanted_.house : wanted_.shop;
}

std::optional<CellGraph> Breakables::split(const Building& building, LoneBuilding& built, Faults& faults) const {
  if (const Edifice* edifice = edifice_of(building.id)) return split_edifice(*edifice, wanted_.materials, site_, built);
  if (built.blocks.empty()) return std::nullopt;
  const auto stay_solid = [&](std::string why) {
    faults.push_back({FaultKind::StaysSolid, building.id, std::move(why)});
    return std::nullopt;
  };
  if (built.has_canopy) return stay_solid("an open roof");
  CellGraph graph{wanted_.materials};
  for (const FinishedBlock& block : built.blocks) {
    if (split_block(block, built.plot, room_for(building), graph.cells)) continue;
    return stay_solid(graph.cells.size() > kMostCells ? "too many cells" : "too thin for its walls");
  }
  if (graph.cells.empty()) return stay_solid("too low");
  link_cells(graph);
  if (first_unsupported(graph)) return stay_solid("a cell has no path to the ground");
  return graph;
}

std::vector<Chunk> Breakables::build(const Tile& tile, Faults& faults, CellCount& count) const {
  std::vector<Chunk> breakable;
  Batch kiosks;
  std::vector<Chunk> chunks = buildings_.build(tile, faults, [&](std::uint32_t index) {
    const Building& building = site_.features().buildings[index];
    const bool chosen = marking_of(building.id) != nullptr || edifice_of(building.id) != nullptr;
    if (!chosen && !(wanted_.sheds && is_kiosk(building))) return false;
    LoneBuilding built = buildings_.build_alone(index, faults);
    const std::optional<CellGraph> graph = split(building, built, faults);
    if (!graph) return false;
    count += {1, graph->cells.size()};
    Batch alone;
    Batch& batch = chosen ? alone : kiosks;
    if (batch.graph.cells.size() + graph->cells.size() > kMostCells) batch.hand_over(tile, breakable);
    batch.add(built, *graph);
    alone.hand_over(tile, breakable);
    return true;
  });
  kiosks.hand_over(tile, breakable);
  std::ranges::move(breakable, std::back_inserter(chunks));
  return chunks;
}

}  // namespace bitumen

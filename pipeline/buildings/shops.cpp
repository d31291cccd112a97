#include "pipeline/buildings/shops.hpp"

#include "pipeline/buildings/footprint.hpp"
#include "pipeline/buildings/frontage.hpp"
#include "pipeline/buildings/walls.hpp"
#include "pipeline/geometry/variation.hpp"

namespace bitumen {
namespace {

constexpr double kNarrowestShop = 3.5;
constexpr double kLowestShop = 3;
/// How far a shopfront stands out from its wall. It varies, so that those of overlapping buildings share no plane.
constexpr double kLeastProud = 0.04;
constexpr double kMostProud = 0.12;
constexpr double kEndPier = 0.15;
constexpr double kDoorstep = 0.5;
/// From a wall to the carriageway: a building that is mapped as commercial may stand behind a forecourt.
constexpr double kFootpathReach = 11;
constexpr double kForecourtReach = 22;
/// A row whose ends differ by more than this in height steps down shop by shop.
constexpr double kLevelEnough = 0.25;
/// The shares of other buildings on a main street that have shops below.
constexpr double kUnknownWithShops = 0.75;
constexpr double kApartmentsWithShops = 0.4;
/// One as tall as this is in a centre: it always has shops, and on side streets too.
constexpr double kDowntownHeight = 30;

constexpr double kDeepestAwning = 2.4;
constexpr double kShallowestAwning = 0.9;
/// Left between an awning and the carriageway, for poles and mirrors.
constexpr double kKerbSetback = 1.1;
constexpr double kAwningGap = 0.12;
constexpr double kAwningHead = 3.08;
constexpr double kLowestValance = 2.35;
constexpr double kHighestValance = 2.75;
constexpr double kValanceHeight = 0.22;

bool is_shopping_street(WayClass street, bool side_streets_too) {
  if (street == WayClass::Motorway || street == WayClass::Service) return false;
  return side_streets_too || street <= WayClass::Tertiary || street == WayClass::Pedestrian;
}

/// Tells one building's rows and shops apart in a hash.
std::int64_t seed_of(std::int64_t parent, size_t child) {
  constexpr std::uint64_t kStride = 1009;
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(parent) * kStride + child);
}

}  // namespace

/// The shops along one wall.
struct Shops::Row {
  Vec2 from;
  Vec2 to;
  std::int64_t seed = 0;
  std::vector<std::optional<double>> floors;  ///< of each shop; none where the wall has no room for it

  [[nodiscard]] Vec2 at(size_t shop) const { return glm::mix(from, to, static_cast<double>(shop) / floors.size()); }
  /// The end of the run of at most `most` shops that are level with this one.
  [[nodiscard]] size_t run_end(size_t shop, size_t most) const {
    size_t end = shop + 1;
    while (end < floors.size() && end - shop < most && floors[end] == floors[shop]) ++end;
    return end;
  }
};

Shops::Shops(MeshBuilder& mesh, const Site& site, const BoxIndex& footprints, const BuildingRules& rules,
             std::int64_t id, BuildingUse use)
    : mesh_(mesh), site_(site), footprints_(footprints), rules_(rules), id_(id), use_(use) {}

std::optional<Wall> Shops::add(const Block& block) {
  const double share = use_ == BuildingUse::Apartments ? kApartmentsWithShops : kUnknownWithShops;
  const bool may_trade = use_ == BuildingUse::Unknown || use_ == BuildingUse::Apartments;
  const bool any_street = use_ == BuildingUse::Commercial || (may_trade && block.top - block.bottom > kDowntownHeight);
  if (!any_street && !(may_trade && variation(id_, "shops") < share)) return std::nullopt;
  std::optional<Wall> longest;
  double most = 0;
  for_each_edge(block.footprint, [&](Vec2 a, Vec2 b) {
    const double length = glm::distance(a, b);
    if (length < kNarrowestShop || !add_row({a, b}, block, any_street) || length <= most) return;
    most = length;
    longest = {a, b};
  });
  return longest;
}

bool Shops::is_indoors(Vec2 p) const {
  bool indoors = false;
  footprints_.for_each({p, p}, [&](std::uint32_t index) {
    const Building& building = site_.features().buildings[index];
    indoors = indoors || (building.use != BuildingUse::Roof && building.min_height < kAwningHead &&
                          contains(building.footprint, p));
  });
  // What stood in a street has been cut away.
  return indoors && !site_.keep_clear().blocks(p, kKerbWidth, -kInfinity, kInfinity);
}

bool Shops::add_row(const Wall& wall, const Block& block, bool any_street) {
  const double reach = use_ == BuildingUse::Commercial ? kForecourtReach : kFootpathReach;
  const std::optional<Frontage> street = street_before(site_, wall.from, wall.to, reach, WayClass::Pedestrian);
  if (!street || !is_shopping_street(street->kind, any_street)) return false;
  const auto overlaps = [&](const Wall& other) { return walls_coincide(other.from, other.to, wall.from, wall.to); };
  if (std::ranges::any_of(taken_, overlaps)) return false;

  const Vec2 along = glm::normalize(wall.to - wall.from);
  const Vec2 proud = -left_of(along) * std::lerp(kLeastProud, kMostProud, variation(id_, "shopfront"));
  Row row{wall.from + along * kEndPier + proud, wall.to - along * kEndPier + proud, seed_of(id_, taken_.size())};
  row.floors.resize(std::lround(glm::distance(wall.from, wall.to) / kShopWidth));
  const double first = site_.land_height(row.from);
  const bool level = std::abs(site_.land_height(row.to) - first) < kLevelEnough;
  for (size_t shop = 0; shop < row.floors.size(); ++shop) {
    const Vec2 middle = (row.at(shop) + row.at(shop + 1)) / 2.0;
    if (is_indoors(middle - left_of(along) * kDoorstep)) continue;
    const double floor = level ? first : site_.land_height(middle);
    if (floor >= block.bottom && floor + kLowestShop <= block.top) row.floors[shop] = floor;
  }
  if (std::ranges::none_of(row.floors, &std::optional<double>::has_value)) return false;

  // A long row goes on along the other line of the texture before any shop comes round again.
  const auto start = static_cast<size_t>(variation(row.seed, "first shop") * kShopColumns * kShopRows);
  for (size_t shop = 0, end = 0; shop < row.floors.size(); shop = end) {
    end = row.run_end(shop, kShopColumns - (start + shop) % kShopColumns);
    const std::optional<double> floor = row.floors[shop];
    if (!floor) continue;
    const size_t line = (start + shop) / kShopColumns;
    const Vec2 uv = Vec2((start + shop) % kShopColumns, line) * Vec2(kShopWidth, kShopHeight);
    add_panel(mesh_, {Material::Shopfront}, row.at(shop), row.at(end), *floor,
              std::min(*floor + kShopHeight, block.top), {uv, uv + Vec2((end - shop) * kShopWidth, kShopHeight)});
  }
  std::ranges::for_each(row.floors, [&](std::optional<double>& floor) {
    if (floor && *floor + kShopHeight > block.top + kValanceHeight) floor.reset();
  });
  add_awnings(row, street->gap);
  taken_.push_back(wall);
  return true;
}

void Shops::add_awnings(const Row& row, double gap) {
  constexpr std::array<size_t, 4> kShopsUnderOne{1, 2, 2, 3};
  const double depth = std::min(kDeepestAwning, gap - kKerbSetback);
  for (size_t shop = 0, end = 0; shop < row.floors.size() && depth >= kShallowestAwning; shop = end) {
    const std::int64_t seed = seed_of(row.seed, shop);
    end = row.run_end(shop, pick(seed, "awning length", kShopsUnderOne));
    const std::optional<double> floor = row.floors[shop];
    if (floor && variation(seed, "awning") < rules_.awnings) add_awning(row.at(shop), row.at(end), *floor, depth, seed);
  }
}

void Shops::add_awning(Vec2 a, Vec2 b, double ground, double depth, std::int64_t seed) {
  const Vec2 along = glm::normalize(b - a);
  a += along * kAwningGap;
  b -= along * kAwningGap;
  const Vec2 out = -left_of(along) * depth;
  const double hem = ground + std::lerp(kLowestValance, kHighestValance, variation(seed, "awning height"));
  const double head = ground + kAwningHead;
  if (is_indoors(a + out) || is_indoors(b + out) || is_indoors((a + b) / 2.0 + out)) return;
  const auto in_the_way = [&](const Corridor& corridor) { return corridor.bottom < head && corridor.top > hem; };
  if (std::ranges::any_of(site_.keep_clear().corridors_over({{a, a + out, b + out, b}}), in_the_way)) return;

  const Finish canvas{Material::Awning, tint_of(pick(seed, "awning colour", rules_.awning_colours))};
  const Vec3 a_head(a, head), a_lip(a + out, hem + kValanceHeight), a_hem(a + out, hem),
      a_foot(a, head - kValanceHeight);
  const Vec3 run(b - a, 0);
  add_slope(mesh_, canvas, std::array{a_lip, a_lip + run, a_head + run, a_head});
  add_slope(mesh_, canvas, std::array{a_hem, a_hem + run, a_lip + run, a_lip});
  add_slope(mesh_, canvas, std::array{a_foot, a_foot + run, a_hem + run, a_hem});
  add_slope(mesh_, canvas, std::array{a_foot, a_hem, a_lip, a_head});
  add_slope(mesh_, canvas, std::array{a_head + run, a_lip + run, a_hem + run, a_foot + run});
}

}  // namespace bitumen

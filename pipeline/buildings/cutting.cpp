#include "pipeline/buildings/cutting.hpp"

#include "pipeline/buildings/footprint.hpp"
#include "pipeline/geometry/clip.hpp"

namespace bitumen {
namespace {

/// Keeps a cut face out of the plane of a tunnel's lining or a bridge's parapet.
constexpr double kMargin = 0.1;
/// Cuts start and end on multiples of this, so a sloping street makes a few slabs and not one for each station.
constexpr double kSlabStep = 0.5;
/// A deck lower than this above the land has no room for a building under it.
constexpr double kLeastRoomBelow = 2;
constexpr double kLidThickness = 0.5;
/// A street that takes more of a footprint than this share runs through the building.
constexpr double kMostClippedShare = 0.3;
constexpr double kNoticeableArea = 1;

struct Cut {
  Corridor corridor;
  double bottom = 0;
  double top = 0;
  const Way* way = nullptr;
  bool walled = false;  ///< the street has a lining, parapet or retaining wall of its own

  [[nodiscard]] bool reaches(double low, double high) const { return bottom < high && top > low; }
  [[nodiscard]] bool grounded() const { return bottom == -kInfinity; }
  [[nodiscard]] bool covered() const {
    return way->structure == Structure::Passage || way->structure == Structure::Tunnel;
  }
};

std::vector<Cut> cuts_over(const Shape& footprint, const Plot& plot, const Site& site) {
  std::vector<Cut> cuts;
  for (const Corridor& corridor : site.keep_clear().corridors_over(footprint)) {
    const double bottom = std::floor((corridor.bottom - kMargin) / kSlabStep) * kSlabStep;
    const double top = std::ceil((corridor.top + kMargin) / kSlabStep) * kSlabStep;
    const Station& station = site.network().stations[corridor.segment];
    const bool walled = station.carrier != Carrier::Ground || station.height < plot.high - kKerbHeight;
    // Under a street on the ground there is only earth, however far up a slope it runs.
    const bool grounded = station.carrier == Carrier::Ground || bottom < plot.low + kLeastRoomBelow;
    cuts.push_back({corridor, grounded ? -kInfinity : bottom, top, &site.features().ways[station.way], walled});
  }
  return cuts;
}

/// Takes cuts out of one footprint.
class Carver {
 public:
  Carver(const Shape& footprint, const KeepClear& keep_clear) : footprint_(footprint), keep_clear_(keep_clear) {}

  /// What the cuts that reach between two heights leave.
  Shape left_between(std::span<const Cut> cuts, double bottom, double top) {
    std::vector<Corridor> corridors;
    bool walled = false;
    for (const Cut& cut : cuts) {
      if (!cut.reaches(bottom, top)) continue;
      corridors.push_back(cut.corridor);
      walled = walled || cut.walled;
    }
    if (corridors.empty()) return footprint_;
    std::ranges::sort(corridors, {}, [](const Corridor& c) { return std::pair(c.segment, c.corner); });
    if (corridors != last_corridors_) {
      const Shape cutter = keep_clear_.outlines_of(corridors);
      last_left_ = without_slivers(subtract(footprint_, walled ? offset(cutter, kMargin) : cutter));
      last_corridors_ = std::move(corridors);
    }
    return last_left_;
  }

 private:
  const Shape& footprint_;
  const KeepClear& keep_clear_;
  /// The lowest slab is mostly cut by all the streets, as the whole mass just was.
  std::vector<Corridor> last_corridors_;
  Shape last_left_;
};

/// The top of the highest street that there is no building under.
double clearance(std::span<const Cut> cuts) {
  double top = -kInfinity;
  for (const Cut& cut : cuts) {
    if (cut.grounded()) top = std::max(top, cut.top);
  }
  return top;
}

/// Gives cuts that end within a storey of each other one ceiling, and those that start so one floor.
void level_off(std::vector<Cut>& cuts) {
  std::ranges::stable_sort(cuts, std::greater(), &Cut::top);
  for (size_t i = 1; i < cuts.size(); ++i) {
    if (cuts[i].top > cuts[i - 1].top - kStorey) cuts[i].top = cuts[i - 1].top;
  }
  std::ranges::stable_sort(cuts, {}, &Cut::bottom);
  for (size_t i = 1; i < cuts.size(); ++i) {
    if (cuts[i].bottom < cuts[i - 1].bottom + kStorey) cuts[i].bottom = cuts[i - 1].bottom;
  }
}

std::vector<Block> slice(const Block& block, std::span<const Cut> cuts, Carver& carver) {
  std::vector<double> levels{block.bottom, block.top};
  for (const Cut& cut : cuts) {
    for (const double level : {cut.bottom, cut.top}) {
      if (level > block.bottom && level < block.top) levels.push_back(level);
    }
  }
  std::sort(levels.begin(), levels.end());
  levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
  std::vector<Block> slabs;
  for (size_t i = 1; i < levels.size(); ++i) {
    Shape left = carver.left_between(cuts, levels[i - 1], levels[i]);
    if (!slabs.empty() && slabs.back().top == levels[i - 1] && slabs.back().footprint == left) {
      slabs.back().top = levels[i];
    } else if (!left.empty()) {
      slabs.push_back({std::move(left), levels[i - 1], levels[i]});
    }
  }
  return slabs;
}

/// Raises a canopy over the streets under it, and lifts a foundation off the tunnels under that.
void settle(Mass& mass, std::span<const Cut> cuts, const Plot& plot) {
  if (mass.canopy) {
    const double lift = std::max(0.0, clearance(cuts) - mass.bottom);
    mass.top += lift;
    mass.bottom = std::max(mass.bottom, clearance(cuts));
  }
  for (const Cut& cut : cuts) {
    if (cut.top <= plot.low) mass.bottom = std::max(mass.bottom, cut.top);
  }
}

}  // namespace

Remains make_way(Mass mass, const Plot& plot, const Site& site) {
  std::vector<Cut> cuts = cuts_over(mass.footprint, plot, site);
  settle(mass, cuts, plot);
  Remains remains;
  remains.under_deck =
      std::ranges::any_of(cuts, [&](const Cut& cut) { return !cut.grounded() && cut.top >= mass.top; });
  std::vector<Cut> overhead;
  std::ranges::copy_if(cuts, std::back_inserter(overhead), [&](const Cut& cut) { return cut.bottom >= mass.top; });
  std::erase_if(cuts, [&](const Cut& cut) { return !cut.reaches(mass.bottom, mass.top); });
  if (cuts.empty()) {
    remains.slabs.push_back({std::move(mass.footprint), mass.bottom, mass.top});
    return remains;
  }

  Carver carver(mass.footprint, site.keep_clear());
  Shape beside = carver.left_between(cuts, mass.bottom, mass.top);
  const double whole = area(mass.footprint);
  const double taken = whole - area(beside);
  const bool covers_street = std::ranges::any_of(cuts, &Cut::covered);
  if (!covers_street && taken > kNoticeableArea) remains.cut_by = cuts.front().way->id;

  const bool has_support = !beside.empty() || covers_street || mass.bottom > plot.high;
  const bool run_through =
      covers_street || taken > kMostClippedShare * whole || !contains(beside, middle_of(mass.footprint));
  if (run_through && has_support) {
    mass.top = std::max(mass.top, clearance(cuts) + kLidThickness);
    // Raised to span one street, it may reach another that it lay under.
    std::ranges::copy_if(overhead, std::back_inserter(cuts), [&](const Cut& cut) { return cut.bottom < mass.top; });
  } else if (std::ranges::all_of(cuts, &Cut::grounded)) {
    if (!beside.empty()) remains.slabs.push_back({std::move(beside), mass.bottom, mass.top});
    return remains;
  } else {
    for (Cut& cut : cuts) cut.top = kInfinity;
    remains.under_deck = remains.under_deck || beside.empty();
  }
  level_off(cuts);
  remains.slabs = slice(mass, cuts, carver);
  return remains;
}

}  // namespace bitumen

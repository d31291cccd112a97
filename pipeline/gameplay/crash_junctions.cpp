#include "pipeline/gameplay/crash_junctions.hpp"

#include <fmt/core.h>

#include "pipeline/gameplay/staging.hpp"
#include "pipeline/gameplay/street_names.hpp"

namespace bitumen {
namespace {

constexpr size_t kAutomaticEvents = 4;
constexpr int kMostTrials = 40;
/// Events keep this share of the level's diagonal apart, within limits in metres.
constexpr double kSpreadShare = 0.16;
constexpr double kLeastSpread = 110;
constexpr double kMostSpread = 900;
/// A poorer junction is used only if the level has no good one.
constexpr double kGoodQuality = 0.45;
constexpr double kOffGroundShare = 0.5;
constexpr double kUnnamedShare = 0.5;

/// A player knows an event by the names of its streets.
double fame(const Way& way) { return way.name.empty() ? kUnnamedShare : 1; }

double busyness(const RoadGraph& graph, std::uint32_t node) {
  double sum = 0;
  for (const Dart arm : graph.leaving(node)) {
    const Road& road = graph.road(arm);
    if (!road.way->roundabout) {
      sum += importance(*road.way) * fame(*road.way) * std::sqrt(road.lanes[0] + road.lanes[1]) *
             (road.on_ground ? 1 : kOffGroundShare);
    }
  }
  return sum;
}

/// Whether two of a node's streets are far from parallel. Most busy nodes are only slip roads that merge.
bool is_crossing(const RoadGraph& graph, std::uint32_t node) {
  constexpr double kLeastSine = 0.5;
  const std::span<const Dart> arms = graph.leaving(node);
  return arms.size() > 2 && std::ranges::any_of(arms, [&](Dart arm) {
           return std::abs(cross(graph.heading_out(arms[0]), graph.heading_out(arm))) > kLeastSine;
         });
}

std::vector<std::uint32_t> busiest_first(const RoadGraph& graph) {
  std::vector<std::pair<double, std::uint32_t>> ranked;
  for (std::uint32_t node = 0; node < graph.node_count(); ++node) {
    if (is_crossing(graph, node)) ranked.emplace_back(-busyness(graph, node), node);
  }
  std::ranges::sort(ranked);
  std::vector<std::uint32_t> nodes(ranked.size());
  std::ranges::transform(ranked, nodes.begin(), [](const auto& entry) { return entry.second; });
  return nodes;
}

/// `weight(arm)` is how much a launch along that arm is preferred, or 0 to rule it out.
template <class Weight>
std::optional<Staging> best_staging(const RoadGraph& graph, std::uint32_t node, double launch_length, Weight&& weight) {
  std::optional<Staging> best;
  double best_score = 0;
  for (const Dart arm : graph.leaving(node)) {
    if (weight(arm) <= best_score) continue;
    std::optional<Staging> staging = stage(graph, arm, launch_length);
    if (!staging || staging->quality * weight(arm) <= best_score) continue;
    best_score = staging->quality * weight(arm);
    best = std::move(staging);
  }
  return best;
}

class Programme {
 public:
  explicit Programme(const RoadGraph& graph) : graph_(graph), nodes_(busiest_first(graph)) {}

  /// Gives the event its id, and a name if it has none.
  void add(CrashEvent event);
  void add_wish(const JunctionWish& wish, std::vector<std::string>& warnings);
  /// Adds automatic events of at least `quality` until there are `count`.
  void fill(size_t count, double quality);

  [[nodiscard]] std::vector<CrashEvent>& events() { return events_; }

 private:
  void add(std::uint32_t node, const Staging& staging, std::vector<std::string> streets, std::string name);
  [[nodiscard]] bool crowded(std::uint32_t node) const;

  const RoadGraph& graph_;
  std::vector<std::uint32_t> nodes_;
  std::vector<CrashEvent> events_;
};

void Programme::add(CrashEvent event) {
  const std::string first = slug_of(event.streets[0]);
  const std::string second = slug_of(event.streets[1]);
  event.id = slug_of(event.name);
  if (event.id.empty() && !first.empty() && !second.empty()) event.id = fmt::format("{}_x_{}", first, second);
  for (size_t number = events_.size() + 1;
       event.id.empty() || std::ranges::count(events_, event.id, &CrashEvent::id) > 0; ++number) {
    event.id = fmt::format("junction_{}", number);
  }
  std::ranges::replace(event.streets, std::string(), "Unnamed street");
  if (event.name.empty()) event.name = fmt::format("{} × {}", event.streets[0], event.streets[1]);
  events_.push_back(std::move(event));
}

void Programme::add(std::uint32_t node, const Staging& staging, std::vector<std::string> streets, std::string name) {
  CrashEvent event = time_event(graph_.position(node), staging.launch, staging.convoys);
  event.streets = std::move(streets);
  event.name = std::move(name);
  add(std::move(event));
}

void Programme::add_wish(const JunctionWish& wish, std::vector<std::string>& warnings) {
  constexpr double kSecondStreetWeight = 0.4;
  const auto first = find_street(graph_, wish.streets[0], "junction", warnings);
  const auto second = find_street(graph_, wish.streets[1], "junction", warnings);
  if (!first || !second) return;
  const auto weight = [&](Dart arm) { return first->has(arm) ? 1 : second->has(arm) ? kSecondStreetWeight : 0; };
  std::string_view trouble = "do not cross";
  for (const std::uint32_t node : nodes_) {
    const auto meets = [&](const NamedStreet& street) {
      return std::ranges::any_of(graph_.leaving(node), [&](Dart arm) { return street.has(arm); });
    };
    if (!meets(*first) || !meets(*second)) continue;
    if (const auto staging = best_staging(graph_, node, wish.launch_length, weight)) {
      add(node, *staging, {first->name, second->name}, wish.name);
      return;
    }
    trouble = "have no room for a launch and two convoys across it";
  }
  warnings.push_back(
      fmt::format("junction: \"{}\" and \"{}\" {}; choosing automatically", first->name, second->name, trouble));
}

bool Programme::crowded(std::uint32_t node) const {
  const double spread = std::clamp(kSpreadShare * glm::length(graph_.bounds().size()), kLeastSpread, kMostSpread);
  return std::ranges::any_of(events_, [&](const CrashEvent& event) {
    return plan_distance(from_glb(event.centre), graph_.position(node)) < spread;
  });
}

void Programme::fill(size_t count, double quality) {
  int trials = 0;
  for (const std::uint32_t node : nodes_) {
    if (events_.size() >= count || (trials >= kMostTrials && !events_.empty())) return;
    if (crowded(node)) continue;
    ++trials;
    const auto weight = [&](Dart arm) { return std::sqrt(importance(graph_.way(arm))) * fame(graph_.way(arm)); };
    const auto staging = best_staging(graph_, node, JunctionWish().launch_length, weight);
    if (staging && staging->quality >= quality)
      add(node, *staging, {staging->ways[0]->name, staging->ways[1]->name}, "");
  }
}

}  // namespace

std::vector<CrashEvent> find_crash_junctions(const RoadGraph& graph, std::vector<CrashEvent> drawn,
                                             std::span<const JunctionWish> wishes, std::vector<std::string>& warnings) {
  Programme programme(graph);
  const size_t asked = drawn.size() + wishes.size();
  for (CrashEvent& event : drawn) programme.add(std::move(event));
  for (const JunctionWish& wish : wishes) programme.add_wish(wish, warnings);
  programme.fill(asked == 0 ? kAutomaticEvents : asked, kGoodQuality);
  programme.fill(1, 0);
  return std::move(programme.events());
}

}  // namespace bitumen

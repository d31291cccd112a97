#include "pipeline/osm/gather.hpp"

#include "pipeline/osm/area_tags.hpp"
#include "pipeline/osm/multipolygons.hpp"
#include "pipeline/osm/read_scenery.hpp"
#include "pipeline/osm/way_tags.hpp"
#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

constexpr size_t kNodesPerBatch = 4096;
constexpr size_t kWaysPerBatch = 512;
constexpr size_t kMultipolygonsPerBatch = 16;

/// Reads objects one at a time into findings of its own.
class Gatherer {
 public:
  Gatherer(const Survey& survey, const Multipolygons& multipolygons, Findings& found)
      : survey_(survey), multipolygons_(multipolygons), found_(found) {}

  void read(const TaggedNode& node) {
    const Tags tags(node.tags);
    read_scenery(node, tags, survey_, found_.scenery);
    const std::optional<PointKind> kind = point_kind_of(tags);
    if (!kind) return;
    const Vec2 at = survey_.projection.to_level(node.at.degrees());
    if (survey_.box.contains(at)) found_.points.push_back({node.id, *kind, at});
  }

  void read(const RawWay& way) {
    const Tags tags(way.tags);
    read_scenery(way, tags, survey_, found_.scenery);
    if (const std::optional<WayClass> kind = way_class_of(tags)) add_way(way, *kind, tags);
    if (tags["natural"] == "coastline") add_water_line(way, {.id = way.id}, found_.coasts);
    if (const std::optional<double> width = channel_width_of(tags)) {
      add_water_line(way, {.id = way.id, .width = *width, .name = tags.name()}, found_.channels);
    }
    const bool closed = way.nodes.size() > 2 && way.nodes.front() == way.nodes.back();
    // An extract may also cut a way by dropping nodes from its list, which leaves it open.
    if (is_building(tags) || cover_of(tags, OsmType::Way)) {
      if (multipolygons_.speaks_for(way.id)) return;
      Border border = border_of(way, survey_);
      border.whole = border.whole && (closed || border.outline.chains.empty());
      add_region({OsmType::Way, way.id}, tags, std::move(border));
    }
  }

  void read(const Multipolygon& multipolygon) {
    const Tags tags(multipolygon.tags);
    read_scenery(multipolygon, tags, survey_, found_.scenery);
    add_region({OsmType::Relation, multipolygon.id}, tags, border_of(multipolygon, survey_));
  }

 private:
  void add_way(const RawWay& raw, WayClass kind, const Tags& tags) {
    Trace trace = survey_.trace_if_near(raw);
    std::optional<Way> described;
    for (Line& whole_line : trace.lines) {
      for (Line& line : clip_line(std::move(whole_line), survey_.box)) {
        if (!described) described = describe_way(raw.id, kind, tags, found_.faults);
        if (is_street(kind) && runs_backward(tags)) {
          std::reverse(line.points.begin(), line.points.end());
          std::reverse(line.nodes.begin(), line.nodes.end());
        }
        Way& way = found_.ways.emplace_back(*described);
        way.points = std::move(line.points);
        way.nodes = std::move(line.nodes);
      }
    }
    if (described && !trace.whole) found_.faults.push_back({FaultKind::MissingNodes, {OsmType::Way, raw.id}});
  }

  void add_water_line(const RawWay& way, const WaterLine& described, std::vector<WaterLine>& lines) const {
    for (Line& line : survey_.trace(way).lines) lines.emplace_back(described).points = std::move(line.points);
  }

  void add_region(OsmId id, const Tags& tags, Border border) {
    if (!bounds_of(border.outline.rings).touches(survey_.world) &&
        !bounds_of(border.outline.chains).touches(survey_.world)) {
      return;
    }
    if (!border.whole) {
      found_.faults.push_back({id.type == OsmType::Way ? FaultKind::MissingNodes : FaultKind::IncompleteRelation, id});
    }
    if (is_building(tags)) return add_building(id, tags, std::move(border));
    const std::optional<Cover> cover = cover_of(tags, id.type);
    if (!cover) return;
    Area area{
        .id = id, .cover = *cover, .name = tags.name(), .flowing = is_flowing(tags), .treeless = is_treeless(tags)};
    if (!border.outline.chains.empty() || !border.has_outer) {
      const bool guessable = !is_pool(tags) && (border.has_outer || *cover == Cover::Water);
      if (guessable) found_.cut_areas.push_back({std::move(area), std::move(border.outline)});
      return;
    }
    area.shape = enclosed_by(std::move(border.outline.rings), survey_.world);
    if (!area.shape.empty()) (is_pool(tags) ? found_.pools : found_.areas).push_back(std::move(area));
  }

  void add_building(OsmId id, const Tags& tags, Border border) {
    if (!border.has_outer || border.outer_open) return;
    const Box extent = bounds_of(border.outline.rings);
    Shape footprint = enclosed_by(std::move(border.outline.rings), survey_.world);
    const bool uncut = survey_.world.contains(extent.min) && survey_.world.contains(extent.max);
    if (uncut && (footprint.empty() || (id.type == OsmType::Way && footprint.size() > 1))) {
      found_.faults.push_back({FaultKind::BadOutline, id});
    }
    if (footprint.empty()) return;
    found_.buildings.emplace_back(describe_building(id, tags, found_.faults)).footprint = std::move(footprint);
  }

  const Survey& survey_;
  const Multipolygons& multipolygons_;
  Findings& found_;
};

template <class Batch, class Item>
void concatenate(std::vector<Item> Batch::*list, std::vector<Batch>& batches, Batch& all) {
  size_t total = 0;
  for (const Batch& batch : batches) total += (batch.*list).size();
  (all.*list).reserve(total);
  for (Batch& batch : batches) std::move((batch.*list).begin(), (batch.*list).end(), std::back_inserter(all.*list));
}

Scenery scenery_of(std::vector<Findings>& batches) {
  std::vector<Scenery> parts;
  parts.reserve(batches.size());
  for (Findings& batch : batches) parts.push_back(std::move(batch.scenery));
  Scenery all;
  const auto merge = [&](auto... lists) { (concatenate(lists, parts, all), ...); };
  merge(&Scenery::trees, &Scenery::seats, &Scenery::boundaries, &Scenery::sightings);
  return all;
}

using Job = std::function<void(Gatherer&)>;

template <class Object>
void add_jobs(std::span<const Object> objects, size_t batch_size, std::vector<Job>& jobs) {
  for (size_t first = 0; first < objects.size(); first += batch_size) {
    jobs.emplace_back([batch = objects.subspan(first, std::min(batch_size, objects.size() - first))](Gatherer& reader) {
      for (const Object& object : batch) reader.read(object);
    });
  }
}

}  // namespace

Findings gather(const Survey& survey) {
  const Multipolygons multipolygons(survey.extract);
  std::vector<Job> jobs;
  add_jobs(survey.extract.tagged_nodes(), kNodesPerBatch, jobs);
  add_jobs(survey.extract.ways(), kWaysPerBatch, jobs);
  add_jobs(multipolygons.all(), kMultipolygonsPerBatch, jobs);

  std::vector<Findings> batches(jobs.size());
  for_each_in_parallel(jobs.size(), [&](size_t job) {
    Gatherer gatherer(survey, multipolygons, batches[job]);
    jobs[job](gatherer);
  });

  Findings all{.scenery = scenery_of(batches)};
  const auto merge = [&](auto... lists) { (concatenate(lists, batches, all), ...); };
  merge(&Findings::ways, &Findings::buildings, &Findings::areas, &Findings::pools, &Findings::cut_areas,
        &Findings::coasts, &Findings::channels, &Findings::points, &Findings::faults);
  return all;
}

}  // namespace bitumen

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "pipeline/fetch/fetch.hpp"
#include "pipeline/osm/bounds.hpp"
#include "pipeline/osm/load.hpp"
#include "pipeline/osm/osmium_io.hpp"

namespace bitumen {
namespace {

/// The OSM API is meant for editing, so a box that needs more requests than this belongs with Overpass.
constexpr int kMostApiRequests = 100;

void read_reply(std::string_view body, ElementSink& sink) {
  try {
    read_text(text_in_memory(body), sink);
  } catch (const DataError& error) {
    throw DataError(fmt::format("the answer {}", error.what()));
  }
}

/// Everything in the box, with its ways and multipolygons whole.
std::string overpass_query(const GeoBounds& bounds, std::chrono::seconds timeout) {
  const std::string box =
      fmt::format("{:.7f},{:.7f},{:.7f},{:.7f}", bounds.south, bounds.west, bounds.north, bounds.east);
  // The server should give up, and say why, before the client does.
  const auto server_seconds = std::max<std::int64_t>(1, timeout.count() * 2 / 3);
  return fmt::format(
      R"([out:xml][timeout:{0}];(node({1});way({1});rel({1})[type~"^(multipolygon|building)$"];);(._;>;);out body;)",
      server_seconds, box);
}

bool refused_as_too_big(const HttpReply& reply) {
  const std::string why = reply.complaint();
  return reply.status == HttpReply::kBadRequest &&
         (why.find("too many nodes") != std::string::npos || why.find("bbox size") != std::string::npos);
}

void read_from_api(const GeoBounds& bounds, const FetchSettings& settings, ElementSink& sink) {
  std::vector<GeoBounds> pending{bounds};
  for (int requests = 0; !pending.empty(); ++requests) {
    if (requests + pending.size() > kMostApiRequests) {
      throw DataError(fmt::format("the box needs over {} requests to the OSM API; use Overpass", kMostApiRequests));
    }
    const auto [west, south, east, north] = pending.back();
    pending.pop_back();
    const std::string url =
        fmt::format("{}?bbox={:.7f},{:.7f},{:.7f},{:.7f}", settings.endpoint, west, south, east, north);
    HttpReply reply = send({url}, settings.http);
    if (!refused_as_too_big(reply)) {
      read_reply(body_of(std::move(reply)), sink);
      continue;
    }
    const double lon = (west + east) / 2;
    const double lat = (south + north) / 2;
    pending.insert(
        pending.end(),
        {{west, south, lon, lat}, {lon, south, east, lat}, {west, lat, lon, north}, {lon, lat, east, north}});
  }
}

void download(const GeoBounds& bounds, const FetchSettings& settings, ElementSink& sink) {
  if (settings.source == OsmSource::Api) return read_from_api(bounds, settings, sink);
  read_reply(body_of(send({settings.endpoint, overpass_query(bounds, settings.http.timeout)}, settings.http)), sink);
}

void check_streets(const std::filesystem::path& draft, const GeoBounds& bounds) {
  try {
    Faults ignored;
    load_features(draft, {.bounds = bounds}, ignored);
  } catch (const DataError&) {
    throw DataError(
        fmt::format("there are no streets in the box {}; are latitude and longitude swapped?", to_text(bounds)));
  }
}

}  // namespace

void fetch_extract(const GeoBounds& bounds, const std::filesystem::path& file, const FetchSettings& settings) {
  check_bounds(bounds);
  // A cache that cannot be written should fail before the server is troubled.
  std::filesystem::create_directories(absolute(file).parent_path());
  DraftFile draft(file);
  write_file(draft.path(), "");
  PbfWriter writer;
  try {
    download(bounds, settings, writer);
  } catch (const DataError& error) {
    throw DataError(fmt::format("{}: {}", settings.endpoint, error.what()));
  }
  writer.write(draft.path(), bounds);
  check_streets(draft.path(), bounds);
  draft.publish();
}

}  // namespace bitumen

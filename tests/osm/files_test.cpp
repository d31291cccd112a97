#include <bzlib.h>
#include <zlib.h>

#include <catch2/catch.hpp>

#include "pipeline/osm/crop.hpp"
#include "pipeline/osm/limits.hpp"
#include "pipeline/osm/osmium_io.hpp"
#include "pipeline/osm/tags.hpp"
#include "pipeline/parallel/parallel.hpp"
#include "tests/osm/map_sketch.hpp"

namespace bitumen {
namespace {

using Catch::Contains;
using Catch::StartsWith;

const std::string kNodes = R"(<node id="1" lat="50" lon="7"/><node id="2" lat="50.001" lon="7.001"/>)";
const std::string kStreet =
    R"(<way id="3"><nd ref="1"/><nd ref="2"/><tag k="highway" v="primary"/><tag k="name" v="Straße"/></way>)";
const std::string kClean = "<?xml version=\"1.0\"?>\n<osm version=\"0.6\">\n" + kNodes + kStreet + "\n</osm>\n";
const std::string kJsonTags = R"("tags": {"highway": "primary", "name": "Stra\u00dfe"})";
const std::string kJsonGeometry = R"("geometry": [{"lat": 50, "lon": 7}, {"lat": 50.001, "lon": 7.001}])";

std::string osm(const std::string& body) { return "<osm>" + body + "</osm>"; }
std::string json(const std::string& elements) { return R"({"elements": [)" + elements + "]}"; }

/// Everything that a level is made from, as text.
std::string digest(const Features& features) {
  std::string text =
      fmt::format("{} {} {} {}", features.origin.lon, features.origin.lat, features.box.max.x, features.box.max.y);
  const auto add = [&](const Shape& shape) {
    for_each_edge(shape, [&](Vec2 p, Vec2 /*next*/) { text += fmt::format(" {},{}", p.x, p.y); });
  };
  for (const Way& way : features.ways) {
    text += fmt::format("\n{} {} {}", way.id, way.name, way.width);
    add({way.points});
  }
  for (const Area& area : features.areas) add(area.shape);
  for (const Building& building : features.buildings) add(building.footprint);
  return text;
}

Features load_text(std::string_view content, const LoadOptions& options = {}) {
  Faults faults;
  return load_features(Scratch().write("мой город/map 1.osm", content), options, faults);
}

std::string read_back(const std::filesystem::path& file) { return read_file(file, 1 << 24); }

std::string gzipped(const std::string& text) {
  const Scratch scratch;
  gzFile file = gzopen((scratch.folder() / "gz").c_str(), "wb");
  gzputs(file, text.c_str());
  gzclose(file);
  return read_back(scratch.folder() / "gz");
}

std::string bzipped(std::string text) {
  std::string packed(text.size() + 1000, '\0');
  auto size = static_cast<unsigned>(packed.size());
  BZ2_bzBuffToBuffCompress(packed.data(), &size, text.data(), text.size(), 1, 0, 0);
  return packed.substr(0, size);
}

std::string as_pbf(const std::string& xml, const GeoBounds& box) {
  const Scratch scratch;
  PbfWriter writer;
  read_text(text_in_memory(xml), writer);
  writer.write(scratch.folder() / "pbf", box);
  return read_back(scratch.folder() / "pbf");
}

TEST_CASE("Every form of an extract gives the same features") {
  const auto [form, content] = GENERATE(table<std::string, std::string>({
      {"ways first", osm(kStreet + kNodes)},
      {"twice over", osm(kNodes + kStreet + kNodes + kStreet)},
      {"repeated without tags", osm(R"(<way id="3"><nd ref="1"/><nd ref="2"/></way>)" + kStreet + kNodes)},
      {"BOM, blank line and CRLF", "\xef\xbb\xbf\r\n" + kClean + "\r\n"},
      {"whole globe as bounds",
       osm(R"(<bounds minlat="-90" minlon="-180" maxlat="90" maxlon="180"/>)" + kNodes + kStreet)},
      {"deleted", osm(kNodes + kStreet + R"(<way id="4" action="delete"><nd ref="1"/><nd ref="2"/>
           <tag k="highway" v="primary"/></way><node id="5" visible="false"/>)")},
      {"Latin-1", R"(<?xml version="1.0" encoding="ISO-8859-1"?>)" +
                      osm(kNodes + std::string(kStreet).replace(kStreet.find("ß"), 2, "\xdf"))},
      {"XML out geom",
       osm(R"(<way id="3"><bounds minlat="1" minlon="1" maxlat="2" maxlon="2"/><nd ref="1" lat="50" lon="7"/>
           <nd ref="2" lat="50.001" lon="7.001"/><tag k="highway" v="primary"/><tag k="name" v="Straße"/></way>)")},
      {"JSON", json(R"({"type": "way", "id": 3, "nodes": [1, 2], )" + kJsonTags + R"(},
           {"type": "node", "id": 1, "lat": 50, "lon": 7}, {"type": "node", "id": 2, "lat": 50.001, "lon": 7.001})")},
      {"JSON out geom", json(R"({"type": "way", "id": 3, "nodes": [1, 2], )" + kJsonGeometry + "," + kJsonTags + "}")},
      {"JSON without node ids",
       "\xef\xbb\xbf" + json(R"({"type": "way", "id": 3, )" + kJsonGeometry + "," + kJsonTags + "}")},
      {"gzip", gzipped(kClean)},
      {"bzip2", bzipped(kClean)},
      {"PBF", as_pbf(kClean, {-180, -90, 180, 90})},
  }));
  CAPTURE(form);
  CHECK(digest(load_text(content)) == digest(load_text(kClean)));
}

TEST_CASE("An editor's new objects have negative ids") {
  const Features features = load_text(osm(R"(<node id="-1" lat="50" lon="7"/><node id="0" lat="50.001" lon="7"/>
      <way id="-1" action="modify"><nd ref="-1"/><nd ref="0"/><tag k="highway" v="primary"/></way>)"));
  CHECK(features.ways.at(0).nodes.front() == -1);
  CHECK(features.ways.at(0).nodes.back() != 0);
}

TEST_CASE("A multipolygon is read from the geometry of its members") {
  const Features features = load_text(json(R"({"type": "way", "id": 3, )" + kJsonGeometry + "," + kJsonTags + R"(},
      {"type": "relation", "id": 1, "tags": {"type": "multipolygon", "building": "yes"}, "members": [
        {"type": "way", "ref": 7, "role": "outer", "geometry": [{"lat": 50, "lon": 7.0005}, {"lat": 50, "lon": 7.001}]},
        {"type": "way", "ref": 8, "role": "outer", "geometry": [
          {"lat": 50, "lon": 7.0005}, {"lat": 50.0003, "lon": 7.001}, {"lat": 50, "lon": 7.001}]}]})"));
  CHECK(area(features.buildings.at(0).footprint) == Approx(598).margin(2));
}

TEST_CASE("A bad file gets one line with its name and the cause") {
  const std::string pbf = as_pbf(kClean, {6.9, 49.9, 7.1, 50.1});
  const auto [content, cause] = GENERATE_REF(table<std::string, std::string>({
      {"", "is empty"},
      {" \r\n", "is empty"},
      {"name,lat,lon", "is not OpenStreetMap data"},
      {"<!DOCTYPE html><html></html>", "starts with <html>"},
      {"<osmChange/>", "change file"},
      {"PK\x03\x04", "zip archive"},
      {R"({"type": "FeatureCollection", "features": []})", "not from Overpass"},
      {kClean.substr(0, 100), "is cut off"},
      {json("{}").substr(0, 14), "is cut off"},
      {gzipped(kClean).substr(0, 60), "is cut off"},
      {bzipped(kClean).substr(0, 60), "is cut off"},
      {pbf.substr(0, pbf.size() - 9), "is cut off"},
      {osm(kNodes), "has no streets"},
      {osm(R"(<node id="1" lat="50,1" lon="7"/>)"), "lat=\"50,1\" is not a number (line 1)"},
      {osm(R"(<node id="1" lat="153" lon="-27"/>)"), "not on the globe"},
      {json(R"({"type": "node", "id": 1, "lat": "x", "lon": 7})"), "is not Overpass JSON"},
      {json(R"({"type": "way", "id": 1, "nodes": 2})"), "\"nodes\" is not a list"},
      {json(R"({"type": "node", "id": 1.5})"), "not a whole number"},
      {json(R"({"type": "node", "id": 1e999})"), "is not valid JSON"},
      {json("{},]"), "is not valid JSON at byte 18"},
      {json("\"Stra\xdf\""), "is not valid JSON at byte 21"},
      {osm(kNodes + kStreet + "<remark> runtime error:\n out of memory </remark>"), "\"runtime error: out of memory\""},
      {R"({"elements": [], "remark": "runtime error: timed out"})", "\"runtime error: timed out\""},
      {R"(<!DOCTYPE osm [<!ENTITY a "b">]><osm/>)", "entities"},
      {json(std::string(100, '[')), "nested more than 16"},
      {osm(R"(<node id="1" lat="-16.8" lon="179.999"/><node id="2" lat="-16.8" lon="-179.999"/>)" + kStreet),
       "longitude 180"},
      {osm(R"(<node id="1" lat="50" lon="7"/><node id="2" lat="51" lon="8"/>)" + kStreet), "past the limit"},
  }));
  CAPTURE(cause);
  CHECK_THROWS_WITH(load_text(content), Contains("map 1.osm: ") && Contains(cause) && !Contains("\n"));
}

TEST_CASE("A missing file and a folder are named") {
  Faults faults;
  CHECK_THROWS_WITH(load_features("nowhere.osm", {}, faults), "nowhere.osm: no such file");
  CHECK_THROWS_WITH(load_features(".", {}, faults), StartsWith(".: is a folder"));
}

TEST_CASE("A file past a limit is refused") {
  Extract extract(2);
  CHECK_THROWS_AS(read_text(text_in_memory(kClean), extract), TooManyObjects);
  CHECK_THROWS_WITH(load_text(osm("<remark>" + std::string(kMaxObjectBytes + (2 << 20), 'x'))), Contains("over 32 MB"));
  CHECK_THROWS_WITH(load_text(json('"' + std::string(kMaxObjectBytes, 'x'))), Contains("over 32 MB"));
}

TEST_CASE("JSON reads the same wherever its pieces end") {
  const std::string text = R"({"osm3s": {"a": {}}, "elements": [{"type": "node", "id": 1, "lat": 50, "lon": 7},
      {"type": "node", "id": 4, "lat": 0, "lon": 0, "tags": {"a\\": "\"}]}\\\"[{", "b": 2.5, "c": null}}, [], 3,
      {"type": "way", "id": 3, "nodes": [1, 2], )" +
                           kJsonTags + R"(}, {"type": "way", "id": 5, "visible": false, "nodes": [1, 2]},
      {"type": "node", "id": 2, "lat": 50.001, "lon": 7.001}], "remark": "runtime remark: fine"})";
  const size_t size = GENERATE(1, 2, 3, 7, 50, 200, 1000);
  const auto read = [&](const std::string& whole) {
    auto extract = std::make_unique<Extract>(kMaxObjects);
    size_t start = 0;
    read_text([&] { return whole.substr(std::min(std::exchange(start, start + size), whole.size()), size); }, *extract);
    extract->settle();
    return extract;
  };
  const std::unique_ptr<Extract> extract = read(text);
  Faults faults;
  CHECK(digest(features_of(*extract, {}, faults)) == digest(load_text(kClean)));
  CHECK(extract->find_way(5) == nullptr);
  REQUIRE(extract->tagged_nodes().size() == 1);
  const Tags tags(extract->tagged_nodes().front().tags);
  CHECK(tags["a\\"] == R"("}]}\"[{)");
  CHECK(tags["b"] == "2.5");

  const size_t place = text.find("50.001");
  CHECK_THROWS_WITH(read(text.substr(0, place)), fmt::format("is cut off at byte {}", place + 1));
  CHECK_THROWS_WITH(read(std::string(text).insert(place, "?")), fmt::format("is not valid JSON at byte {}", place + 1));
  CHECK_THROWS_WITH(read(std::string(text).insert(text.find("fine"), "error")), Contains("incomplete reply"));
  CHECK_THROWS_WITH(read(json("{}{}")), "is not valid JSON at byte 17");
  CHECK_THROWS_WITH(read(json(R"({"a: 1}, {"b": ")" + std::string(100, '[') + "\"}")), "is not valid JSON at byte 26");
}

TEST_CASE("Without bounds, a long way does not stretch the level") {
  MapSketch sketch;
  for (const double y : {-100, 0, 100}) sketch.way({{-150, y}, {150, y}}, "highway=residential");
  const Features plain = load_text(sketch.xml(false));
  CHECK(plain.box.size().x == Approx(340).margin(1));
  sketch.way({{150, 0}, {50'000, 0}}, "route=ferry");
  CHECK(load_text(sketch.xml(false)).box.size() == plain.box.size());
  sketch.way({{150, 0}, {5000, 0}, {50'000, 0}}, "highway=motorway");
  CHECK(load_text(sketch.xml(false)).box.size().x < 1500);
}

TEST_CASE("A box is cut down to what the extract covers") {
  MapSketch sketch;
  CHECK(sketch.load({GeoBounds{153.019, -27.48, 153.021, -27.469}}).bounds.south == MapSketch::kBounds.south);
  CHECK_THROWS_WITH(sketch.load({GeoBounds{7, 50, 7.01, 50.01}}), Contains("outside the box"));
  CHECK_THROWS_WITH(sketch.load({GeoBounds{-27.48, 153.01, -27.47, 153.02}}), Contains("longitude first"));
}

TEST_CASE("A way whose nodes are all far away may still reach the level") {
  MapSketch sketch;
  const int road = sketch.way({{-5000, 4000}, {-5000, 0}, {5000, 0}}, "highway=primary");
  sketch.way(MapSketch::square({0, 0}, 5000), "leisure=park");
  sketch.way(MapSketch::square({5000, 0}, 50), "building=yes");
  const Features features = sketch.load();
  CHECK(features.ways.back().id == road);
  CHECK(area(features.areas.at(0).shape) == Approx(area({ring_of(features.world())})));
  CHECK(features.buildings.empty());
}

TEST_CASE("A level that ends at longitude 180 has the scenery beyond it") {
  const Features features = load_text(osm(R"(<node id="1" lat="-16.8" lon="179.997"/>
      <node id="2" lat="-16.8" lon="179.999"/><node id="4" lat="-16.8" lon="-179.9999"/>
      <node id="5" lat="-16.8" lon="-179.9995"/>
      <way id="6"><nd ref="4"/><nd ref="5"/><tag k="barrier" v="fence"/></way>)" +
                                          kStreet),
                                      {GeoBounds{179.996, -16.801, 180, -16.799}});
  CHECK(features.scenery.boundaries.size() == 1);
}

TEST_CASE("Reading a window keeps what reaches it whole, and nothing else") {
  MapSketch sketch;
  const int near_bank = sketch.way({{0, 50}, {9000, 50}});
  sketch.multipolygon({near_bank, sketch.way({{9000, 50}, {9000, 900}}), sketch.way({{9000, 900}, {0, 50}})}, {},
                      "natural=water");
  const int far = sketch.way({{5000, -5000}, {6000, -5000}}, "highway=primary");
  const Scratch scratch;
  Extract extract(kMaxObjects);
  read_window(scratch.write("sketch.osm", sketch.xml()), MapSketch::kBounds, extract);
  extract.settle();
  CHECK(extract.find_way(far) == nullptr);
  CHECK(extract.find_node(far - 1, nullptr) == nullptr);
  CHECK(digest(features_of(extract, {}, sketch.faults)) == digest(sketch.load()));

  Extract unsorted(kMaxObjects);
  read_window(scratch.write("unsorted.osm", osm(kStreet + kNodes)), {6.9995, 49.9995, 7.0005, 50.0005}, unsorted);
  unsorted.settle();
  CHECK(digest(features_of(unsorted, {}, sketch.faults)) == digest(load_text(kClean)));
}

TEST_CASE("Any number of threads gives the same features") {
  MapSketch sketch;
  for (int x = -180; x < 180; x += 9) {
    for (int y = -150; y < 180; y += 9)
      sketch.way(MapSketch::square(Vec2(x, y), 3), y % 2 == 0 ? "building=yes" : "leisure=park");
  }
  const std::string pbf = as_pbf(sketch.xml(), MapSketch::kBounds);
  std::string alone;
  with_threads(1, [&] { alone = digest(load_text(pbf)); });
  with_threads(4, [&] { CHECK((digest(load_text(pbf)) == alone)); });
}

}  // namespace
}  // namespace bitumen

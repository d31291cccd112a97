#include <minizip/zip.h>
#include <zlib.h>

#include <catch2/catch.hpp>

#include "pipeline/osm/projection.hpp"
#include "pipeline/spec/catalogue.hpp"
#include "pipeline/terrain/landform.hpp"
#include "pipeline/terrain/tile_names.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/terrarium.hpp"

namespace bitumen {
namespace {

using Catch::Contains;

constexpr int kHgtSide = 201;
constexpr int kVoid = -32768;
constexpr GeoBounds kInsideTile{7.49, 43.49, 7.51, 43.51};

Features level_at(const GeoBounds& bounds) {
  const Projection projection(bounds);
  return {.origin = projection.origin(), .bounds = bounds, .box = projection.box_around(bounds)};
}

/// Rows count from the north.
std::string hgt(const std::function<int(int column, int row)>& height) {
  std::string bytes;
  for (int i = 0; i < kHgtSide * kHgtSide; ++i) {
    const int metres = height(i % kHgtSide, i / kHgtSide);
    bytes += {static_cast<char>(metres >> 8), static_cast<char>(metres)};
  }
  return bytes;
}

/// Rises 2,000 m in a degree eastward and 4,000 m in a degree northward; 700 m high in the middle.
int slope(int column, int row) { return 1700 + column * 10 - row * 20; }

void check_slope(const Terrain& terrain, double margin) {
  const Projection projection(kInsideTile);
  CHECK(terrain.height({0, 0}) == Approx(0).margin(1e-3));
  CHECK(terrain.height(projection.to_level({7.508, 43.5})) == Approx(16).margin(margin));
  CHECK(terrain.height(projection.to_level({7.5, 43.49})) == Approx(-40).margin(margin));
  CHECK(terrain.sea_level() == Approx(-700).margin(margin));
}

TEST_CASE("An SRTM tile is read plain, gzipped, zipped or from a folder") {
  const Scratch scratch;
  const std::string bytes = hgt(slope);
  const std::filesystem::path plain = scratch.write("a b/deep/n43e007.hgt", bytes);
  const std::filesystem::path gz = scratch.folder() / "N43E007.hgt.gz";
  gzFile stream = gzopen(gz.c_str(), "wb");
  gzwrite(stream, bytes.data(), bytes.size());
  gzclose(stream);
  const std::filesystem::path zip = scratch.folder() / "N43E007.SRTMGL3.hgt.zip";
  zipFile archive = zipOpen(zip.c_str(), APPEND_STATUS_CREATE);
  for (const char* name : {"README.txt", "N43E007.hgt"}) {
    zipOpenNewFileInZip(archive, name, nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED, 1);
    zipWriteInFileInZip(archive, bytes.data(), *name == 'N' ? bytes.size() : 10);
    zipCloseFileInZip(archive);
  }
  zipClose(archive, nullptr);

  for (const auto& source : {plain, gz, zip, scratch.folder() / "a b"}) {
    CAPTURE(source);
    check_slope(load_terrain({source}, level_at(kInsideTile)), 0.05);
  }
  for (const auto& source : {plain, gz, zip}) {
    resize_file(source, file_size(source) - 100);
    CHECK_THROWS_WITH(load_terrain({source}, level_at(kInsideTile)), Contains(source.string() + ": is cut off"));
  }
}

TEST_CASE("Voids are filled from around them") {
  const Scratch scratch;
  const auto holed = [](int column, int row) { return std::abs(column - 100) < 2 && row == 100 ? kVoid : 300; };
  const Terrain terrain = load_terrain({scratch.write("N43E007.hgt", hgt(holed))}, level_at(kInsideTile));
  CHECK(terrain.sea_level() == Approx(-300));
  CHECK(std::ranges::all_of(terrain.heights(), [](float height) { return std::abs(height) < 0.01; }));
  const auto empty = scratch.write("N43E007.hgt", hgt([](int, int) { return kVoid; }));
  CHECK_THROWS_WITH(load_terrain({empty}, level_at(kInsideTile)), Contains("only voids"));
}

TEST_CASE("A missing tile is named, unless only the sea or the surround needs it") {
  const Scratch scratch;
  const TerrainOptions options{scratch.write("N43E007.hgt", hgt(slope))};
  Features straddling = level_at({7.99, 43.49, 8.01, 43.51});
  CHECK_THROWS_WITH(load_terrain(options, straddling), Contains("the tile N43E008.hgt is missing"));
  CHECK_THROWS_WITH(load_terrain(options, level_at({-70.7, -33.5, -70.69, -33.49})), Contains("S34W071.hgt"));
  CHECK_FALSE(load_terrain(options, level_at({7.98, 43.49, 8, 43.51})).flat());
  straddling.areas.push_back({.cover = Cover::Water, .shape = {ring_of({{-50, -9000}, {9000, 9000}})}, .sea = true});
  CHECK_FALSE(load_terrain(options, straddling).flat());
  CHECK_THROWS_WITH(load_terrain({scratch.write("hills.hgt", "")}, straddling), Contains("placed by its name"));
  CHECK_THROWS_WITH(load_terrain({"nowhere"}, straddling), Contains("nowhere: no such"));
}

TEST_CASE("Terrarium tiles join up") {
  CHECK(MapTile::at({7.42, 43.73}, 12).name() == "12/2132/1493.png");
  const Scratch scratch;
  const std::vector<MapTile> tiles = MapTile::covering({7.48, 43.48, 7.52, 43.52}, 15);
  for (const MapTile tile : tiles) {
    const GeoBounds box = tile.bounds();
    scratch.write(tile.name(),
                  terrarium_png([&](double part) { return (std::lerp(box.west, box.east, part) - 7) * 2000; }));
  }
  const Terrain terrain = load_terrain({scratch.folder()}, level_at(kInsideTile));
  CHECK(terrain.sea_level() == Approx(-1000).margin(0.05));
  CHECK(terrain.height(Projection(kInsideTile).to_level({7.508, 43.507})) == Approx(16).margin(0.05));

  const std::string middle = MapTile::at({7.5, 43.5}, 15).name();
  scratch.write(middle, "<html>");
  CHECK_THROWS_WITH(load_terrain({scratch.folder()}, level_at(kInsideTile)), Contains(middle + ": is not a whole PNG"));
  remove(scratch.folder() / middle);
  CHECK_THROWS_WITH(load_terrain({scratch.folder()}, level_at(kInsideTile)), Contains(middle + " is missing"));
}

TEST_CASE("A spec draws smooth hills") {
  const Scratch scratch;
  const std::string start = "bbox = [7.49, 43.49, 7.51, 43.51]\n[[terrain_polygon]]\nheight = 10\noutline = ";
  const Spec spec =
      find_spec(scratch.write("a.TOML", start + "[[7.504, 43.4], [7.6, 43.4], [7.6, 43.6], [7.504, 43.6]]"));
  const Terrain terrain = load_terrain(spec.terrain, level_at(kInsideTile));
  CHECK(terrain.height({-500, 0}) == Approx(0).margin(0.01));
  CHECK(terrain.height({700, 0}) == Approx(10).margin(0.01));
  for (int x = 0; x < 700; x += 10) CHECK(terrain.height({x + 10, 0}) - terrain.height({x, 0}) < 1.05);
  CHECK_THROWS_WITH(read_spec(scratch.write("b.toml", start + "[[43.4, 7.5], [43.4, 7.6], [43.6, 7.6]]")),
                    Contains("b.toml:4") && Contains("[longitude, latitude]"));
}

/// A world 2 km across, with the ground at a height above the sea, and rectangles of water.
class Valley {
 public:
  void add(const Box& box, bool sea, bool flowing) {
    features_.areas.push_back({.cover = Cover::Water, .shape = {ring_of(box)}, .sea = sea, .flowing = flowing});
  }

  [[nodiscard]] Landform landform(const std::function<double(Vec2)>& height) const {
    constexpr int kSide = 127;
    Terrain terrain(Vec2(-1008), 16, kSide, std::vector<float>(size_t{kSide} * kSide), 0);
    terrain.for_each_node(features_.world().grown(16), [&](glm::ivec2 node) {
      terrain.at(node) = static_cast<float>(height(terrain.position(node)));
    });
    terrain.raise(-terrain.height({0, 0}));
    Landform result(features_, terrain);
    check_banks(result);
    return result;
  }

 private:
  static void check_banks(const Landform& landform) {
    double least = kInfinity;
    for (Vec2 p(-999); p.y < 1000; p.y += 7) {
      for (p.x = -999; p.x < 1000; p.x += 7) {
        if (const auto water = landform.water_at(p))
          least = std::min(least, landform.ground(p) - landform.water_level(*water, p));
      }
    }
    CHECK(least > 1.5);
    CHECK(least < 3.5);
    CHECK(landform.ground({0, 0}) == Approx(0).margin(1e-3));
  }

  Features features_{.box = {Vec2(-880), Vec2(880)}};
};

TEST_CASE("The sea is level, and its shore is a quay whatever the elevation data says") {
  const double at_shore = GENERATE(-5, 25);
  Valley valley;
  valley.add({{-1000, -1000}, {1000, -500}}, true, false);
  const Landform landform = valley.landform([&](Vec2 p) { return at_shore + (p.y + 500) / 10; });
  const double sea = landform.water_level(0, {0, -600});
  CHECK(sea == Approx(-50 - at_shore).margin(0.01));
  CHECK(landform.water_level(0, {900, -900}) == sea);
  CHECK(landform.ground({0, -499}) - sea == Approx(3).margin(1.1));
}

TEST_CASE("A lake on a hillside is level, and its bed is not the ground") {
  Valley valley;
  valley.add({{100, 100}, {400, 400}}, false, false);
  const Landform landform =
      valley.landform([](Vec2 p) { return p.x / 20 - (glm::distance(p, Vec2(250)) < 80 ? 30 : 0); });
  CHECK(landform.water_level(0, {110, 110}) == Approx(3).margin(0.01));
  CHECK(landform.water_level(0, {390, 390}) == Approx(3).margin(0.01));
  CHECK_FALSE(landform.water_at({50, 50}));
}

TEST_CASE("A river in two pieces is level unless it falls a long way") {
  Valley valley;
  valley.add({{-1000, 100}, {0, 140}}, false, true);
  valley.add({{0, 100}, {1000, 140}}, false, true);
  const Landform gentle = valley.landform([](Vec2 p) { return p.x / 500; });
  CHECK(gentle.water_level(0, {-900, 120}) == gentle.water_level(1, {900, 120}));
  const Landform steep = valley.landform([](Vec2 p) { return p.x / 50; });
  CHECK(steep.water_level(1, {500, 120}) - steep.water_level(0, {-500, 120}) == Approx(20).margin(0.1));
  CHECK(steep.water_level(0, {0, 120}) == steep.water_level(1, {0, 120}));
}

}  // namespace
}  // namespace bitumen

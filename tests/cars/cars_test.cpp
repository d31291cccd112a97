#include <catch2/catch.hpp>
#include <random>

#include "formats/error.hpp"
#include "formats/glb_reader.hpp"
#include "pipeline/cars/fleet.hpp"
#include "pipeline/geometry/skin.hpp"
#include "tests/support/car_spec.hpp"
#include "tests/support/workspace.hpp"

namespace bitumen::testing {
namespace {

using Catch::Contains;

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

/// Positive for a closed skin that faces out.
double volume_of(const Skin& skin) {
  double volume = 0;
  for (const Facet& facet : skin) {
    for (size_t i = 2; i < facet.size(); ++i)
      volume += glm::dot(facet[0].position, glm::cross(facet[i - 1].position, facet[i].position)) / 6;
  }
  return volume;
}

struct Car {
  explicit Car(const std::filesystem::path& folder) : stats(read_car_stats(folder / kCarStatsFile)) {
    read_glb(folder / kCarGlbFile, model);
    for (const Model::Face& face : model.faces) {
      for (const glm::vec3 corner : face.corners) {
        low = glm::min(low, corner);
        high = glm::max(high, corner);
      }
    }
  }
  [[nodiscard]] bool has(const std::string& node) const {
    return std::ranges::count(model.parts, node, &Model::Part::node) > 0;
  }

  CarStats stats;
  Model model;
  glm::vec3 low{100};
  glm::vec3 high{-100};
};

void check_wheels(const Car& car) {
  for (size_t i = 0; i < kWheelNodes.size(); ++i) {
    const auto wheel =
        std::ranges::find(car.model.nodes, kWheelNodes[i], [](const Model::Node& node) { return node.marker.name; });
    REQUIRE(wheel != car.model.nodes.end());
    const Vec3 hub(car.stats.track * (i % 2 == 0 ? -0.5 : 0.5), car.stats.wheel_radius - kCarOriginHeight,
                   (i < 2 ? 0 : car.stats.wheelbase) - car.stats.front_axle);
    CHECK(glm::distance(wheel->marker.position, hub) < 0.002);
  }
}

}  // namespace

TEST_CASE("lofted, turned and swept solids face out, and a split loses nothing") {
  CHECK(volume_of(cuboid({1, 5, 3}, {2, 3, 6})) == Approx(6));
  CHECK(volume_of(lathe(std::array<Vec2, 4>{{{0, 0}, {1, 0}, {1, 3}, {0, 3}}}, {1, 2, 3}, {-1, 0, 0}, 4)) == Approx(6));
  Skin inside;
  Skin outside;
  for (const Facet& facet : cuboid({-1, -1, -1}, {1, 1, 1}))
    inside.push_back(split(facet, {{{1, 0, 0}, 0}, {{0, 1, 0}, 0}}, outside));
  CHECK(volume_of(inside) == Approx(2));
  CHECK(volume_of(outside) == Approx(6));
}

TEST_CASE("the fleet keeps to the format, with any number of threads") {
  const Workspace here;
  here.succeed({"cars"});
  here.succeed({"cars", "--threads", "1", "-o", "again"});
  CHECK(here.read("out/cars/contact_sheet.png") == here.read("again/contact_sheet.png"));
  std::map<CarRole, int> roles;
  for (const auto& entry : std::filesystem::directory_iterator(here.path("again"))) {
    if (!entry.is_directory()) continue;
    const Car car(entry.path());
    INFO(car.stats.id);
    ++roles[car.stats.role];
    CHECK(here.files_in("again/" + car.stats.id) == here.files_in("out/cars/" + car.stats.id));
    CHECK(car.model.faces.size() > 2000);
    CHECK(car.model.faces.size() < 6000);
    CHECK(car.low.y == Approx(-kCarOriginHeight).margin(0.01));
    CHECK(car.high.z - car.low.z == Approx(car.stats.length).margin(0.25));
    for (const char* panel :
         {"door_fl", "door_fr", "mirror_l", "mirror_r", "bumper_front", "bumper_rear", "bonnet", "boot"})
      CHECK(car.has(std::string("det_") + panel));
    check_wheels(car);
  }
  CHECK(roles ==
        std::map<CarRole, int>{{CarRole::Fleet, 30}, {CarRole::Police, 1}, {CarRole::Bus, 1}, {CarRole::Truck, 1}});
  CHECK(Car(here.path("again/floored_lazza")).has("det_louvre_6"));
  CHECK_THAT(here.read("again/datto_120y/stats.tres"),
             Contains("metadata/name = \"Datto 120Y\"\n") && Contains("metadata/mass = 800.0\n"));
  for (const std::string id : {"floored_lazza", "holdon_sandfly", "police", "truck"})
    CHECK(here.gltf_problems("again/" + id + "/car.glb").empty());
}

TEST_CASE("any spec that is accepted makes a sound model") {
  const Workspace here;
  std::mt19937 random(1);
  const auto draw = [&](double low, double high) {
    return std::to_string(low + (high - low) * (random() % 1000) / 999);
  };
  int built = 0;
  for (size_t i = 0; i < 90; ++i) {
    here.write("car.toml", "style = '" + std::string(cars::kStyleNames[i % cars::kStyleNames.size()]) +
                               "'\nlength = " + draw(3.4, 5.5) + "\nwidth = " + draw(1.3, 2.6) +
                               "\nheight = " + draw(1.3, 2.5) + "\nroundness = " + draw(0, 1) +
                               "\nwheelbase = 2.25\npaint = [1, 2, 3]\nextras = ['rust', 'louvres', 'spoiler', "
                               "'bull_bar', 'roll_bar', 'ladder', 'stripe']\nprofile = [[0, " +
                               draw(0.5, 0.7) + "], [" + draw(0, 0.3) + ", 0.7], [" + draw(0.3, 0.5) + ", 1], [" +
                               draw(0.6, 0.8) + ", 1], [" + draw(0.8, 1) + ", 0.7], [1, " + draw(0.5, 0.7) + "]]");
    INFO(here.read("car.toml"));
    try {
      bool sound = true;
      for (const Chunk& chunk : cars::model_car(cars::read_car_spec(here.path("car.toml"))).chunks) {
        for (const Primitive& primitive : chunk.primitives) {
          for (const Vertex& v : primitive.vertices)
            sound = sound && glm::length(v.position) < 5 && std::abs(glm::length(v.normal) - 1) < 1e-3;
        }
      }
      CHECK(sound);
      ++built;
    } catch (const DataError& error) {
      CHECK_THAT(error.what(), Contains("`profile`"));
    }
  }
  CHECK(built > 60);
}

TEST_CASE("a bad spec or id gets one line that says why") {
  const Workspace here;
  const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>(
      {{"sedan", "limo", "car.toml:1: `style`"},
       {"2.5", "4.1", "car.toml:5: `wheelbase` must be a number from 1.68 to"},
       {"[0.4, 1]", "[0.2, 1]", "must run in order"},
       {"0.55", "0.2", "too low to cover the wheels"},
       {"paint", "pant", "`paint`"}}));
  here.write("car.toml", replaced(kBanger, from, to));
  const Ran ran = here.bitumen({"cars", "car.toml"});
  CHECK(ran.status == 1);
  CHECK_THAT(ran.err, Contains(message));
  CHECK_THAT(here.bitumen({"cars", "dato_120y"}).err, Contains("the nearest is datto_120y"));
  CHECK(!here.has("out"));
}

TEST_CASE("stats made by hand need only what differs") {
  const Workspace here;
  here.write("mine/stats.json", R"({"mass": 900, "length": 5})");
  const CarStats stats = read_car_stats(here.path("mine/stats.json"));
  CHECK(stats.name == "mine");
  CHECK(stats.mass == 900);
  CHECK(stats.wheelbase == Approx(3));
  here.write("mine/stats.json", R"({"mass": -1})");
  CHECK_THROWS_WITH(read_car_stats(here.path("mine/stats.json")), Contains("stats.json: `mass` must be"));
}

TEST_CASE("check covers a project's cars") {
  const Workspace here;
  here.write("specs/cars/banger.toml", kBanger);
  here.succeed({"check", "--update"});
  CHECK(here.succeed({"check"}) == "cars/banger: same\n");
  here.write("specs/cars/banger.toml", kBanger + "[stats]\nmass = 1000");
  const Ran ran = here.bitumen({"check"});
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out, Contains("stats: mass: 1100 -> 1000") && !Contains("car.glb"));
}

TEST_CASE("import scales, turns and seats a model") {
  const Workspace here;
  // A triangle that points along +X, with its buffer and its image in other files.
  const std::array<float, 9> corners = {10, 5, 0, 10, 6, 2, 14, 5, 1};
  here.write("wedge.bin", std::string(reinterpret_cast<const char*>(corners.data()), sizeof(corners)));
  here.write("wedge.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
    "nodes": [{"name": "det_wing", "mesh": 0}, {}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
    "materials": [{"name": "candy"}], "images": [{"uri": "skin.png"}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3",
                   "min": [10, 5, 0], "max": [14, 6, 2]}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "wedge.bin", "byteLength": 36}]})");
  const Words command = {"cars", "import", "wedge.gltf", "wedge", "--length", "5", "--yaw", "90"};
  CHECK_THAT(here.bitumen(command).err, Contains("wedge.gltf") && Contains("skin.png"));
  CHECK(!here.has("out"));

  here.succeed({"cars", "datto_120y"});
  here.write("skin.png", here.read("out/cars/datto_120y/sprite.png"));
  here.write("out/cars/wedge/stats.json", R"({"power": 300})");
  here.succeed(command);
  const Car car(here.path("out/cars/wedge"));
  CHECK(glm::distance(car.low, glm::vec3(-1.25, -0.75, -2.5)) < 1e-4);
  CHECK(glm::distance(car.model.faces.at(0).corners[2], glm::vec3(0, -0.75, -2.5)) < 1e-4);
  CHECK(car.has("det_wing"));
  CHECK(car.model.parts.at(0).material == "candy");
  CHECK(car.stats.power == 300);
  CHECK(car.stats.width == Approx(2.5));
  CHECK_THAT(here.read("out/cars/wedge/car.glb"), Contains(here.read("skin.png")));
  CHECK(here.gltf_problems("out/cars/wedge/car.glb").empty());

  here.succeed({"cars", "import", "out/cars/datto_120y/car.glb", "stretch", "--length", "6"});
  CHECK(Car(here.path("out/cars/stretch")).high.z == Approx(3));
  CHECK(here.gltf_problems("out/cars/stretch/car.glb").empty());
  CHECK(here.bitumen({"cars", "import", "wedge.gltf", "../up", "--length", "5"}).status == 2);
  CHECK(here.bitumen({"cars", "import", "wedge.gltf", "wedge", "--length", "nan"}).status == 2);
  CHECK(here.bitumen({"cars", "import", "wedge.bin", "wedge", "--length", "5"}).status == 1);
}

}  // namespace bitumen::testing

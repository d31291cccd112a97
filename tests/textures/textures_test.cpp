#include <catch2/catch.hpp>

#include "formats/glb_writer.hpp"
#include "pipeline/picture/png.hpp"
#include "pipeline/textures/layout.hpp"
#include "pipeline/textures/review.hpp"
#include "pipeline/textures/texture_set.hpp"
#include "tests/support/workspace.hpp"

namespace bitumen {
namespace {

using Catch::Contains;
using testing::Workspace;

constexpr int kSide = 32;

/// A grey PNG whose level is `shade(column)`.
template <class Shade>
std::string stripes(Shade&& shade) {
  std::vector<std::uint8_t> rgb(kSide * kSide * 3);
  for (size_t i = 0; i < rgb.size(); ++i) rgb[i] = shade(static_cast<int>(i / 3 % kSide));
  return encode_png(rgb, {kSide, kSide});
}

Texture texture_named(std::string_view name, const std::filesystem::path& own = {}) {
  const std::vector<Texture> textures = load_textures(own);
  return textures.at(std::ranges::find(textures, name, &Texture::name) - textures.begin());
}

TEST_CASE_METHOD(Workspace, "no built-in texture is a dud") {
  CHECK_THAT(succeed({"textures", "--check"}), Contains("facade_brick") && !Contains("dud"));
  CHECK(is_png(read("out/textures/contact_sheet.png")));
}

TEST_CASE("the tiles that show whole things have the size that buildings map") {
  for (const Texture& texture : load_textures({})) {
    if (texture.name.starts_with("facade_"))
      CHECK(texture.metres == glm::vec2(kFacadeBays * kBay, kFacadeStoreys * kStorey));
  }
  CHECK(texture_named("shopfronts").metres == glm::vec2(kShopColumns * kShopWidth, kShopRows * kShopHeight));
  CHECK(texture_named("billboards").metres == glm::vec2(kBillboardWidth, kBillboardDesigns * kBillboardHeight));
  CHECK(texture_named("battens").metres == glm::vec2(kBattenTile));
}

TEST_CASE_METHOD(Workspace, "the check flags a flat picture, a seam and one too dark to mend") {
  write("own/grass.png", stripes([](int) { return 128; }));
  write("own/water.png", stripes([](int x) { return 40 + 4 * x; }));
  write("own/stone.png", stripes([](int) { return 0; }));
  const testing::Ran ran = bitumen({"textures", "--check", "--json", "--textures", "own"});
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out, Contains(R"(["flat"])") && Contains(R"(["seam"])") && Contains(R"(["brightness","flat"])"));
}

TEST_CASE_METHOD(Workspace, "a picture that is nearly white is brought to its target") {
  write("own/Asphalt.PNG", stripes([](int x) { return 235 + x % 2 * 20; }));
  CHECK(review_texture(texture_named("asphalt", path("own")), 0).brightness == Approx(86).margin(2));
}

TEST_CASE_METHOD(Workspace, "a level embeds the user's picture as it is, and no texture that it does not use") {
  const std::string picture = stripes([](int x) { return 76 + x % 2 * 20; });
  write("own/asphalt.png", picture);
  write("own/notes.txt", "not a picture");
  succeed({"build", "woolies_carpark", "--textures", "own", "-o", "level"});
  const std::string glb = read("level/level.glb");
  CHECK(glb.find(picture) != std::string::npos);
  CHECK(glb.find(texture_named("membrane").file) != std::string::npos);
  CHECK(glb.find(texture_named("busway").file) == std::string::npos);
  CHECK(gltf_problems("level/level.glb").empty());
}

TEST_CASE_METHOD(Workspace, "a picture that cannot be used is named, with the cause") {
  const std::string good = stripes([](int x) { return x; });
  const auto [name, content, cause] = GENERATE_COPY(table<std::string, std::string, std::string>(
      {{"ashpalt.png", good, "nearest is asphalt"},
       {"asphalt.png", "GIF89a", "neither a PNG nor a JPEG"},
       {"asphalt.png", good.substr(0, good.size() / 2), "damaged"},
       {"grass.jpg", good, "replaces the same texture"},
       {"water.png", encode_png(std::vector<std::uint8_t>(3 * 5000), {5000, 1}), "the most is 4096"}}));
  write("own/grass.png", good);
  write("own/" + name, content);
  const testing::Ran ran = bitumen({"textures", "--textures", "own"});
  CHECK(ran.status == 1);
  CHECK_THAT(ran.err, Contains(name) && Contains(cause));
}

TEST_CASE_METHOD(Workspace, "texture coordinates are written in tiles") {
  const std::vector<Vertex> corners{
      {{0, 0, 0}, {0, 1, 0}, {40, 20}}, {{0, 0, 1}, {0, 1, 0}, {40, 21}}, {{1, 0, 0}, {0, 1, 0}, {41, 20}}};
  write_glb({.materials = {{.name = "floor", .texture = 0}},
             .chunks = {{.name = "floor", .primitives = {{0, corners, {0, 1, 2}, std::vector(3, kNoTint)}}}},
             .textures = {{"floor", {4, 2}, stripes([](int x) { return x; })}}},
            path("floor.glb"));
  const Vertex written{{1, 0, 0}, {0, 1, 0}, {0.25, 0}};
  CHECK(read("floor.glb").find(reinterpret_cast<const char*>(&written), 0, sizeof written) != std::string::npos);
  CHECK(gltf_problems("floor.glb").empty());
}

}  // namespace
}  // namespace bitumen

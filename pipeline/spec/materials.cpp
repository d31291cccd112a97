#include "pipeline/spec/materials.hpp"

#include <glm/glm.hpp>

#include "pipeline/geometry/material.hpp"
#include "pipeline/spec/common_keys.hpp"
#include "pipeline/spec/toml_value.hpp"
#include "pipeline/tracks/palette.hpp"

namespace bitumen {
namespace {

constexpr std::string_view kMaterialsToml =
#include "materials.toml.inc"
    ;

const TomlValue& materials_file() {
  static const TomlValue file = TomlValue::parse(kMaterialsToml, "specs/tables/materials.toml");
  return file;
}

MaterialLook read_look(const TomlValue& table, std::span<const std::string_view> textures) {
  table.allow_keys({"name", "surface", "colour", "texture", "roughness", "metallic", "glows"});
  MaterialLook look{.name = table.at("name").text(),
                    .surface = table.at("surface").choice<Surface>(kSurfaceNames),
                    .roughness = table.at("roughness").number(0, 1)};
  if (const auto colour = table.find("colour")) look.colour = read_linear_colour(*colour);
  if (const auto texture = table.find("texture")) look.texture = texture->choice<size_t>(textures);
  if (const auto metallic = table.find("metallic")) look.metallic = metallic->number(0, 1);
  if (const auto glows = table.find("glows")) look.glows = glows->flag();
  return look;
}

/// Adds the looks that the file lists under `key`, which must bring them to `total`.
void add_looks(std::string_view key, size_t total, std::vector<MaterialLook>& looks) {
  const std::vector<TextureRule> rules = texture_rules();
  std::vector<std::string_view> textures(rules.size());
  for (size_t i = 0; i < rules.size(); ++i) textures[i] = rules[i].name;
  for (const TomlValue& table : materials_file().at(key).list(total - looks.size())) {
    looks.push_back(read_look(table, textures));
  }
}

}  // namespace

std::vector<TextureRule> texture_rules() {
  constexpr double kLeastMetres = 0.1;
  constexpr double kMostMetres = 100;
  std::vector<TextureRule> rules;
  for (const TomlValue& table : materials_file().at("textures").list()) {
    table.allow_keys({"name", "metres", "brightness"});

    rules.push_back({table.at("name").text(), read_numbers<2>(table.at("metres"), kLeastMetres, kMostMetres),
                     table.at("brightness").number(0, UINT8_MAX)});
  }
  return rules;
}

std::vector<MaterialLook> material_looks() {
  std::vector<MaterialLook> looks;
  add_looks("material", static_cast<size_t>(Material::Count), looks);
  return looks;
}

std::vector<MaterialLook> track_material_looks() {
  std::vector<MaterialLook> looks = material_looks();
  add_looks("track_material", static_cast<size_t>(tracks::Stuff::Count), looks);
  return looks;
}

}  // namespace bitumen

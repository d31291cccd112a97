#include "pipeline/spec/materials.hpp"

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

#include "pipeline/geometry/material.hpp"
#include "pipeline/spec/toml_value.hpp"

namespace bitumen {
namespace {

constexpr std::string_view kMaterialsToml =
#include "materials.toml.inc"
    ;

glm::dvec3 linear_colour(const TomlValue& value) {
  constexpr double kFull = 255;
  const std::vector<TomlValue> rgb = value.list(3);
  return glm::convertSRGBToLinear(
      glm::dvec3(rgb[0].number(0, kFull), rgb[1].number(0, kFull), rgb[2].number(0, kFull)) / kFull);
}

MaterialLook read_look(const TomlValue& table) {
  table.allow_keys({"name", "surface", "colour", "roughness", "metallic", "glows"});
  MaterialLook look{.name = table.at("name").text(),
                    .surface = table.at("surface").choice<Surface>(kSurfaceNames),
                    .colour = linear_colour(table.at("colour")),
                    .roughness = table.at("roughness").number(0, 1)};
  if (const auto metallic = table.find("metallic")) look.metallic = metallic->number(0, 1);
  if (const auto glows = table.find("glows")) look.glows = glows->flag();
  return look;
}

}  // namespace

std::vector<MaterialLook> material_looks() {
  const TomlValue file = TomlValue::parse(kMaterialsToml, "specs/materials.toml");
  std::vector<MaterialLook> looks;
  for (const TomlValue& table : file.at("material").list(static_cast<size_t>(Material::Count))) {
    looks.push_back(read_look(table));
  }
  return looks;
}

}  // namespace bitumen

#include "pipeline/cars/palette.hpp"

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

namespace bitumen::cars {
namespace {

Vec3 linear_colour(Vec3 srgb_bytes) { return glm::convertSRGBToLinear(srgb_bytes / double{UINT8_MAX}); }

}  // namespace

std::vector<MaterialLook> palette_of(const CarSpec& spec) {
  const auto look = [](std::string_view name, Vec3 colour, double roughness, double metallic = 0) {
    return MaterialLook{std::string(name), Surface::Fitting, colour, roughness, metallic};
  };
  const auto lamp = [](std::string_view name, Vec3 colour) {
    return MaterialLook{
        .name = std::string(name), .surface = Surface::Fitting, .colour = colour, .roughness = 0.2, .glows = true};
  };
  return {look(kPaintMaterial, spec.paint, 0.35),
          look(std::string(kPaintMaterial) + "_accent", spec.accent, 0.4),
          look("primer", linear_colour({140, 142, 140}), 0.95),
          look("rust", linear_colour({118, 62, 32}), 1),
          look(kGlassMaterial, linear_colour({30, 44, 54}), 0.08),
          look("chrome", linear_colour({222, 225, 230}), 0.22, 0.7),
          look("alloy", linear_colour({176, 178, 180}), 0.45, 0.4),
          look("plastic", linear_colour({44, 44, 47}), 0.65),
          look("rubber", linear_colour({32, 32, 33}), 0.95),
          look("shadow", linear_colour({18, 17, 17}), 1),
          look("upholstery", linear_colour({128, 92, 60}), 0.9),
          look("white", linear_colour({236, 234, 226}), 0.5),
          look("plate_letters", linear_colour({20, 92, 52}), 0.6),
          look(kHeadlightMaterial, linear_colour({255, 250, 226}), 0.15),
          look(kTailLightMaterial, linear_colour({190, 18, 18}), 0.2),
          look("indicator", linear_colour({245, 140, 20}), 0.2),
          lamp(kRedBeaconMaterial, linear_colour({240, 24, 24})),
          lamp(kBlueBeaconMaterial, linear_colour({24, 70, 245}))};
}

}  // namespace bitumen::cars

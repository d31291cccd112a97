#pragma once

#include <string_view>

/// Files that are compiled into the program.
namespace bitumen::viewer::assets {

extern const std::string_view kAtmosphereShader;
extern const std::string_view kFlatShader;
extern const std::string_view kMeshShader;
extern const std::string_view kShadowShader;
extern const std::string_view kSkyShader;
extern const std::string_view kSurfaceShader;
extern const std::string_view kTextFont;
extern const std::string_view kDisplayFont;

}  // namespace bitumen::viewer::assets

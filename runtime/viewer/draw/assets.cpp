#include "runtime/viewer/draw/assets.hpp"

// C++20 has no #embed, but the assembler does.
#define BITUMEN_EMBED(name, path)                                                                      \
  asm(".pushsection .rodata\n" #name "Start:\n.incbin \"" path "\"\n" #name "End:\n.popsection");      \
  extern "C" __attribute__((visibility("hidden"))) const char name##Start[], name##End[]; /* NOLINT */ \
  const std::string_view name(name##Start, name##End)

namespace bitumen::viewer::assets {

BITUMEN_EMBED(kAtmosphereShader, SHADER_FOLDER "/atmosphere.glsl");
BITUMEN_EMBED(kFlatShader, SHADER_FOLDER "/flat.glsl");
BITUMEN_EMBED(kMeshShader, SHADER_FOLDER "/mesh.glsl");
BITUMEN_EMBED(kShadowShader, SHADER_FOLDER "/shadow.glsl");
BITUMEN_EMBED(kSkyShader, SHADER_FOLDER "/sky.glsl");
BITUMEN_EMBED(kSurfaceShader, SHADER_FOLDER "/surface.glsl");
BITUMEN_EMBED(kTextFont, TEXT_FONT);
BITUMEN_EMBED(kDisplayFont, DISPLAY_FONT);

}  // namespace bitumen::viewer::assets

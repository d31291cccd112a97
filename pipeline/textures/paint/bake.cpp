#include <fmt/format.h>

#include <span>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "pipeline/spec/materials.hpp"
#include "pipeline/textures/paint/painters.hpp"

/// Runs while bitumen is compiled: paints and encodes every texture, and writes them as a source file.
namespace bitumen::paint {
namespace {

const Painter& painter_of(std::string_view name) {
  for (const auto painters : {surface_painters(), facade_painters(), shop_painters()}) {
    for (const Painter& painter : painters) {
      if (painter.name == name) return painter;
    }
  }
  throw DataError(fmt::format("specs/tables/materials.toml: nothing paints the texture `{}`", name));
}

std::string jpeg_of(const TextureRule& rule) {
  const Painter& painter = painter_of(rule.name);
  Sheet sheet(painter.pixels, rule.metres);
  painter.paint(sheet);
  Bitmap bitmap = sheet.bitmap();
  set_brightness(bitmap, rule.brightness);
  return encode_jpeg(bitmap);
}

std::string source_text() {
  std::string text = "#include \"pipeline/textures/baked.hpp\"\n\nconstexpr std::string_view kFiles[] = {\n";
  for (const TextureRule& rule : texture_rules()) {
    const std::string jpeg = jpeg_of(rule);
    const std::vector<std::uint8_t> bytes(jpeg.begin(), jpeg.end());
    text += fmt::format("{{\"\\{:o}\", {}}},\n", fmt::join(bytes, "\\"), bytes.size());
  }
  return text + "};\n\nstd::span<const std::string_view> bitumen::baked_textures() { return kFiles; }\n";
}

}  // namespace
}  // namespace bitumen::paint

int main(int argc, char** argv) try {
  if (argc != 2) throw bitumen::UsageError("give the path of the source file to write");
  bitumen::replace_file(argv[1], bitumen::paint::source_text());
  return 0;
} catch (const std::exception& error) {
  std::fputs((bitumen::message_of(error) + '\n').c_str(), stderr);
  return 1;
}

#include <fmt/core.h>

#include <algorithm>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/spec/materials.hpp"
#include "pipeline/textures/review.hpp"
#include "pipeline/textures/texture_set.hpp"

namespace bitumen {
namespace {

ExitStatus check(std::span<const Texture> textures, const TexturesArguments& arguments) {
  std::vector<TextureReview> reviews;
  for (const TextureRule& rule : texture_rules()) {
    reviews.push_back(review_texture(textures[reviews.size()], rule.brightness));
  }
  const std::filesystem::path sheet = arguments.output / kContactSheetFile;
  replace_file(sheet, contact_sheet(textures));
  fmt::print("{}\n", arguments.json ? to_json(reviews) : to_text(reviews) + "contact sheet: " + sheet.string());
  const bool sound = std::ranges::all_of(reviews, [](const TextureReview& review) { return review.flaws.empty(); });
  return sound ? ExitStatus::Done : ExitStatus::Failed;
}

}  // namespace

ExitStatus run_textures(const TexturesArguments& arguments) {
  const std::vector<Texture> textures = load_textures(arguments.own);
  make_folder(arguments.output);
  if (arguments.check) return check(textures, arguments);
  if (!arguments.own.empty() && equivalent(arguments.own, arguments.output)) {
    throw UsageError(fmt::format("{}: would overwrite your own textures; give another -o", arguments.output.string()));
  }
  for (const Texture& texture : textures) {
    replace_file(arguments.output / (texture.name + (is_png(texture.file) ? ".png" : ".jpg")), texture.file);
  }
  fmt::print("{} textures in {}\n", textures.size(), arguments.output.string());
  return ExitStatus::Done;
}

}  // namespace bitumen

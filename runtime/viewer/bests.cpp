#include "runtime/viewer/bests.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/json_text.hpp"

namespace bitumen::viewer {
namespace {

std::string name_of(const sim::Level& level) {
  return level.info ? level.info->id : weakly_canonical(level.folder / ".").string();
}

}  // namespace

std::filesystem::path bests_file() {
  const std::unique_ptr<char, void (*)(void*)> folder(SDL_GetPrefPath("", "bitumen"), SDL_free);
  if (!folder) throw DataError(fmt::format("there is no folder in which to save results: {}", SDL_GetError()));
  return std::filesystem::path(folder.get()) / "bests.json";
}

std::filesystem::path ghost_file(const std::filesystem::path& bests, const sim::Level& level, const sim::Offer& game) {
  constexpr size_t kLongestName = 120;
  std::string name = name_of(level);
  name.erase(0, name.size() - std::min(name.size(), kLongestName));
  std::ranges::replace(name, '/', '_');
  const std::filesystem::path folder = bests.parent_path() / "ghosts";
  make_folder(folder);
  return folder / fmt::format("{}.{}.jsonl", name, game.mode);
}

Best keep_best(const std::filesystem::path& file, const sim::Level& level, const sim::Offer& game,
               const sim::Figure& score) {
  using nlohmann::json;
  constexpr size_t kMostBytes = 16 << 20;
  const std::string name = name_of(level);
  try {
    json bests = exists(file) ? json::parse(read_file(file, kMostBytes)) : json::object();
    // A folder's name need not be UTF-8, so it is looked up as it will be written.
    json& kept = bests[json::parse(json_string(name)).get<std::string>()]
                      [game.event.empty() ? game.mode : game.mode + ' ' + game.event];
    if (!kept.is_null()) {
      const auto best = kept.get<double>();
      if (score.unit == sim::Unit::Seconds ? best <= score.value : best >= score.value) return {best, false};
    }
    kept = score.value;
    replace_file(file, bests.dump(2) + '\n');
    return {score.value, true};
  } catch (const json::exception& error) {
    throw DataError(fmt::format("{}: is broken, so the result was not saved: {}", file.string(), error.what()));
  }
}

}  // namespace bitumen::viewer

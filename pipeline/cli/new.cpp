#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/spec/catalogue.hpp"

namespace bitumen {

ExitStatus run_new(const NewArguments& arguments) {
  if (!is_level_id(arguments.id)) {
    throw UsageError(fmt::format("\"{}\" cannot be a level's id: use letters, digits, _ and -", arguments.id));
  }
  const std::filesystem::path file = std::filesystem::path(kSpecsFolder) / (arguments.id + ".toml");
  if (std::filesystem::exists(file)) throw DataError(fmt::format("{}: already there, so it stays", file.string()));
  make_folder(kSpecsFolder);
  replace_file(file, starter_spec(arguments.id, arguments.bounds));
  fmt::print("wrote {0}; next:\n  bitumen fetch {1}\n  bitumen build {1}\n", file.string(), arguments.id);
  return ExitStatus::Done;
}

}  // namespace bitumen

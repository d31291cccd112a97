#include "formats/error.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/level/sector_files.hpp"
#include "pipeline/parallel/parallel.hpp"

namespace bitumen {

ExitStatus run_sector(const SectorArguments& arguments) {
  ExitStatus status = ExitStatus::Done;
  with_threads(arguments.threads, [&] {
    for (const std::filesystem::path& input : arguments.inputs) {
      try {
        SectorJob(input).run();
      } catch (const DataError& error) {
        print_error(message_of(error));
        status = ExitStatus::Failed;
      }
    }
  });
  return status;
}

}  // namespace bitumen

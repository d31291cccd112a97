#include <mimalloc.h>

#include <csignal>
#include <cstdio>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "pipeline/cli/commands.hpp"

namespace bitumen {
namespace {

ExitStatus run(int argc, const char* const* argv) {
  try {
    const ExitStatus status = run_command_line(argc, argv);
    if (std::fflush(stdout) != 0) throw_file_error("standard output", "write");
    return status;
  } catch (const UsageError& error) {
    print_error(message_of(error));
    return ExitStatus::BadUsage;
  } catch (const std::exception& error) {
    print_error(message_of(error));
    return ExitStatus::Failed;
  }
}

}  // namespace
}  // namespace bitumen

int main(int argc, char** argv) {
  // A file past the user's size limit is then an error like a full disk, and is cleaned up like one.
  std::signal(SIGXFSZ, SIG_IGN);
  // What one tile frees, the next needs, and pages that went back to the kernel would have to be faulted in again.
  mi_option_disable(mi_option_allow_decommit);
  return static_cast<int>(bitumen::run(argc, argv));
}

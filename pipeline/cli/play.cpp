#include <unistd.h>

#include "formats/file.hpp"
#include "pipeline/cli/commands.hpp"

namespace bitumen {

void hand_over_to_player(const char* const* argv) {
  const std::filesystem::path player = std::filesystem::read_symlink("/proc/self/exe").replace_filename("bitumen-play");
  execv(player.c_str(), const_cast<char* const*>(argv));
  throw_file_error(player, "start the player");
}

}  // namespace bitumen

#include "formats/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace bitumen {

std::optional<int> run_process(const std::vector<std::string>& arguments, const std::filesystem::path& out,
                               const std::filesystem::path& err) {
  constexpr int kReplace = O_WRONLY | O_CREAT | O_TRUNC;
  constexpr mode_t kMode = 0666;
  std::vector<char*> words(arguments.size() + 1);
  for (size_t i = 0; i < arguments.size(); ++i) words[i] = const_cast<char*>(arguments[i].c_str());
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, out.c_str(), kReplace, kMode);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, err.c_str(), kReplace, kMode);
  pid_t child = 0;
  const bool started = posix_spawnp(&child, arguments.at(0).c_str(), &files, nullptr, words.data(), environ) == 0;
  posix_spawn_file_actions_destroy(&files);
  int status = 0;
  if (!started || waitpid(child, &status, 0) != child) return std::nullopt;
  return status;
}

}  // namespace bitumen

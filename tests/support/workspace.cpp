#include "tests/support/workspace.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "formats/file.hpp"

namespace bitumen::testing {

Process::Process(const Words& command, const std::filesystem::path& folder) {
  std::vector<char*> arguments;
  for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (streams_.path() / "out").c_str(), O_WRONLY | O_CREAT,
                                   0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (streams_.path() / "err").c_str(), O_WRONLY | O_CREAT,
                                   0600);
  errno = posix_spawnp(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
  if (errno != 0) throw_file_error(command[0], "run");
  posix_spawn_file_actions_destroy(&actions);
}

Ran Process::wait() {
  int status = 0;
  waitpid(id_, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), read_file(streams_.path() / "out", SIZE_MAX),
          read_file(streams_.path() / "err", SIZE_MAX)};
}

void Workspace::write(const std::string& name, const std::string& content) const {
  create_directories(path(name).parent_path());
  write_file(path(name), content);
}

std::string Workspace::read(const std::string& name) const { return read_file(path(name), SIZE_MAX); }

std::map<std::string, size_t> Workspace::files_in(const std::string& folder) const {
  std::map<std::string, size_t> files;
  for (const std::filesystem::path& file : std::filesystem::recursive_directory_iterator(path(folder))) {
    files[file.lexically_relative(path(folder))] = is_directory(file) ? 0 : std::hash<std::string>()(read(file));
  }
  return files;
}

Process Workspace::start(Words command) const {
  command.insert(command.begin(), {"env", "-u", "OSM_CACHE", "-u", "XDG_CACHE_HOME", "HOME=" + path().string()});
  return {command, path()};
}

Ran Workspace::bitumen(Words arguments) const {
  arguments.insert(arguments.begin(), BITUMEN_PROGRAM);
  return run(arguments);
}

std::string Workspace::succeed(const Words& arguments) const {
  const Ran ran = bitumen(arguments);
  if (ran.status != 0) throw std::runtime_error("status " + std::to_string(ran.status) + "\n" + ran.out + ran.err);
  return ran.out;
}

std::string Workspace::gltf_problems(const std::string& file) const {
  const Ran ran = Process({"node", BITUMEN_SOURCE_DIR "/tests/validator/validate.js", file}, path()).wait();
  return ran.status == 0 ? "" : "failed: " + ran.out + ran.err;
}

}  // namespace bitumen::testing

#pragma once

#include <sys/types.h>

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "formats/scratch_folder.hpp"

namespace bitumen::testing {

using Words = std::vector<std::string>;

struct Ran {
  int status = 0;  ///< minus the signal, if one ended the program
  std::string out;
  std::string err;
};

/// A program that has been started.
class Process {
 public:
  Process(const Words& command, const std::filesystem::path& folder);

  Ran wait();

 private:
  ScratchFolder streams_;
  pid_t id_;
};

/// An empty folder in which to run the real program as a user would. It is also that user's home.
class Workspace {
 public:
  [[nodiscard]] std::filesystem::path path(const std::string& name = "") const { return folder_.path() / name; }
  [[nodiscard]] bool has(const std::string& name) const { return exists(path(name)); }
  void write(const std::string& name, const std::string& content) const;
  [[nodiscard]] std::string read(const std::string& name) const;
  /// A digest of each file in a folder, by name.
  [[nodiscard]] std::map<std::string, size_t> files_in(const std::string& folder) const;

  /// The command may start with settings of the environment, such as `NAME=value`.
  [[nodiscard]] Process start(Words command) const;
  [[nodiscard]] Ran run(const Words& command) const { return start(command).wait(); }
  [[nodiscard]] Ran bitumen(Words arguments) const;
  /// Runs bitumen and returns its output. Throws, with all that it printed, unless it succeeds.
  std::string succeed(const Words& arguments) const;
  /// The errors and warnings of Khronos's validator, or why it did not run.
  [[nodiscard]] std::string gltf_problems(const std::string& file) const;

 private:
  ScratchFolder folder_;
};

}  // namespace bitumen::testing

// Loaded into a program under test, this kills it as it is about to make rename number $FATAL_RENAME.

#include <fcntl.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

extern "C" int rename(const char* from, const char* to) noexcept {
  static int renames = 0;
  if (++renames == std::atoi(std::getenv("FATAL_RENAME"))) std::raise(SIGKILL);
  return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

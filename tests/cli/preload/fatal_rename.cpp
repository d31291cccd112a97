// Loaded into a program under test, this kills it as it is about to make rename number $FATAL_RENAME.

#include <fcntl.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

int rename_or_die(const char* from, const char* to) asm("rename");

int rename_or_die(const char* from, const char* to) {
  static int renames = 0;
  const char* fatal = std::getenv("FATAL_RENAME");
  if (fatal != nullptr && ++renames == std::atoi(fatal)) std::raise(SIGKILL);
  return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

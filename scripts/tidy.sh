#!/usr/bin/env bash
# Runs clang-tidy on the source files of one folder, after scripts/setup.sh: scripts/tidy.sh pipeline/cli/*.cpp
#
# Nearly all of its time goes on library headers, so the files are read as one translation unit. Where their private
# names clash, each half is tried in turn.
set -euo pipefail

tidy() {
  local file unit=(-p build "$1" --extra-arg=-w)
  for file in "${@:2}"; do unit+=("--extra-arg=-include$PWD/$file"); done
  if (($# == 1)) || clang-check "${unit[@]}" 2>/dev/null; then
    clang-tidy --quiet "${unit[@]}" 2> >(grep -v ' generated\.$' >&2)
    return
  fi
  local half=$(($# / 2)) status=0
  tidy "${@:1:half}" || status=1
  tidy "${@:half+1}" || status=1
  return "$status"
}

tidy "$@"

#!/usr/bin/env bash
# Checks the form of all C++, shell and Python code, after scripts/setup.sh. Any warning is an error.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

install_packages "${lint_packages[@]}"
files() { git ls-files --cached --others --exclude-standard -- "$@"; }

files '*.cpp' '*.hpp' | xargs clang-format --dry-run --Werror
files '*.sh' .ci/run | xargs shellcheck --external-sources
files '*.py' | xargs -r flake8 --max-line-length 120
files '*.py' | xargs -r mypy --strict --ignore-missing-imports --cache-dir build/mypy

# The build's own units, each of which takes in a folder; then the fuzzers, which it leaves out.
if ! report=$(run-clang-tidy -quiet -p build -j "$(nproc)" -extra-arg=-w 2>&1); then
  grep -v ' generated\.$' <<<"$report"
  exit 1
fi
clang-tidy --quiet fuzz/*.cpp -- -std=c++20 -I. -DBITUMEN_VERSION='""'

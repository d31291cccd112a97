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

# One line of files for each folder.
for folder in $(files '*.cpp' | xargs dirname | sort -u); do
  echo "$folder"/*.cpp
done | xargs -L 1 -P "$(nproc)" scripts/tidy.sh

#!/usr/bin/env bash
# Builds everything and runs every test. Arguments go to ctest, as in: scripts/test.sh -R cli
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

scripts/setup.sh
install_packages "${test_packages[@]}"
command -v npm >/dev/null || install_packages nodejs npm
[[ -d tests/validator/node_modules ]] || npm ci --prefix tests/validator --no-audit --no-fund
cmake --build --preset release --parallel "$(nproc)"
ctest --preset release --parallel "$(nproc)" "$@"

#!/usr/bin/env bash
# Installs the packages that are missing, and builds build/bitumen and build/bitumen-play.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

install_packages "${build_packages[@]}"
cmake --preset release --log-level=WARNING
cmake --build --preset release --parallel "$(nproc)" --target bitumen bitumen-play

#!/usr/bin/env bash
# Builds the fuzzers with Clang, under AddressSanitizer and UndefinedBehaviorSanitizer, and runs each: fuzz/run.sh [SECONDS]
set -euo pipefail
cd "$(dirname "$0")/.."

folder=build/fuzz
names=(extract terrain values)
cmake -B "$folder" -G Ninja -DBITUMEN_FUZZ=ON -DBUILD_TESTING=OFF -DCMAKE_CXX_COMPILER=clang++ \
  -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
cmake --build "$folder" --parallel "$(nproc)" --target "${names[@]/#/fuzz_}"
for name in "${names[@]}"; do
  mkdir -p "$folder/corpus/$name"
  "$folder/fuzz_$name" -max_total_time="${1:-60}" -timeout=10 -artifact_prefix="$folder/" \
    "$folder/corpus/$name" "fuzz/seeds/$name"
done

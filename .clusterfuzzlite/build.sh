#!/usr/bin/env bash
# Builds the targets of the checkout in $SRC/maze into $OUT, each with its seeds and its options.
set -euo pipefail
cd "$SRC/maze"
host=$(rustc --print host-tuple)

# ClusterFuzzLite gives Rust the address sanitizer, which a stable compiler takes only with
# RUSTC_BOOTSTRAP. Without -a, -O would drop the overflow checks.
RUSTC_BOOTSTRAP=1 cargo fuzz build -O -a --no-trace-compares --target "$host"

for target in $(cargo fuzz list); do
  cp "target/$host/release/$target" "$OUT/"
  zip --quiet --junk-paths "$OUT/${target}_seed_corpus.zip" "corpus/$target"/*
  # ClusterFuzzLite allows no longer time-out.
  printf '[libfuzzer]\nmax_len = 16384\ntimeout = 25\n' >"$OUT/$target.options"
done
cp fuzz/read.dict "$OUT/"

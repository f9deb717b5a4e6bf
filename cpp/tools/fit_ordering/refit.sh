#!/usr/bin/env bash
# Fits the card-ordering weights from nothing, on deals that it makes itself, and writes them into the source.
# Each round samples searches that the last round's weights order, starting with endings small enough for none.
set -euo pipefail
cd "$(dirname "$0")/../../.."
work=build/fit
cmake -S . -B $work -DOVERTRICK_TOOLS=ON
cmake --build $work --target fit_ordering --parallel
tool=$work/cpp/tools/fit_ordering

weights=none
seed=0
round() { # deals, cards in a hand, sampling rate, epochs
  local collectors=()
  for half in a b; do
    $tool collect $weights $work/samples.$half $(($1 / 2)) "$2" "$3" $seed &
    collectors+=($!)
    seed=$((seed + 1))
  done
  for collector in "${collectors[@]}"; do wait "$collector"; done
  weights=$work/weights.inc
  $tool fit $weights "$4" $work/samples.a $work/samples.b
}

round 3000 7 0.03 3
round 1200 10 0.02 3
round 600 13 0.02 3
round 5000 13 0.03 3
round 48000 13 0.03 4
cp $weights cpp/search/network_weights.inc

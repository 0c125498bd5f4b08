#!/usr/bin/env bash
# What `halma replay --json` costs for 10,000 and for 100,000 games. It fails unless the larger takes
# under 50 MB, and at most 12 times the processor time of the smaller.
#
# HALMA names the binary, and RUNS how many times each is run; the least time counts. Needs GNU time.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ -z "${HALMA:-}" ]; then
    cargo build --release
    HALMA=target/release/halma
fi
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

# 100 whole games of both kinds, which are then repeated.
for rules in halma chinese-checkers; do
    "$HALMA" match --rules "$rules" --engine --engine --depth 1 --games 50 --seed 1 \
        --records "$folder/hundred.hgn" >/dev/null 2>&1
done

# Prints the seconds and the kilobytes for so many games.
measure() {
    for _ in $(seq $(($1 / 100))); do cat "$folder/hundred.hgn"; done >"$folder/games.hgn"
    for _ in $(seq "${RUNS:-3}"); do
        read=$(env time --format '%U %S %M' --output "$folder/cost" \
            "$HALMA" replay --json "$folder/games.hgn" | wc -l)
        [ "$read" = "$1" ] || { echo "$read of $1 games were read" >&2; exit 1; }
        cat "$folder/cost"
    done | awk 'NR == 1 || $1 + $2 < s { s = $1 + $2 } $3 > kb { kb = $3 } END { print s, kb }'
}

few=$(measure 10000)
many=$(measure 100000)
echo "$few $many $(wc -c <"$folder/games.hgn")" | awk '{
    printf " 10,000 games: %6.2f s, %.1f MB\n", $1, $2 * 1024 / 1e6
    printf "100,000 games: %6.2f s, %.1f MB, %.1f times the time, from a file of %d MB\n", \
        $3, $4 * 1024 / 1e6, $3 / $1, $5 / 1e6
    exit !($4 * 1024 < 50e6 && $3 <= 12 * $1)
}'

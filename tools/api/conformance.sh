#!/usr/bin/env bash
# Has schemathesis send generated requests to a server of this script's own, and check that none
# gets a 500 and that every answer is as /api/openapi.json describes it.
#
#   tools/api/conformance.sh [OPTION OF SCHEMATHESIS]...
#
# HALMA names the binary, and EXAMPLES how many random requests each operation gets.
set -euo pipefail
cd "$(dirname "$0")/../.."

if [ -z "${HALMA:-}" ]; then
    cargo build
    HALMA=target/debug/halma
fi
folder=$(mktemp -d)
coproc SERVER {
    exec "$HALMA" serve --listen 127.0.0.1:0 --db "$folder/halma.db" --rate-limit off \
        --think-ms 1 --claim-after 0 --log error
}
trap 'kill $SERVER_PID; wait; rm -r "$folder"' EXIT
read -r _ _ API_ADDRESS <&"${SERVER[0]}"
CROSSING=$("$HALMA" solve --rules halma,size=8,players=1 --time 0 --json)
export CROSSING API_ADDRESS SCHEMATHESIS_HOOKS=$PWD/tools/api/scenes.py PYTHONDONTWRITEBYTECODE=1

# It leaves its caches where it runs.
cp tools/api/schemathesis.toml "$folder"
cd "$folder"
schemathesis run "$API_ADDRESS/api/openapi.json" --max-examples "${EXAMPLES:-50}" \
    --phases examples,coverage,fuzzing --suppress-health-check all --request-timeout 60 "$@"

#!/bin/sh
# Shows that the embedded database changes nothing: the same cases meet the same pins on a throwaway PostgreSQL server.
set -eu
cd "$(dirname "$0")/.."

command -v pg_virtualenv >/dev/null || { echo "This needs Debian's or Ubuntu's package postgresql." >&2; exit 2; }
out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT
pg_virtualenv -t sh -c 'node bin/adk-parity.js run --filter database/ --filter handover/ --repeats 1 --out "$0" \
  --postgres "postgresql://$PGUSER:$PGPASSWORD@127.0.0.1:$PGPORT/postgres"' "$out"

#!/bin/sh
# Prepares a checkout: the harness's packages, its build, and both pinned runtimes. Safe to run again.
set -eu
cd "$(dirname "$0")"

stop() {
  echo "$1" >&2
  exit 2
}

command -v node >/dev/null || stop "adk-parity needs Node.js 20 or newer, but there is no node on PATH."
node_version=$(node --version)
node_major=${node_version#v}
[ "${node_major%%.*}" -ge 20 ] || stop "adk-parity needs Node.js 20 or newer, but node is $node_version."
command -v npm >/dev/null || stop "adk-parity needs npm, but there is no npm on PATH."

if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
  echo "Installing the harness's packages" >&2
  npm ci --ignore-scripts --include=dev --no-audit --no-fund >&2
  cp package-lock.json node_modules/.installed-lock.json
fi

node scripts/build.js
node bin/adk-parity.js setup

# Lets editors and the type checker find adk-js from the bundled agents and the example.
[ -e agents/ts/node_modules ] || ln -sfn ../../.runtimes/js-pinned/node_modules agents/ts/node_modules
[ -e examples/bike-shop/ts/node_modules ] || ln -sfn ../../../.runtimes/js-pinned/node_modules examples/bike-shop/ts/node_modules

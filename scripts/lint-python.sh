#!/bin/sh
# Runs ruff on all Python code and mypy on the source. The tools get their own environment, so the runtime stays as pinned.
set -eu
cd "$(dirname "$0")/.."
runtime=.runtimes/py-pinned/bin/python
tools=.runtimes/lint

if ! cmp -s scripts/lint-requirements.lock "$tools/installed.lock"; then
  rm -rf "$tools"
  if command -v uv >/dev/null; then
    uv venv --quiet --no-project --python "$runtime" "$tools"
    uv pip install --quiet --python "$tools/bin/python" -r scripts/lint-requirements.lock
  else
    "$runtime" -m venv "$tools"
    "$tools/bin/python" -m pip install --quiet -r scripts/lint-requirements.lock
  fi
  cp scripts/lint-requirements.lock "$tools/installed.lock"
fi

"$tools/bin/ruff" check .
"$tools/bin/ruff" format --check .
find agents/py examples harness -name '*.py' -exec "$tools/bin/mypy" --python-executable "$runtime" {} +

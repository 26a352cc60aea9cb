name: Live parity

on:
  workflow_dispatch:
    inputs:
      filter:
        description: Part of the ids of the cases to run
        default: tools/
      max-model-calls:
        description: The most requests to send to Gemini
        default: "400"

permissions:
  contents: read

jobs:
  live:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      # A step of its own, so that no installer runs with the key in its environment.
      - run: ./setup.sh
      - run: node bin/adk-parity.js run --live --filter "$FILTER" --max-model-calls "$MAX_CALLS"
        env:
          GOOGLE_API_KEY: ${{ secrets.GOOGLE_API_KEY }}
          FILTER: ${{ inputs.filter }}
          MAX_CALLS: ${{ inputs.max-model-calls }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: live-parity-report
          path: |
            PARITY_REPORT.*
            runs/

about: Slow work that a tool starts is still running when its turn ends, and finishes in the next.
agent: background_work
sample: core/abort
via: [run, server]
queries: [Fire the pots, Unload them]
model: [{ call: start_firing }, It is hot., { call: unload }, They are glazed.]
expect:
  results: [{ response: { running: true } }, { response: { pots: glazed } }]

about: State is written through the context and through an event, and read back (in Python, as injected parameters).
agent: node_state
sample: workflows/state
queries: [Kim]
expect:
  state: { owner: Kim, kilos: 18 }
  outputs: ["Kim, 18 kg"]

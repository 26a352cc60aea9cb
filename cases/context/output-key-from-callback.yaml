about: A before-agent callback answers for an agent that has an output key.
agent: output_key_from_callback
via: server
queries:
  - Go on.
expect:
  state: { memo: From beforeAgent. }

about: A call in a streamed interaction runs once.
agent: interactions_api
via: server
streaming: true
queries: [Stamp it]
model: [{ call: stamp_card }, Stamped.]
expect:
  state: { stamps: 1 }

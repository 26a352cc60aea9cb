about: Over the Interactions API, a tool's result continues the interaction that called it.
agent: interactions_api
queries: [Stamp it, Thanks]
model: [{ call: stamp_card }, Stamped., Any time.]
expect:
  state: { stamps: 1 }
  texts: [Stamped., Any time.]

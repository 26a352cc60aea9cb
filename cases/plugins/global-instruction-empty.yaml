about: A global instruction that comes out empty adds nothing.
agent: global_instruction
via: server
state: { museum: the mill, notice: "" }
queries: [Where is the wheel?]
model: [Downstairs.]
expect:
  requests: [{ instruction: "You work at the mill.\n\nShow the way." }]

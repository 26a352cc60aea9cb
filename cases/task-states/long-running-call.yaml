about: A served agent's long-running call leaves its task waiting for input.
agent: pausing_tools
via: a2a
a2aExecutor: [legacy, new]
queries: [Ask about the seal]
model: [{ call: ask_archivist, args: { question: Whose seal is it } }, Please wait.]
expect:
  tasks: [{ state: input-required, message: [{ name: ask_archivist }] }]

about: A tool-error hook answers for a tool that throws.
agent: safety_net
via: server
queries: [Juggle]
model: [{ call: juggle }, Never mind.]
expect:
  results: [{ response: { caught: juggle } }]

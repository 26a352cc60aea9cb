about: A tool-error hook answers for a tool that throws.
agent: tool_error_hook
via: server
queries: [Juggle]
model: [{ call: juggle }, Never mind.]
expect:
  results: [{ response: { caught: juggle } }]

about: A tool-error hook answers for a tool that does not exist.
agent: tool_error_hook
via: server
scripted: true
queries: [Fly]
model: [{ call: fly }, Never mind.]
expect:
  results: [{ response: { caught: fly } }]

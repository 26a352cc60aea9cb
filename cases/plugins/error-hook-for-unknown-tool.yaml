about: A tool-error hook answers for a tool that does not exist.
agent: safety_net
via: server
scripted: true
queries: [Fly]
model: [{ call: fly }, Never mind.]
expect:
  results: [{ response: { caught: fly } }]

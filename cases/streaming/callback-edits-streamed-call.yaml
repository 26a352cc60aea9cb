about: A call that a callback edits is streamed to the client as it is saved.
agent: callback_edits_arguments
via: server
streaming: true
queries: [Make the pool hot]
model: [{ call: heat, args: { degrees: 45 } }, It is as warm as it gets.]
expect:
  results: [{ name: heat, response: { degrees: 30 } }]

about: A before-tool callback edits an argument. The tool gets the new value, and the saved call keeps what the model sent.
agent: callback_edits_arguments
queries: [Make the pool hot]
model: [{ call: heat, args: { degrees: 45 } }, It is as warm as it gets.]
expect:
  calls: [{ name: heat, args: { degrees: 45 } }]
  results: [{ name: heat, response: { degrees: 30 } }]

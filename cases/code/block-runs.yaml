about: A local executor runs the model's code block, and the model is shown what it printed.
agent: local_code_blocks
via: [run, server]
queries: [How large is the meadow?]
model: ["Length by width.\n```python\nprint(40 * 15)\n```", It has 600 square metres.]
expect:
  requests: [{}, { history: { $contains: { text: { $contains: "600" } } } }]
  finalText: It has 600 square metres.

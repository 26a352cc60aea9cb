about: A sub-agent with an output schema answers in that form.
agent: typed_sub_agent
queries: [How fast?]
model: [{ transfer: logger }, '{"knots":7}']
expect:
  transfers: [logger]
  finalText: '{"knots":7}'

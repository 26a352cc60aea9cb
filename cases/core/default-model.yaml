about: An agent that names no model runs on its runtime's default.
agent: default_model
queries: [Hello]
model: [Hello.]
expect:
  finalText: Hello.

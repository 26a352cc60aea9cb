about: A plugin replaces the model's reply.
agent: plugin_overrides
via: server
state: { overrides: reply }
queries: [Read my letter]
model: [Blunt words.]
expect:
  texts: [Reworded.]

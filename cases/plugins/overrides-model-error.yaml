about: A plugin answers when the model fails, and the turn completes.
agent: plugin_overrides
via: server
state: { overrides: failure }
queries: [Read my letter]
model: [{ http: 400 }]
expect:
  texts: [Try later.]
  errors: []

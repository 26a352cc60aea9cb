about: A plugin answers in the model's place.
agent: plugin_overrides
via: server
state: { overrides: request }
queries: [Read my letter]
expect:
  texts: [From the files.]
  requests: []

about: A plugin answers in an agent's place.
agent: plugin_overrides
via: server
state: { overrides: agent }
queries: [Read my letter]
model: [Here it is.]
expect:
  texts: [The clerk is out.]

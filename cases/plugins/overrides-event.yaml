about: The event that a plugin returns is the one that is saved and sent.
agent: plugin_overrides
via: server
state: { overrides: event }
queries: [Read my letter]
model: [A secret.]
expect:
  texts: [Blacked out.]
  wire: { $lacks: A secret. }

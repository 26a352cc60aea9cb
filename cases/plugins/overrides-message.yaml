about: A plugin replaces the user's message before it is saved.
agent: plugin_overrides
via: server
state: { overrides: message }
queries: [Read my letter]
model: [Gladly.]
expect:
  requests: [{ history: [{ text: A polite request }] }]

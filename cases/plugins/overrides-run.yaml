about: A plugin answers before the run, and no agent starts.
agent: plugin_overrides
via: server
state: { overrides: run }
queries: [Read my letter]
expect:
  texts: [Closed today.]
  requests: []

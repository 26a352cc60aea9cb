about: When no hook returns a value, every plugin, the tool and the agent's own callback run.
agent: plugin_overrides
via: server
state: { overrides: nothing }
queries: [Read my letter]
model: [{ call: open_letter }, Done.]
expect:
  results: [{ response: { letter: in full } }]
  state: { second_plugin_ran: true, opened: true, own_callback_ran: true }

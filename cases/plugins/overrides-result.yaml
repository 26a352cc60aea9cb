about: A plugin replaces a tool's result, and the agent's own callback is skipped.
agent: plugin_overrides
via: server
state: { overrides: result }
queries: [Read my letter]
model: [{ call: open_letter }, Done.]
expect:
  results: [{ response: { letter: shortened } }]
  state: { opened: true, own_callback_ran: { $absent: true } }

about: A plugin answers in a tool's place, so that neither the tool nor a later plugin runs. The after-tool callback does.
agent: plugin_overrides
via: server
state: { overrides: call }
queries: [Read my letter]
model: [{ call: open_letter }, Done.]
expect:
  results: [{ response: { letter: withheld } }]
  state: { opened: { $absent: true }, second_plugin_ran: { $absent: true }, own_callback_ran: true }

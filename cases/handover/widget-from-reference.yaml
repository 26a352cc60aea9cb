about: A stored widget is still read back after a hand-over from the reference.
agent: ui_widgets
via: [server, run]
store: postgres
queries: [Show me the harbour, { handoverFrom: reference }, Thanks]
model: [{ call: show_painting, args: { title: harbour, delay_ms: 0 } }, Here it is., You are welcome.]
expect:
  widgets: [{ id: harbour, payload: { $exactly: { painting_title: harbour, frameStyle: { border_px: 2 } } } }]

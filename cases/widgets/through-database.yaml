about: A widget that is read back from the database has the payload keys that it was given.
agent: ui_widgets
via: server
store: postgres
queries: [Show me the harbour]
model: [{ call: show_painting, args: { title: harbour, delay_ms: 0 } }, Here it is.]
expect:
  widgets: [{ id: harbour, payload: { $exactly: { painting_title: harbour, frameStyle: { border_px: 2 } } } }]

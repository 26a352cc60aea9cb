about: A widget is saved in the served agent's session, and its client is not sent it.
agent: ui_widgets
via: a2a
a2aExecutor: [legacy, new]
queries: [Show me the harbour]
model: [{ call: show_painting, args: { title: harbour, delay_ms: 0 } }, Here it is.]
expect:
  widgets: [harbour]
  wire: { $lacks: frameStyle }

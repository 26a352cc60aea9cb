about: A widget reaches a client of the streaming route, with its payload keys untouched.
agent: ui_widgets
via: server
streaming: true
queries: [Show me the harbour]
model: [{ call: show_painting, args: { title: harbour, delay_ms: 0 } }, Here it is.]
expect:
  widgets: [harbour]
  wire: { $contains: '"painting_title":"harbour","frameStyle":{"border_px":2}' }

about: A widget is saved with its id, provider and payload, and payload keys keep their case.
agent: ui_widgets
queries: [Show me the harbour]
model: [{ call: show_painting, args: { title: harbour, delay_ms: 0 } }, Here it is.]
expect:
  widgets:
    - id: harbour
      provider: gallery
      payload: { $exactly: { painting_title: harbour, frameStyle: { border_px: 2 } } }

about: A model callback writes state before a streamed reply that holds a thought and a call.
agent: model_callback_state
via: server
streaming: true
queries: [A room for tonight]
model: [{ parts: [{ text: One may be free., thought: true }], call: find_room }, Room 12.]
expect:
  state: { busy: true }
  finalText: Room 12.

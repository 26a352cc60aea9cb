about: Users' keys keep their case, in state and in history, after a hand-over from the reference.
agent: scoped_state
via: [server, run]
store: postgres
queries: [Save my kit, { handoverFrom: reference }, Read it]
model: [{ call: save_kit }, Saved., { call: read_kit }, Read.]
expect:
  turns:
    2:
      results: [{ response: { kit: { $exactly: { capColour: red, fin_size: 40, Spare: [{ noseClip: true }] } } } }]
      requests: { $contains: { history: { $contains: { result: { savedAs: swimKit, item_count: 3 } } } } }

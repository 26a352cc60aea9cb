about: A peer's task fails.
agent: remote_peer
queries: [Where is my parcel?]
peer:
  replies: [{ state: failed, text: The depot is offline. }]
expect:
  taskStates: [failed]
  errors: [{ message: { $contains: The depot is offline. } }]

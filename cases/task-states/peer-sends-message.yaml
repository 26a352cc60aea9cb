about: A peer answers with a message, and opens no task.
agent: remote_peer
queries: [Where is my parcel?]
peer:
  replies: [{ text: At the depot. }]
expect:
  finalText: At the depot.
  taskStates: []
